<!-- Written by benchmarks/content/fit.py. Rules written by hand belong in content.rules.xml. -->
<rules xmlns="http://www.essepuntato.it/Rules" xmlns:load="http://www.essepuntato.it/PMLLoad">
  <plugin name="blocks"/>
  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <setContent name="Text" content="$own" weight="-0.13"/>
    <check>
      <whenever test="@load:region-blocks > 287 and @load:section-length > 2980 and @load:in-title = 1 and @load:core-depth > 3"><setContent name="Text" content="$own" weight="0.60"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:page-length &lt;= 15085 and @load:path-price &lt;= 22 and @load:in-product = 1"><setContent name="Text" content="$own" weight="0.46"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:in-comment = 1 and @load:series-prose &lt;= 6 and @load:naming > -64"><setContent name="Text" content="$own" weight="0.41"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:in-post = 1 and @load:core-prose &lt;= 74 and @load:headline-prose > 100"><setContent name="Text" content="$own" weight="0.39"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:grandparent-prose-density > 85 and @load:series-prose &lt;= 89"><setContent name="Text" content="$own" weight="-0.38"/></whenever>
      <whenever test="@load:parent-linked &lt;= 3 and @load:region-length > 4946 and @load:outside-article-body > 86"><setContent name="Text" content="$own" weight="-0.38"/></whenever>
      <whenever test="@load:nest-prose > 81 and @load:summary-prose &lt;= 83 and @load:path-length > 7"><setContent name="Text" content="$own" weight="-0.38"/></whenever>
      <whenever test="@load:page-product > 1 and @load:in-product = 1 and @load:page-prose &lt;= 2235 and @load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="0.37"/></whenever>
      <whenever test="@load:page-depth > 4 and @load:italic = 0 and @load:path-spread > 96"><setContent name="Text" content="$own" weight="-0.36"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 1174 and @load:path-prose-density > 14 and @load:core-growth > 335 and @load:page-copied &lt;= 2"><setContent name="Text" content="$own" weight="0.36"/></whenever>
      <whenever test="@load:page-manual = 1 and @load:section-heading > 1 and @load:page-naming &lt;= 12"><setContent name="Text" content="$own" weight="0.35"/></whenever>
      <whenever test="@load:page-article > 0 and @load:region-length > 2622 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.34"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:topic > 25 and @load:headline-length &lt;= 68 and @load:item-copied &lt;= 32"><setContent name="Text" content="$own" weight="0.33"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:page-length > 42041 and @load:section-heading > 3 and @load:nest-prose > 67"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:italic = 1 and @load:prose-before > 57"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:grandparent-prose-density > 85 and @load:pick-growth &lt;= 127 and @load:series-prose > 89"><setContent name="Text" content="$own" weight="0.32"/></whenever>
      <whenever test="@load:bold = 1 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 3 and @load:path-mean-length > 100 and @load:page-copied > 3 and @load:series-items > 12"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:parent-price &lt;= 6 and @load:headline-prose &lt;= 0"><setContent name="Text" content="$own" weight="0.32"/></whenever>
      <whenever test="@load:italic = 0 and @load:after-summary > -1 and @load:summary-prose > 79 and @load:summary = 1"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:core-depth &lt;= 1 and @load:core-prose &lt;= 71 and @load:summary-length > 75 and @load:path-mean-length > 140"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 0 and @load:page-length > 15085 and @load:page-in-paragraphs > 83 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:page-slug > 6 and @load:grandparent-linked &lt;= 0 and @load:path-blocks > 10"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:section-links &lt;= 0 and @load:page-prices > 4 and @load:item-share > 69"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:under-main = 1 and @load:pick-depth &lt;= 0 and @load:path-length > 12 and @load:page-naming &lt;= -38"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:section-links > 3 and @load:under-main = 1 and @load:page-framed > 65 and @load:page-copied > 11"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:repeat = 0 and @load:nest-growth > 1228 and @load:page-copied > 53"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:page-forum = 0 and @load:list = 1 and @load:topic > 25 and @load:path-prose-density > 46"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:section-links &lt;= 4 and @load:in-description = 1 and @load:path-sentences &lt;= 4"><setContent name="Text" content="$own" weight="0.28"/></whenever>
      <whenever test="@load:page-prose > 827"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:page-product > 0 and @load:core-depth > 8 and @load:nest-depth &lt;= 8"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:parent-blocks > 4 and @load:parent-topic > 13 and @load:in-review = 1"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:in-slider = 0 and @load:lead-before &lt;= 3 and @load:lead-after > 0 and @load:prose-after &lt;= 2"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:page-in-card > 93 and @load:after-headline &lt;= 295"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:page-slug > 12 and @load:core-growth > 125 and @load:nest-depth > 8 and @load:series-items > 0"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:path-prose > 25 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:parent-linked &lt;= 8 and @load:topic > 25 and @load:path-prose-density > 92 and @load:item-linked > 6"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:previous-heading > 3 and @load:page-prose &lt;= 12862 and @load:lead-after &lt;= 32 and @load:headline-length > 68"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:next-length > 4 and @load:prose-before &lt;= 46 and @load:prose-after &lt;= 25 and @load:page-naming &lt;= -20"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:page-digits &lt;= 17 and @load:in-caption = 1 and @load:path-length &lt;= 8 and @load:series-items &lt;= 13"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:in-core = 1 and @load:naming > -18"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:framed = 1"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:page-list = 0 and @load:in-widget = 1 and @load:prose-since-headline > -1 and @load:series-prose &lt;= 64"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:linked > 99 and @load:page-prices > 12"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:in-pitch = 1 and @load:lead-before > 2"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:parent-prose-density > 88 and @load:region-prose > 99 and @load:pick-prose &lt;= 83 and @load:headline-length &lt;= 93"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:heading > 0 and @load:next-heading > 1 and @load:lead-after > 0 and @load:headline-length &lt;= 93"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:section-length > 593 and @load:path-prose &lt;= 45"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:grandparent-prose-density > 85 and @load:after-headline &lt;= 39 and @load:item-copied > 6"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:region-prose-density > 1 and @load:core-growth > 100 and @load:path-length &lt;= 62 and @load:path-length > 35"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:copies > 1 and @load:heading &lt;= 0 and @load:section-heading &lt;= 2"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-slug > 12 and @load:parent-prose > 20 and @load:item-share > 16"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:region-linked &lt;= 2 and @load:after-headline &lt;= 49 and @load:item-copied > 6"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-length > 62"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:page-length > 13891 and @load:section-heading > 3 and @load:pick-growth > 5193 and @load:pick-prose &lt;= 4"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:pick-depth &lt;= 2 and @load:pick-prose &lt;= 87 and @load:headline-prose > 0 and @load:headline-length &lt;= 6"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:in-body = 0 and @load:series-prose > 86"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:section-heading &lt;= 1 and @load:in-comment = 1 and @load:path-sentences > 6 and @load:series-prose > 6"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:pieces > 6 and @load:region-prose > 98 and @load:lead-before > 10 and @load:path-spread > 48"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:page-in-card &lt;= 53 and @load:pick-growth &lt;= 6860 and @load:pick-growth > 5193"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:page-product > 1 and @load:pick-depth &lt;= 2"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:repeat = 1 and @load:page-length &lt;= 11592 and @load:path-sentences > 0"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:framed = 0 and @load:pick-depth &lt;= 1 and @load:nest-before > 87 and @load:series-items > 4"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:next-heading > 0 and @load:page-in-card > 9 and @load:page-in-comment &lt;= 8 and @load:after-headline > 295"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:page-slug > 4 and @load:path-prose > 64 and @load:prose-just-after > 2 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:page-list = 1 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 0 and @load:page-length > 15085 and @load:page-in-paragraphs &lt;= 83 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:copies > 24 and @load:pick-depth &lt;= 7"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:prose-before &lt;= 96 and @load:path-length > 66"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:in-comment = 0 and @load:region-prose > 99 and @load:path-length > 10 and @load:item-share > 88"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:path-prose-density > 58 and @load:naming > -22"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:list = 1 and @load:path-prose > 1 and @load:parent-wording > 28"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:page-length &lt;= 6317 and @load:page-framed > 65 and @load:nest-prose &lt;= 37"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:capitals = 1 and @load:item-share > 54"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 12 and @load:prose-after > 0 and @load:path-length > 77"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:page-article > 0 and @load:italic = 1 and @load:path-sentences > 49"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:page-depth > 4 and @load:region-linked > 12 and @load:next-length > 43 and @load:page-in-article > 18"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-notice = 1 and @load:page-in-article &lt;= 0 and @load:grandparent-prose > 8"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:length > 124 and @load:under-content = 1 and @load:nest-prose &lt;= 99 and @load:summary-length &lt;= 33"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:italic = 0 and @load:after-summary > -1 and @load:summary-prose &lt;= 79"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:plain = 1 and @load:linked > 48 and @load:parent-prose > 2"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:page-digits > 15 and @load:topic > 75 and @load:previous-stock = 0"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:copies > 10 and @load:prose-after > 1 and @load:path-linked > 7"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:path-sentences > 51"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:page-slug > 12 and @load:core-growth &lt;= 125 and @load:series-items > 2"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:stock = 1 and @load:under-article = 1 and @load:pick-prose > 31 and @load:path-spread > 40"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:page-digits > 6 and @load:page-article &lt;= 1 and @load:after-headline > 39 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:previous-heading > 3 and @load:under-content = 1 and @load:page-framed > 29 and @load:core-growth &lt;= 1930"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:section-length > 2980 and @load:page-framed &lt;= 41 and @load:page-framed > 29 and @load:core-depth &lt;= 3"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:capitals = 0 and @load:in-faq = 1 and @load:pick-prose > 4 and @load:prose-since-headline > -1"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:parent-blocks > 54 and @load:parent-price &lt;= 31 and @load:parent-price > 6 and @load:path-sentences &lt;= 11"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:previous-heading &lt;= 3 and @load:in-form = 0"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:in-nest = 0 and @load:nest-prose > 32"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:parent-blocks > 8 and @load:in-header = 1 and @load:headline-length &lt;= 6"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:section-heading > 4 and @load:in-byline = 0 and @load:region-prose &lt;= 8"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:in-core = 1 and @load:naming > -1"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:page-article > 0 and @load:page-in-card &lt;= 38 and @load:lead-after &lt;= 0 and @load:among-content &lt;= 77"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-list = 1 and @load:section-heading > 3 and @load:under-content = 1"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-news = 1 and @load:repeat = 0 and @load:grandparent-linked &lt;= 3 and @load:naming > 24"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:path-prose > 38 and @load:wording > -1"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:page-length > 42041 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:summary-prose > 83"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:region-blocks &lt;= 287 and @load:section-length > 2980 and @load:in-byline = 1 and @load:core-depth > 3"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:linked &lt;= 59 and @load:page-prose &lt;= 1075 and @load:parent-prose-density > 72 and @load:region-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:page-in-paragraphs &lt;= 27 and @load:among-content > 12"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:summary-prose &lt;= 79 and @load:path-wording &lt;= 1"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-prose &lt;= 17150 and @load:nest-growth &lt;= 184 and @load:prose-since-headline > 4282 and @load:path-blocks > 40"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-card = 1 and @load:page-in-card &lt;= 5 and @load:page-copied > 22"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-prose > 827 and @load:core-depth &lt;= 0"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:italic = 1 and @load:path-mean-length > 158"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:pictures > 0 and @load:prose-before > 71 and @load:after-summary &lt;= 15 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:path-prose > 3 and @load:core-depth > 6 and @load:path-mean-length &lt;= 140 and @load:path-wording > 27"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:length &lt;= 572"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:section-length > 593 and @load:page-in-paragraphs > 19 and @load:nest-prose > 18"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:division = 0 and @load:in-comment = 1 and @load:in-review = 0 and @load:series-prose &lt;= 27"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:repeat = 0 and @load:region-linked > 18 and @load:in-card = 0"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:in-hidden = 1 and @load:core-growth &lt;= 105 and @load:headline-prose > 96 and @load:page-copied > 2"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-list = 1 and @load:section-links &lt;= 0 and @load:parent-price &lt;= 40"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:section-length &lt;= 2980 and @load:path-prose > 25 and @load:in-pick = 0 and @load:pick-growth &lt;= 10178"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:section-links > 57 and @load:nest-prose > 99"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:parent-prose-density > 88 and @load:region-prose > 99 and @load:headline-length > 93 and @load:item-first = 0"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:section-heading > 4 and @load:path-prose &lt;= 45 and @load:path-linked &lt;= 18 and @load:page-naming &lt;= -6"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:italic = 1 and @load:path-sentences > 49"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:section-linked > 0 and @load:in-card = 1 and @load:pick-depth > 10"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:region-length &lt;= 330 and @load:in-caption = 0 and @load:headline-length &lt;= 78 and @load:path-spread > 38"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:in-caption = 0 and @load:in-item = 0 and @load:path-sentences &lt;= 79"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:stock = 1 and @load:parent-prose > 65 and @load:after-summary &lt;= 19"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:copies &lt;= 49 and @load:region-blocks &lt;= 287 and @load:lead-before > 100"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:core-depth &lt;= 7"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:path-prose &lt;= 73 and @load:lead-before &lt;= 11 and @load:prose-since-headline > 5635 and @load:page-copied > 9"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:parent-topic > 9 and @load:prose-after > 0 and @load:path-spread > 96 and @load:series-prose &lt;= 53"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:repeat = 0 and @load:in-card = 1"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-digits &lt;= 3 and @load:region-linked > 36 and @load:nest-before > 96 and @load:naming-lead > -17"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:heading > 0 and @load:page-in-card &lt;= 47 and @load:lead-after &lt;= 0"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:pieces > 3 and @load:page-in-paragraphs > 19 and @load:path-linked &lt;= 14"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:region-linked &lt;= 2 and @load:after-headline > 49 and @load:headline-prose &lt;= 99 and @load:series-items > 9"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-list = 1 and @load:path-spread > 69"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:boxes-after &lt;= 0 and @load:pictures > 0 and @load:region-prose-density > 71"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:pieces > 3 and @load:path-linked > 14 and @load:page-naming > 22"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:parent-linked &lt;= 3 and @load:region-length > 4946 and @load:outside-article-body &lt;= 86 and @load:headline-length &lt;= 62"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:next-length > 8 and @load:section-heading &lt;= 4 and @load:page-in-paragraphs &lt;= 0 and @load:lead-after &lt;= 4"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-in-card &lt;= 9 and @load:page-framed > 0 and @load:after-headline > 295 and @load:path-length > 26"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-in-comment > 12 and @load:nest-prose &lt;= 99 and @load:summary-length > 33 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:region-linked &lt;= 2 and @load:after-headline &lt;= 49"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:linked > 20 and @load:grandparent-prose-density > 57"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 8252 and @load:path-length &lt;= 77 and @load:path-length > 74"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:in-faq = 1 and @load:page-in-paragraphs > 2 and @load:prose-after &lt;= 25 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:grandparent-blocks > 25 and @load:parent-prose-density > 88 and @load:pick-prose &lt;= 73 and @load:path-length &lt;= 66"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:parent-length > 92 and @load:path-price > 20 and @load:echo = 0 and @load:page-copied &lt;= 13"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 53 and @load:echo = 0 and @load:page-copied > 39"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:in-comment = 0 and @load:pick-growth > 5193 and @load:summary-prose > 79"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:repeat = 1 and @load:path-mean-length > 119"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:region-length > 330 and @load:in-caption = 0 and @load:headline-length &lt;= 29 and @load:path-spread > 38"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:summary-length &lt;= 85 and @load:path-blocks > 22"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-article > 1 and @load:grandparent-blocks &lt;= 42 and @load:page-in-article > 0 and @load:grandparent-prose > 95"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 58 and @load:naming &lt;= -22"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 3 and @load:region-length &lt;= 4946 and @load:page-copied > 53"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:prose-since-headline &lt;= -1 and @load:item-copied > 71"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:in-unseen = 0 and @load:region-prose-density &lt;= 48 and @load:summary-prose &lt;= 71 and @load:item-share > 3"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:pieces &lt;= 6 and @load:in-button = 1 and @load:pick-growth > 8039 and @load:series-items > 0"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:sentence = 0 and @load:after-headline &lt;= 39 and @load:path-sentences &lt;= 94 and @load:path-sentences > 60"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-hidden = 1 and @load:core-growth &lt;= 105 and @load:summary-prose &lt;= 100"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:pieces &lt;= 3 and @load:region-linked > 6 and @load:page-in-paragraphs &lt;= 0 and @load:grandparent-prose > 98"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-list = 1 and @load:copies &lt;= 6 and @load:previous-linked > 86 and @load:path-spread &lt;= 69"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:in-core = 1 and @load:naming &lt;= -18 and @load:naming > -46"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-prices > 12 and @load:path-price > 43 and @load:path-sentences &lt;= 71"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:section-place &lt;= 42 and @load:path-spread > 96 and @load:path-sentences &lt;= 49"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:previous-heading &lt;= 3 and @load:page-in-comment > 29 and @load:lead-after &lt;= 32 and @load:headline-length > 76"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:italic = 0 and @load:linked &lt;= 9 and @load:region-linked &lt;= 24 and @load:path-prose > 86"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:bold = 0 and @load:in-header = 1 and @load:lead-after > 12 and @load:path-copied &lt;= 93"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-digits &lt;= 2 and @load:pick-prose &lt;= 87 and @load:path-length &lt;= 12 and @load:page-naming &lt;= -38"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-digits > 1 and @load:page-article &lt;= 0 and @load:page-in-card &lt;= 38 and @load:lead-after &lt;= 0"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-overlay = 1 and @load:page-copied &lt;= 1"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:clauses > 20 and @load:list = 0 and @load:path-prose &lt;= 86 and @load:prose-after &lt;= 49"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:sentence = 1 and @load:under-content = 0 and @load:path-sentences &lt;= 94"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:sentence = 1 and @load:naming > 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:heading > 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:stock = 1 and @load:parent-prose > 81"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-slug > 10 and @load:parent-blocks > 3 and @load:page-length &lt;= 6700 and @load:parent-topic > 29"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:parent-linked > 8 and @load:topic > 25 and @load:parent-prose > 75 and @load:after-summary > 3"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:copies > 12 and @load:page-prices &lt;= 36 and @load:page-copied > 36"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-digits > 15 and @load:in-notice = 0 and @load:core-prose > 98"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:page-prose > 827 and @load:core-depth > 0"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:grandparent-length > 1174 and @load:core-growth > 335 and @load:headline-prose > 75"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:in-caption = 0 and @load:in-section = 1 and @load:page-prose &lt;= 288"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-news = 1 and @load:path-prose &lt;= 25 and @load:prose-after > 6 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:italic = 0 and @load:prose-before &lt;= 0 and @load:prose-after &lt;= 95 and @load:in-core = 0"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-hidden = 0 and @load:page-prose &lt;= 491 and @load:nest-growth &lt;= 1670 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:repeat = 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:parent-length > 988 and @load:parent-prose-density > 94 and @load:item-copied > 6"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:path-prose > 13 and @load:naming > -22"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:after-summary &lt;= -1 and @load:path-copied &lt;= 30"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-slug > 4 and @load:path-prose &lt;= 64 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:region-length &lt;= 38888 and @load:in-nest = 1 and @load:nest-before &lt;= 93 and @load:path-sentences > 6"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:region-length &lt;= 3672 and @load:prose-since-headline &lt;= 431 and @load:naming > -52 and @load:wording > 33"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:section-place > 18 and @load:path-price &lt;= 2 and @load:region-prose > 94 and @load:prose-before &lt;= 89"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:stock = 0 and @load:previous-linked &lt;= 92 and @load:pick-prose > 73 and @load:path-mean-length > 119"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-news = 0 and @load:repeat = 0 and @load:page-length > 15085 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:parent-topic &lt;= 9 and @load:under-post = 1 and @load:prose-after > 0 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:parent-linked &lt;= 44 and @load:page-in-article > 32"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:parent-length > 69 and @load:core-depth > 9 and @load:headline-prose > 100"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:italic = 0 and @load:after-summary > -1 and @load:summary-prose > 79 and @load:summary = 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-prose &lt;= 827 and @load:lead-before > 11"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-product > 0 and @load:pieces &lt;= 1 and @load:parent-blocks > 5 and @load:path-sentences > 4"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:region-linked &lt;= 1 and @load:prose-just-after > 2 and @load:page-copied &lt;= 8"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:after-headline &lt;= 39 and @load:naming-lead > -7 and @load:wording > 27"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-thread > 0 and @load:section-place &lt;= 18 and @load:section-length > 2980 and @load:region-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:echo = 1 and @load:grandparent-prose-density > 5"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:division = 1 and @load:core-growth &lt;= 137 and @load:summary-prose &lt;= 83 and @load:path-length &lt;= 7"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:path-prose > 13 and @load:naming &lt;= 0 and @load:naming > -22 and @load:path-wording > 36"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 23"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:framed = 0 and @load:pick-depth &lt;= 1 and @load:nest-before &lt;= 87"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:stock = 0 and @load:nest-depth &lt;= 5 and @load:pick-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:pick-prose &lt;= 99 and @load:summary-prose > 79"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:boxes-after > 0 and @load:core-growth > 1930 and @load:nest-before > 87 and @load:item-share > 2"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:page-in-card &lt;= 38 and @load:core-growth > 448 and @load:nest-before > 93"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:region-length &lt;= 38888 and @load:nest-before &lt;= 96 and @load:naming-lead > -17 and @load:path-wording > 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:division = 1 and @load:in-review = 0 and @load:prose-after > 4 and @load:path-blocks &lt;= 6"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:stock = 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:under-main = 1 and @load:page-framed &lt;= 65 and @load:path-blocks > 102 and @load:path-linked &lt;= 59"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-product > 1 and @load:next-linked &lt;= 29 and @load:section-heading &lt;= 3 and @load:nest-before > 7"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:capitals = 0 and @load:in-body = 1 and @load:page-framed &lt;= 65 and @load:pick-depth > 8"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:next-linked > 22 and @load:in-quote = 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:copies &lt;= 12 and @load:italic = 0 and @load:under-post = 1 and @load:path-linked > 7"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-single = 1 and @load:prose-before &lt;= 75 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-topic &lt;= 17 and @load:in-byline = 1 and @load:grandparent-prose > 3 and @load:core-prose &lt;= 93"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:italic = 0 and @load:page-framed &lt;= 68 and @load:prose-after &lt;= 97 and @load:after-summary &lt;= -1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-in-card > 38 and @load:nest-before > 93"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:grandparent-linked > 0 and @load:path-prose-density > 85"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:pictures &lt;= 0 and @load:region-prose-density > 82 and @load:nest-depth > 0 and @load:headline-prose &lt;= 92"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:lead-after > 1 and @load:prose-after &lt;= 17 and @load:prose-after > 2"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:region-prose-density > 63 and @load:page-naming > -4"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:pick-depth > 0 and @load:headline-prose > 85 and @load:path-length > 12 and @load:page-naming &lt;= -38"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:repeat = 0 and @load:section-place > 49 and @load:page-copied > 22 and @load:page-naming &lt;= -24"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:next-length &lt;= 12 and @load:in-comment = 1 and @load:wording > -11"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-slug > 7 and @load:topic > 25 and @load:section-links &lt;= 2"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:region-linked > 3 and @load:pictures > 0 and @load:region-prose-density > 82 and @load:nest-depth > 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:repeat = 0 and @load:page-copied &lt;= 22 and @load:page-naming > -28"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-prose &lt;= 25 and @load:prose-after &lt;= 6 and @load:page-copied &lt;= 15"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:stock = 0 and @load:nest-depth &lt;= 5 and @load:pick-growth &lt;= 100 and @load:series-items > 5"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-slug > 12 and @load:clauses > 7 and @load:prose-after &lt;= 98 and @load:headline-prose > 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:full-stop = 0 and @load:after-summary &lt;= 6 and @load:summary-length &lt;= 99"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-prices &lt;= 16 and @load:page-in-card &lt;= 12 and @load:summary-prose > 71 and @load:naming-lead &lt;= -39"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:parent-prose > 7 and @load:lead-after &lt;= 8 and @load:after-summary &lt;= 6"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:copies &lt;= 12 and @load:list = 1 and @load:prose-since-headline > 2088 and @load:series-items &lt;= 93"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:page-digits &lt;= 15 and @load:path-linked &lt;= 0 and @load:item-share > 18"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:italic = 0 and @load:echo = 0 and @load:pick-growth &lt;= 100 and @load:path-blocks > 5"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:italic = 1 and @load:path-linked > 0 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:section-linked > 93 and @load:core-prose > 71 and @load:path-mean-length > 140"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:boxes-after > 0 and @load:path-prose > 77 and @load:naming-lead > -29"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:region-linked > 1 and @load:core-growth > 335 and @load:headline-length > 78 and @load:path-blocks &lt;= 6"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:parent-linked > 2 and @load:page-in-article &lt;= 18 and @load:prose-since-headline &lt;= -6"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:under-main = 1 and @load:page-framed &lt;= 65 and @load:path-blocks > 102"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-article > 1 and @load:grandparent-blocks &lt;= 42"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-manual = 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:length > 146 and @load:in-hidden = 0 and @load:after-headline &lt;= 55"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:series-prose &lt;= 86 and @load:naming > -43"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:page-digits &lt;= 15 and @load:linked &lt;= 0 and @load:path-linked > 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:parent-topic > 55 and @load:prose-after &lt;= 0 and @load:page-naming &lt;= -1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:linked > 0 and @load:in-unseen = 0 and @load:item-share &lt;= 5"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:list = 1 and @load:region-prose-density &lt;= 74 and @load:series-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:under-post = 1 and @load:path-blocks &lt;= 22 and @load:item-share > 5"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:section-place > 8 and @load:in-post = 1 and @load:path-sentences &lt;= 8 and @load:wording &lt;= 33"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:copies &lt;= 24 and @load:section-place &lt;= 24 and @load:pick-depth &lt;= 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-digits &lt;= 3 and @load:region-length &lt;= 38888 and @load:path-prose &lt;= 77 and @load:naming-lead > -29"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-forum = 0 and @load:topic &lt;= 25 and @load:nest-prose &lt;= 32 and @load:prose-since-headline &lt;= 18"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 34 and @load:path-prose-density > 23 and @load:naming &lt;= -26"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:parent-linked > 3 and @load:region-length > 4946 and @load:path-prose > 7 and @load:path-spread &lt;= 96"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:lead-after &lt;= 32"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-digits &lt;= 4 and @load:page-product > 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:clauses &lt;= 11 and @load:grandparent-length &lt;= 20243"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:path-prose &lt;= 73 and @load:prose-since-headline > 3903 and @load:page-copied > 10"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:pieces > 3 and @load:among-content &lt;= 64 and @load:path-linked > 14 and @load:page-naming &lt;= 22"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:region-length > 38888 and @load:in-nest = 1 and @load:path-sentences > 6"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:previous-linked &lt;= 92 and @load:pick-prose &lt;= 73 and @load:path-length > 17 and @load:path-mean-length > 119"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:region-blocks &lt;= 287 and @load:pick-growth &lt;= 2610"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:section-heading > 4 and @load:in-byline = 0 and @load:region-prose > 8 and @load:page-naming > -28"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:grandparent-prose-density > 85 and @load:after-headline > 39"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-blocks > 22 and @load:page-in-paragraphs &lt;= 66 and @load:nest-depth &lt;= 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-caption = 0 and @load:pick-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-prices > 12 and @load:path-price &lt;= 43 and @load:path-sentences &lt;= 71"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:clauses &lt;= 16 and @load:list = 0 and @load:grandparent-length > 2126 and @load:in-section = 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:grandparent-prose-density > 85"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:boxes-after > 0 and @load:nest-before &lt;= 87 and @load:after-headline > -1 and @load:item-share > 2"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:page-slug > 6 and @load:grandparent-linked &lt;= 0"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:copies &lt;= 12 and @load:italic = 0"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:linked > 15 and @load:grandparent-linked &lt;= 16 and @load:path-sentences > 8 and @load:wording &lt;= 33"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:region-prose > 99"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:heading > 0 and @load:pick-prose > 31 and @load:among-content &lt;= 64 and @load:summary-prose > 79"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:section-heading > 4 and @load:region-prose-density &lt;= 5 and @load:pick-growth &lt;= 2610"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-article > 0 and @load:grandparent-linked > 8 and @load:section-place &lt;= 42 and @load:path-spread > 96"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-slug &lt;= 7 and @load:section-heading &lt;= 3 and @load:path-wording > 40"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:sentence = 1 and @load:stock = 0 and @load:lead-after > 0 and @load:page-naming > -32"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:previous-stock = 1 and @load:page-in-article > 32 and @load:page-naming &lt;= -18"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:pieces > 1 and @load:parent-prose-density > 90 and @load:path-wording &lt;= 46"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:naming &lt;= -52"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:region-linked &lt;= 2 and @load:nest-growth &lt;= 131 and @load:after-headline > 49 and @load:headline-prose > 99"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-caption = 0 and @load:prose-before &lt;= 62 and @load:pick-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-digits &lt;= 4 and @load:page-article &lt;= 1 and @load:grandparent-prose > 2"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:path-topic > 99 and @load:in-header = 0 and @load:parent-prose > 98 and @load:item-linked &lt;= 47"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-item = 0 and @load:path-prose &lt;= 86 and @load:path-sentences > 84"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:in-caption = 0 and @load:parent-prose-density > 90"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-slug > 2 and @load:path-prose-density &lt;= 23 and @load:in-nest = 0 and @load:nest-prose > 26"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-length &lt;= 6317 and @load:stock = 0 and @load:lead-after > 0 and @load:page-naming &lt;= -32"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-article > 1 and @load:full-stop = 1 and @load:parent-blocks > 3 and @load:grandparent-blocks > 42"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 61 and @load:grandparent-blocks > 73 and @load:in-item = 0 and @load:page-in-paragraphs > 88"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:in-core = 0 and @load:naming &lt;= -18"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-linked > 0 and @load:in-overlay = 0 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:framed = 0 and @load:pick-depth &lt;= 1 and @load:nest-before &lt;= 87 and @load:path-blocks > 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:boxes-after > 0 and @load:path-prose > 64 and @load:item-share > 5"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-article &lt;= 2 and @load:region-prose-density &lt;= 94 and @load:prose-after > 17"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-slug > 12 and @load:path-topic &lt;= 89 and @load:item-share &lt;= 16"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:section-length > 593 and @load:path-prose &lt;= 45 and @load:path-mean-length > 203"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:region-prose > 6 and @load:path-prose &lt;= 38 and @load:prose-after > 6"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-list = 0 and @load:plain = 1 and @load:previous-linked > 92"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-in-article &lt;= 50 and @load:page-in-card > 21 and @load:pick-growth > 100"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-core = 0 and @load:naming &lt;= -22 and @load:naming-lead &lt;= -29"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:list = 0 and @load:prose-after &lt;= 2"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:path-topic &lt;= 38 and @load:page-prose &lt;= 827 and @load:path-prose &lt;= 38 and @load:nest-growth &lt;= 1054"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-slug &lt;= 9 and @load:parent-length &lt;= 551 and @load:region-length > 3124 and @load:grandparent-prose-density > 85"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 0 and @load:previous-linked > 99 and @load:core-prose > 40"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:topic &lt;= 25 and @load:prose-since-headline &lt;= 18"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-unseen = 0 and @load:item-share > 3"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-prose &lt;= 827 and @load:path-prose &lt;= 38 and @load:pick-depth &lt;= 9"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:full-stop = 1 and @load:pick-prose > 66 and @load:after-summary &lt;= 6"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:path-topic > 99 and @load:section-heading &lt;= 3 and @load:series-items > 5"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:previous-heading > 2 and @load:in-description = 0 and @load:page-prose &lt;= 3795"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:plain = 0 and @load:grandparent-blocks &lt;= 3 and @load:path-topic > 31 and @load:next-linked &lt;= 51"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:framed = 0 and @load:naming &lt;= -22 and @load:naming-lead > -29 and @load:path-wording > 6"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:length > 146 and @load:path-topic > 17 and @load:in-byline = 1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-digits &lt;= 2 and @load:pick-prose > 87 and @load:path-length &lt;= 12 and @load:page-naming &lt;= -38"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:page-manual = 0 and @load:page-in-paragraphs > 83 and @load:path-length &lt;= 66"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-digits &lt;= 4 and @load:page-single = 1 and @load:in-header = 0 and @load:summary-prose > 79"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-news = 1 and @load:heading > 0 and @load:grandparent-length > 4099"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:section-heading &lt;= 4 and @load:page-in-paragraphs > 0 and @load:nest-growth &lt;= 153 and @load:nest-before > 98"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:prose-after > 2 and @load:outside-article > 8 and @load:pick-prose > 15"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:path-length &lt;= 66"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:pictures > 0 and @load:prose-since-headline > 431 and @load:path-length > 26"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:pick-prose > 31 and @load:item-share > 3"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:italic = 1 and @load:grandparent-prose-density > 47"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:prose-since-headline > 431 and @load:series-items &lt;= 4 and @load:naming &lt;= 0 and @load:naming > -52"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:capitals = 0 and @load:in-faq = 0 and @load:prose-since-headline &lt;= 300 and @load:prose-since-headline > -1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:page-length &lt;= 15085 and @load:in-product = 1"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-digits &lt;= 5 and @load:stock = 0 and @load:framed = 0 and @load:core-prose &lt;= 40"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:path-topic > 99 and @load:in-header = 0 and @load:item-linked > 47"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:copies &lt;= 12 and @load:italic = 0 and @load:path-linked &lt;= 7 and @load:path-linked > 5"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:path-topic &lt;= 67 and @load:path-topic > 33 and @load:prose-after &lt;= 17 and @load:prose-after > 0"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:page-length &lt;= 42041 and @load:section-heading > 3 and @load:headline-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:wording > -11"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:in-post = 0 and @load:pick-growth > 153 and @load:path-sentences &lt;= 4"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:prose-after > 6 and @load:in-nest = 0 and @load:nest-prose > 32"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:prose-before > 96 and @load:path-length > 66"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:region-prose-density > 69 and @load:nest-growth > 184 and @load:prose-since-headline > 4282"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-product > 0 and @load:core-depth > 8 and @load:nest-depth > 8 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:clauses > 19 and @load:path-prose &lt;= 84"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:plain = 1 and @load:in-nest = 1 and @load:path-sentences &lt;= 6"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:framed = 0 and @load:pick-depth > 1 and @load:wording > 15 and @load:parent-wording > 37"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:italic = 0 and @load:grandparent-prose > 49 and @load:wording &lt;= -6"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-news = 1 and @load:outside-main &lt;= 0 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:section-place > 18 and @load:page-in-card &lt;= 28 and @load:prose-before > 89"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-article > 0 and @load:next-length &lt;= 157 and @load:after-summary &lt;= 19 and @load:after-summary > 6"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:outside-main > 0 and @load:nest-before &lt;= 93"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:topic > 25"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:length &lt;= 146 and @load:topic > 25 and @load:section-links > 2 and @load:path-spread > 34"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-news = 0 and @load:heading > 0 and @load:naming-lead > -55"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-slug &lt;= 12 and @load:parent-prose > 4 and @load:after-headline &lt;= 68 and @load:series-items > 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:linked > 59 and @load:grandparent-prose-density &lt;= 85 and @load:region-prose-density > 69"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:prose-after > 2 and @load:outside-article > 8"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:heading > 1 and @load:linked &lt;= 23 and @load:boxes-after > 0 and @load:item-share &lt;= 5"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-thread &lt;= 0 and @load:capitals = 0 and @load:page-framed > 65 and @load:page-in-paragraphs > 93"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-prose &lt;= 827 and @load:path-prose > 38"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-news = 0 and @load:repeat = 0 and @load:grandparent-linked &lt;= 3 and @load:page-length &lt;= 15085"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-list = 0 and @load:linked &lt;= 23 and @load:section-length &lt;= 3519 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:pieces &lt;= 6 and @load:parent-prose-density > 5 and @load:lead-before > 10 and @load:in-core = 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:parent-blocks > 4 and @load:in-review = 1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-wording &lt;= 40"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:next-linked &lt;= 22 and @load:section-place > 0 and @load:item-share &lt;= 5 and @load:path-wording &lt;= 40"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:pieces &lt;= 1 and @load:parent-topic &lt;= 25 and @load:grandparent-prose &lt;= 82"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-prose &lt;= 17150 and @load:nest-growth &lt;= 184 and @load:prose-since-headline > 4282 and @load:path-blocks &lt;= 40"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:path-price &lt;= 22 and @load:in-card = 0 and @load:core-growth > 414"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:clauses > 20 and @load:list = 0 and @load:path-prose &lt;= 86"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:section-linked &lt;= 93 and @load:core-prose > 71 and @load:nest-growth &lt;= 267 and @load:path-mean-length > 140"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:echo = 0 and @load:parent-prose-density &lt;= 88 and @load:path-length &lt;= 66"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:under-main = 1 and @load:page-framed > 65 and @load:path-prose > 2 and @load:page-copied &lt;= 11"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:path-price &lt;= 22 and @load:core-growth &lt;= 414 and @load:wording &lt;= 33"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:region-blocks &lt;= 115 and @load:path-topic &lt;= 33 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:in-unseen = 0 and @load:headline-length &lt;= 56 and @load:item-share > 5"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-length > 13891 and @load:section-heading > 3 and @load:pick-prose &lt;= 4"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:linked > 23 and @load:parent-topic > 25 and @load:echo = 0 and @load:page-copied &lt;= 13"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 12 and @load:nest-prose &lt;= 99 and @load:summary-length > 33 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 1 and @load:nest-prose > 72 and @load:item-linked > 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:next-linked &lt;= 22 and @load:section-place > 0 and @load:item-share > 5"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:boxes-after > 0 and @load:path-prose > 77"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:prose-after > 25 and @load:outside-main > 0 and @load:nest-depth &lt;= 4 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:prose-after &lt;= 6 and @load:in-nest = 0 and @load:nest-prose > 32"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:page-in-card &lt;= 21 and @load:pick-growth > 100 and @load:path-length &lt;= 66"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:pieces &lt;= 3 and @load:next-linked > 22 and @load:page-in-article &lt;= 57 and @load:among-content &lt;= 83"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-in-card > 9 and @load:page-in-comment &lt;= 8 and @load:after-headline > 295"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:nest-prose &lt;= 77 and @load:series-items > 10"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-in-card &lt;= 98"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:pieces > 1 and @load:parent-blocks > 5 and @load:path-spread > 78 and @load:path-sentences > 4"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-article = 1 and @load:region-prose &lt;= 73 and @load:prose-since-headline > 300"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-digits > 2 and @load:naming-lead &lt;= -7 and @load:wording > -1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-in-article > 18 and @load:pick-growth &lt;= 5193 and @load:pick-prose &lt;= 19 and @load:pick-prose > 12"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits > 2 and @load:pick-growth > 530 and @load:path-length &lt;= 12 and @load:page-naming &lt;= -38"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:sentence = 1 and @load:bold = 0 and @load:in-header = 0 and @load:series-prose > 86"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:region-linked &lt;= 21 and @load:page-prices &lt;= 0 and @load:parent-prose > 4 and @load:parent-prose-density &lt;= 94"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:page-digits &lt;= 15 and @load:page-forum = 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:section-length &lt;= 593 and @load:section-length > 511 and @load:grandparent-prose-density &lt;= 75"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 4 and @load:boxes-after &lt;= 0 and @load:in-caption = 0 and @load:in-card = 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-article > 0 and @load:page-in-card &lt;= 38 and @load:prose-just-after &lt;= 58 and @load:nest-before > 93"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:section-place > 144 and @load:in-unseen = 0 and @load:summary-prose > 71 and @load:item-share > 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-prices &lt;= 22 and @load:prose-after &lt;= 4 and @load:parent-wording &lt;= 37"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-forum = 0 and @load:linked > 48 and @load:section-length > 593 and @load:grandparent-prose-density > 52"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:core-growth &lt;= 137 and @load:summary-prose &lt;= 83 and @load:path-length &lt;= 7"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:stock = 1 and @load:lead-after > 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:echo = 1 and @load:grandparent-prose > 2"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:echo = 1 and @load:parent-prose-density &lt;= 88 and @load:path-length &lt;= 66"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-digits > 3 and @load:path-prose &lt;= 77 and @load:naming-lead > -29 and @load:path-wording > 40"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 2 and @load:path-mean-length > 364 and @load:page-naming &lt;= -14 and @load:path-wording &lt;= 40"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:boxes-after > 0 and @load:path-prose &lt;= 64 and @load:path-length > 41 and @load:item-share > 5"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:clauses > 0 and @load:naming > 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:section-links &lt;= 0 and @load:page-prices &lt;= 4"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 25 and @load:parent-prose-density > 88 and @load:path-length &lt;= 66 and @load:series-prose &lt;= 97"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-single = 0 and @load:previous-heading &lt;= 3 and @load:in-header = 0 and @load:summary-prose > 79"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-linked &lt;= 8 and @load:topic > 25 and @load:path-prose-density &lt;= 92"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product > 0 and @load:series-items &lt;= 10 and @load:series-items > 3"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:page-in-paragraphs &lt;= 27"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-linked &lt;= 6 and @load:grandparent-blocks > 25 and @load:lead-before &lt;= 10"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:region-linked &lt;= 1 and @load:path-sentences &lt;= 71 and @load:page-copied > 8"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 8 and @load:page-length > 9298 and @load:lead-after > 8 and @load:after-summary &lt;= 6"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:next-linked > 29 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-topic &lt;= 99 and @load:path-topic > 71 and @load:in-header = 0 and @load:path-length &lt;= 62"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-depth > 4 and @load:in-caption = 0 and @load:in-section = 0 and @load:page-in-comment &lt;= 72"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:next-linked > 51"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 22 and @load:pick-growth > 1087 and @load:after-headline &lt;= 55 and @load:wording > 4"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:section-place > 42 and @load:item-copied > 33"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 1 and @load:nest-prose &lt;= 72 and @load:headline-length &lt;= 68"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:length &lt;= 124 and @load:core-growth &lt;= 187 and @load:nest-prose &lt;= 99 and @load:summary-length &lt;= 33"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:wording &lt;= -1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:region-linked &lt;= 21 and @load:in-byline = 0 and @load:path-sentences > 8 and @load:page-naming &lt;= -14"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:path-price &lt;= 22 and @load:in-card = 1 and @load:core-growth > 414"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:outside-main &lt;= 0 and @load:path-copied &lt;= 90 and @load:naming-lead > -39"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:copies &lt;= 24 and @load:heading > 0 and @load:section-place &lt;= 144 and @load:pick-depth > 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:pieces &lt;= 1 and @load:parent-topic > 25 and @load:echo = 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 1174 and @load:path-prose-density &lt;= 14 and @load:core-growth > 335 and @load:path-mean-length > 140"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-notice = 1 and @load:grandparent-prose > 8"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:core-growth &lt;= 335"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:italic = 0 and @load:prose-before > 0 and @load:nest-prose &lt;= 37 and @load:prose-since-headline &lt;= 300"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:pieces &lt;= 3 and @load:next-linked &lt;= 22"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:in-notice = 0 and @load:page-prose &lt;= 827 and @load:path-wording > 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:region-prose-density > 69 and @load:pick-growth &lt;= 5193 and @load:pick-prose &lt;= 12"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-prose-density &lt;= 85 and @load:pick-prose > 12 and @load:wording &lt;= 33"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:pieces > 1 and @load:length &lt;= 238 and @load:region-prose-density > 43"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:pieces > 3 and @load:page-length > 2619 and @load:in-pitch = 0 and @load:lead-before > 11"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:next-length &lt;= 4 and @load:page-in-card &lt;= 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:in-content = 1 and @load:core-depth &lt;= 13"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 22 and @load:grandparent-blocks &lt;= 25 and @load:section-length > 593 and @load:series-prose &lt;= 96"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:item-copied &lt;= 44"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 2 and @load:path-mean-length &lt;= 364 and @load:path-wording &lt;= 40 and @load:path-wording > 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-length &lt;= 257 and @load:pick-depth > 2 and @load:headline-prose > 0 and @load:headline-length &lt;= 6"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-unseen = 1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:outside-main > 0 and @load:naming-lead > -39"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-prices &lt;= 37 and @load:nest-growth &lt;= 1228 and @load:page-copied > 22"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:nest-growth &lt;= 1054 and @load:naming &lt;= -1 and @load:path-wording &lt;= 40"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:parent-prose > 0 and @load:nest-prose > 77 and @load:series-items > 10"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:stock = 0 and @load:prose-after > 4 and @load:nest-prose &lt;= 26 and @load:pick-depth > 2"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-length > 69 and @load:headline-prose &lt;= 100 and @load:path-mean-length > 100"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:pieces &lt;= 6 and @load:in-button = 0 and @load:prose-after > 17 and @load:series-items > 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:pieces &lt;= 1 and @load:parent-blocks > 5 and @load:path-sentences > 4"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:prose-since-headline > 431 and @load:naming > 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:core-prose &lt;= 40 and @load:series-items &lt;= 10 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-slug &lt;= 4 and @load:outside-article > 3 and @load:pick-prose > 15 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-news = 1 and @load:heading > 0 and @load:grandparent-length &lt;= 4099"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 95 and @load:next-length &lt;= 12 and @load:next-linked > 51 and @load:nest-depth &lt;= 11"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:under-body = 0 and @load:lead-before &lt;= 16 and @load:item-share > 3"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:italic = 1 and @load:path-copied &lt;= 36"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:stock = 0 and @load:framed = 1 and @load:after-headline &lt;= 225"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-card = 1 and @load:page-in-card &lt;= 5"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:linked &lt;= 20 and @load:path-prose > 7 and @load:after-headline &lt;= 49"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:list = 1 and @load:grandparent-prose-density > 61 and @load:parent-wording > 12"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-news = 0 and @load:outside-main &lt;= 0 and @load:naming &lt;= 0 and @load:parent-wording > 2"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-list = 1 and @load:section-place &lt;= 42 and @load:core-depth > 0 and @load:pick-prose &lt;= 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:lead-after &lt;= 28 and @load:in-pick = 1 and @load:path-length &lt;= 8"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-topic > 9 and @load:next-length &lt;= 106 and @load:in-caption = 0 and @load:after-summary &lt;= 27"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-digits > 15 and @load:in-notice = 0 and @load:core-prose &lt;= 98 and @load:path-linked &lt;= 2"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-in-card &lt;= 93 and @load:after-headline &lt;= 295"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-list = 1 and @load:prose-since-headline > -1 and @load:series-prose &lt;= 64"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-in-card &lt;= 38 and @load:nest-before > 93"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:page-length &lt;= 6700 and @load:item-share &lt;= 6"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:previous-heading &lt;= 3 and @load:page-in-comment > 29 and @load:lead-after &lt;= 32"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:linked &lt;= 59 and @load:page-prose > 1075 and @load:parent-prose-density > 72 and @load:region-prose &lt;= 99"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-slug > 2 and @load:region-linked &lt;= 2 and @load:path-wording &lt;= 40"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:repeat = 0 and @load:page-copied &lt;= 22 and @load:naming > 24"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-slug &lt;= 4 and @load:outside-article > 3 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-item = 1 and @load:path-prose &lt;= 86 and @load:summary-length &lt;= 98"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-in-card &lt;= 12 and @load:among-content &lt;= 0 and @load:naming-lead &lt;= -29"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:framed = 0 and @load:wording > 15"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:repeat = 0 and @load:region-length &lt;= 8660 and @load:region-linked &lt;= 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-digits &lt;= 2 and @load:repeat = 1 and @load:pick-prose &lt;= 19"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-in-article &lt;= 1 and @load:pick-growth &lt;= 5193 and @load:pick-growth > 2610 and @load:headline-length > 46"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:linked > 59 and @load:topic &lt;= 25 and @load:path-topic > 40"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:linked > 23 and @load:in-notice = 0 and @load:path-linked > 86"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:parent-length &lt;= 69 and @load:parent-length > 21 and @load:parent-linked &lt;= 24 and @load:core-growth &lt;= 414"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:heading > 0 and @load:pick-prose &lt;= 31 and @load:after-summary > 39 and @load:summary-prose > 79"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:repeat = 0 and @load:section-place &lt;= 49 and @load:page-copied > 22 and @load:page-naming &lt;= -24"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:lead-after > 0 and @load:in-pick = 0 and @load:after-summary > -1 and @load:wording &lt;= -2"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-slug &lt;= 4 and @load:page-product &lt;= 0 and @load:outside-article &lt;= 3 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:previous-stock = 0 and @load:in-byline = 1 and @load:item-copied > 17"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:next-linked > 22 and @load:page-prices &lt;= 8 and @load:in-quote = 0 and @load:item-copied &lt;= 32"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:grandparent-length > 2667 and @load:stock = 0 and @load:page-framed > 12 and @load:pick-growth > 100"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:prose-after &lt;= 0 and @load:path-sentences &lt;= 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:in-product = 0 and @load:in-panel = 0 and @load:item-copied > 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:in-hidden = 1 and @load:region-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:parent-topic &lt;= 9 and @load:prose-after > 0 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-in-comment > 1 and @load:page-framed &lt;= 65 and @load:path-prose &lt;= 45"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-price &lt;= 20 and @load:echo = 0 and @load:page-in-paragraphs > 74 and @load:page-copied &lt;= 13"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:nest-prose > 26 and @load:headline-length > 76 and @load:path-spread &lt;= 38"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-heading > 3 and @load:path-mean-length > 140"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 22 and @load:grandparent-blocks > 3 and @load:previous-stock = 0 and @load:section-links &lt;= 21"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:page-in-paragraphs > 93 and @load:grandparent-prose &lt;= 74 and @load:item-share > 6"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:plain = 1 and @load:linked &lt;= 48"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:next-length &lt;= 4 and @load:page-in-card &lt;= 98 and @load:page-in-card > 0 and @load:prose-after &lt;= 83"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 88 and @load:path-linked &lt;= 7"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:pick-prose > 83 and @load:path-mean-length &lt;= 119 and @load:page-copied &lt;= 16"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:plain = 0 and @load:linked &lt;= 0 and @load:in-unseen = 0 and @load:item-share &lt;= 5"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-caption = 1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:framed = 0 and @load:echo = 0 and @load:pick-depth > 1 and @load:series-items > 5"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-slug &lt;= 4 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-thread &lt;= 0 and @load:capitals = 0 and @load:page-framed > 65 and @load:page-in-paragraphs &lt;= 93"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-digits > 15 and @load:topic &lt;= 75 and @load:previous-stock = 0 and @load:pick-prose &lt;= 66"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:stock = 0 and @load:framed = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 88 and @load:region-prose > 99 and @load:among-content &lt;= 64 and @load:page-copied &lt;= 53"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:parent-length > 21"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:parent-topic &lt;= 25 and @load:echo = 0 and @load:path-prose &lt;= 81 and @load:page-copied &lt;= 13"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-notice = 0 and @load:series-items &lt;= 5 and @load:path-wording &lt;= 30"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:region-linked &lt;= 2 and @load:after-headline > 49"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:pieces &lt;= 1 and @load:plain = 1 and @load:series-prose > 64"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:pick-growth &lt;= 3995 and @load:prose-since-headline &lt;= 300 and @load:prose-since-headline > -1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-depth &lt;= 3 and @load:prose-after > 25 and @load:outside-main &lt;= 0 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:previous-stock = 0 and @load:in-byline = 0 and @load:item-copied &lt;= 91"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:italic = 0 and @load:pick-growth &lt;= 100 and @load:path-blocks > 5"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:page-in-card &lt;= 53 and @load:page-in-paragraphs > 27 and @load:region-prose-density > 82"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:outside-main &lt;= 0 and @load:naming-lead > -39"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-post = 0 and @load:pick-growth > 153 and @load:path-sentences &lt;= 4"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:grandparent-prose > 74 and @load:region-prose &lt;= 99 and @load:item-share > 6"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:page-in-card > 3 and @load:prose-just-after &lt;= 3 and @load:core-growth &lt;= 1345"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-prose-density > 23 and @load:path-length > 17 and @load:naming > -26"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 0 and @load:previous-linked &lt;= 99 and @load:page-in-article &lt;= 92"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-prose &lt;= 73 and @load:pick-prose > 51 and @load:prose-since-headline > 3903 and @load:page-copied &lt;= 10"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:next-length > 12 and @load:next-linked > 51 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 0 and @load:page-length > 15085 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-digits &lt;= 18 and @load:section-links &lt;= 1 and @load:section-links > 0 and @load:parent-price &lt;= 40"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:section-heading > 1 and @load:in-comment = 1 and @load:pick-growth > 100 and @load:series-prose > 6"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-forum = 0 and @load:linked > 48 and @load:section-length > 593"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-form = 1 and @load:path-mean-length &lt;= 119 and @load:page-naming > -24"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 23 and @load:in-nest = 1 and @load:nest-prose > 26 and @load:path-blocks &lt;= 3"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-slug &lt;= 2 and @load:path-prose-density &lt;= 58 and @load:naming &lt;= -43"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:list = 0 and @load:page-framed &lt;= 19 and @load:page-copied &lt;= 22"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:sentence = 0 and @load:path-sentences &lt;= 94"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-notice = 0 and @load:series-items > 5"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:pieces &lt;= 6 and @load:lead-before > 10 and @load:in-core = 1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:stock = 0 and @load:prose-after > 4"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:pictures &lt;= 0 and @load:grandparent-prose-density &lt;= 85 and @load:grandparent-prose-density > 57 and @load:prose-since-headline > 431"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-heading > 4 and @load:path-prose &lt;= 45 and @load:page-naming &lt;= -6"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:core-growth > 137 and @load:path-blocks &lt;= 22 and @load:item-share &lt;= 3"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:page-in-card &lt;= 21 and @load:lead-after &lt;= 0 and @load:in-pick = 0"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:parent-length &lt;= 12688 and @load:next-linked &lt;= 33 and @load:path-spread > 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-news = 0 and @load:path-prose &lt;= 77 and @load:pick-growth > 100 and @load:prose-since-headline > 753"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:in-description = 0 and @load:page-prose &lt;= 3795"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:core-growth &lt;= 335 and @load:page-copied &lt;= 9 and @load:wording > 15"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-length &lt;= 330 and @load:in-caption = 0 and @load:path-spread > 38"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:nest-prose &lt;= 57 and @load:pick-growth &lt;= 6860 and @load:pick-growth > 5193"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-overlay = 0 and @load:in-section = 0 and @load:page-prose > 4677"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:core-depth > 13 and @load:page-copied > 0"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-depth > 4 and @load:italic = 0 and @load:page-framed > 31 and @load:path-spread &lt;= 96"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-blocks > 287 and @load:in-title = 1 and @load:lead-before &lt;= 11 and @load:prose-since-headline &lt;= 5635"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-linked > 1 and @load:core-growth &lt;= 335 and @load:path-blocks &lt;= 6"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:topic &lt;= 68 and @load:in-header = 1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-single = 0 and @load:page-forum = 0 and @load:page-news = 0 and @load:path-sentences &lt;= 99"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-depth &lt;= 3 and @load:after-headline > -1 and @load:prose-since-headline &lt;= 431 and @load:item-share > 7"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-digits &lt;= 0 and @load:nest-prose &lt;= 84 and @load:item-copied &lt;= 12"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:naming-lead &lt;= -17"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-linked > 3 and @load:region-prose-density > 26 and @load:after-headline &lt;= 49 and @load:wording &lt;= 4"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:echo = 0 and @load:prose-just-after &lt;= 1 and @load:prose-since-headline > 1401 and @load:page-copied > 13"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:parent-length > 12688 and @load:next-linked &lt;= 33 and @load:pick-prose &lt;= 78"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:parent-length > 438 and @load:page-length &lt;= 6700 and @load:section-place > 6 and @load:page-prose > 827"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:section-length > 2980 and @load:nest-prose > 12 and @load:item-copied &lt;= 37"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 22 and @load:grandparent-blocks > 3 and @load:page-in-article &lt;= 32 and @load:item-copied &lt;= 6"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:italic = 0 and @load:in-form = 0 and @load:under-main = 0 and @load:prose-since-headline &lt;= 300"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:in-form = 0 and @load:core-depth > 4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:italic = 0 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:grandparent-prose-density > 85 and @load:pick-growth > 127 and @load:series-prose > 89"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-slug &lt;= 10 and @load:italic = 0 and @load:after-summary > -1 and @load:summary-prose &lt;= 79"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:in-caption = 0 and @load:prose-since-headline &lt;= 431 and @load:wording > -11"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 88 and @load:item-linked > 99"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:item-share &lt;= 1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:echo = 0 and @load:headline-length > 97 and @load:path-sentences &lt;= 96 and @load:item-copied > 44"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:after-headline > 39 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:prose-after &lt;= 1 and @load:nest-prose &lt;= 93 and @load:path-linked > 7"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:italic = 0 and @load:prose-since-headline &lt;= 431 and @load:wording > -6"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:section-stock = 1 and @load:section-linked &lt;= 0"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-depth &lt;= 3 and @load:pieces &lt;= 1 and @load:parent-topic &lt;= 25 and @load:core-prose &lt;= 40"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:linked &lt;= 20 and @load:section-heading &lt;= 3 and @load:after-headline &lt;= 49"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:prose-after &lt;= 97 and @load:pick-growth &lt;= 153 and @load:nest-before > 72 and @load:prose-since-headline &lt;= 3903"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-thread &lt;= 0 and @load:region-linked > 21 and @load:in-byline = 0 and @load:path-sentences > 8"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:echo = 0 and @load:core-growth &lt;= 414 and @load:item-copied &lt;= 44 and @load:parent-wording &lt;= 17"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:division = 0 and @load:pictures &lt;= 0 and @load:in-review = 0 and @load:series-prose > 27"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:prose-after &lt;= 97 and @load:outside-main &lt;= 4 and @load:nest-before &lt;= 72 and @load:prose-since-headline &lt;= 3903"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:naming-lead > -7 and @load:wording > -1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:outside-main &lt;= 0 and @load:nest-before &lt;= 93 and @load:path-length > 2"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:next-length > 43 and @load:next-linked > 51 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:after-headline &lt;= 49 and @load:wording &lt;= 4"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-digits &lt;= 22 and @load:section-length &lt;= 593 and @load:pick-prose &lt;= 83"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:under-main = 1 and @load:core-depth &lt;= 4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:prose-since-headline &lt;= 431 and @load:series-items &lt;= 2 and @load:naming > -52 and @load:wording &lt;= 33"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:section-place &lt;= 6 and @load:core-prose &lt;= 87 and @load:path-spread &lt;= 96"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:in-notice = 0 and @load:page-prose > 827 and @load:prose-just-after > 13"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 4 and @load:page-single = 1 and @load:path-length &lt;= 74"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:length &lt;= 146 and @load:in-hidden = 0 and @load:nest-growth > 1457 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:core-prose &lt;= 71 and @load:summary-length > 75 and @load:path-mean-length > 140"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:core-growth &lt;= 414 and @load:path-length &lt;= 35 and @load:path-wording &lt;= 10"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-length &lt;= 6700 and @load:section-place &lt;= 6 and @load:page-prose > 827"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:echo = 0 and @load:page-copied &lt;= 39 and @load:page-copied > 13 and @load:item-share > 2"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:summary-prose &lt;= 100 and @load:naming &lt;= -52"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:full-stop = 0 and @load:page-prices &lt;= 12"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:pick-prose &lt;= 83 and @load:path-mean-length &lt;= 119 and @load:path-wording > 27"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:parent-topic > 9 and @load:next-length > 106 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:region-linked &lt;= 1 and @load:path-sentences > 71 and @load:page-copied > 8"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 21 and @load:page-product > 0 and @load:item-copied > 25"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-slug &lt;= 12 and @load:page-in-paragraphs > 84 and @load:prose-after &lt;= 98 and @load:headline-prose > 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:topic > 25 and @load:section-links > 2 and @load:path-spread &lt;= 34 and @load:item-linked > 9"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:boxes-after > 6 and @load:grandparent-prose-density &lt;= 83 and @load:item-share > 5"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:region-linked &lt;= 36 and @load:parent-prose &lt;= 20 and @load:outside-main > 0 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-forum = 0 and @load:region-blocks > 24 and @load:section-length > 593 and @load:path-spread > 38"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:under-main = 0"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:next-linked > 16 and @load:summary-prose > 83 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-in-card &lt;= 38 and @load:lead-after &lt;= 0"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:italic = 0 and @load:page-prose > 1858 and @load:prose-before > 0 and @load:prose-since-headline > 300"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-length > 6317 and @load:stock = 0 and @load:lead-after > 0 and @load:page-naming &lt;= -32"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:core-growth > 100 and @load:path-length &lt;= 62 and @load:path-length > 35"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:plain = 0 and @load:in-nest = 1 and @load:path-sentences &lt;= 6"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-depth &lt;= 3 and @load:italic = 0 and @load:item-copied &lt;= 10"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:core-prose > 84 and @load:path-spread &lt;= 78"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 2667 and @load:stock = 0 and @load:core-growth > 448 and @load:pick-growth > 100"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:headline-length > 98 and @load:prose-since-headline > 431 and @load:wording > -11"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:copies &lt;= 10 and @load:path-topic &lt;= 99 and @load:prose-after > 1 and @load:path-linked > 7"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:stock = 0 and @load:prose-after > 4 and @load:nest-prose > 26 and @load:pick-depth > 2"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:in-item = 1 and @load:nest-growth &lt;= 7502 and @load:path-wording &lt;= 44"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:grandparent-blocks > 25 and @load:page-length &lt;= 6700 and @load:page-in-paragraphs &lt;= 88 and @load:item-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:repeat = 0 and @load:list = 0 and @load:page-copied &lt;= 22 and @load:item-copied &lt;= 32"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:prose-before &lt;= 71 and @load:after-summary > -1 and @load:page-naming > -20"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:list = 0 and @load:grandparent-prose-density > 83 and @load:nest-growth &lt;= 153"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:region-linked &lt;= 1 and @load:pick-growth &lt;= 5193 and @load:pick-prose > 19"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:boxes-after &lt;= 0 and @load:page-in-paragraphs &lt;= 83 and @load:item-share > 2"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-digits &lt;= 21 and @load:page-product &lt;= 0 and @load:bold = 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:pieces > 1 and @load:next-length &lt;= 43 and @load:in-header = 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:path-prose > 45 and @load:path-prose-density > 58 and @load:nest-before &lt;= 96 and @load:naming > -22"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:section-heading &lt;= 4 and @load:in-byline = 0 and @load:headline-length > 95"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:region-blocks &lt;= 49 and @load:in-unseen = 0 and @load:item-share &lt;= 3"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:region-linked > 5 and @load:section-heading &lt;= 3 and @load:in-content = 0 and @load:series-items &lt;= 5"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:topic &lt;= 12 and @load:under-main = 0 and @load:prose-after > 2 and @load:outside-article &lt;= 8"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-slug &lt;= 1 and @load:page-in-card &lt;= 21 and @load:pick-growth > 100 and @load:path-spread &lt;= 5"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:in-content = 0 and @load:in-post = 0 and @load:core-depth &lt;= 13"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:section-stock = 0 and @load:section-linked &lt;= 0 and @load:parent-prose &lt;= 75 and @load:path-sentences &lt;= 94"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 25 and @load:lead-before &lt;= 10"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 3 and @load:grandparent-linked > 0 and @load:in-overlay = 0 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:page-manual = 0 and @load:topic &lt;= 12 and @load:path-length &lt;= 66"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:parent-prose &lt;= 87 and @load:parent-prose > 7 and @load:lead-after &lt;= 8 and @load:after-summary &lt;= 6"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:clauses &lt;= 6 and @load:italic = 0 and @load:in-caption = 0 and @load:pick-growth > 100"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:region-prose-density > 5 and @load:pick-growth &lt;= 2610"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 73 and @load:in-item = 0 and @load:page-in-paragraphs > 88 and @load:page-prose &lt;= 1075"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:pieces > 1 and @load:parent-blocks > 5 and @load:path-spread &lt;= 78 and @load:path-sentences > 4"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:echo = 1 and @load:path-mean-length > 71"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:section-length &lt;= 2980 and @load:section-links &lt;= 21 and @load:nest-prose > 12"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:page-digits &lt;= 2 and @load:repeat = 0 and @load:page-copied &lt;= 22"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-forum = 0 and @load:linked &lt;= 48 and @load:section-length > 593 and @load:item-linked > 9"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-list = 0 and @load:pictures > 0 and @load:section-place &lt;= 42 and @load:core-depth > 0"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:parent-linked > 3 and @load:region-length > 4946 and @load:path-spread &lt;= 96"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:in-faq = 0 and @load:page-in-paragraphs > 2 and @load:prose-after &lt;= 25 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:pieces &lt;= 3 and @load:next-linked &lt;= 22 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:page-digits > 6 and @load:after-headline > 39 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:grandparent-blocks > 25 and @load:boxes-after &lt;= 6 and @load:lead-after &lt;= 12 and @load:item-share > 5"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 58"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:region-blocks > 287 and @load:pick-growth &lt;= 2610"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:linked &lt;= 59 and @load:grandparent-prose-density &lt;= 85 and @load:region-prose-density > 69"><setContent name="Text" content="$own" weight="0.01"/></whenever>
      <whenever test="@load:in-unseen = 0 and @load:headline-length &lt;= 56 and @load:path-mean-length &lt;= 100 and @load:item-share > 5"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:in-comment = 0"><setContent name="Text" content="$own" weight="0.01"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 22 and @load:grandparent-blocks > 3 and @load:previous-stock = 0"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 23 and @load:in-nest = 0 and @load:nest-prose > 26"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:section-heading > 3 and @load:page-in-comment &lt;= 29 and @load:region-prose-density > 86"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
    </check>
  </rule>
</rules>
