host: "*"
templates:
  XenForo thread:
    when: >-
      /html[@id = 'XF' or @id = 'XenForo' or @data-xf or head/link[contains(@href, 'css.php?css=public')]]
      [starts-with(@data-template, 'thread_view') or starts-with(body/@data-template, 'thread_view')
      or starts-with(@data-content-key, 'thread-') or .//article[@data-author][contains(@class, 'message--post')]
      or .//ol[@id = 'messageList']/li[@data-author][starts-with(@id, 'post-')]]
    lenient: true
    tags:
      - thread.title: (//h1[contains(@class, 'p-title-value')]/text()[normalize-space()])[last()]
      - thread.title: (//h1)[1]
      - block: "article.message[data-author], #messageList > li[data-author]"
        tags:
          - comment.author: "@data-author"
          - comment.published: (.//time[@datetime])[1]
          # The first version of XenForo has no `time`.
          - comment.published: {xpath: "x:date((.//*[contains(@class, 'messageMeta')]//*[@class = 'DateTime'])[1])"}
          - comment.text: (.//*[contains(@class, 'bbWrapper') or contains(@class, 'messageText')])[1]
