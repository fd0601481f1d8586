<!--
  What the page says about itself. Each source votes for a value with its weight. Equal values are similar
  declarations, so their weights add up, and the thresholds keep the best for each name.
-->
<rules xmlns="http://www.essepuntato.it/Rules">
  <plugin name="page"/>

  <call name="site-names" select="(page:meta('og:site_name application-name'), page:json-ld('name', 'WebSite'),
                                   page:json-ld('publisher'))"/>
  <call name="window-title" select="page:title(page:css('title:not(svg title)'), $site-names)"/>
  <call name="shared-title" select="page:title(page:meta('og:title twitter:title citation_title dc.title
                                                          dcterms.title'), $site-names)"/>
  <call name="linked-title" select="page:title(page:json-ld('headline'), $site-names)"/>
  <call name="titles" select="($window-title, $shared-title, $linked-title, page:slug())"/>

  <!-- The headline is the heading that repeats a title. Failing that, it is the h1 that is most like one. -->
  <call name="h1" select="page:css('h1:not(nav *, dialog *, [role=dialog] *)')"/>
  <call name="echo" select="page:heading($h1, $titles, $site-names, 0.6)"/>
  <call name="lesser-echo" select="if ($echo) then ()
      else page:heading(page:css('h2, h3, [class*=title i]:not(body, nav *)'), $titles, $site-names, 0.85)"/>
  <call name="likeliest-h1" select="if ($echo) then $echo else page:heading($h1, $titles, $site-names, 0)"/>
  <call name="headline" select="if ($lesser-echo) then $lesser-echo else $likeliest-h1"/>
  <call name="near" select="page:around($headline, 30, 6)"/>
  <call name="near-texts" select="page:texts($near)"/>
  <call name="labelled" select="page:byline($near-texts)"/>
  <call name="shown-date" select="page:date((page:css('time, [datetime], [class*=date i][title]', $near),
                                             $near-texts))"/>

  <call name="is-article" select="exists(($linked-title, page:meta('article:published_time')))"/>
  <!-- In a shop, names and dates belong to reviews and deliveries. -->
  <call name="is-shop" select="not($is-article) and (exists(page:json-ld('name', 'Product'))
                               or starts-with(page:value(page:meta('og:type')), 'product'))"/>
  <call name="first-post" select="page:css(':is(article, div, li, table):is(.message, .post, .postbit, .blockpost,
      .post_wrapper, .topic-post, .forumpost, .forum-post, .postcontainer):not(.hentry, .type-post, aside *):has(
      .username, .user-name, .poster, .postprofile, .postleft, .message-name, .user-info)')[1]"/>
  <call name="of-others" select="'nav *, aside *, blockquote *, [id*=comment i] *, :is([class*=comment-list i],
      [class*=testimonial i], [class*=reviews i], [class*=related i], [class*=card i]):not(html, body, main) *'"/>

  <rule context="/">
    <call name="repeated" select="page:heading-text(($echo, $lesser-echo))"/>
    <call name="heading" select="page:heading-text($likeliest-h1)"/>
    <check>
      <whenever test="$repeated"><setMetadata name="Title" content="$repeated" weight="1"/></whenever>
      <whenever test="$heading">
        <setMetadata name="Title" content="$heading" weight="0.2"/>
        <whenever test="$is-article"><setMetadata name="Title" content="$heading" weight="0.6"/></whenever>
      </whenever>
      <whenever test="$window-title"><setMetadata name="Title" content="$window-title" weight="0.3"/></whenever>
      <whenever test="$shared-title"><setMetadata name="Title" content="$shared-title" weight="0.25"/></whenever>
      <whenever test="$linked-title"><setMetadata name="Title" content="$linked-title" weight="0.2"/></whenever>
    </check>
  </rule>

  <rule context="/">
    <call name="linked" select="page:names(page:json-ld('author'))"/>
    <call name="meta" select="page:names(page:meta('citation_author author article:author dc.creator dcterms.creator
                                                    parsely-author sailthru.author byl'))"/>
    <call name="item" select="page:names(page:css('[itemprop~=author]:not([itemprop~=review] *, [itemprop~=comment] *,
        [itemtype$=Review] *, [itemtype$=Comment] *, [itemtype$=Answer] *, [itemtype$=Book] *)'))"/>
    <call name="marked" select="page:names(page:css('[rel~=author], [class*=byline i], a[href*=&quot;/author/&quot;],
        [class*=author i]:not([class*=authori i], [class*=avatar i], [class*=avatar i] *)', $near))"/>
    <call name="poster" select="page:names(page:css('[class*=username i], [class*=user-name i], a.user,
        a[href*=&quot;/user/&quot;], a[href*=&quot;/u/&quot;], a[href*=&quot;/members/&quot;], a[href*=profile]', $near))"/>
    <call name="opener" select="page:names($first-post//*[contains(@class, 'name') or self::dt or self::h4])"/>
    <call name="elsewhere" select="page:names(page:css(concat(':is([rel~=author], [class*=byline i],
        [class*=author i]):not(body, article, [class*=authori i], ', $of-others, ')')))"/>
    <check>
      <whenever test="$linked"><setMetadata name="Author" content="$linked" weight="0.8"/></whenever>
      <whenever test="$meta"><setMetadata name="Author" content="$meta" weight="0.45"/></whenever>
      <whenever test="not($is-shop)">
        <whenever test="$item"><setMetadata name="Author" content="$item" weight="0.7"/></whenever>
        <whenever test="$labelled"><setMetadata name="Author" content="$labelled" weight="0.55"/></whenever>
        <whenever test="$marked"><setMetadata name="Author" content="$marked" weight="0.6"/></whenever>
        <whenever test="not($linked or $item or $labelled or $marked)">
          <whenever test="$opener"><setMetadata name="Author" content="$opener" weight="0.5"/></whenever>
          <!-- A name alone could be anyone's. On a dated page it is the author's. -->
          <whenever test="not($meta) and ($is-article or $shown-date)">
            <whenever test="$poster"><setMetadata name="Author" content="$poster" weight="0.2"/></whenever>
            <whenever test="$elsewhere"><setMetadata name="Author" content="$elsewhere" weight="0.3"/></whenever>
          </whenever>
        </whenever>
      </whenever>
    </check>
  </rule>

  <rule context="/">
    <call name="linked" select="page:date((page:json-ld('datePublished'), page:json-ld('dateCreated')))"/>
    <call name="meta" select="page:date(page:meta('article:published_time og:published_time og:article:published_time
        published_time citation_publication_date citation_date dcterms.issued dc.date.issued dcterms.created dc.date
        dcterms.date parsely-pub-date sailthru.date pubdate publishdate publish-date publish_date publication_date
        date'))"/>
    <call name="item" select="page:date(page:css(':is([itemprop~=datePublished], [itemprop~=dateCreated]):not(
        [itemprop~=review] *, [itemprop~=comment] *, [itemtype$=Review] *, [itemtype$=Answer] *)'))"/>
    <!-- A day in the address counts where a slug follows it. Without one it is an archive or a calendar. -->
    <call name="address" select="if (matches(page:url(), '^[^?#]*/[0-9]{4}[/-][0-9]+[/-][0-9]+[/-][^?#]*[a-z]{3}'))
                                 then page:date(page:url()) else ()"/>
    <call name="opened" select="page:date(($first-post//time, $first-post//text()))"/>
    <call name="elsewhere" select="page:date(page:css(concat(':is(time, .published, .entry-date, .post-date,
        .date-header, .posted-on):not(body, ', $of-others, ')')))"/>
    <call name="changed" select="page:any-date(($near-texts, page:json-ld('dateModified'),
                                                page:meta('article:modified_time')))"/>
    <call name="is-prose" select="$is-article or $labelled or page:value(page:meta('og:type')) = 'article'"/>
    <check>
      <whenever test="$linked"><setMetadata name="Published" content="$linked" weight="0.7"/></whenever>
      <whenever test="$meta"><setMetadata name="Published" content="$meta" weight="0.6"/></whenever>
      <whenever test="$address"><setMetadata name="Published" content="$address" weight="0.4"/></whenever>
      <whenever test="not($is-shop)">
        <whenever test="$item"><setMetadata name="Published" content="$item" weight="0.65"/></whenever>
        <whenever test="$shown-date"><setMetadata name="Published" content="$shown-date" weight="0.5"/></whenever>
        <whenever test="not($linked or $meta or $item)">
          <whenever test="$opened"><setMetadata name="Published" content="$opened" weight="0.55"/></whenever>
          <whenever test="$is-prose and not($shown-date)">
            <whenever test="$elsewhere"><setMetadata name="Published" content="$elsewhere" weight="0.2"/></whenever>
            <!-- An article that only says when it was updated: that is when this version came out. -->
            <whenever test="$changed"><setMetadata name="Published" content="$changed" weight="0.1"/></whenever>
          </whenever>
        </whenever>
      </whenever>
    </check>
  </rule>

  <rule context="/">
    <call name="language" select="page:language((/*/@lang, /*/@xml:lang, page:meta('content-language og:locale
                                                 dc.language language'), page:json-ld('inLanguage')))"/>
    <call name="description" select="page:value((page:meta('description og:description twitter:description
                                                 dc.description'), page:json-ld('description')))"/>
    <call name="site" select="page:value($site-names)"/>
    <check>
      <whenever test="$language"><setMetadata name="Language" content="$language"/></whenever>
      <whenever test="$description"><setMetadata name="Description" content="$description"/></whenever>
      <whenever test="$site"><setMetadata name="Site" content="$site"/></whenever>
    </check>
  </rule>
</rules>
