<rules xmlns="http://www.essepuntato.it/Rules">
  <rule context="/"><setStructure name="kind" content="'page'"/></rule>
</rules>
