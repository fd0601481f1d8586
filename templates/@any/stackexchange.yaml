host: "*"
templates:
  Stack Exchange question:
    when: >-
      /html[body[contains(concat(' ', @class, ' '), ' question-page ')] or head/link[contains(@href, 'sstatic.net/')]]
      [.//*[@id = 'question-header' or (@id = 'question' and @data-questionid)]]
    lenient: true
    tags:
      - question.title: "#question-header h1"
      - container: "#question"
        tags:
          # A community wiki's link leads to its revisions, and names nobody.
          - question.author: &author ((.//*[contains(@class, 'user-details')])[last()]/*[self::a[not(contains(@href, '/revisions'))] or self::span[not(@class)]])[1]
          - question.published: (.//*[contains(@class, 'user-action-time')][contains(., 'asked')]/span)[1]/@title
          - question.text: &text (.//*[contains(@class, 'js-post-body')])[1]
          - question.votes: "@data-score"
          - question.keywords: {css: .post-taglist a.post-tag, many: true}
      - block: "#answers .answer"
        tags:
          - answer.author: *author
          - answer.published: (.//time[@itemprop = 'dateCreated'])[1]
          - answer.text: *text
          - answer.votes: "@data-score"
          - answer.accepted: {xpath: "string(contains(@class, 'accepted-answer'))"}
