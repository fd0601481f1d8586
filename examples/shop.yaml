host: shop.example
concepts:
  item:
    iri: https://schema.org/Product
    has: {name: text, price: price, capacity: text, listed: date, review: text}
  review:
    has: {author: text, stars: integer, text: text}
templates:
  Item:
    urls: /item/(item.id[0-9]+)
    tags:
      - item.name: {css: h1, required: true}
      - item.price: .price
      - item.capacity: {after: "Capacity:"}
      - item.listed: {after: "Listed:"}
      - Content: main
      - block: "#reviews article"
        tags:
          - review.author: b
          - review.stars: "@data-stars"
          - review.text: p
  Catalogue:
    urls: /items
    tags:
      - block: li.product
        tags:
          - item.id: {css: a, attribute: href, regex: '\d+$'}
          - item.name: {css: a, reference: Item}
          - item.price: .price
