# The page that Discourse gives to readers without JavaScript.
host: "*"
templates:
  Discourse thread:
    urls: /(.*/)?t/.+
    when: >-
      /html/head/meta[(@name = 'generator' and starts-with(@content, 'Discourse')) or @name = 'discourse_theme_id']
      or /html/body[contains(@class, 'crawler')][.//*[contains(@class, 'crawler-post')]]
    lenient: true
    tags:
      - thread.title: (//*[@id = 'topic-title']//h1)[1]
      - block: .crawler-post
        tags:
          - comment.author: .creator [itemprop=name]
          - comment.published: time.post-time
          - comment.text: .post
          - comment.votes: (.//meta[contains(@content, 'LikeAction')]/../meta[@itemprop = 'userInteractionCount'])[1]
