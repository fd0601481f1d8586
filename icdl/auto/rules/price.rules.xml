<!-- What a product costs now. A stated price gains where the page shows it, and loses where it is crossed out. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>
  <call name="shown" select="auto:amount(auto:decided('shown-price', 'shown'))"/>
  <call name="shown-weight" select="auto:weight('shown-price', 'shown')"/>
  <call name="json-ld" select="auto:offer('json-ld', $shown, 'price')"/>
  <call name="microdata" select="auto:offer('microdata', $shown, 'price')"/>
  <call name="rdfa" select="auto:offer('rdfa', $shown, 'price')"/>
  <call name="open-graph" select="auto:as('amount',
      page:meta('product:sale_price:amount product:price:amount og:price:amount'))"/>
  <call name="script" select="auto:scripted('price')"/>
  <call name="stated" select="distinct-values(($json-ld, $microdata, $rdfa, $open-graph, $script))"/>

  <rule context="/" skipEmpty="true">
    <setMetadata name="product.price" content="$json-ld" weight="0.6"/>
    <setMetadata name="product.price" content="$microdata" weight="0.6"/>
    <setMetadata name="product.price" content="$rdfa" weight="0.6"/>
    <setMetadata name="product.price" content="$open-graph" weight="0.4"/>
    <setMetadata name="product.price" content="$script" weight="0.3"/>
    <check>
      <whenever test="$shown-weight >= 2.5">
        <setMetadata name="product.price" content="$shown" weight="0.25"/>
      </whenever>
      <whenever test="$shown-weight >= 4">
        <setMetadata name="product.price" content="$shown" weight="0.2"/>
      </whenever>
      <whenever test="$shown-weight >= 5.5">
        <setMetadata name="product.price" content="$shown" weight="0.2"/>
      </whenever>
      <whenever test="auto:is-shown($stated[1])">
        <setMetadata name="product.price" content="$stated[1]" weight="0.3"/>
      </whenever>
      <whenever test="auto:is-former($stated[1])">
        <setMetadata name="product.price" content="$stated[1]" weight="-2"/>
      </whenever>
      <whenever test="auto:is-shown($stated[2])">
        <setMetadata name="product.price" content="$stated[2]" weight="0.3"/>
      </whenever>
      <whenever test="auto:is-former($stated[2])">
        <setMetadata name="product.price" content="$stated[2]" weight="-2"/>
      </whenever>
      <whenever test="auto:is-shown($stated[3])">
        <setMetadata name="product.price" content="$stated[3]" weight="0.3"/>
      </whenever>
      <whenever test="auto:is-former($stated[3])">
        <setMetadata name="product.price" content="$stated[3]" weight="-2"/>
      </whenever>
    </check>
  </rule>
</rules>
