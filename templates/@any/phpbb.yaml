host: "*"
templates:
  phpBB thread:
    when: >-
      /html[body/@id = 'phpbb' or head/link[contains(@href, '/theme/stylesheet.css')] or */script[contains(@src, 'forum_fn.js')]]
      [contains(body/@class, 'section-viewtopic') or head/link[@rel = 'canonical'][contains(@href, 'viewtopic.php')]
      or .//div[starts-with(@id, 'p')][starts-with(@class, 'post ')][.//div[@class = 'postbody']]]
    lenient: true
    tags:
      - thread.title: (//*[contains(@class, 'topic-title')])[1]
      - thread.title: (//h2/a[contains(@href, 'viewtopic')])[1]
      - block: div.post[id^=p]
        tags:
          - comment.author: (.//*[starts-with(@class, 'username')])[1]
          - comment.author: (.//p[@class = 'author']//strong)[1]
          - comment.published: (.//p[@class = 'author']//time)[1]
          # Before 3.3 there is no `time`, and the date ends the line.
          - comment.published: {xpath: "((.//p[@class = 'author'])[1]/text()[matches(., '\\d{4}')])[last()]", regex: '[^»]+$'}
          - comment.published: {xpath: "x:date(.//p[@class = 'author'])"}
          - comment.text: (.//div[@class = 'content'])[1]
