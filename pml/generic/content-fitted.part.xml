<!-- Written by benchmarks/content/fit.py. Rules written by hand belong in content.rules.xml. -->
<rules xmlns="http://www.essepuntato.it/Rules" xmlns:load="http://www.essepuntato.it/PMLLoad">
  <plugin name="blocks"/>
  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <setContent name="Text" content="$own" weight="-0.19"/>
    <check>
      <whenever test="@load:page-news = 0 and @load:framed = 0"><setContent name="Text" content="$own" weight="0.53"/></whenever>
      <whenever test="@load:boxes-after &lt;= 0 and @load:pictures > 0 and @load:grandparent-prose-density > 78 and @load:path-mean-length > 291"><setContent name="Text" content="$own" weight="-0.50"/></whenever>
      <whenever test="@load:page-news = 1 and @load:framed = 1"><setContent name="Text" content="$own" weight="-0.45"/></whenever>
      <whenever test="@load:stock = 1"><setContent name="Text" content="$own" weight="-0.42"/></whenever>
      <whenever test="@load:parent-prose-density > 83 and @load:pick-depth > 10 and @load:pick-prose &lt;= 0 and @load:page-naming &lt;= -18"><setContent name="Text" content="$own" weight="-0.42"/></whenever>
      <whenever test="@load:region-blocks > 45 and @load:page-in-article > 2 and @load:region-prose-density > 85 and @load:path-mean-length > 234"><setContent name="Text" content="$own" weight="-0.41"/></whenever>
      <whenever test="@load:section-length > 435 and @load:page-copied > 66 and @load:series-items &lt;= 1"><setContent name="Text" content="$own" weight="0.36"/></whenever>
      <whenever test="@load:italic = 1 and @load:pick-growth &lt;= 112"><setContent name="Text" content="$own" weight="-0.36"/></whenever>
      <whenever test="@load:grandparent-length > 8131 and @load:under-post = 1 and @load:lead-before &lt;= 16 and @load:path-spread > 105"><setContent name="Text" content="$own" weight="-0.36"/></whenever>
      <whenever test="@load:italic = 1"><setContent name="Text" content="$own" weight="-0.35"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:in-slider = 1 and @load:path-mean-length > 291 and @load:path-linked &lt;= 81"><setContent name="Text" content="$own" weight="-0.35"/></whenever>
      <whenever test="@load:in-core = 1 and @load:naming > -22"><setContent name="Text" content="$own" weight="0.35"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:section-heading > 3 and @load:in-hero = 1"><setContent name="Text" content="$own" weight="-0.35"/></whenever>
      <whenever test="@load:summary-length > 42 and @load:summary = 1 and @load:path-length > 14"><setContent name="Text" content="$own" weight="-0.34"/></whenever>
      <whenever test="@load:page-slug > 5 and @load:summary-length > 42 and @load:summary = 1 and @load:path-length > 14"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:in-panel = 1 and @load:nest-depth > 0 and @load:page-naming > 37"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:plain = 1 and @load:page-length > 18394 and @load:grandparent-prose-density > 74 and @load:pick-prose &lt;= 4"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:pieces &lt;= 1 and @load:next-linked &lt;= 25 and @load:in-panel = 1 and @load:core-depth > 18"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:core-growth > 1079 and @load:series-prose > 13"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:region-blocks > 204 and @load:page-prices &lt;= 57 and @load:prose-after &lt;= 14 and @load:page-copied > 66"><setContent name="Text" content="$own" weight="0.28"/></whenever>
      <whenever test="@load:linked > 46 and @load:previous-length > 80 and @load:nest-growth &lt;= 100 and @load:path-linked &lt;= 47"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:core-prose > 32"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:next-heading > 3 and @load:grandparent-prose > 90 and @load:page-naming > 16"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:list = 1 and @load:path-price &lt;= 22 and @load:path-prose-density > 64"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:path-topic &lt;= 19 and @load:page-prose > 16200 and @load:pick-growth > 18007"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:naming-lead &lt;= -1"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:page-digits &lt;= 2 and @load:section-links > 99 and @load:in-review = 0 and @load:page-prose &lt;= 503"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:summary-prose > 2"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:region-length > 6757 and @load:in-section = 1 and @load:region-prose-density > 83 and @load:item-copied &lt;= 0"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:outside-article > 7"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:page-single = 1 and @load:page-news = 1 and @load:section-length > 7373 and @load:parent-prose > 50"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:in-review = 1"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:section-length > 1184 and @load:page-in-comment > 93 and @load:pick-growth > 10024"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:page-length &lt;= 5752 and @load:page-prices > 17 and @load:prose-before > 96"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:summary-prose &lt;= 2 and @load:summary = 0"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:length > 495 and @load:page-prices > 47 and @load:path-sentences > 79"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:in-header = 0 and @load:in-notice = 0 and @load:path-prose > 2 and @load:summary-prose &lt;= 86"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:bold = 1"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:in-notice = 1 and @load:path-mean-length > 186"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:table = 1 and @load:previous-linked &lt;= 46 and @load:section-linked &lt;= 42 and @load:prose-since-headline &lt;= 4518"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:page-length &lt;= 6310 and @load:page-length > 6031 and @load:core-depth > 17"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:pieces > 76"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:in-core = 0 and @load:naming &lt;= -16"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:in-content = 1 and @load:pick-growth &lt;= 100 and @load:item-linked &lt;= 18"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:in-notice = 1"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:pieces &lt;= 76 and @load:pieces > 19 and @load:section-place > 3 and @load:section-links &lt;= 41"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:page-single = 1 and @load:section-length > 3125 and @load:core-prose > 32 and @load:pick-depth > 11"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:section-length > 3125 and @load:page-in-comment > 93 and @load:item-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-slug > 5 and @load:page-forum = 0 and @load:page-product &lt;= 0 and @load:in-pick = 0"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-slug > 11 and @load:grandparent-length > 368 and @load:in-item = 1 and @load:summary-length > 85"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:page-list > 0 and @load:grandparent-prose-density > 74 and @load:item-linked &lt;= 2"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:list = 1 and @load:in-hidden = 0 and @load:nest-growth &lt;= 1045 and @load:parent-wording > 18"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:in-article = 1 and @load:under-main = 0 and @load:core-growth > 604"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:previous-heading &lt;= 3 and @load:echo = 0"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-news = 1 and @load:sentence = 1 and @load:parent-prose > 85"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-in-card > 93 and @load:page-copied &lt;= 56"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 78 and @load:path-prose-density > 95 and @load:path-spread > 0 and @load:path-copied > 14"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:core-growth &lt;= 1079"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:bold = 0 and @load:section-length &lt;= 1184 and @load:under-post = 1"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-product > 0 and @load:in-product = 1 and @load:headline-length &lt;= 80"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:length > 159 and @load:boxes-after > 0 and @load:page-prices > 0 and @load:page-in-comment > 93"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:heading &lt;= 1 and @load:page-in-comment > 89 and @load:page-framed &lt;= 5 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:nest-prose > 93"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:page-forum = 1 and @load:in-header = 0 and @load:path-prose-density &lt;= 92"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:linked &lt;= 23 and @load:pictures &lt;= 0 and @load:path-prose > 5 and @load:after-headline &lt;= 51"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-prose-density > 21 and @load:naming > -6"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:path-topic > 60 and @load:in-faq = 1 and @load:lead-before > 0"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-in-article > 27 and @load:nest-growth > 1634 and @load:pick-prose &lt;= 4 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:series-items &lt;= 25"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:repeat = 0 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-prices &lt;= 17 and @load:prose-before > 96 and @load:path-length > 81"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-in-card &lt;= 99"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-product > 0 and @load:grandparent-length &lt;= 12242 and @load:grandparent-linked > 99 and @load:in-product = 1"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:grandparent-blocks > 3 and @load:summary-length &lt;= 72 and @load:path-sentences > 93 and @load:item-copied > 20"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:path-length &lt;= 64 and @load:path-length > 50 and @load:series-items > 25"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:grandparent-blocks > 70 and @load:in-notice = 1"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:nest-depth > 19 and @load:series-items > 3 and @load:page-naming > -15"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:previous-linked > 85 and @load:page-in-card &lt;= 99 and @load:page-in-card > 98 and @load:page-copied &lt;= 35"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:linked > 5 and @load:previous-heading &lt;= 3 and @load:in-card = 0 and @load:parent-prose > 79"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-product > 1 and @load:in-section = 1 and @load:item-copied > 0"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:page-thread > 1 and @load:next-length &lt;= 15 and @load:region-prose > 49"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:clauses > 0 and @load:in-title = 0 and @load:under-product = 1 and @load:prose-since-headline > 2910"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:section-length &lt;= 435 and @load:pick-prose > 94 and @load:series-items > 25"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:parent-price &lt;= 43 and @load:nest-depth > 18 and @load:after-headline > 280"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:nest-depth &lt;= 0"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:length > 138 and @load:previous-length > 35 and @load:lead-before &lt;= 16 and @load:summary-prose &lt;= 93"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:outside-main &lt;= 1 and @load:naming-lead > -1"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:length > 138 and @load:path-prose > 25 and @load:pick-growth &lt;= 100 and @load:naming-lead > -18"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:parent-price > 17 and @load:path-price > 0"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-prices &lt;= 75 and @load:page-prices > 57 and @load:core-depth &lt;= 4 and @load:path-sentences > 85"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:heading > 0 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-slug > 7 and @load:page-digits > 15 and @load:region-prose-density &lt;= 76"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:section-place &lt;= 33 and @load:page-framed > 93 and @load:path-blocks > 36"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:in-pitch = 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:parent-price > 43 and @load:after-headline > 280"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-news = 1 and @load:sentence = 1"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:region-length > 2979 and @load:page-prices > 9 and @load:path-length > 12 and @load:item-share > 84"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:page-article > 0 and @load:italic = 0 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:nest-growth > 1634 and @load:nest-depth > 0 and @load:page-naming &lt;= 37 and @load:parent-wording > 38"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:paragraph = 0 and @load:in-title = 1 and @load:parent-prose-density > 60 and @load:headline-prose &lt;= 87"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:clauses > 18 and @load:path-prose &lt;= 76 and @load:wording &lt;= 52"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-news = 0 and @load:grandparent-length &lt;= 1413 and @load:core-growth > 392"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-in-comment > 29 and @load:nest-prose &lt;= 18"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-slug &lt;= 1 and @load:path-price > 0 and @load:in-title = 1 and @load:under-main = 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:previous-heading > 3 and @load:page-naming > 20"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-list > 0 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-review = 0 and @load:in-pick = 1 and @load:series-items > 3 and @load:item-linked > 99"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:heading > 1 and @load:in-caption = 0 and @load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:naming-lead > -28 and @load:path-wording > 31"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:path-prose > 25 and @load:naming-lead > -18"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-in-card > 39 and @load:nest-before > 93"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-form = 0 and @load:in-main = 1 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-news = 1 and @load:nest-prose &lt;= 87 and @load:summary-prose > 86 and @load:path-mean-length > 167"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-list > 0 and @load:grandparent-linked &lt;= 2 and @load:core-prose > 98 and @load:series-prose > 74"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:page-in-paragraphs > 81 and @load:series-prose &lt;= 80"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:path-price > 12 and @load:page-framed > 48 and @load:nest-depth > 9"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:grandparent-prose &lt;= 92 and @load:core-depth > 20 and @load:path-blocks > 9"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:repeat = 1 and @load:after-summary > -1 and @load:path-mean-length > 70"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:next-heading &lt;= 3 and @load:lead-before > 16 and @load:pick-growth &lt;= 10024"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-digits &lt;= 0 and @load:region-blocks > 204 and @load:headline-prose &lt;= 99 and @load:path-mean-length > 129"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:bold = 0 and @load:in-caption = 1 and @load:page-in-paragraphs > 2"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-slug > 13 and @load:grandparent-linked &lt;= 56 and @load:page-in-article &lt;= 27 and @load:page-framed &lt;= 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:next-length &lt;= 11 and @load:next-linked &lt;= 32 and @load:summary-prose &lt;= 38 and @load:summary-prose > 2"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-product > 2 and @load:length > 119 and @load:next-length &lt;= 15"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:repeat = 0 and @load:page-in-card &lt;= 39 and @load:pick-growth > 18007"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:path-price &lt;= 79 and @load:path-price > 22"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:topic &lt;= 11 and @load:section-place &lt;= 131 and @load:page-in-paragraphs > 78 and @load:item-share > 84"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-product > 0 and @load:in-description = 0 and @load:page-in-card &lt;= 93"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:lead-after &lt;= 0"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-review = 0 and @load:page-prose &lt;= 503"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:repeat = 1 and @load:parent-prose-density > 5"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:after-summary &lt;= 155 and @load:path-linked &lt;= 7 and @load:path-linked > 5"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:heading > 0 and @load:in-pick = 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:stock = 0 and @load:prose-after &lt;= 14 and @load:series-items &lt;= 13 and @load:parent-wording &lt;= 29"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-single = 0 and @load:page-news = 1 and @load:parent-length &lt;= 266"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:linked &lt;= 23 and @load:section-heading &lt;= 3 and @load:section-length > 513 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-slug &lt;= 2 and @load:page-digits &lt;= 3 and @load:lead-after &lt;= 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:bold = 1 and @load:parent-topic > 30"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:section-heading &lt;= 3 and @load:section-links > 99 and @load:pick-prose &lt;= 11"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:pieces &lt;= 19 and @load:pieces > 4 and @load:lead-before > 12"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:page-single = 1 and @load:path-linked > 81 and @load:path-copied > 8"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 3 and @load:next-length &lt;= 4 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-topic > 19 and @load:in-nest = 1 and @load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:sentence = 1 and @load:outside-article &lt;= 7 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-product > 2 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-single = 1 and @load:in-form = 0 and @load:page-in-paragraphs &lt;= 0 and @load:summary-length > 31"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:region-prose-density > 59"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:italic = 0 and @load:linked &lt;= 20 and @load:path-sentences > 5 and @load:series-prose > 74"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-naming &lt;= -18"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:previous-length > 80 and @load:page-prices &lt;= 0 and @load:series-prose &lt;= 30"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:nest-before > 87"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:bold = 0 and @load:section-length > 1184 and @load:under-post = 1 and @load:item-copied > 0"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 1 and @load:parent-topic > 99 and @load:nest-depth > 0 and @load:path-blocks &lt;= 4"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:section-length > 435 and @load:core-depth > 18 and @load:headline-length > 100 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:grandparent-length > 9972 and @load:region-blocks > 132 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-single = 0 and @load:in-form = 0 and @load:nest-prose &lt;= 30 and @load:item-copied &lt;= 89"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-in-card > 39 and @load:pick-growth &lt;= 10024"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 3 and @load:in-section = 0 and @load:region-prose > 3 and @load:headline-prose &lt;= 34"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-single = 0 and @load:in-header = 0 and @load:in-notice = 0 and @load:path-length > 64"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:section-length > 435 and @load:path-mean-length > 234 and @load:path-linked > 7 and @load:series-prose > 62"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:previous-stock = 0 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:prose-after &lt;= 5 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-prose &lt;= 773 and @load:nest-growth &lt;= 120"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-in-card > 99 and @load:path-length &lt;= 9"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:section-length &lt;= 94 and @load:section-links > 24 and @load:in-product = 1 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:section-links &lt;= 4 and @load:page-in-article > 97 and @load:nest-prose > 84"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-list > 0 and @load:grandparent-linked &lt;= 2 and @load:core-prose > 98"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:page-in-paragraphs &lt;= 24 and @load:grandparent-prose-density > 74 and @load:path-mean-length > 258"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:grandparent-length > 1145 and @load:stock = 1 and @load:series-items &lt;= 36"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-digits > 9 and @load:headline-prose &lt;= 5"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-prose > 60 and @load:outside-article &lt;= 7 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:in-notice = 0 and @load:path-copied &lt;= 90"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-panel = 0 and @load:page-in-article > 2 and @load:nest-depth > 0 and @load:page-naming > 37"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-in-card &lt;= 99 and @load:page-in-card > 98 and @load:page-copied &lt;= 35"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:region-length > 18060 and @load:path-topic > 4 and @load:in-content = 1 and @load:page-naming > 5"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:italic = 0 and @load:linked > 20 and @load:path-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-prices &lt;= 69 and @load:in-button = 0 and @load:series-prose &lt;= 13 and @load:item-copied > 47"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:list = 1 and @load:plain = 1 and @load:in-pitch = 0 and @load:page-framed &lt;= 11"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:plain = 1 and @load:pick-growth &lt;= 18007 and @load:nest-before &lt;= 93 and @load:parent-wording > 2"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-article > 0 and @load:full-stop = 0 and @load:repeat = 0 and @load:page-in-card &lt;= 39"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:previous-stock = 1 and @load:in-card = 0 and @load:path-length > 50 and @load:parent-wording &lt;= 28"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-single = 1 and @load:nest-before > 93"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:section-length &lt;= 435 and @load:prose-after &lt;= 30 and @load:pick-depth &lt;= 0 and @load:pick-prose &lt;= 94"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-slug > 12 and @load:page-digits &lt;= 4"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:in-comment = 0 and @load:outside-article-body > 23 and @load:summary-length > 42 and @load:summary = 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:length > 247 and @load:nest-prose > 84"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:stock = 0 and @load:path-prose &lt;= 89"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-related = 1 and @load:in-review = 1 and @load:summary-prose > 2"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-thread &lt;= 1 and @load:in-byline = 1 and @load:core-growth &lt;= 1079"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-prices > 53 and @load:under-content = 1 and @load:page-prose > 773 and @load:nest-growth &lt;= 120"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:parent-price > 4 and @load:path-price > 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:repeat = 1 and @load:in-notice = 0 and @load:path-sentences > 7"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-prices > 14 and @load:under-content = 1 and @load:nest-depth > 0 and @load:pick-growth > 619"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-length > 12242 and @load:path-length > 81"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:page-framed > 11 and @load:path-length > 50 and @load:path-wording &lt;= 25"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:boxes-after > 0 and @load:path-prose > 60 and @load:item-share > 6"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-manual = 0 and @load:in-byline = 0"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:bold = 0 and @load:boxes-after > 6 and @load:in-article = 1 and @load:page-in-card &lt;= 93"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-single = 1 and @load:page-news = 1 and @load:section-length &lt;= 7373 and @load:pick-growth > 100"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:length > 77 and @load:next-length > 15 and @load:under-article = 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:capitals = 0 and @load:grandparent-blocks > 111 and @load:lead-after > 21 and @load:path-length > 75"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:length > 101 and @load:previous-heading &lt;= 3 and @load:echo = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:path-price &lt;= 0 and @load:in-item = 1 and @load:after-summary &lt;= 129"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:series-items > 36"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:length > 159 and @load:lead-before &lt;= 16 and @load:headline-length &lt;= 86 and @load:path-length > 20"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:italic = 0 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-single = 0 and @load:page-news = 1 and @load:parent-length > 266 and @load:pick-growth > 201"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-single = 1 and @load:page-news = 1 and @load:section-length > 7373"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:outside-main &lt;= 0 and @load:naming-lead > -15"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:section-place &lt;= 1 and @load:in-hidden = 0 and @load:nest-growth > 1045"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:path-price &lt;= 0 and @load:in-item = 1 and @load:page-in-article > 54 and @load:after-summary > 129"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:path-prose > 8 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-length &lt;= 14094 and @load:section-links > 0 and @load:in-overlay = 1 and @load:path-mean-length > 93"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:italic = 0 and @load:page-framed > 82 and @load:prose-since-headline > 318 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-related = 1 and @load:under-product = 1 and @load:page-framed > 5 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:pick-growth &lt;= 519 and @load:nest-before > 87"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:table = 0 and @load:page-prices &lt;= 37 and @load:page-prices > 14 and @load:pick-depth > 12"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 9972 and @load:path-price > 62 and @load:pick-prose > 94"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:page-prose &lt;= 16200 and @load:summary-length > 42 and @load:summary = 0"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 3 and @load:page-length > 16453 and @load:in-section = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-content = 0 and @load:page-in-paragraphs &lt;= 78 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:clauses > 7 and @load:previous-linked > 59 and @load:page-framed > 5 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:summary-length &lt;= 89 and @load:path-wording > -4"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:region-prose-density &lt;= 23 and @load:core-growth > 165 and @load:headline-length &lt;= 31"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:plain = 0 and @load:in-pitch = 0 and @load:page-framed &lt;= 11 and @load:item-linked > 99"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-framed > 68 and @load:core-growth > 392 and @load:path-sentences > 5"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-product > 0 and @load:in-product = 1 and @load:headline-length > 80 and @load:series-items > 4"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-digits > 2 and @load:outside-main &lt;= 1 and @load:summary-prose &lt;= 64 and @load:naming-lead &lt;= -1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:previous-heading &lt;= 3 and @load:echo = 0 and @load:nest-prose > 26 and @load:item-copied &lt;= 32"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:nest-prose &lt;= 74 and @load:nest-prose > 64 and @load:path-sentences > 85"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:path-price &lt;= 12 and @load:path-price > 8 and @load:headline-length > 97"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:previous-length &lt;= 35 and @load:page-copied > 66"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:table = 0 and @load:page-prices &lt;= 14 and @load:in-item = 1 and @load:headline-prose &lt;= 34"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:linked > 23 and @load:in-article = 1 and @load:parent-prose-density &lt;= 60"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:heading > 1 and @load:next-linked > 64 and @load:in-caption = 0 and @load:pick-growth &lt;= 826"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:section-heading > 4 and @load:under-post = 0 and @load:lead-before &lt;= 16"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-single = 0 and @load:in-header = 0 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-copied > 28 and @load:path-wording > -1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:linked > 20 and @load:page-in-paragraphs > 81 and @load:series-prose > 80"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:pick-prose > 25 and @load:naming-lead &lt;= -36"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-product > 0 and @load:stock = 0 and @load:core-prose > 32 and @load:nest-prose &lt;= 22"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:repeat = 1 and @load:linked &lt;= 20 and @load:path-topic > 19"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-single = 1 and @load:in-review = 0 and @load:in-pick = 0 and @load:series-items > 3"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:grandparent-prose > 4 and @load:item-linked > 1 and @load:wording > 36"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:in-core = 0 and @load:naming &lt;= -16"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-article > 1 and @load:grandparent-length > 12242 and @load:grandparent-blocks > 232"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:topic > 25 and @load:pick-depth &lt;= 2 and @load:page-naming > -18"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:naming-lead &lt;= -28"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:in-section = 1 and @load:pick-depth &lt;= 0 and @load:item-copied > 0"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:grandparent-blocks &lt;= 168 and @load:section-heading &lt;= 3 and @load:pick-prose > 11"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-hidden = 1"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:naming-lead &lt;= -18"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:series-items > 19"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:parent-linked > 30 and @load:prose-before &lt;= 9 and @load:core-prose &lt;= 85 and @load:nest-prose &lt;= 74"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-article > 1 and @load:parent-length > 3788 and @load:grandparent-prose &lt;= 92 and @load:item-copied &lt;= 20"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:parent-length > 2126 and @load:section-links &lt;= 99 and @load:section-links > 31 and @load:path-linked > 76"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:naming-lead > -36 and @load:path-wording > 14"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:table = 0 and @load:parent-topic > 12 and @load:page-prices > 37"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:in-form = 0 and @load:pick-depth &lt;= 11 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-in-article > 2 and @load:region-prose-density &lt;= 85 and @load:core-growth > 1079"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:linked &lt;= 46 and @load:linked > 20 and @load:previous-length > 80"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:length > 159 and @load:boxes-after > 0 and @load:page-prices &lt;= 0 and @load:headline-length &lt;= 99"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-product > 0 and @load:grandparent-length > 2229 and @load:nest-depth &lt;= 1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:path-price > 33"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-prices > 9 and @load:page-in-card > 73 and @load:path-length &lt;= 12"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:section-place > 33 and @load:lead-before &lt;= 13 and @load:nest-growth &lt;= 595 and @load:series-items > 12"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-in-paragraphs > 78 and @load:pick-depth > 13 and @load:path-copied &lt;= 86"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 1145 and @load:section-links > 57 and @load:page-naming &lt;= -30"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:nest-prose > 96 and @load:among-content > 41"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:page-in-article > 99 and @load:core-depth &lt;= 9"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-in-article > 27 and @load:after-headline &lt;= 35 and @load:naming-lead &lt;= 15"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:plain = 1 and @load:grandparent-prose-density > 74 and @load:pick-prose > 4 and @load:page-naming &lt;= 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-digits &lt;= 5 and @load:page-product &lt;= 0 and @load:prose-since-headline &lt;= 941 and @load:item-share > 3"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:parent-topic > 10 and @load:path-prose > 71 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:prose-since-headline &lt;= 2169 and @load:path-wording > 2"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:table = 1 and @load:nest-before &lt;= 35"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:core-growth &lt;= 392 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:topic > 17 and @load:parent-prose-density &lt;= 48 and @load:prose-after > 92"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-prose-density > 21 and @load:path-length > 23 and @load:naming > -6"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 3 and @load:page-length &lt;= 16453 and @load:in-section = 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-digits &lt;= 17 and @load:parent-prose-density &lt;= 83 and @load:page-naming &lt;= -18"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:repeat = 0 and @load:linked &lt;= 23 and @load:page-in-card &lt;= 93"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-slug > 8 and @load:parent-topic &lt;= 99 and @load:parent-topic > 50 and @load:nest-depth > 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-news = 0 and @load:under-main = 0 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:stock = 1 and @load:pick-prose > 25 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:length > 159 and @load:path-topic > 20 and @load:core-growth &lt;= 392 and @load:path-copied &lt;= 77"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-article > 0 and @load:page-in-card &lt;= 39 and @load:nest-before > 93"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:after-headline > 280 and @load:headline-prose > 87 and @load:page-naming > 23"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-framed > 68 and @load:core-growth > 392"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:prose-before &lt;= 96 and @load:prose-before > 40 and @load:nest-prose > 96"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-prices &lt;= 47 and @load:page-prices > 14 and @load:page-framed &lt;= 48 and @load:path-sentences &lt;= 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:nest-before &lt;= 90 and @load:naming-lead > -28 and @load:path-wording &lt;= 31 and @load:path-wording > 2"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:section-length &lt;= 3125 and @load:core-prose > 32 and @load:path-blocks > 18"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:parent-topic &lt;= 0 and @load:page-in-article > 1 and @load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:under-body = 0 and @load:path-copied > 99 and @load:page-copied &lt;= 56"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:path-topic > 48 and @load:page-prices > 47"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:parent-prose > 1 and @load:path-copied &lt;= 14 and @load:series-items > 1 and @load:wording > -16"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-blocks > 19 and @load:section-place > 33 and @load:nest-growth > 595"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 1145 and @load:grandparent-length > 368 and @load:parent-prose > 4 and @load:nest-growth &lt;= 120"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-prose > 503 and @load:prose-before &lt;= 71 and @load:summary-prose &lt;= 93 and @load:path-wording > 2"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-length &lt;= 6310 and @load:page-length > 6031"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:section-heading > 3 and @load:nest-prose > 30 and @load:series-items &lt;= 19"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-product = 1 and @load:headline-length &lt;= 84"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:section-heading > 1 and @load:page-in-comment > 29 and @load:nest-prose > 18"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:parent-prose &lt;= 4 and @load:nest-growth &lt;= 120 and @load:pick-growth &lt;= 1352"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:grandparent-prose &lt;= 90 and @load:nest-growth &lt;= 120 and @load:path-sentences > 67"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:capitals = 0 and @load:grandparent-blocks &lt;= 61 and @load:path-prose-density > 97"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:in-core = 1 and @load:naming &lt;= -16 and @load:path-wording > 12"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-news = 0 and @load:page-product &lt;= 0 and @load:path-price > 16 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:topic > 25 and @load:path-topic > 67 and @load:section-links &lt;= 24 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-card = 0 and @load:parent-wording &lt;= 28"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 0 and @load:previous-heading > 1 and @load:section-links &lt;= 57"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 16 and @load:path-spread > 0 and @load:path-copied &lt;= 14"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:clauses > 0 and @load:in-core = 1 and @load:naming > 19"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:boxes-after > 0 and @load:stock = 0 and @load:path-prose > 89"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 9 and @load:page-digits > 4 and @load:grandparent-prose &lt;= 56 and @load:headline-prose &lt;= 96"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-article > 1 and @load:grandparent-prose &lt;= 92 and @load:item-copied &lt;= 20"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:next-length &lt;= 11 and @load:next-linked > 32 and @load:path-mean-length > 186"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-single = 1 and @load:linked &lt;= 20 and @load:parent-topic &lt;= 10 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 5 and @load:page-article > 1 and @load:grandparent-prose &lt;= 92 and @load:item-copied > 20"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-prices &lt;= 75 and @load:page-prices > 57 and @load:core-depth &lt;= 4"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-product = 1 and @load:parent-prose-density &lt;= 7 and @load:nest-depth &lt;= 9"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:lead-after &lt;= 0 and @load:core-prose &lt;= 45 and @load:wording > -7"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:page-in-paragraphs &lt;= 6 and @load:pick-prose &lt;= 87 and @load:path-copied > 14"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:page-forum = 1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-news = 0 and @load:path-prose &lt;= 8 and @load:outside-article > 28"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:page-forum = 0 and @load:clauses > 16"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:page-length &lt;= 14094 and @load:section-place &lt;= 33 and @load:nest-prose > 89"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:headline-prose &lt;= 87"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:list = 1 and @load:region-blocks > 20 and @load:prose-before > 96"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:section-length > 1184 and @load:page-in-comment > 12 and @load:pick-growth &lt;= 10024"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-length > 368 and @load:in-item = 0 and @load:page-in-article > 97 and @load:nest-growth > 110"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:heading > 1 and @load:page-framed &lt;= 5 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-article > 1 and @load:framed = 1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:section-linked &lt;= 24 and @load:page-framed &lt;= 11 and @load:nest-depth > 9"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product > 0 and @load:page-length > 4763 and @load:section-heading &lt;= 3 and @load:nest-before > 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:grandparent-length > 12242 and @load:path-mean-length > 535"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:under-post = 1 and @load:lead-before &lt;= 16 and @load:path-spread &lt;= 105 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-prose-density > 48 and @load:path-prose &lt;= 25 and @load:naming-lead > -18"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-single = 1 and @load:in-header = 0 and @load:in-notice = 0 and @load:path-length &lt;= 25"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:path-topic > 60 and @load:path-price > 0 and @load:headline-length &lt;= 97"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 5 and @load:nest-prose &lt;= 26 and @load:path-sentences &lt;= 93 and @load:path-copied > 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:division = 1 and @load:prose-before > 96"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-length > 368 and @load:in-item = 1 and @load:summary-length &lt;= 85"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product > 0 and @load:in-product = 1 and @load:headline-length > 80 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 1 and @load:path-price > 0 and @load:page-in-paragraphs > 24"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 40 and @load:under-post = 0 and @load:nest-prose &lt;= 84 and @load:nest-prose > 74"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-product > 0 and @load:previous-stock = 0 and @load:in-notice = 0 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:section-length &lt;= 3684 and @load:section-length > 3125 and @load:item-copied > 25"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:lead-after > 0 and @load:outside-main &lt;= 0 and @load:wording > -7"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:repeat = 0 and @load:outside-main &lt;= 1 and @load:nest-before &lt;= 93 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:grandparent-prose > 92 and @load:wording &lt;= -11"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:under-main = 0 and @load:core-growth &lt;= 693 and @load:in-pick = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-slug > 4 and @load:path-prose-density &lt;= 21"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:prose-before > 96 and @load:core-growth &lt;= 127"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-length &lt;= 435 and @load:page-prices > 69"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-stock = 0 and @load:page-copied &lt;= 18 and @load:wording &lt;= 36"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-length &lt;= 18394 and @load:grandparent-prose-density > 74 and @load:pick-prose &lt;= 4 and @load:headline-length &lt;= 92"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-prices > 47 and @load:after-headline &lt;= 280 and @load:prose-since-headline > 318 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-length > 2833 and @load:under-main = 0 and @load:core-growth &lt;= 693 and @load:in-pick = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-digits &lt;= 2 and @load:page-single = 0 and @load:outside-main &lt;= 1 and @load:naming-lead &lt;= -1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:path-prose-density > 90 and @load:item-copied &lt;= 20"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-slug &lt;= 5 and @load:page-product &lt;= 0 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:italic = 0 and @load:linked > 20 and @load:page-prices &lt;= 7 and @load:path-linked > 99"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-single = 1 and @load:grandparent-blocks &lt;= 95 and @load:core-growth &lt;= 392 and @load:item-first = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-place &lt;= 33 and @load:pick-prose &lt;= 4 and @load:after-headline > 40 and @load:item-linked &lt;= 10"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:list = 1 and @load:path-topic &lt;= 67 and @load:nest-before &lt;= 35"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:under-content = 1 and @load:region-prose-density > 23 and @load:path-length > 17"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-news = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-topic &lt;= 12 and @load:page-in-card &lt;= 22 and @load:prose-after > 5 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-form = 0 and @load:in-main = 0 and @load:under-body = 1 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:wording > 52"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:after-headline > -1 and @load:prose-since-headline &lt;= 417 and @load:path-wording > 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:framed = 0 and @load:lead-after > 1 and @load:pick-depth &lt;= 1 and @load:wording > 12"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:bold = 0 and @load:boxes-after &lt;= 6 and @load:page-in-card &lt;= 93 and @load:lead-before &lt;= 16"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-topic &lt;= 43 and @load:after-headline &lt;= 280 and @load:naming > 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:lead-before > 16 and @load:prose-since-headline > 8253"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:cut-off = 0 and @load:italic = 0 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-list > 0 and @load:length > 138 and @load:parent-linked &lt;= 39 and @load:previous-linked &lt;= 50"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-price &lt;= 8 and @load:page-in-article &lt;= 99 and @load:after-headline &lt;= 222 and @load:after-headline > 35"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-heading &lt;= 0 and @load:in-button = 0 and @load:series-prose > 6 and @load:item-copied > 47"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-card = 1 and @load:under-content = 1"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-single = 1 and @load:in-form = 0 and @load:summary-length &lt;= 31"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-header = 0 and @load:prose-before &lt;= 40"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-prices > 9 and @load:in-section = 0 and @load:page-in-card &lt;= 73 and @load:path-length &lt;= 12"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:table = 0 and @load:path-topic > 67 and @load:in-post = 0 and @load:prose-after &lt;= 92"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:bold = 0 and @load:page-in-paragraphs &lt;= 2 and @load:path-length > 6"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:prose-before &lt;= 94 and @load:naming &lt;= -22 and @load:naming > -42"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:page-length &lt;= 1806 and @load:headline-prose > 96"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-title = 1 and @load:pick-prose > 13 and @load:path-copied &lt;= 92"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-topic &lt;= 19 and @load:outside-article &lt;= 7 and @load:in-pick = 0 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-prices &lt;= 47 and @load:page-prices > 14 and @load:page-framed &lt;= 48"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:grandparent-linked > 5 and @load:parent-topic &lt;= 99 and @load:parent-topic > 50"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-links > 57 and @load:in-section = 1 and @load:page-naming > -30"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:boxes-after &lt;= 12 and @load:prose-before &lt;= 96 and @load:page-copied > 56"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-place > 33 and @load:pick-depth &lt;= 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:in-content = 1 and @load:prose-before &lt;= 40 and @load:path-wording > -1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:path-prose &lt;= 8"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-digits &lt;= 4 and @load:page-in-card &lt;= 1 and @load:headline-length > 100"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:linked > 23 and @load:section-heading &lt;= 3 and @load:section-length > 513"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:boxes-after > 7 and @load:in-form = 0 and @load:nest-before > 71 and @load:path-length > 8"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:path-topic &lt;= 20 and @load:core-growth &lt;= 392 and @load:in-pick = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-length > 3125 and @load:item-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:length &lt;= 159 and @load:in-description = 1 and @load:lead-before &lt;= 16 and @load:headline-length &lt;= 86"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:parent-topic > 16 and @load:among-content > 18"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:under-main = 1 and @load:prose-before &lt;= 21 and @load:core-growth > 147"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-news = 0 and @load:outside-main &lt;= 0 and @load:summary-prose > 100 and @load:naming-lead &lt;= -15"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:framed = 0 and @load:naming-lead &lt;= -51"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-article > 1 and @load:grandparent-length > 9972 and @load:page-framed &lt;= 93"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:under-main = 0 and @load:after-headline &lt;= -1"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:parent-price > 4 and @load:path-price > 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:heading > 0 and @load:length &lt;= 159 and @load:boxes-after > 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-article > 0 and @load:prose-before > 94 and @load:among-content &lt;= 18"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:section-links > 31 and @load:under-post = 1 and @load:path-linked &lt;= 76"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:section-links &lt;= 8 and @load:path-price &lt;= 0 and @load:under-body = 0 and @load:page-in-article > 27"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-news = 0 and @load:previous-stock = 0 and @load:section-heading &lt;= 3 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-description = 1 and @load:parent-prose &lt;= 1 and @load:wording > -16"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-length &lt;= 3125"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-form = 0 and @load:grandparent-prose-density &lt;= 86 and @load:nest-before &lt;= 71 and @load:prose-since-headline > -1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:region-blocks &lt;= 33 and @load:item-copied &lt;= 0 and @load:naming > -39 and @load:page-naming &lt;= 5"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-product > 0 and @load:cut-off = 0 and @load:prose-before &lt;= 96 and @load:prose-before > 40"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-topic &lt;= 0 and @load:framed = 0 and @load:wording &lt;= 12"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:capitals = 0 and @load:heading > 1 and @load:grandparent-blocks &lt;= 111 and @load:grandparent-blocks > 61"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:table = 0 and @load:previous-length > 94 and @load:section-linked &lt;= 42 and @load:summary-length &lt;= 72"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-single = 1 and @load:plain = 1 and @load:previous-length &lt;= 35 and @load:page-copied &lt;= 66"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:section-place &lt;= 33 and @load:page-framed > 93 and @load:path-blocks &lt;= 36"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:linked &lt;= 20 and @load:path-topic > 19"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:nest-prose > 97 and @load:path-spread > 11"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-place > 1 and @load:in-hidden = 0 and @load:nest-growth > 1045 and @load:headline-length > 97"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-stock = 1 and @load:path-sentences > 67 and @load:wording &lt;= 31"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:stock = 0 and @load:path-blocks &lt;= 5 and @load:series-items &lt;= 36"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-in-paragraphs > 78 and @load:core-prose &lt;= 85 and @load:series-items &lt;= 36"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-product > 0 and @load:section-length > 2660"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:after-headline > -1 and @load:prose-since-headline &lt;= 3909 and @load:series-items &lt;= 25"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:pieces > 1 and @load:grandparent-length &lt;= 628 and @load:next-linked &lt;= 25"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:grandparent-linked &lt;= 2 and @load:section-length > 2660 and @load:page-copied > 0"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-in-article > 59 and @load:grandparent-prose > 92 and @load:path-blocks &lt;= 24"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-digits > 10 and @load:in-header = 1"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 12242 and @load:in-product = 0"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:region-linked &lt;= 67 and @load:page-prices > 47 and @load:path-sentences &lt;= 79"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-in-article &lt;= 2 and @load:echo = 0 and @load:path-wording > 33"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:path-topic &lt;= 67 and @load:prose-after &lt;= 92 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:grandparent-prose &lt;= 90 and @load:nest-growth &lt;= 120 and @load:path-sentences &lt;= 67 and @load:series-prose &lt;= 30"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:pictures &lt;= 0 and @load:path-topic > 7 and @load:section-heading &lt;= 3 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:grandparent-blocks > 3 and @load:page-framed &lt;= 1 and @load:prose-after &lt;= 22"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-single = 0 and @load:section-length > 3125 and @load:core-prose > 32 and @load:path-wording > 35"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:pieces > 1 and @load:parent-linked &lt;= 12 and @load:path-wording &lt;= 37"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:summary-length &lt;= 87 and @load:path-linked &lt;= 5 and @load:naming > -1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:region-blocks &lt;= 67 and @load:page-framed &lt;= 1 and @load:item-copied > 11"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-topic > 4 and @load:in-content = 1 and @load:page-naming > 5"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:table = 0 and @load:region-blocks &lt;= 17 and @load:page-prices > 12 and @load:page-framed > 1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:next-length &lt;= 77 and @load:under-main = 1 and @load:core-growth &lt;= 147 and @load:path-blocks &lt;= 12"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:in-section = 0 and @load:after-headline &lt;= 280 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:region-blocks &lt;= 20 and @load:prose-just-before > 71 and @load:nest-prose &lt;= 89 and @load:item-copied &lt;= 9"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:page-digits &lt;= 15 and @load:heading &lt;= 1 and @load:page-prose > 503"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:under-main = 1 and @load:item-share &lt;= 42 and @load:item-share > 4"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 17 and @load:section-links > 4 and @load:nest-prose > 84"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:list = 0 and @load:path-price &lt;= 22 and @load:path-length > 6 and @load:path-mean-length &lt;= 110"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:grandparent-prose > 92 and @load:path-blocks > 24"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-prose-density > 74 and @load:nest-growth > 223"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-topic > 67 and @load:prose-before &lt;= 6"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:pick-growth &lt;= 18007 and @load:among-content &lt;= 0 and @load:prose-since-headline > 2169"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:previous-linked > 50 and @load:section-place &lt;= 131 and @load:series-prose > 0 and @load:item-share &lt;= 84"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:under-body = 0 and @load:page-in-article > 27 and @load:path-linked &lt;= 92 and @load:naming-lead &lt;= 15"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-single = 1 and @load:in-card = 0 and @load:page-prose > 503 and @load:prose-before > 71"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:nest-before > 87 and @load:path-sentences > 67"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:in-button = 0 and @load:series-prose > 13 and @load:item-copied > 47"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:previous-length > 35 and @load:next-length &lt;= 4 and @load:section-place &lt;= 131 and @load:path-linked &lt;= 8"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-news = 1 and @load:grandparent-length &lt;= 1413 and @load:core-growth > 392"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-length &lt;= 3125 and @load:core-prose > 32 and @load:path-blocks &lt;= 18 and @load:path-wording > 6"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:section-heading &lt;= 0 and @load:section-place > 33"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 3 and @load:in-section = 0 and @load:region-prose > 3"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:page-in-card &lt;= 99 and @load:headline-prose &lt;= 96 and @load:item-linked > 39"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:region-blocks &lt;= 20 and @load:prose-just-before > 71 and @load:item-copied &lt;= 9"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:heading &lt;= 1 and @load:series-items &lt;= 6 and @load:item-share &lt;= 2"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:region-blocks &lt;= 204 and @load:headline-prose > 34"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 21"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:next-linked &lt;= 25 and @load:echo = 0 and @load:prose-since-headline &lt;= 654 and @load:prose-since-headline > 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:bold = 0 and @load:next-linked &lt;= 53 and @load:under-post = 0 and @load:echo = 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-length &lt;= 3763 and @load:path-length > 17 and @load:path-copied &lt;= 16"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:linked > 20 and @load:pick-growth &lt;= 826 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:previous-length > 80 and @load:series-prose > 30"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-length &lt;= 18394 and @load:grandparent-prose-density > 74 and @load:pick-prose &lt;= 4 and @load:headline-length > 92"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:table = 0 and @load:grandparent-linked > 4 and @load:page-framed &lt;= 1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-prose-density > 58 and @load:naming > -16"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:grandparent-blocks > 95 and @load:core-growth &lt;= 392"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:prose-after > 26 and @load:outside-main &lt;= 0 and @load:naming-lead > -15 and @load:parent-wording > 6"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:previous-heading &lt;= 3 and @load:in-card = 1 and @load:series-items &lt;= 61"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:in-item = 1 and @load:page-in-article &lt;= 3 and @load:summary-length &lt;= 79"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:list = 0 and @load:path-price &lt;= 22 and @load:headline-length &lt;= 86 and @load:path-mean-length > 110"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:length &lt;= 185 and @load:in-review = 0 and @load:nest-growth &lt;= 430 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-length &lt;= 5243 and @load:under-main = 1 and @load:item-share > 42"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-price > 0 and @load:in-description = 0"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 12242 and @load:region-linked &lt;= 0 and @load:path-blocks > 9"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:previous-linked > 82 and @load:pick-prose > 87"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:clauses > 0 and @load:length > 159 and @load:after-headline > 30 and @load:headline-length &lt;= 99"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:parent-prose > 1 and @load:series-items &lt;= 1 and @load:wording > -16"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-length &lt;= 6845 and @load:page-prices &lt;= 9 and @load:page-prices > 4"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-length > 12242 and @load:path-length &lt;= 81 and @load:path-linked &lt;= 1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-links > 57 and @load:in-overlay = 0 and @load:after-headline &lt;= 3"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:path-length > 36 and @load:path-linked &lt;= 5"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:stock = 0 and @load:parent-prose > 8 and @load:prose-after > 11 and @load:parent-wording > 29"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:in-section = 1 and @load:region-prose-density &lt;= 83 and @load:item-copied &lt;= 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-linked &lt;= 5 and @load:naming &lt;= -1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-news = 0 and @load:series-items > 4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:grandparent-blocks > 3 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:previous-length > 35 and @load:core-growth > 1079 and @load:parent-wording > -1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:previous-heading &lt;= 3 and @load:page-in-comment &lt;= 42 and @load:echo = 0 and @load:item-copied > 32"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-linked > 56 and @load:page-in-article &lt;= 5"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:lead-after > 0 and @load:wording &lt;= 4"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:pieces &lt;= 1 and @load:next-linked &lt;= 25 and @load:after-headline &lt;= 57"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:heading &lt;= 1 and @load:in-caption = 0 and @load:nest-before &lt;= 87 and @load:prose-since-headline &lt;= 5384"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:pieces &lt;= 1 and @load:plain = 1 and @load:next-linked &lt;= 25 and @load:core-depth &lt;= 18"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-digits &lt;= 7 and @load:parent-linked > 30 and @load:core-prose &lt;= 85 and @load:nest-prose > 74"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:section-place &lt;= 33 and @load:pick-prose &lt;= 33 and @load:pick-prose > 4 and @load:item-copied &lt;= 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-prose-density > 58 and @load:in-nest = 1 and @load:naming > -16"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-digits > 2 and @load:in-review = 0 and @load:page-in-paragraphs > 16 and @load:page-prose &lt;= 503"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:division = 1 and @load:nest-before &lt;= 35 and @load:after-headline > 133"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:path-wording > -4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-single = 1 and @load:page-news = 1 and @load:section-length &lt;= 7373"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:framed = 0 and @load:wording > 12"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:italic = 0 and @load:prose-after &lt;= 97 and @load:prose-since-headline &lt;= 318 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:section-links &lt;= 57 and @load:in-overlay = 0 and @load:path-wording > -12"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:boxes-after > 6 and @load:pick-prose &lt;= 98 and @load:item-share &lt;= 7"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-news = 0 and @load:framed = 0 and @load:nest-before > 93 and @load:series-items > 4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-blocks > 204 and @load:pick-growth &lt;= 1630 and @load:headline-prose > 99"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-single = 0 and @load:parent-topic &lt;= 50 and @load:path-sentences > 99"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-in-article &lt;= 27 and @load:after-headline &lt;= 35"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:full-stop = 0 and @load:previous-length > 80 and @load:nest-prose > 89"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:lead-after > 0 and @load:series-items &lt;= 5 and @load:wording &lt;= 4"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:in-review = 0 and @load:page-prose > 503 and @load:parent-wording &lt;= 12"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:next-linked &lt;= 25 and @load:section-place &lt;= 1 and @load:echo = 0 and @load:prose-since-headline > 654"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:boxes-after > 1 and @load:prose-since-headline > 941"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:capitals = 1"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-in-article > 27 and @load:pick-prose > 4 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:topic > 12 and @load:grandparent-prose-density > 62 and @load:nest-before &lt;= 35 and @load:after-headline &lt;= 133"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-length > 18394 and @load:page-in-article &lt;= 1 and @load:prose-after &lt;= 97 and @load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:parent-linked > 30 and @load:path-topic &lt;= 60 and @load:nest-before > 35 and @load:page-copied &lt;= 7"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-length &lt;= 6031 and @load:page-in-paragraphs &lt;= 2 and @load:series-prose > 87"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-length &lt;= 18394 and @load:page-in-article &lt;= 1 and @load:prose-after &lt;= 97 and @load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:heading &lt;= 1 and @load:item-share &lt;= 2"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:pick-growth &lt;= 18007 and @load:nest-before &lt;= 93 and @load:parent-wording > 2"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:plain = 0 and @load:linked > 20 and @load:previous-length &lt;= 35 and @load:page-copied &lt;= 66"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:lead-after > 0 and @load:outside-main &lt;= 0 and @load:wording > -7"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:length &lt;= 247 and @load:region-blocks > 50 and @load:nest-prose > 84"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:path-length &lt;= 17 and @load:path-copied &lt;= 16"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-article > 0 and @load:among-content &lt;= 18"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:capitals = 0 and @load:grandparent-blocks > 111 and @load:lead-after > 21"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-in-article &lt;= 5 and @load:path-linked > 7"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:clauses > 0 and @load:after-headline &lt;= 30 and @load:after-headline > 3 and @load:path-length &lt;= 50"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:previous-length > 80 and @load:page-in-article > 3 and @load:series-prose > 30"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:path-length &lt;= 17 and @load:path-length > 12 and @load:path-copied &lt;= 16"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:topic &lt;= 12 and @load:page-prose &lt;= 942 and @load:nest-before &lt;= 35 and @load:after-headline &lt;= 133"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-product > 0 and @load:page-length &lt;= 4763 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:page-in-paragraphs > 97 and @load:prose-after &lt;= 89 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:in-slider = 0 and @load:path-mean-length &lt;= 291 and @load:path-linked &lt;= 81"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:repeat = 0 and @load:nest-prose > 97 and @load:path-spread &lt;= 11"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:linked &lt;= 42 and @load:page-prices &lt;= 53 and @load:page-prose > 773 and @load:nest-growth &lt;= 120"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-slug &lt;= 4 and @load:path-prose-density &lt;= 21 and @load:naming &lt;= -39"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-prices > 14 and @load:nest-depth > 0 and @load:pick-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-framed &lt;= 5 and @load:prose-before > 61 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:clauses &lt;= 18 and @load:wording &lt;= 52"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:italic = 0 and @load:linked &lt;= 20 and @load:path-sentences > 75 and @load:series-prose &lt;= 74"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:parent-linked &lt;= 5 and @load:grandparent-linked &lt;= 56 and @load:page-in-article > 27"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:in-button = 0 and @load:item-copied &lt;= 47"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:in-notice = 0 and @load:region-prose-density &lt;= 4 and @load:path-copied > 90"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-slug > 5 and @load:nest-prose &lt;= 26 and @load:path-sentences &lt;= 93"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 29 and @load:page-in-comment > 16 and @load:nest-prose > 38"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:plain = 0 and @load:in-pitch = 0 and @load:page-framed &lt;= 11 and @load:item-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:section-stock = 0 and @load:lead-after > 17 and @load:pick-growth &lt;= 18007"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:italic = 0 and @load:in-caption = 0 and @load:wording &lt;= -7"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-prose > 503 and @load:prose-before &lt;= 71 and @load:path-wording > 2"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:section-linked > 42 and @load:in-related = 1 and @load:parent-wording &lt;= 45"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:section-linked > 42"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 1145 and @load:in-caption = 0 and @load:nest-prose &lt;= 96 and @load:after-summary &lt;= 129"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:in-related = 0 and @load:nest-prose > 26 and @load:summary-prose > 2"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:after-headline > 222 and @load:path-copied > 14"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:nest-depth &lt;= 19 and @load:series-items > 3 and @load:page-naming > -15"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:parent-linked &lt;= 30 and @load:core-prose &lt;= 85 and @load:path-spread &lt;= 85 and @load:path-spread > 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:length > 138 and @load:prose-since-headline &lt;= 4518 and @load:path-mean-length > 54 and @load:wording &lt;= 36"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:pick-prose &lt;= 87 and @load:path-copied &lt;= 14"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:topic &lt;= 12 and @load:nest-before &lt;= 35 and @load:after-headline &lt;= 133"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:grandparent-length > 3661 and @load:parent-price &lt;= 4 and @load:path-price > 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-caption = 0 and @load:pick-growth &lt;= 10024"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-length > 6310 and @load:pick-growth &lt;= 10024 and @load:path-linked &lt;= 0"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:in-button = 0 and @load:item-copied &lt;= 47"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:grandparent-prose &lt;= 90 and @load:nest-growth > 120"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:previous-linked &lt;= 59 and @load:page-prices > 14 and @load:page-framed > 5 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:list = 0 and @load:path-price &lt;= 22 and @load:headline-length > 86 and @load:path-mean-length > 110"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:outside-article &lt;= 7 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:in-title = 0"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:section-links > 2 and @load:in-product = 1 and @load:grandparent-prose &lt;= 92 and @load:path-blocks &lt;= 9"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-in-article &lt;= 3 and @load:summary-length > 79"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:parent-price &lt;= 43 and @load:nest-growth > 1634 and @load:after-headline > 280"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:outside-main &lt;= 1 and @load:naming-lead > -1 and @load:parent-wording > 29"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:echo = 1 and @load:core-growth > 112"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:length &lt;= 101 and @load:in-content = 0 and @load:page-in-paragraphs &lt;= 78 and @load:series-items > 4"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:italic = 0 and @load:topic &lt;= 25 and @load:in-header = 0 and @load:page-naming > -18"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:in-notice = 0 and @load:nest-growth > 430 and @load:path-copied &lt;= 90"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:italic = 0 and @load:path-spread > 4 and @load:series-prose > 99"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:previous-heading &lt;= 3 and @load:in-card = 1 and @load:page-in-paragraphs > 86 and @load:series-items &lt;= 61"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:region-prose-density > 74 and @load:nest-growth &lt;= 223 and @load:nest-growth > 120"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:path-topic > 60 and @load:in-faq = 0 and @load:lead-before > 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:section-links &lt;= 2 and @load:grandparent-prose &lt;= 92 and @load:path-blocks &lt;= 9"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:path-topic &lt;= 7 and @load:section-heading &lt;= 3 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:parent-topic &lt;= 50 and @load:section-linked &lt;= 42 and @load:nest-depth > 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:path-topic &lt;= 60 and @load:prose-just-after &lt;= 3 and @load:page-copied > 7"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:next-length > 77 and @load:section-heading &lt;= 3 and @load:section-length &lt;= 3125 and @load:core-growth &lt;= 1079"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:pieces &lt;= 1 and @load:next-linked > 25 and @load:item-copied &lt;= 32"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:grandparent-blocks > 3 and @load:summary-length > 72 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:grandparent-linked > 2 and @load:section-place &lt;= 38"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:list = 0 and @load:path-topic &lt;= 67 and @load:nest-before &lt;= 35 and @load:nest-before > 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:region-prose-density > 23 and @load:path-length &lt;= 17 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:parent-linked > 39 and @load:previous-linked &lt;= 50"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:clauses &lt;= 0 and @load:in-title = 0 and @load:nest-before &lt;= 35"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 16 and @load:prose-just-after > 3 and @load:nest-prose &lt;= 55"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:path-topic &lt;= 60 and @load:parent-topic &lt;= 40 and @load:parent-topic > 25 and @load:prose-just-after > 3"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:pick-prose > 25 and @load:series-items &lt;= 20 and @load:naming-lead &lt;= -36"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:region-prose-density > 23 and @load:path-length > 17"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:boxes-after > 1 and @load:path-prose &lt;= 89 and @load:naming-lead > -36 and @load:path-wording > 14"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-prices &lt;= 14 and @load:under-content = 0 and @load:nest-depth > 0 and @load:page-copied > 22"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:region-blocks &lt;= 37 and @load:section-links &lt;= 31 and @load:lead-after &lt;= 1"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:in-content = 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:section-place &lt;= 33 and @load:pick-prose &lt;= 4 and @load:after-headline &lt;= 40"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-manual = 0 and @load:in-byline = 0 and @load:region-prose-density > 5"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-length &lt;= 6031 and @load:series-prose > 87"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:core-depth > 9"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:path-topic > 12 and @load:prose-after > 5 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:capitals = 0 and @load:grandparent-blocks &lt;= 111 and @load:grandparent-blocks > 61"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-news = 0 and @load:under-main = 1 and @load:parent-prose &lt;= 3 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:item-copied > 20"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:section-length &lt;= 3684 and @load:section-links &lt;= 24 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:path-linked > 7 and @load:page-copied > 9"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:path-topic &lt;= 67 and @load:prose-just-after &lt;= 13 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:lead-before &lt;= 16 and @load:headline-length &lt;= 94 and @load:headline-length > 86"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:grandparent-blocks > 9 and @load:region-length > 948 and @load:boxes-after &lt;= 6 and @load:lead-after &lt;= 13"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:previous-linked > 50 and @load:prose-after > 78 and @load:nest-growth > 110"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-digits &lt;= 9 and @load:page-digits > 4 and @load:headline-prose &lt;= 96"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-prices > 14 and @load:nest-depth > 0 and @load:pick-growth &lt;= 619 and @load:pick-growth > 100"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:parent-length &lt;= 2126 and @load:section-links > 31 and @load:core-growth &lt;= 208 and @load:path-linked > 76"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:region-length &lt;= 2979 and @load:page-in-paragraphs > 24 and @load:grandparent-prose-density > 74"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:parent-topic > 46 and @load:page-in-paragraphs > 78 and @load:core-prose > 85"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:lead-after > 0 and @load:in-pick = 0 and @load:wording > 4"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:prose-before &lt;= 94 and @load:naming &lt;= -42"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-in-card &lt;= 39 and @load:prose-before &lt;= 71 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-framed > 11 and @load:nest-depth > 9"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:list = 0 and @load:region-blocks > 20 and @load:path-topic > 9 and @load:prose-before > 96"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:section-length &lt;= 1184 and @load:outside-article-body &lt;= 23 and @load:after-headline > -1"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 16"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:previous-length > 35 and @load:parent-wording &lt;= -1"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:path-topic &lt;= 60 and @load:parent-topic > 25 and @load:prose-just-after > 3"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 96 and @load:grandparent-prose > 92 and @load:wording > -11"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:section-stock = 0 and @load:among-content &lt;= 18"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:clauses > 0 and @load:length &lt;= 159 and @load:after-headline > 30"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:section-place &lt;= 33 and @load:pick-prose > 33"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:previous-length > 35 and @load:next-length > 4 and @load:section-place &lt;= 131 and @load:pick-prose > 4"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:grandparent-length > 1145 and @load:in-caption = 0 and @load:nest-prose &lt;= 96 and @load:after-headline > 51"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:path-topic &lt;= 12 and @load:path-price > 0 and @load:headline-length &lt;= 97"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:next-linked &lt;= 10 and @load:page-framed > 1 and @load:wording &lt;= 52"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:section-linked &lt;= 42 and @load:region-prose-density &lt;= 62 and @load:path-mean-length > 258 and @load:parent-wording &lt;= 45"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:in-button = 0 and @load:item-copied &lt;= 47"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:grandparent-length > 368 and @load:in-item = 0 and @load:nest-growth > 110"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:linked &lt;= 23 and @load:after-headline > 51 and @load:path-mean-length > 129"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:core-prose &lt;= 85"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 78 and @load:path-spread > 0 and @load:path-copied &lt;= 14"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:section-linked &lt;= 42 and @load:page-prices &lt;= 12 and @load:path-mean-length &lt;= 258 and @load:parent-wording &lt;= 45"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:in-section = 0 and @load:after-headline &lt;= 280 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:clauses > 0 and @load:after-headline &lt;= 30 and @load:after-headline > 3"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-slug &lt;= 7 and @load:section-links > 8 and @load:path-price &lt;= 0"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:section-length &lt;= 435 and @load:pick-prose &lt;= 94"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:prose-after > 92"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:nest-depth &lt;= 2 and @load:path-linked &lt;= 5 and @load:naming &lt;= -1"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 16 and @load:prose-just-after &lt;= 3"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:in-related = 0 and @load:page-framed > 5 and @load:nest-before > 35"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:parent-topic > 10 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 22 and @load:page-in-article &lt;= 27 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:page-in-article > 2 and @load:core-growth &lt;= 392 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:division = 0 and @load:previous-length &lt;= 35 and @load:section-place &lt;= 131 and @load:page-framed > 1"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:page-prices &lt;= 14 and @load:after-headline &lt;= 280 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:page-forum = 0 and @load:clauses &lt;= 16 and @load:region-blocks > 14"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:page-prices &lt;= 1 and @load:under-content = 1"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 56 and @load:grandparent-blocks > 25 and @load:page-in-article &lt;= 27 and @load:page-framed > 1"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:section-length > 435 and @load:headline-length &lt;= 100 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:page-in-card &lt;= 99 and @load:grandparent-prose &lt;= 90 and @load:headline-prose > 96"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:path-copied > 99 and @load:page-copied &lt;= 56"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:page-digits > 2 and @load:outside-main &lt;= 1 and @load:summary-prose > 64 and @load:naming-lead &lt;= -1"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:path-topic &lt;= 60 and @load:prose-just-after &lt;= 3 and @load:page-copied &lt;= 7"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:parent-price &lt;= 4 and @load:path-price > 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:previous-length &lt;= 80 and @load:section-place &lt;= 105 and @load:headline-prose > 5"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:prose-since-headline &lt;= 3347 and @load:path-wording > -4"><setContent name="Text" content="$own" weight="0.01"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:section-links &lt;= 24 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="0.01"/></whenever>
    </check>
  </rule>
</rules>
