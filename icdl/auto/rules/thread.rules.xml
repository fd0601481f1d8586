<!-- A discussion. What it shows comes first, since pages often state only their first post, or cut it short. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <call name="shown" select="auto:shown-posts()"/>
  <call name="json-ld" select="auto:stated-posts('json-ld')"/>

  <rule context="/" skipEmpty="true">
    <setMetadata name="thread.next_page" content="auto:decided('paging', 'next-page')" weight="1"/>
    <setMetadata name="thread.comment" content="$shown" weight="0.6"/>
    <setMetadata name="thread.comment" content="$json-ld" weight="0.5"/>
    <check>
      <whenever test="count($json-ld) > count($shown)">
        <setMetadata name="thread.comment" content="$json-ld" weight="0.3"/>
      </whenever>
      <whenever test="empty($shown)">
        <setMetadata name="thread.comment" content="auto:stated-posts('microdata')" weight="0.4"/>
      </whenever>
    </check>
  </rule>
</rules>
