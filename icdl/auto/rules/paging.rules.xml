<!-- The page on which a listing or a thread goes on. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <rule context="/" skipEmpty="true">
    <setMetadata name="next-page" content="auto:related-next()" weight="0.7"/>
    <setMetadata name="next-page" content="auto:numbered-next()" weight="0.5"/>
    <setMetadata name="next-page" content="auto:labelled-next()" weight="0.4"/>
  </rule>
</rules>
