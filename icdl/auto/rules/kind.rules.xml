<!-- What a page is about. A recipe, a job and an event are told by their own parts, and the rest by their layout. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <call name="syntaxes" select="('json-ld', 'microdata', 'rdfa')"/>
  <call name="states-recipe" select="some $syntax in $syntaxes satisfies auto:states($syntax, 'Recipe')
      and (auto:is-about($syntax, 'Recipe') or exists(auto:stated-ingredients($syntax)))"/>
  <call name="states-job" select="some $syntax in $syntaxes satisfies auto:is-about($syntax, 'JobPosting')"/>
  <call name="states-event" select="some $syntax in $syntaxes satisfies auto:is-about($syntax, 'Event Festival')"/>
  <call name="layout" select="auto:decided('layout', 'kind')"/>
  <!-- Food and soap have ingredients and directions too, but no amounts. -->
  <call name="amounts" select="count(auto:shown-ingredients()[matches(., '^\D{0,2}[\d¼-¾⅐-⅞]|\d ?(g|ml)\b')])"/>
  <call name="shows-recipe" select="$amounts >= 3 and exists(auto:shown-steps())
                                    and not($layout = 'product' and auto:at-least('about-product', 1))"/>

  <rule context="/">
    <check>
      <whenever test="$states-recipe"><setStructure name="kind" content="'recipe'" weight="3"/></whenever>
      <otherwise>
        <whenever test="$states-job"><setStructure name="kind" content="'job'" weight="3"/></whenever>
        <whenever test="$states-event"><setStructure name="kind" content="'event'" weight="2.5"/></whenever>
        <whenever test="$shows-recipe"><setStructure name="kind" content="'recipe'" weight="2"/></whenever>
        <whenever test="$layout"><setStructure name="kind" content="$layout" weight="1"/></whenever>
      </otherwise>
    </check>
  </rule>
</rules>
