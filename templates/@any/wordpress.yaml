host: "*"
templates:
  WordPress post:
    when: /html/body[contains(concat(' ', @class, ' '), ' single-post ')][contains(@class, 'postid-') or contains(@class, 'single-format')]
    lenient: true
    tags:
      - post.title: {xpath: "x:metadata('title')"}
      - post.author: {xpath: "x:metadata('author')"}
      - post.published: {xpath: "x:date(x:metadata('published'))"}
      - post.keywords: {json-ld: Article BlogPosting NewsArticle, json: keywords, many: true}
      - post.keywords: {xpath: "(//article)[1]//a[contains(concat(' ', @rel, ' '), ' tag ')]", many: true}
