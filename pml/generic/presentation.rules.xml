<!-- What frames the content or styles it. A name in a class is weak evidence, and needs the element's shape to agree. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>
  <plugin name="names"/>

  <rule context="page:css('nav, [role=navigation], [role=menu], [role=menubar]')[not(.//h1)]">
    <setPresentation name="Menu" weight="1"/>
  </rule>
  <rule context="names:of-kind('menu trail')[not(ancestor::nav)]">
    <setPresentation name="Menu" weight="0.5"/>
    <check>
      <whenever test="count(.//a) > 1 and count(.//text()[normalize-space()][not(ancestor::a)]) &lt;= count(.//a)
                      and not(.//h1 or .//p)">
        <setPresentation name="Menu" weight="0.5"/>
      </whenever>
    </check>
  </rule>
  <rule context="page:css(':is(header, footer) ul:not(nav *, article *, ul *)')[count(li/a) > 2]">
    <setPresentation name="Menu" weight="1"/>
  </rule>

  <rule context="page:css(':is(img, svg):is([class*=logo i], [id*=logo i], [src*=logo i], [alt*=logo i],
                 [class*=logo i] > *, [id*=logo i] > *, [class*=logo i] > a > *, [id*=logo i] > a > *)')">
    <setPresentation name="Logo" weight="1"/>
  </rule>
  <rule context="page:css('header a:is([href=&quot;/&quot;], [rel~=home]) :is(img, svg)')">
    <setPresentation name="Logo" weight="1"/>
  </rule>

  <rule context="names:of-kind('advert')[not(.//h1 or .//main) and string-length(normalize-space()) &lt; 1000]">
    <setPresentation name="Advertisement" weight="1"/>
  </rule>
  <rule context="page:css('[data-ad-slot], [data-ad-unit], [data-google-query-id], a[rel~=sponsored]:has(img)')">
    <setPresentation name="Advertisement" weight="1"/>
  </rule>

  <rule context="style"><setPresentation name="InternalCSS"/></rule>
  <rule context="page:css('link[rel~=stylesheet i][href]')"><setPresentation name="ExternalCSS" content="@href"/></rule>
  <rule context="*[@style]"><setPresentation name="InlineCSS" content="@style"/></rule>
</rules>
