host: shop.example
concepts:
  item:
    has: {name: text, price: price, listed: date}
templates:
  Item:
    urls: /item/(item.id[0-9]+)
    tags:
      - item.name: h1
      - item.price: .price
      - item.listed: {after: "Listed:"}
