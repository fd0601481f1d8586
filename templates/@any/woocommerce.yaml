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
      # The variation whose attributes the address gives. An empty attribute stands for any value.
      - product.price:
          xpath: >-
            x:json(x:json((//form/@data-product_variations)[1][matches(document-uri(/), '[?&]attribute_[\w-]+=[^&]')], '[*]')
            [every $pair in tokenize(document-uri(/), '[?&#]')[matches(., '^attribute_[\w-]+=.')] satisfies
            x:json(., concat("attributes['", substring-before($pair, '='), "']"))
            [. = '' or lower-case(encode-for-uri(.)) = lower-case(replace(substring-after($pair, '='), '\+', '%20'))]][1], 'display_price')[1]
          currency: &currency x:json(x:json-ld-things('Product ProductGroup'), '..priceCurrency')[1]
      # A sale's price stands in `ins`. Of a range, the lowest is taken. In 129.900, only the JSON-LD tells what the point is.
      - product.price:
          xpath: >-
            (//*[contains(concat(' ', @class, ' '), ' summary ')]//*[contains(@class, 'price')]//*[contains(@class, 'Price-amount')][not(ancestor::del)])[1]
            [not(matches(., '^\D*\d+\.\d{3}\D*$') and x:json-ld-things('Product ProductGroup'))]
      - product.price:
          xpath: >-
            (x:json-ld('Product ProductGroup', 'offers.price'), x:json-ld('Product ProductGroup', 'offers.lowPrice'),
            x:json(x:json-ld-things('Product ProductGroup'), 'offers[*].priceSpecification[?!@.priceType].price'))[1]
          currency: *currency
      - product.price: (//p[contains(concat(' ', @class, ' '), ' price ')]//*[contains(@class, 'Price-amount')][not(ancestor::del)])[1]
      - product.sku: >-
          x:json(x:json((//form/@data-product_variations)[1][matches(document-uri(/), '[?&]attribute_[\w-]+=[^&]')], '[*]')
          [every $pair in tokenize(document-uri(/), '[?&#]')[matches(., '^attribute_[\w-]+=.')] satisfies
          x:json(., concat("attributes['", substring-before($pair, '='), "']"))
          [. = '' or lower-case(encode-for-uri(.)) = lower-case(replace(substring-after($pair, '='), '\+', '%20'))]][1], 'sku')[1]
      # For a product with no SKU, WooCommerce states the post's id.
      - product.sku:
          xpath: >-
            for $names in concat(/html/body/@class, ' ') return
            x:json-ld('Product ProductGroup', 'sku')[1][not(contains($names, concat('postid-', ., ' ')))]
      - product.sku: (//*[@class = 'sku'][not(matches(., '^\s*[Nn][./]\s*\w\.?\s*$'))])[1]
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
