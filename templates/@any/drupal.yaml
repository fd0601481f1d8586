host: "*"
templates:
  Drupal article:
    when: >-
      /html/body[contains(@class, 'node-type-') or contains(@class, 'node--type-')]
      [matches(@class, 'node--?type-[\w-]*(article|blog|news|story|post)')]
      or /html[head/meta[@name = 'Generator' or @name = 'generator'][starts-with(@content, 'Drupal')] or */script[@data-drupal-selector]]
      /body[not(contains(@class, 'node-type-') or contains(@class, 'node--type-'))]
      //article[contains(@class, 'node--view-mode-full')][matches(@class, 'node--type-[\w-]*(article|blog|news|story|post)')]
    lenient: true
    tags:
      - article.title: {xpath: "x:metadata('title')"}
      - article.author: {xpath: "x:metadata('author')"}
      - article.published: {xpath: "x:date(x:metadata('published'))"}
      - article.modified: {xpath: "x:date(//meta[@property = 'article:modified_time' or @property = 'og:updated_time'])"}
      - article.keywords: {css: ".field--name-field-tags a, .field-name-field-tags a", many: true}
