<!-- A list of other pages. What it shows comes first, unless a script is yet to add most of what it states. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <call name="shown" select="auto:shown-records()"/>
  <call name="json-ld" select="auto:stated-records('json-ld')"/>

  <rule context="/" skipEmpty="true">
    <setMetadata name="listing.next_page" content="auto:decided('paging', 'next-page')" weight="1"/>
    <setMetadata name="listing.records" content="$shown" weight="0.8"/>
    <setMetadata name="listing.records" content="$json-ld" weight="0.5"/>
    <check>
      <whenever test="count($json-ld) >= 4 and auto:count-with($json-ld, 'name') = count($json-ld)
          and (some $field in ('url', 'price') satisfies
               auto:count-with($json-ld, $field) > 2 * auto:count-with($shown, $field))
          and (every $field in ('url', 'price') satisfies
               2 * auto:count-with($json-ld, $field) >= auto:count-with($shown, $field))">
        <setMetadata name="listing.records" content="$json-ld" weight="0.4"/>
      </whenever>
      <whenever test="empty($shown)">
        <setMetadata name="listing.records" content="auto:stated-records('microdata')" weight="0.45"/>
      </whenever>
    </check>
  </rule>
</rules>
