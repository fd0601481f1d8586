<!-- A list of other pages. Its records are those that discovery finds, or else stated ones, or else its cards. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <call name="discovered" select="auto:discovered-records()"/>

  <rule context="/" skipEmpty="true">
    <setMetadata name="listing.next_page" content="auto:decided('paging', 'next-page')" weight="1"/>
    <setMetadata name="listing.records" content="$discovered" weight="0.8"/>
    <check>
      <whenever test="empty($discovered)">
        <setMetadata name="listing.records" content="auto:stated-records('json-ld')" weight="0.5"/>
        <setMetadata name="listing.records" content="auto:stated-records('microdata')" weight="0.45"/>
        <setMetadata name="listing.records" content="auto:card-records()" weight="0.4"/>
      </whenever>
    </check>
  </rule>
</rules>
