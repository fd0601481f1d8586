<!-- Where the page carries data for machines. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>

  <rule context="page:json-ld-scripts()">
    <setMetadata name="JsonLd"/>
  </rule>
  <!-- An item that is a property of another is part of that one. -->
  <rule context="page:css('[itemscope]:not([itemscope] [itemprop])')">
    <setMetadata name="Microdata"/>
  </rule>
  <!-- Each element that can state something. Tags for sharing, such as og:title or twitter:card, don't count, nor do
       the links by which a program finds a site's API. -->
  <rule context="page:css('[typeof], [vocab], [rev], [rel*=&quot;:&quot;]:not([rel$=&quot;/&quot;]),
      [rel~=license i], [rel~=describedby i], [rel~=role i], [property]:not(meta:not(
      [about], [resource], body :is([about], [resource], [typeof]) *):is(
      [property^=&quot;og:&quot; i], [property^=&quot;article:&quot;], [property^=&quot;book:&quot;],
      [property^=&quot;profile:&quot;], [property^=&quot;product:&quot;], [property^=&quot;music:&quot;],
      [property^=&quot;video:&quot;], [property^=&quot;fb:&quot;], [property^=&quot;twitter:&quot;],
      [property^=&quot;al:&quot;]))')">
    <setMetadata name="Rdfa"/>
  </rule>
  <rule context="page:css('meta[content]:is([property^=&quot;og:&quot; i], [name^=&quot;og:&quot; i],
      [property^=&quot;article:&quot;], [property^=&quot;book:&quot;], [property^=&quot;profile:&quot;],
      [property^=&quot;product:&quot;], [property^=&quot;music:&quot;], [property^=&quot;video:&quot;])')">
    <setMetadata name="OpenGraph" content="@content"/>
  </rule>
</rules>
