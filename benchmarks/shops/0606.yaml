# The variants are in JSON-LD.
host: hellyhansen.com
concepts:
  product: {has: {name: text, variant: text}}
  variant: {has: {name: text, sku: text, price: price, stock: url, image: url}}
templates:
  Product:
    urls: /en_us/.+
    tags:
      - product.name: {json-ld: ProductGroup, json: name}
      - block: {json-ld: ProductGroup, json: hasVariant}
        tags:
          - variant.name: {json: color}
          - variant.sku: {json: sku}
          - variant.price: {json: offers.price, currency: {json: offers.priceCurrency}}
          - variant.stock: {json: offers.availability}
          - variant.image: {json: image}
