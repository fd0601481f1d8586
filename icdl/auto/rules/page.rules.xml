<!-- A page that is of no other kind has what any page has. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <rule context="/" skipEmpty="true">
    <setMetadata name="page.title" content="auto:headline()[empty(auto:metadata('title'))]" weight="0.3"/>
  </rule>
</rules>
