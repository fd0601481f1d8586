<!-- What the page says about itself. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <rule context="/">
    <setMetadata name="Title" content="(//meta[@property = 'og:title'], /html/head/title, //h1)"/>
    <setMetadata name="Author" content="//meta[@name = 'author']"/>
    <setMetadata name="Language" content="/html/@lang"/>
    <setMetadata name="Description" content="//meta[@name = 'description']"/>
    <setMetadata name="Site" content="//meta[@property = 'og:site_name']"/>
  </rule>
</rules>
