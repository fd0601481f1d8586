host: "*"
templates:
  WordPress post:
    when: >-
      number(boolean(/html/body[contains(@class, 'single-')][matches(@class, '(^| )single-(post|blog|news|article)( |$)')]))
      + number(boolean(/html/body[contains(@class, 'postid-') or contains(@class, 'single-format')]))
      + number(boolean(/html/body[contains(concat(' ', @class, ' '), ' post-template-default ')]))
      + number(boolean(/html/head/link[contains(@href, '/wp/v2/posts/')])) >= 2
    lenient: true
    tags:
      - post.title: {xpath: "x:metadata('title')"}
      - post.author: {xpath: "x:metadata('author')"}
      - post.published: {xpath: "x:date(x:metadata('published'))"}
      - post.keywords: {json-ld: Article BlogPosting NewsArticle, json: keywords, many: true}
      - post.keywords: {xpath: "(//article)[1]//a[contains(concat(' ', @rel, ' '), ' tag ')]", many: true}
