<!-- An article. Its title, author and date are the page's own, for which metadata.rules.xml holds the vote. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>
  <call name="types" select="'Article Posting'"/>

  <!-- What the page states for machines counts the same in each syntax. -->
  <statementwhenever name="stated" test="auto:states($syntax, $types)">
    <setMetadata name="article.modified" weight="0.7"
        content="auto:as('date', auto:stated($syntax, $types, 'dateModified'))"/>
    <setMetadata name="article.keywords" weight="0.6"
        content="auto:words(auto:all-stated($syntax, $types, 'keywords'))"/>
    <setMetadata name="article.section" content="auto:stated($syntax, $types, 'articleSection')" weight="0.7"/>
    <setMetadata name="article.image" weight="0.5"
        content="auto:as('url', auto:stated($syntax, $types, 'image.url image.contentUrl image'))"/>
  </statementwhenever>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'json-ld'"/>
    <check><whenever test="$syntax = 'json-ld'"><refwhenever name="stated"/></whenever></check>
  </rule>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'microdata'"/>
    <check><whenever test="$syntax = 'microdata'"><refwhenever name="stated"/></whenever></check>
  </rule>
  <rule context="/" skipEmpty="true">
    <call name="syntax" select="'rdfa'"/>
    <check><whenever test="$syntax = 'rdfa'"><refwhenever name="stated"/></whenever></check>
  </rule>

  <rule context="/" skipEmpty="true">
    <setMetadata name="article.modified" weight="0.6"
        content="auto:as('date', page:meta('article:modified_time og:updated_time dcterms.modified'))"/>
    <setMetadata name="article.keywords" content="auto:words(page:meta('article:tag'))" weight="0.5"/>
    <setMetadata name="article.keywords" weight="0.4"
        content="auto:words(page:css('a[rel~=tag]:not([rel~=category], aside *)'))"/>
    <setMetadata name="article.keywords" content="auto:words(page:meta('news_keywords keywords'))" weight="0.3"/>
    <setMetadata name="article.section" content="auto:as('text', page:meta('article:section'))" weight="0.6"/>
    <setMetadata name="article.image" content="auto:as('url', page:meta('og:image'))" weight="0.6"/>
  </rule>
</rules>
