host: "*"
templates:
  XenForo thread:
    when: >-
      /html[@id = 'XF' or @id = 'XenForo' or @data-xf or head/link[contains(@href, 'css.php?css=public')]]
      [starts-with(@data-template, 'thread_view') or starts-with(body/@data-template, 'thread_view')
      or starts-with(@data-content-key, 'thread-') or .//article[contains(@class, 'message--post')]
      or .//ol[@id = 'messageList']/li[starts-with(@id, 'post-')]]
    lenient: true
    tags:
      - thread.title: (//h1[contains(@class, 'p-title-value')]/text()[normalize-space()])[last()]
      - thread.title: (//h1)[1]
      - block: "article.message:is([data-author], .message--post), #messageList > li[id^=post-]"
        tags:
          - comment.author: "@data-author"
          - comment.author: (.//*[contains(@class, 'message-name') or contains(@class, 'username')])[1]
          - comment.published: (.//time[@datetime])[1]
          - comment.published: {xpath: "x:date((.//time)[1])"}
          # The first version of XenForo has no `time`. An older post's time of day is in the title.
          - comment.published: {xpath: "(.//*[contains(@class, 'messageMeta')]//*[@class = 'DateTime'])[1]/@data-time", format: "%s"}
          - comment.published: (.//*[contains(@class, 'messageMeta')]//*[@class = 'DateTime'])[1]/@title
          - comment.published: {xpath: "x:date((.//*[contains(@class, 'messageMeta')]//*[@class = 'DateTime'])[1])"}
          - comment.text: (.//*[contains(@class, 'bbWrapper') or contains(@class, 'messageText')])[1]
