host: "*"
templates:
  XenForo thread:
    when: /html[@id = 'XF'][starts-with(@data-template, 'thread_view') or starts-with(body/@data-template, 'thread_view')]
    lenient: true
    tags:
      - thread.title: (//h1[contains(@class, 'p-title-value')]/text()[normalize-space()])[last()]
      - thread.title: (//h1)[1]
      - block: article.message[data-author]
        tags:
          - comment.author: "@data-author"
          - comment.published: (.//time[@datetime])[1]
          - comment.text: (.//*[contains(@class, 'bbWrapper')])[1]
