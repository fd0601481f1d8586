host: ifixit.com
concepts:
  product:
    iri: https://schema.org/Product
    has:
      name: {iri: "https://schema.org/name"}
      sku: {iri: "https://schema.org/sku"}
      price: {type: price, iri: "https://schema.org/offers"}
      rating: decimal
      description: {iri: "https://schema.org/description"}
templates:
  iFixit product:
    urls: /products/(product.id[^/]+)
    locale: en-US
    lenient: true
    tags:
      - product.name: {xpath: "x:json-ld('Product ProductGroup', 'name')[1]"}
      - product.name: (//h1)[1]
      - product.sku: {xpath: "x:json-ld('Product', 'sku')[1]"}
      - product.price:
          xpath: for $amount in x:json-ld('Product', 'offers.price')[1] return concat($amount, ' ', x:json-ld('Product', 'offers.priceCurrency')[1])
      - product.rating: {xpath: "x:json-ld('Product ProductGroup', 'aggregateRating.ratingValue')[1]"}
      - product.description: {xpath: "x:metadata('description')"}
