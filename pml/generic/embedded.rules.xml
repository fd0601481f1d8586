<!-- Where the page carries data for machines. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>

  <rule context="page:css('script[type*=&quot;ld+json&quot; i]')">
    <setMetadata name="JsonLd"/>
  </rule>
  <!-- An item that is a property of another is part of that one. -->
  <rule context="page:css('[itemscope]:not([itemscope] [itemprop])')">
    <setMetadata name="Microdata"/>
  </rule>
  <rule context="page:css('[typeof]:not([typeof] [property])')">
    <setMetadata name="Rdfa"/>
  </rule>
  <rule context="page:css('meta[content]:is([property^=&quot;og:&quot; i], [name^=&quot;og:&quot; i],
      [property^=&quot;article:&quot;], [property^=&quot;book:&quot;], [property^=&quot;profile:&quot;],
      [property^=&quot;product:&quot;], [property^=&quot;music:&quot;], [property^=&quot;video:&quot;])')">
    <setMetadata name="OpenGraph" content="@content"/>
  </rule>
</rules>
