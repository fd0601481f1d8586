host: "*"
templates:
  MediaWiki article:
    when: >-
      /html[contains(body/@class, 'mediawiki') or head/meta[@name = 'generator'][starts-with(@content, 'MediaWiki')]
      or head/link[contains(@href, '/load.php?')][contains(@href, 'modules=')]]
      /body[not(contains(@class, 'ns-special'))]
      [contains(@class, 'action-view') or (not(contains(@class, ' action-')) and .//*[contains(@class, 'mw-parser-output')])]
    lenient: true
    tags:
      - article.title: "#firstHeading"
      - article.published: {xpath: "x:date(x:json-ld('Article', 'datePublished'))"}
      - article.modified: {xpath: "x:date((x:json-ld('Article', 'dateModified'), //*[@id = 'footer-info-lastmod' or @id = 'lastmod']))"}
      - article.keywords: {css: "#mw-normal-catlinks li", many: true}
