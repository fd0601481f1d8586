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
      - product.name: {json-ld: Product ProductGroup, json: name}
      - product.name: (//h1)[1]
      - product.sku: {json-ld: Product ProductGroup, json: sku}
      - product.price: {json-ld: Product ProductGroup, json: "offers[0].price", currency: {json: "offers[0].priceCurrency"}}
      - product.rating: {json-ld: Product ProductGroup, json: aggregateRating.ratingValue}
      - product.description: {xpath: "x:metadata('description')"}
