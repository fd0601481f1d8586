<!-- Which of the amounts that a page shows is its product's price. Each amount is weighed by its signs. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <rule context="auto:amounts()">
    <call name="it" select="."/>
    <call name="signs" select="auto:signs(.)"/>
    <check>
      <!-- It follows the headline closely. -->
      <whenever test="$signs = 'close'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <whenever test="$signs = 'near'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <whenever test="$signs = 'above'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <whenever test="$signs = 'far'"><setMetadata name="shown" ref="/" content="$it" weight="-1.5"/></whenever>
      <whenever test="$signs = 'with-headline'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <whenever test="$signs = 'by-button'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <whenever test="$signs = 'first'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <!-- Its markup or its label calls it a price. -->
      <whenever test="$signs = 'named'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <whenever test="$signs = 'current'"><setMetadata name="shown" ref="/" content="$it" weight="0.75"/></whenever>
      <whenever test="$signs = 'reduced'"><setMetadata name="shown" ref="/" content="$it" weight="1"/></whenever>
      <whenever test="$signs = 'lower'"><setMetadata name="shown" ref="/" content="$it" weight="0.5"/></whenever>
      <whenever test="$signs = 'repeated'"><setMetadata name="shown" ref="/" content="$it" weight="0.5"/></whenever>
      <whenever test="$signs = 'unmarked'"><setMetadata name="shown" ref="/" content="$it" weight="-1"/></whenever>
      <whenever test="$signs = 'regular'"><setMetadata name="shown" ref="/" content="$it" weight="-0.25"/></whenever>
      <whenever test="$signs = 'control'"><setMetadata name="shown" ref="/" content="$it" weight="-0.5"/></whenever>
      <whenever test="$signs = 'untaxed'"><setMetadata name="shown" ref="/" content="$it" weight="-0.5"/></whenever>
      <whenever test="$signs = 'undercut'"><setMetadata name="shown" ref="/" content="$it" weight="-3"/></whenever>
      <whenever test="$signs = 'qualified'"><setMetadata name="shown" ref="/" content="$it" weight="-2"/></whenever>
      <!-- It is another amount of the product's. -->
      <whenever test="$signs = 'former'"><setMetadata name="shown" ref="/" content="$it" weight="-6"/></whenever>
      <whenever test="$signs = 'net'"><setMetadata name="shown" ref="/" content="$it" weight="-6"/></whenever>
      <whenever test="$signs = 'instalment'"><setMetadata name="shown" ref="/" content="$it" weight="-6"/></whenever>
      <whenever test="$signs = 'saving'"><setMetadata name="shown" ref="/" content="$it" weight="-5"/></whenever>
      <whenever test="$signs = 'delivery'"><setMetadata name="shown" ref="/" content="$it" weight="-4"/></whenever>
      <whenever test="$signs = 'unit'"><setMetadata name="shown" ref="/" content="$it" weight="-4"/></whenever>
      <whenever test="$signs = 'conditional'"><setMetadata name="shown" ref="/" content="$it" weight="-6"/></whenever>
      <whenever test="$signs = 'prose'"><setMetadata name="shown" ref="/" content="$it" weight="-3"/></whenever>
      <!-- It is another product's, or the site's. -->
      <whenever test="$signs = 'card'"><setMetadata name="shown" ref="/" content="$it" weight="-4"/></whenever>
      <whenever test="$signs = 'suggested'"><setMetadata name="shown" ref="/" content="$it" weight="-2.5"/></whenever>
      <whenever test="$signs = 'linked'"><setMetadata name="shown" ref="/" content="$it" weight="-1.5"/></whenever>
      <whenever test="$signs = 'frame'"><setMetadata name="shown" ref="/" content="$it" weight="-3"/></whenever>
      <whenever test="$signs = 'hidden'"><setMetadata name="shown" ref="/" content="$it" weight="-2.5"/></whenever>
    </check>
  </rule>
</rules>
