<!-- What each element is in the page's logical structure. Where rules disagree, the heaviest name wins. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>

  <rule context="/html/body"><setStructure name="Body"/></rule>
  <rule context="h1 | h2 | h3 | h4 | h5 | h6"><setStructure name="Heading"/></rule>
  <rule context="p"><setStructure name="Paragraph"/></rule>
  <rule context="pre"><setStructure name="Preformatted"/></rule>
  <rule context="blockquote"><setStructure name="Quotation"/></rule>
  <rule context="figure"><setStructure name="Figure"/></rule>
  <rule context="ul | ol"><setStructure name="List"/></rule>
  <rule context="li"><setStructure name="ListItem"/></rule>
  <rule context="table"><setStructure name="Table"/></rule>
  <rule context="tr"><setStructure name="TableRow"/></rule>
  <rule context="td | th"><setStructure name="TableCell"/></rule>
  <rule context="a[@href]"><setStructure name="Link"/></rule>
  <rule context="img"><setStructure name="Image"/></rule>
  <rule context="b | strong"><setStructure name="Strong"/></rule>
  <rule context="i[normalize-space()] | em"><setStructure name="Emphasis"/></rule>

  <rule context="div | section | article | main | header | footer | aside | nav">
    <setStructure name="Divider" weight="0.5"/>
  </rule>
  <!-- A div that holds a line of text and no block does a paragraph's job. -->
  <rule context="page:css('div:not(:has(div, p, h1, h2, h3, h4, h5, h6, pre, blockquote, figure, ul, ol, dl, li, table, form,
                 section, article, header, footer, aside, nav, br, hr))')[text()[normalize-space()]]">
    <setStructure name="Paragraph" weight="0.8"/>
  </rule>
</rules>
