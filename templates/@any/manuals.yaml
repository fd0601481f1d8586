host: "*"
templates:
  Sphinx page:
    when: >-
      /html/*/script[contains(@src, '_static/documentation_options.js') or contains(@src, '_static/doctools.js')]
      or /html[@data-content_root] or /html/head/link[contains(@href, '_static/pygments.css')]
    lenient: true
    tags: &tags
      - container: (//*[@role = 'main' or self::article or self::main][.//h1])[last()]
        tags:
          # Without the mark of the permalink.
          - manual.title: {xpath: "(.//h1)[1]", regex: &heading '^(.+?)\s*[¶#\x{f0c1}]?$'}
          - manual.sections: {css: h2, regex: *heading, many: true}
  MkDocs page:
    when: >-
      /html/head/meta[@name = 'generator'][contains(@content, 'mkdocs')]
      or /html/body[@data-md-color-scheme or script[contains(., 'var base_url')]]
    lenient: true
    tags: *tags
