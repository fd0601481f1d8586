<!-- What a page with no template gets. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <use set="content"/>
  <use set="structure"/>
  <use set="presentation"/>
  <use set="behaviour"/>
  <use set="metadata"/>
  <use set="embedded"/>
</rules>
