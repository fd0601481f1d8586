<!-- What a product costs now. A stated price gains where the page shows it, and loses where the page shows another. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>
  <call name="shown" select="auto:amount(auto:decided('shown-price', 'shown'))"/>
  <call name="shown-weight" select="auto:weight('shown-price', 'shown')"/>
  <call name="json-ld" select="auto:offered-price('json-ld', $shown[$shown-weight >= 4])"/>
  <call name="microdata" select="auto:offered-price('microdata', $shown[$shown-weight >= 4])"/>
  <call name="rdfa" select="auto:offered-price('rdfa', $shown[$shown-weight >= 4])"/>
  <call name="open-graph" select="auto:as('written-amount',
      page:meta('product:sale_price:amount product:price:amount og:price:amount'))"/>
  <call name="script" select="auto:scripted('price')"/>
  <call name="form" select="auto:offered-price('script', $shown)"/>
  <call name="stated" select="distinct-values(($form, $json-ld, $microdata, $rdfa, $open-graph, $script))"/>
  <!-- The page shows a price, and none of the stated ones, with or without tax. -->
  <call name="is-stale" select="($shown-weight >= 4 or auto:adds-tax($stated[1], $shown))
      and exists($stated) and not(auto:is-range-end($shown))
      and not(some $price in $stated satisfies auto:is-shown($price) or auto:untaxed-price($price) = $shown)"/>
  <!-- A page often opens with its first variant, and leaves the one in its address to a script. -->
  <call name="addressed" select="auto:addressed('price')
      [not(auto:is-replaced(.) or $is-stale and $shown-weight >= 4.75) or auto:is-of-variant($shown)]"/>

  <rule context="/" skipEmpty="true">
    <check>
      <whenever test="exists($addressed)">
        <setMetadata name="product.price" content="$addressed" weight="3"/>
      </whenever>
      <whenever test="empty($addressed) and $is-stale and not(auto:is-variant-unknown())">
        <setMetadata name="product.price" content="$shown" weight="0.65"/>
        <setMetadata name="product.price" content="$stated[not(auto:is-replaced(.))][1][$shown-weight &lt; 4.75]"
            weight="0.6"/>
      </whenever>
      <whenever test="empty($addressed) and not($is-stale or auto:is-variant-unknown())">
        <setMetadata name="product.price" content="$form" weight="0.9"/>
        <setMetadata name="product.price" content="$json-ld" weight="0.6"/>
        <setMetadata name="product.price" content="$microdata" weight="0.6"/>
        <setMetadata name="product.price" content="$rdfa" weight="0.6"/>
        <setMetadata name="product.price" content="$open-graph" weight="0.4"/>
        <setMetadata name="product.price" content="$script" weight="0.3"/>
        <setMetadata name="product.price" content="$shown[$shown-weight >= 3]" weight="0.25"/>
        <setMetadata name="product.price" content="$shown[$shown-weight >= 4]" weight="0.2"/>
        <setMetadata name="product.price" content="$shown[$shown-weight >= 5.5]" weight="0.2"/>
        <setMetadata name="product.price" content="$stated[auto:untaxed-price(.) = $shown][1]" weight="0.3"/>
        <setMetadata name="product.price" content="$stated[1][auto:is-shown(.)]" weight="0.3"/>
        <setMetadata name="product.price" content="$stated[2][auto:is-shown(.)]" weight="0.3"/>
        <setMetadata name="product.price" content="$stated[3][auto:is-shown(.)]" weight="0.3"/>
        <setMetadata name="product.price" content="$stated[1][auto:is-replaced(.)]" weight="-3"/>
        <setMetadata name="product.price" content="$stated[2][auto:is-replaced(.)]" weight="-3"/>
        <setMetadata name="product.price" content="$stated[3][auto:is-replaced(.)]" weight="-3"/>
      </whenever>
    </check>
  </rule>
</rules>
