<!-- A product, but for its price, which price.rules.xml decides first. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>
  <call name="price" select="auto:decided('price', 'product.price')"/>
  <call name="labelled-sku" select="auto:labelled-code('sku')"/>
  <call name="shown-stock" select="auto:shown-stock()"/>
  <call name="shown-images" select="auto:all-as('url', auto:shown-images())"/>
  <call name="types" select="auto:types('product')"/>

  <!-- What the page states for machines counts the same in each syntax. -->
  <statementwhenever name="stated" test="auto:has-offers($syntax)">
    <setMetadata name="product.name" content="auto:stated($syntax, $types, 'name')" weight="0.6"/>
    <setMetadata name="product.description" content="auto:stated($syntax, $types, 'description')" weight="0.7"/>
    <setMetadata name="product.brand" content="auto:stated($syntax, $types, 'brand manufacturer')" weight="0.7"/>
    <setMetadata name="product.image" weight="0.5"
        content="auto:as('url', auto:stated($syntax, $types, 'image.url image.contentUrl image'))"/>
    <setMetadata name="product.images" weight="0.6"
        content="auto:all-as('url', auto:all-stated($syntax, $types, 'image.url image.contentUrl image'))[last() > 1]"/>
    <setMetadata name="product.images" weight="0.3"
        content="auto:all-as('url', auto:all-stated($syntax, $types, 'image.url image.contentUrl image'))"/>
    <setMetadata name="product.sku" content="$sku" weight="0.8"/>
    <setMetadata name="product.sku" content="$offered-sku[empty($sku)]" weight="0.6"/>
    <setMetadata name="product.sku" weight="0.3"
        content="auto:as('code', auto:stated($syntax, $types, 'productID productGroupID'))[empty(($sku, $offered-sku))]"/>
    <setMetadata name="product.gtin" weight="0.7"
        content="auto:as('gtin', auto:all-stated($syntax, $types, 'gtin gtin13 gtin12 gtin14 gtin8 isbn ean'))"/>
    <setMetadata name="product.gtin" weight="0.5"
        content="auto:as('gtin', auto:stated($syntax, $types, 'offers.gtin offers.gtin13 offers.gtin12 offers.gtin14'))
                 [empty(auto:variants($syntax))]"/>
    <setMetadata name="product.mpn" content="auto:as('code', auto:stated($syntax, $types, 'mpn'))" weight="0.7"/>
    <setMetadata name="product.availability" content="auto:stated-stock($syntax)" weight="0.7"/>
    <setMetadata name="product.variants" content="auto:variants($syntax)" weight="0.7"/>
    <setMetadata name="product.specifications" content="auto:stated-specifications($syntax)" weight="0.4"/>
    <setMetadata name="product.rating" weight="0.7"
        content="auto:as('positive', auto:stated($syntax, $types, 'aggregateRating.ratingValue'))"/>
    <setMetadata name="product.best_rating" weight="0.7"
        content="auto:as('positive', auto:stated($syntax, $types, 'aggregateRating.bestRating'))"/>
    <setMetadata name="product.rating_count" weight="0.7"
        content="auto:as('count', auto:stated($syntax, $types, 'aggregateRating.ratingCount aggregateRating.reviewCount'))"/>
    <whenever test="auto:is-addressed($syntax)">
      <setMetadata name="product.sku" content="$offered-sku" weight="1.8"/>
    </whenever>
    <whenever test="auto:offer($syntax, $price, 'price') = $price">
      <setMetadata name="product.currency" content="auto:offer($syntax, $price, 'currency')" weight="0.7"/>
      <setMetadata name="product.old_price" weight="0.6"
          content="auto:offer($syntax, $price, 'old_price')[number(.) > number($price)]"/>
    </whenever>
  </statementwhenever>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'json-ld'"/>
    <call name="sku" select="auto:shown-spelling(auto:as('code', auto:stated($syntax, $types, 'sku')))"/>
    <call name="offered-sku" select="auto:shown-spelling(auto:as('code', auto:offer($syntax, $price, 'sku')))"/>
    <check><whenever test="$syntax = 'json-ld'"><refwhenever name="stated"/></whenever></check>
  </rule>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'microdata'"/>
    <call name="sku" select="auto:shown-spelling(auto:as('code', auto:stated($syntax, $types, 'sku')))"/>
    <call name="offered-sku" select="auto:shown-spelling(auto:as('code', auto:offer($syntax, $price, 'sku')))"/>
    <check><whenever test="$syntax = 'microdata'"><refwhenever name="stated"/></whenever></check>
  </rule>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'rdfa'"/>
    <call name="sku" select="auto:shown-spelling(auto:as('code', auto:stated($syntax, $types, 'sku')))"/>
    <call name="offered-sku" select="auto:shown-spelling(auto:as('code', auto:offer($syntax, $price, 'sku')))"/>
    <check><whenever test="$syntax = 'rdfa'"><refwhenever name="stated"/></whenever></check>
  </rule>

  <!-- Open Graph, and the JSON in scripts. -->
  <rule context="/" skipEmpty="true">
    <setMetadata name="product.url" weight="1"
        content="auto:as('url', (page:css('link[rel~=canonical i]')/@href, page:url()))"/>
    <setMetadata name="product.image" content="auto:as('url', page:meta('og:image'))" weight="0.6"/>
    <setMetadata name="product.images" content="auto:all-as('url', page:meta('og:image'))" weight="0.2"/>
    <setMetadata name="product.brand" content="auto:as('text', page:meta('product:brand og:brand'))" weight="0.5"/>
    <setMetadata name="product.sku" weight="0.25"
        content="auto:as('code', page:meta('product:retailer_item_id product:sku'))"/>
    <setMetadata name="product.gtin" weight="0.4"
        content="auto:as('gtin', page:meta('product:ean product:upc product:gtin og:upc'))"/>
    <setMetadata name="product.availability" weight="0.45"
        content="auto:as('availability', page:meta('product:availability og:availability'))"/>
    <setMetadata name="product.currency" weight="0.3"
        content="auto:as('currency', page:meta('product:price:currency og:price:currency'))"/>
    <setMetadata name="product.sku" content="auto:as('code', auto:scripted('sku'))" weight="0.35"/>
    <setMetadata name="product.availability" content="auto:scripted('availability')" weight="0.25"/>
    <setMetadata name="product.currency" content="auto:scripted('currency')" weight="0.25"/>
  </rule>

  <!-- What the page shows. -->
  <rule context="/" skipEmpty="true">
    <setMetadata name="product.name" content="auto:headline()" weight="0.5"/>
    <setMetadata name="product.name" content="auto:metadata('title')" weight="0.2"/>
    <setMetadata name="product.currency" content="auto:shown-currency($price)" weight="0.5"/>
    <setMetadata name="product.old_price" content="auto:former-price($price)" weight="0.7"/>
    <setMetadata name="product.sku" content="$labelled-sku" weight="0.55"/>
    <!-- The code that buyers are shown outweighs a stated one, which is often a database's key. -->
    <setMetadata name="product.sku" content="auto:sole-labelled-sku()" weight="0.65"/>
    <setMetadata name="product.sku" content="auto:marked-code()" weight="0.35"/>
    <setMetadata name="product.sku" content="auto:address-code()" weight="0.2"/>
    <setMetadata name="product.gtin" content="auto:as('gtin', auto:labelled-code('gtin'))" weight="0.5"/>
    <setMetadata name="product.mpn" content="auto:labelled-code('mpn')" weight="0.4"/>
    <setMetadata name="product.brand" content="auto:labelled-brand()" weight="0.4"/>
    <setMetadata name="product.image" content="$shown-images[1]" weight="0.3"/>
    <setMetadata name="product.images" content="$shown-images" weight="0.5"/>
    <setMetadata name="product.specifications" content="auto:shown-specifications()" weight="0.5"/>
    <setMetadata name="product.availability" content="$shown-stock" weight="0.4"/>
    <check>
      <whenever test="auto:is-in-address($labelled-sku)">
        <setMetadata name="product.sku" content="$labelled-sku" weight="0.45"/>
      </whenever>
      <whenever test="auto:can-be-bought()">
        <setMetadata name="product.availability" content="'InStock'" weight="0.3"/>
      </whenever>
    </check>
  </rule>
</rules>
