host: "*"
templates:
  MediaWiki article:
    when: /html/body[contains(@class, 'mediawiki')][not(contains(@class, 'ns-special'))][contains(@class, 'action-view')]
    lenient: true
    tags:
      - article.title: "#firstHeading"
      - article.published: {xpath: "x:date(x:json-ld('Article', 'datePublished'))"}
      - article.modified: {xpath: "x:date((x:json-ld('Article', 'dateModified'), //*[@id = 'footer-info-lastmod' or @id = 'lastmod']))"}
      - article.keywords: {css: "#mw-normal-catlinks li", many: true}
