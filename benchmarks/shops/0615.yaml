# Next.js keeps the page's data in one script, with other products' prices too. This product has no variants.
host: walmart.com
concepts:
  product: {has: {name: text, sku: text, price: price, stock: text, image: url}}
templates:
  Product:
    urls: /ip/.+
    tags:
      - container: {id: __NEXT_DATA__, json: props.pageProps.initialData.data.product}
        tags:
          - product.name: {json: name}
          - product.sku: {json: usItemId}
          - product.price: {json: priceInfo.currentPrice.price, currency: {json: priceInfo.currentPrice.currencyUnit}}
          - product.stock: {json: availabilityStatus, map: {IN_STOCK: InStock, OUT_OF_STOCK: OutOfStock}}
          - product.image: {json: "imageInfo.allImages[*].url", many: true}
