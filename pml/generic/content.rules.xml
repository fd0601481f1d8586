<!--
  The main text. The plugin describes each block of text with numbers, and every test that a block passes adds to its
  weight. docs/generic.md says what each attribute means.
-->
<rules xmlns="http://www.essepuntato.it/Rules" xmlns:load="http://www.essepuntato.it/PMLLoad">
  <plugin name="blocks"/>
  <include part="content-fitted"/>
  <include part="content-markup"/>

  <!-- Hidden for good, or there only for screen readers. It is cut even from inside a block that is kept. -->
  <rule context="blocks:unseen()"><setPresentation name="Unseen"/></rule>

  <!-- Written for cases that are too rare in the fitting pages to be learned. -->
  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <check>
      <!-- A page with next to nothing on it has no frame to tell its content from. -->
      <whenever test="@load:page-length &lt; 600 and @load:framed = 0 and @load:linked &lt; 90"><setContent name="Text" content="$own" weight="9"/></whenever>
      <whenever test="@load:page-length &lt; 600 and @load:page-framed = 100"><setContent name="Text" content="$own" weight="20"/></whenever>
      <!-- Shops print a description twice, for wide screens and for narrow ones. -->
      <whenever test="@load:repeat = 1 and @load:length > 80 and @load:page-product > 0"><setContent name="Text" content="$own" weight="-2"/></whenever>
      <whenever test="@load:in-advert = 1 and @load:length &lt; 200"><setContent name="Text" content="$own" weight="-2"/></whenever>
    </check>
  </rule>
</rules>
