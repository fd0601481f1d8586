host: "*"
templates:
  WooCommerce product:
    when: >-
      /html[body[contains(concat(' ', @class, ' '), ' single-product ') or contains(@class, 'product-template-default')]
      or head/link[contains(@href, '/wp/v2/product/')]]
      [contains(body/@class, 'woocommerce') or head/meta[@name = 'generator'][starts-with(@content, 'WooCommerce')]
      or head/link[contains(@href, '/plugins/woocommerce/')]]
    lenient: true
    tags:
      - product.name: (//h1[contains(@class, 'product_title')])[1]
      - product.name: {json-ld: Product ProductGroup, json: name}
      - product.name: (//h1)[1]
      # A sale's price stands in `ins`. Of a range, the lowest is taken.
      - product.price: (//*[contains(concat(' ', @class, ' '), ' summary ')]//*[contains(@class, 'price')]//*[contains(@class, 'Price-amount')][not(ancestor::del)])[1]
      - product.price: {json-ld: Product ProductGroup, json: "offers[0].price", currency: {json: "offers[0].priceCurrency"}}
      - product.price: (//p[contains(concat(' ', @class, ' '), ' price ')]//*[contains(@class, 'Price-amount')][not(ancestor::del)])[1]
      - product.sku: {json-ld: Product ProductGroup, json: sku}
      - product.sku: (//*[@class = 'sku'][. != 'N/A'])[1]
      - product.image: (//meta[@property = 'og:image'])[1]
      - product.image: (//img[contains(@class, 'wp-post-image')])[1]
      - product.description: (//*[contains(@class, 'product-details__short-description') or @id = 'tab-description'])[1]
      - product.description: {xpath: "x:metadata('description')"}
  WooCommerce collection:
    when: >-
      /html/body[contains(@class, 'tax-product_') or contains(@class, 'post-type-archive-product')
      or (contains(@class, 'archive') and contains(@class, 'woocommerce-page'))]
      or /html/head/link[contains(@href, '/wp/v2/product_cat/')]
    lenient: true
    tags:
      - block: .product.type-product
        tags:
          - product.name: (.//*[contains(@class, 'product__title') or contains(@class, 'product-title')] | .//h2 | .//h3)[1]
          - product.url: (.//a[@href][not(contains(@href, 'add-to-cart'))][not(starts-with(@href, '#'))])[1]
          - product.image: (.//img)[1]
          - product.price: (.//*[contains(@class, 'Price-amount')][not(ancestor::del)])[1]
