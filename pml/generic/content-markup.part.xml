<!-- Code, formulas, footnotes and captions, which the fitting pages have too few of or leave out. -->
<rules xmlns="http://www.essepuntato.it/Rules" xmlns:load="http://www.essepuntato.it/PMLLoad">
  <plugin name="blocks"/>

  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <check>
      <!-- Code in the core is never furniture. -->
      <whenever test="@load:code = 1 and @load:in-core = 1 and @load:framed = 0"><setContent name="Text" content="$own" weight="2"/></whenever>
    </check>
  </rule>
</rules>
