# WooCommerce keeps a product's variants in an attribute of its form.
host: forestwholefoods.co.uk
concepts:
  product: {has: {name: text, image: url, variant: text}}
  variant: {has: {name: text, sku: text, price: price, stock: text, image: url}}
templates:
  Product:
    urls: /product/.+
    tags:
      - product.name: h1
      - product.image: {json-ld: Product ProductGroup, json: "image[0]"}
      - block: {css: ".summary form.variations_form::attr(data-product_variations)", json: "[*]"}
        tags:
          - variant.name: {json: attributes.*}
          - variant.sku: {json: sku}
          - variant.price: {json: display_price, currency: GBP}
          - variant.stock: {json: is_in_stock, map: {true: InStock, false: OutOfStock}}
          - variant.image: {json: image.full_src}
