host: "*"
templates:
  Shopify product:
    urls: /(.*/)?products/[^/]+
    when: >-
      /html/head[*[contains(@src, '/cdn/shop') or contains(@href, '/cdn/shop') or contains(@src, 'cdn.shopify.com/s/')]
      or meta[starts-with(@name, 'shopify-')] or script[@id = 'shopify-features']]
      [not(meta[@property = 'og:type'][@content != 'product'])]
    lenient: true
    tags:
      - product.name: {json-ld: Product ProductGroup, json: name}
      - product.name: (//meta[@property = 'og:title'])[1]
      - product.price:
          xpath: (//meta[@property = 'og:price:amount' or @property = 'product:price:amount'])[1]
          currency: (//meta[@property = 'og:price:currency' or @property = 'product:price:currency'])[1]
      - product.price: {json-ld: Product ProductGroup, json: "offers[0].price", currency: {json: "offers[0].priceCurrency"}}
      - product.price: {json-ld: ProductGroup, json: "hasVariant[0].offers[0].price", currency: {json: "hasVariant[0].offers[0].priceCurrency"}}
      - product.sku: {json-ld: Product ProductGroup, json: sku}
      - product.sku: {json-ld: Product ProductGroup, json: "offers[0].sku"}
      - product.image: (//meta[@property = 'og:image'])[1]
      - product.description: {xpath: "x:metadata('description')"}
  Shopify collection:
    urls: /(.*/)?collections/[^/]+(/[^/]+)?
    when: >-
      /html/head[*[contains(@src, '/cdn/shop') or contains(@href, '/cdn/shop') or contains(@src, 'cdn.shopify.com/s/')]
      or meta[starts-with(@name, 'shopify-')] or script[@id = 'shopify-features']]
    lenient: true
    tags:
      # Themes share no class names. A card is the smallest element that has a product's link and a price.
      - block: >-
          //*[self::main or @id = 'MainContent']//a[contains(@href, '/products/')][not(ancestor::nav)]
          /ancestor::*[position() < 7][.//*[contains(@class, 'price') or contains(@class, 'Price')]][1]
          [not(.//*[.//*[contains(@class, 'price') or contains(@class, 'Price')]][.//a[contains(@href, '/products/')]])]
        tags:
          - product.name: (.//*[contains(@class, 'title') or contains(@class, 'name') or self::h2 or self::h3][normalize-space()][not(.//*[contains(@class, 'price')])])[1]
          - product.name: (.//a[contains(@href, '/products/')][normalize-space()])[1]
          - product.url: (.//a[contains(@href, '/products/')])[1]
          - product.price:
              xpath: (.//*[contains(@class, 'price') or contains(@class, 'Price')][not(contains(@class, 'compare'))]//text()[matches(., '\d')][not(ancestor::s or ancestor::del)])[1]
              regex: '\D{0,4}[$€£¥₹] ?\d[\d.,]*|\d[\d.,]* ?(?:[€£]|kr|zł)'
