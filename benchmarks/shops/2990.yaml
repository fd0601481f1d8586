# Shopify assigns the product to a variable, with prices in cents. The script of JSON on this page is another product's.
host: headphones.com
concepts:
  product: {has: {name: text, image: url, variant: text}}
  variant: {has: {name: text, sku: text, price: price, stock: text}}
templates:
  Product:
    urls: /products/.+
    tags:
      - container: {xpath: "(//script[contains(., 'const product = {')])[1]", variable: product}
        tags:
          - product.name: {json: title}
          - product.image: {json: images, many: true}
          - block: {json: variants}
            tags:
              - variant.name: {json: name}
              - variant.sku: {json: sku}
              - variant.price: {json: price, scale: 0.01, currency: {variable: ShopifyAnalytics.meta.currency}}
              - variant.stock: {json: available, map: {true: InStock, false: OutOfStock}}
