# The pages of Python's library reference. A page can describe no module, or several.
host: docs.python.org
concepts:
  module:
    iri: https://schema.org/SoftwareSourceCode
    has:
      name: {iri: "https://schema.org/name"}
      synopsis: {iri: "https://schema.org/abstract"}
  definition:
    has:
      name: {iri: "https://schema.org/name"}
      namespace: text
      signature: text
      description: {iri: "https://schema.org/description"}
  function: {inherit: definition}
  class: {inherit: definition}
  exception: {inherit: class}
templates:
  Python library page:
    urls: /([a-z]{2}(-[a-z]{2})?/)?(([0-9.]+|dev)/)?library(/[^/]+\.html)?
    tags:
      - Content: div[role=main]
      - Menu: a.headerlink
      - {css: ".toctree-wrapper a:not([href*='#'])", reference: Python library page}
      # A heading such as "Module contents" gets an id of the same form as a module's.
      - block: >-
          //*[starts-with(@id, 'module-')]
          [not(@id = lower-case(translate(((. | ..)/*[self::h2 or self::h3 or self::h4])[last()]/text(), ' ', '-')))]
        tags:
          - module.id: &module {xpath: "@id", regex: "^module-(.+)"}
          - module.name: *module
          # Every link to a module has its synopsis as a tooltip.
          - module.synopsis:
              xpath: for $own in concat('#', @id) return (ancestor::body//a[@href = $own]/@title)[1]
              regex: ": (.+)"
      - block: dl.py.function > dt[id]
        tags:
          # An id lacks the leading underscores of its name.
          - function.id: &id {xpath: "concat(substring-before(., @id), @id)", regex: '[\w.]+$'}
          - function.name: &name .descname
          - function.namespace: &namespace {xpath: "concat(substring-before(., @id), @id)", regex: '([\w.]+)\.\w+$', default: builtins}
          # Further ways to call it follow in terms that have no id.
          - function.signature: &signature
              xpath: for $own in string(@id) return (., following-sibling::dt[not(@id)][preceding-sibling::dt[@id][1]/@id = $own])
              regex: ^(.+?)¶?$
              many: true
          # Without the definitions of its members.
          - function.description: &description
              xpath: string-join(following-sibling::dd[1]/*[not(self::dl[starts-with(@class, 'py ')])], ' ')
      - block: dl.py.class > dt[id]
        tags:
          - class.id: *id
          - class.name: *name
          - class.namespace: *namespace
          - class.signature: *signature
          - class.description: *description
      - block: dl.py.exception > dt[id]
        tags:
          - exception.id: *id
          - exception.name: *name
          - exception.namespace: *namespace
          - exception.signature: *signature
          - exception.description: *description
