# PrestaShop keeps the product in an attribute. This product has no variants.
host: esprit-barbecue.fr
concepts:
  product: {has: {name: text, sku: text, price: price, stock: text, image: url}}
templates:
  Product:
    urls: /.+\.html
    tags:
      - container: {css: "#product-details::attr(data-product)", json: $}
        tags:
          - product.name: {json: name}
          - product.sku: {json: reference}
          - product.price: {json: price_amount, currency: {json-ld: Product, json: offers.priceCurrency}}
          - product.stock: {json: availability, map: {available: InStock, last_remaining_items: InStock, unavailable: OutOfStock}}
          - product.image: {json: "images[*].large.url", many: true}
