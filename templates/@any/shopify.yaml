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
      # The variant that the address picks, in the JSON-LD or else in the shop's own script, which counts in cents.
      - product.price:
          xpath: >-
            for $asked in tokenize(document-uri(/), '[?&#]')[matches(., '^variant=[1-9]\d*$')] return
            x:json(x:json(x:json-ld-things('Product ProductGroup'), '..offers[*]')
              [matches(string(x:json(., 'url')[1]), concat($asked, '(\D|$)'))], 'price')[1]
          currency: &currency >-
            (x:json-ld('Product ProductGroup', 'offers.priceCurrency'), x:json-ld('ProductGroup', 'hasVariant.offers.priceCurrency'),
            //meta[@property = 'og:price:currency' or @property = 'product:price:currency']/@content)[1]
      - product.price:
          xpath: >-
            for $asked in tokenize(document-uri(/), '[?&#]')[matches(., '^variant=[1-9]\d*$')] return
            x:json(x:json-variable('meta'), concat('product.variants[?@.id == ', substring-after($asked, '='), '].price'))[1]
          scale: 0.01
          currency: *currency
      # Otherwise a theme opens with the first variant that is in stock.
      - product.price:
          xpath: >-
            (x:json(x:json-ld-things('Product ProductGroup'), "..offers[?search(@.availability, 'InStock')].price"),
            x:json(x:json-ld-things('Product ProductGroup'), '..offers[*].price'))[1]
          currency: *currency
      # Themes write this one as the shop shows it, so that 129.900 has no decimals but in dinars and rials.
      - product.price:
          xpath: >-
            for $amount in (//meta[@property = 'og:price:amount' or @property = 'product:price:amount'])[1]/@content return
            if (//meta[ends-with(@property, 'price:currency')][matches(@content, 'BHD|IQD|JOD|KWD|LYD|OMR|TND')]) then $amount
            else replace(replace($amount, '[.,](\d{3})', '$1'), ',', '.')
          locale: en
          currency: *currency
      - product.sku:
          xpath: >-
            for $asked in tokenize(document-uri(/), '[?&#]')[matches(., '^variant=[1-9]\d*$')] return
            (x:json((x:json(x:json-ld-things('ProductGroup'), 'hasVariant[*]'), x:json(x:json-ld-things('Product ProductGroup'), '..offers[*]'))
              [x:json(., '..url')[matches(., concat($asked, '(\D|$)'))]], 'sku'),
            x:json(x:json-variable('meta'), concat('product.variants[?@.id == ', substring-after($asked, '='), '].sku')))[1]
      - product.sku: {json-ld: Product ProductGroup, json: sku}
      - product.sku: >-
          (x:json(x:json-ld-things('Product'), "offers[?search(@.availability, 'InStock')].sku"), x:json-ld('Product ProductGroup', 'offers.sku'))[1]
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
              xpath: >-
                replace((.//*[contains(@class, 'price') or contains(@class, 'Price')]//text()[matches(., '\d')]
                [not(ancestor::s or ancestor::del or ancestor::*[position() < 4][matches(@class, '(^|[^o]-|[^-])compare|unit-price|(was|old)-price|price-+(was|old)', 'i')])])[1],
                '\.(\d{3})', '$1')
              regex: '\D{0,4}[$€£¥₹] ?\d[\d.,]*|\d[\d.,]* ?(?:[€£]|kr|zł)'
