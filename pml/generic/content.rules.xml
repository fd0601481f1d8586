<!-- The main text, and the presentation that is cut out of it. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <call name="main" select="(//main | //*[@role = 'main'])[.//p][1]"/>
  <rule context="/">
    <setContent name="Text" ref="if ($main) then $main else /html/body" content="." weight="1"/>
  </rule>
  <rule context="nav | aside | footer | *[@role = 'navigation']">
    <setPresentation name="Menu" ref="." content="." weight="1"/>
  </rule>
</rules>
