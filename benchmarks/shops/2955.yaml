# A listing whose prices are shown in pieces, and held whole in an attribute.
host: bhphotovideo.com
concepts:
  product: {has: {name: text, sku: text, url: url, price: price, stock: text, image: url}}
templates:
  Listing:
    urls: /c/buy/.+
    tags:
      - block: {css: ".bh-preloaded-data::attr(data-data)", json: ListingStore.response.data.items}
        tags:
          - product.name: {json: core.shortDescription}
          - product.sku: {json: core.itemCode}
          - product.url: {json: core.detailsUrl}
          - product.price: {json: priceInfo.price, currency: USD}
          - product.stock: {json: stockInfo.statusMessage}
          - product.image: {json: mainImage.default.url}
