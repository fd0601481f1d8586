host: store.steampowered.com
concepts:
  game:
    iri: https://schema.org/VideoGame
    has:
      name: {iri: "https://schema.org/name"}
      summary: {iri: "https://schema.org/abstract"}
      released: {type: date, iri: "https://schema.org/datePublished"}
      developer: {iri: "https://schema.org/creator"}
      keywords: {iri: "https://schema.org/keywords"}
      price: {type: price, iri: "https://schema.org/offers"}
      reviews: integer
templates:
  Steam game:
    urls: /app/(game.id[0-9]+)(/.*)?
    lenient: true
    tags:
      - game.name: "#appHubAppName"
      - game.summary: .game_description_snippet
      - game.released: {xpath: "x:date(//*[@class = 'release_date']/*[@class = 'date'])"}
      - game.developer: {css: "#developers_list a", many: true}
      - game.keywords: {css: .popular_tags a.app_tag, many: true}
      - game.price:
          # It is written as the buyer's country writes it, whatever the page's language.
          xpath: replace(replace((//meta[@itemprop = 'price'])[1]/@content, '[.,\s](\d{3})', '$1'), ',', '.')[.]
          locale: en
          currency: (//meta[@itemprop = 'priceCurrency'])[1]
      - game.reviews: (//meta[@itemprop = 'reviewCount'])[1]
