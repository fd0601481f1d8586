<!-- Written by benchmarks/content/fit.py. Rules written by hand belong in content.rules.xml. -->
<rules xmlns="http://www.essepuntato.it/Rules" xmlns:load="http://www.essepuntato.it/PMLLoad">
  <plugin name="blocks"/>
  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <setContent name="Text" content="$own" weight="0.11"/>
    <check>
      <whenever test="@load:section-length > 14785 and @load:in-item = 1 and @load:under-post = 1 and @load:core-growth &lt;= 380"><setContent name="Text" content="$own" weight="-0.58"/></whenever>
      <whenever test="@load:previous-stock = 1 and @load:core-depth &lt;= 0"><setContent name="Text" content="$own" weight="-0.43"/></whenever>
      <whenever test="@load:framed = 1"><setContent name="Text" content="$own" weight="-0.41"/></whenever>
      <whenever test="@load:italic = 1 and @load:pick-growth &lt;= 172"><setContent name="Text" content="$own" weight="-0.40"/></whenever>
      <whenever test="@load:page-slug > 13 and @load:region-prose > 99 and @load:region-prose-density > 87"><setContent name="Text" content="$own" weight="-0.39"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:in-main = 1 and @load:nest-depth > 19"><setContent name="Text" content="$own" weight="-0.38"/></whenever>
      <whenever test="@load:page-slug &lt;= 1 and @load:pick-growth > 10024 and @load:path-length > 69"><setContent name="Text" content="$own" weight="-0.37"/></whenever>
      <whenever test="@load:core-prose &lt;= 22 and @load:in-pick = 1 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.36"/></whenever>
      <whenever test="@load:page-manual = 0"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:cut-off = 1"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:page-in-comment > 93 and @load:page-framed &lt;= 11 and @load:page-prose > 5440 and @load:series-prose &lt;= 91"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:page-framed > 49 and @load:path-blocks > 18 and @load:path-length > 34 and @load:path-spread > 55"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:previous-stock = 0 and @load:in-notice = 1 and @load:path-mean-length > 184"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:italic = 0 and @load:page-prices > 69 and @load:path-mean-length &lt;= 92 and @load:series-items > 34"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:page-copied > 75 and @load:series-items &lt;= 1 and @load:item-copied &lt;= 99"><setContent name="Text" content="$own" weight="0.31"/></whenever>
      <whenever test="@load:section-stock = 1"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:italic = 0 and @load:bold = 1 and @load:path-sentences > 33"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:list = 1 and @load:parent-prose-density > 77"><setContent name="Text" content="$own" weight="0.30"/></whenever>
      <whenever test="@load:page-news = 1 and @load:summary-prose > 40 and @load:naming &lt;= 11"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:length > 160 and @load:after-summary > 6 and @load:summary-length > 39 and @load:summary = 1"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:italic = 1 and @load:path-sentences > 49"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:repeat = 0 and @load:italic = 0"><setContent name="Text" content="$own" weight="0.28"/></whenever>
      <whenever test="@load:in-title = 1 and @load:page-copied > 75"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:linked > 45 and @load:path-length > 52 and @load:item-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:page-single = 0 and @load:in-header = 1 and @load:summary-length &lt;= 94 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:page-length > 5172 and @load:nest-depth > 21 and @load:item-share > 42"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:list = 1 and @load:in-pitch = 0 and @load:under-main = 1 and @load:parent-wording > 18"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 0 and @load:path-topic &lt;= 40 and @load:grandparent-prose-density > 80 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:bold = 1 and @load:path-length > 14"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:prose-after &lt;= 0 and @load:headline-prose &lt;= 97 and @load:path-length > 65 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:page-framed > 11 and @load:core-prose &lt;= 99 and @load:path-spread > 129"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:under-article = 0 and @load:parent-prose > 88 and @load:item-linked &lt;= 1"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:sentence = 1 and @load:naming > -1 and @load:naming-lead > -23"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:page-framed > 32 and @load:headline-length &lt;= 79 and @load:path-mean-length > 538"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:naming &lt;= -19"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:core-prose > 32"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:section-linked > 73 and @load:in-comment = 1 and @load:page-in-paragraphs &lt;= 16 and @load:nest-prose > 34"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:stock = 0 and @load:path-prose > 89"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:page-digits > 17 and @load:under-body = 0 and @load:path-spread > 85"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:region-linked > 44 and @load:nest-growth > 246 and @load:summary = 1 and @load:path-length &lt;= 14"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:table = 0 and @load:nest-growth &lt;= 100 and @load:nest-depth &lt;= 0"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:section-length > 1075 and @load:headline-length &lt;= 92 and @load:headline-length > 88 and @load:path-blocks > 38"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:section-length > 710 and @load:region-prose-density &lt;= 74 and @load:summary = 1 and @load:path-length > 14"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:naming &lt;= -22"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:outside-article > 9 and @load:among-content &lt;= 18"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:heading > 2 and @load:topic > 43 and @load:in-article = 0"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:in-content = 0 and @load:core-depth &lt;= 18"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:page-product > 2 and @load:headline-length &lt;= 69 and @load:series-items > 2"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-news = 0 and @load:series-items > 25"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:in-pick = 0 and @load:pick-prose > 11 and @load:path-length > 42"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:section-stock = 0 and @load:outside-main > 1 and @load:core-growth &lt;= 605"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:section-heading > 2 and @load:section-linked &lt;= 69 and @load:page-in-comment > 29 and @load:series-items > 9"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-single = 1 and @load:nest-prose &lt;= 48 and @load:prose-since-headline > 2183"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:stock = 0 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-single = 1 and @load:page-prose > 3845 and @load:path-length > 47"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-prices > 69 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-news = 1 and @load:summary-prose > 40 and @load:path-linked > 3 and @load:naming > 11"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:path-topic > 20 and @load:pick-growth &lt;= 100 and @load:summary = 1 and @load:path-spread > 4"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:section-length &lt;= 1689 and @load:nest-growth > 183 and @load:series-prose > 98 and @load:page-naming &lt;= -29"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-in-article > 98 and @load:item-share > 42 and @load:item-linked &lt;= 0"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:in-hidden = 1"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 58"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-in-article > 35 and @load:prose-after &lt;= 1 and @load:nest-depth > 0 and @load:path-length > 42"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 2 and @load:parent-prose-density > 79 and @load:grandparent-prose > 98 and @load:region-prose-density &lt;= 63"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:in-article = 1 and @load:page-prose &lt;= 1541 and @load:page-prose > 955 and @load:page-naming > 6"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-product > 0 and @load:parent-prose > 70"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:core-growth &lt;= 100 and @load:nest-prose &lt;= 13 and @load:pick-depth > 11"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:section-place > 32 and @load:path-price > 78 and @load:page-in-paragraphs &lt;= 24"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-article = 0 and @load:pick-depth > 11 and @load:headline-length &lt;= 88 and @load:page-naming > 6"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-naming > -29"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:prose-since-headline &lt;= 2183 and @load:after-summary &lt;= -1"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-news = 1 and @load:parent-linked > 4 and @load:summary-length &lt;= 39 and @load:summary = 1"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:in-core = 1"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:in-caption = 0 and @load:under-article = 0 and @load:core-depth &lt;= 18"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:heading > 0 and @load:lead-after > 0"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-title = 1 and @load:after-headline &lt;= 12 and @load:path-copied > 99 and @load:page-copied &lt;= 75"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:under-post = 1 and @load:nest-before &lt;= 96 and @load:page-copied > 13"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-digits > 10 and @load:in-title = 1 and @load:summary-prose &lt;= 93"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-content = 1 and @load:summary = 1 and @load:path-length > 30"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:core-depth > 22 and @load:naming-lead > -11"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-length > 5637 and @load:core-prose &lt;= 94 and @load:after-headline > 218 and @load:item-share > 78"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:linked &lt;= 24 and @load:path-prose > 7 and @load:pick-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-article > 0 and @load:framed = 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:repeat = 0 and @load:heading > 1"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:region-linked > 44 and @load:nest-growth &lt;= 246 and @load:summary = 1 and @load:path-length &lt;= 14"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:path-prose &lt;= 17 and @load:naming &lt;= -39"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:section-stock = 0 and @load:section-linked > 92 and @load:core-growth > 605"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:page-product > 2 and @load:under-main = 0 and @load:parent-wording &lt;= 28"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:in-notice = 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-single = 1 and @load:echo = 0 and @load:summary-prose &lt;= 90"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:grandparent-prose &lt;= 94 and @load:nest-growth &lt;= 148 and @load:prose-since-headline > 4659 and @load:path-sentences > 67"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:section-length > 14785 and @load:pick-prose &lt;= 2"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:summary-prose &lt;= 3 and @load:path-sentences > 99"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:path-topic &lt;= 99 and @load:path-topic > 67 and @load:core-depth &lt;= 22"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:in-product = 1 and @load:prose-after > 51 and @load:pick-growth > 8028"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:page-prices > 42 and @load:under-body = 1 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-hidden = 0 and @load:page-prose &lt;= 775 and @load:outside-article &lt;= 9 and @load:path-spread > 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:section-heading > 3 and @load:core-depth > 10 and @load:nest-growth &lt;= 578"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:italic = 0 and @load:page-prices &lt;= 69 and @load:series-items > 34"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:path-topic > 9 and @load:section-length &lt;= 5648 and @load:page-prices > 50 and @load:under-content = 1"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:parent-prose > 27 and @load:prose-before > 6 and @load:summary = 1"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:plain = 0 and @load:prose-before &lt;= 6 and @load:summary = 1"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:parent-linked &lt;= 24 and @load:summary-prose &lt;= 22 and @load:summary-prose > 3 and @load:item-linked > 44"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-card = 1 and @load:core-growth > 605"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:summary = 1 and @load:path-length &lt;= 30 and @load:path-spread &lt;= 95 and @load:item-linked &lt;= 44"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:section-length &lt;= 1075 and @load:outside-article-body > 4"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:page-prose > 503 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:heading > 0 and @load:in-core = 0 and @load:core-prose > 50"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:nest-growth &lt;= 1132"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-in-comment > 29 and @load:nest-growth &lt;= 402 and @load:path-spread > 48 and @load:series-items &lt;= 6"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:length > 79 and @load:section-heading &lt;= 1 and @load:section-length > 1689 and @load:page-naming &lt;= -29"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-in-paragraphs &lt;= 33 and @load:region-prose-density > 63"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:list = 1 and @load:page-framed &lt;= 1 and @load:page-naming > -23"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:italic = 0 and @load:nest-prose > 98 and @load:naming-lead > -17"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:page-prices > 50 and @load:prose-since-headline > 319 and @load:path-mean-length > 341"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:list = 0 and @load:path-blocks > 98"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:italic = 0 and @load:page-prose > 13531 and @load:nest-prose &lt;= 98 and @load:page-naming &lt;= -18"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:list = 1 and @load:page-in-paragraphs &lt;= 2 and @load:grandparent-prose &lt;= 98 and @load:path-length &lt;= 27"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-thread &lt;= 1 and @load:in-byline = 1 and @load:nest-prose &lt;= 43 and @load:after-summary &lt;= 148"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-product &lt;= 1 and @load:in-header = 0 and @load:prose-after &lt;= 56 and @load:nest-depth > 19"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-article = 1 and @load:page-prose &lt;= 503"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:under-main = 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:core-growth &lt;= 380 and @load:core-growth > 334"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-faq = 1 and @load:nest-growth > 485 and @load:item-copied &lt;= 9"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-prices &lt;= 50 and @load:lead-after &lt;= 17 and @load:headline-length &lt;= 88 and @load:path-length > 17"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 1 and @load:region-linked &lt;= 44 and @load:summary = 1 and @load:path-length &lt;= 14"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:length > 160 and @load:summary-prose &lt;= 93 and @load:series-prose > 52"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:region-linked &lt;= 13 and @load:parent-topic > 99 and @load:section-place &lt;= 37 and @load:in-faq = 1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-digits > 1 and @load:nest-before > 92"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-slug > 5 and @load:linked &lt;= 30 and @load:parent-prose-density > 69 and @load:summary = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:region-linked &lt;= 31 and @load:page-in-paragraphs &lt;= 6 and @load:item-share > 42 and @load:item-linked > 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:table = 1 and @load:after-headline &lt;= 56"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-in-comment > 42 and @load:item-copied > 24"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-digits > 12 and @load:pick-depth > 11 and @load:page-naming &lt;= 6 and @load:page-naming > -23"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-prices &lt;= 50 and @load:page-prices > 14 and @load:under-post = 1 and @load:series-prose &lt;= 2"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 2 and @load:grandparent-prose &lt;= 98 and @load:path-length > 27 and @load:item-copied > 99"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:table = 1 and @load:prose-before > 52 and @load:nest-prose &lt;= 61"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:repeat = 1 and @load:heading &lt;= 1 and @load:region-prose-density > 7 and @load:core-prose > 32"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:prose-after &lt;= 1 and @load:core-growth &lt;= 100 and @load:pick-depth &lt;= 11 and @load:nest-before > 96"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-thread > 1 and @load:division = 1 and @load:path-prose-density > 32"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-product > 0 and @load:previous-stock = 0 and @load:in-notice = 0 and @load:after-headline > 56"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:prose-after > 0 and @load:path-length > 65 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:plain = 1 and @load:page-prose &lt;= 955 and @load:headline-prose &lt;= 93"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:table = 1 and @load:previous-linked > 81 and @load:section-place &lt;= 103"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-single = 0 and @load:heading &lt;= 0 and @load:path-prose > 61 and @load:item-share > 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:table = 1 and @load:prose-before &lt;= 52"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-product > 0 and @load:parent-topic > 65 and @load:wording > -15"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:length > 186 and @load:grandparent-prose > 94 and @load:prose-after > 5 and @load:nest-growth &lt;= 148"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:nest-growth &lt;= 119"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:list = 1 and @load:under-post = 1 and @load:parent-prose-density &lt;= 77 and @load:prose-before &lt;= 94"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:previous-stock = 0 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:plain = 0 and @load:grandparent-linked > 13 and @load:topic > 72 and @load:headline-prose &lt;= 93"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:linked &lt;= 18 and @load:in-caption = 0 and @load:under-article = 1 and @load:core-depth &lt;= 18"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:heading > 1 and @load:parent-prose > 88 and @load:path-length &lt;= 65 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:nest-depth &lt;= 19 and @load:nest-depth > 4 and @load:page-copied > 58"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 80 and @load:summary-prose &lt;= 86"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:length > 160 and @load:framed = 0 and @load:path-prose > 28 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-pick = 1 and @load:nest-before &lt;= 92 and @load:naming > -22 and @load:path-wording > 11"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-product > 2 and @load:summary-prose > 93 and @load:path-sentences > 71 and @load:series-prose > 91"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-news = 0 and @load:path-price > 0 and @load:page-in-article > 15 and @load:item-linked > 24"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:page-in-paragraphs &lt;= 2 and @load:path-spread > 0 and @load:path-copied > 82"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-digits &lt;= 15 and @load:boxes-after &lt;= 6 and @load:in-notice = 0 and @load:path-length > 89"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:linked > 45 and @load:region-prose-density > 53 and @load:path-sentences > 51"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-length > 24 and @load:naming > -1 and @load:naming-lead > -23"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-list > 0 and @load:section-links &lt;= 9 and @load:nest-growth &lt;= 119"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:linked &lt;= 27 and @load:page-in-article > 99"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-single = 1 and @load:section-heading &lt;= 3 and @load:in-nest = 0 and @load:summary-prose > 88"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-in-card > 93 and @load:page-copied > 58"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:naming-lead &lt;= -23"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-prose > 364 and @load:prose-after &lt;= 14"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-slug &lt;= 13 and @load:page-product &lt;= 2 and @load:page-framed &lt;= 1 and @load:core-depth &lt;= 11"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-list > 0 and @load:length > 341 and @load:parent-prose > 1 and @load:summary = 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-news = 1 and @load:sentence = 0 and @load:page-prose > 364 and @load:prose-after > 14"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:page-framed > 82 and @load:parent-prose-density &lt;= 42 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-slug > 11 and @load:series-prose &lt;= 93 and @load:series-prose > 34"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:list = 0 and @load:topic > 20 and @load:page-framed &lt;= 1 and @load:page-naming > -23"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:in-form = 1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:italic = 0 and @load:length > 139 and @load:pick-depth &lt;= 1 and @load:path-wording > -12"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-slug &lt;= 5 and @load:page-product > 0 and @load:prose-since-headline > 416 and @load:path-blocks > 59"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:page-framed &lt;= 77 and @load:path-blocks > 18 and @load:wording > -15"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:linked &lt;= 21 and @load:path-price &lt;= 16 and @load:in-pitch = 0 and @load:echo = 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-single = 1 and @load:heading &lt;= 0 and @load:pick-depth > 11 and @load:item-share > 1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-thread &lt;= 0 and @load:grandparent-prose &lt;= 82 and @load:grandparent-prose > 50 and @load:path-blocks > 14"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:section-heading > 3 and @load:under-post = 0 and @load:nest-prose > 30"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:table = 0 and @load:page-in-card &lt;= 99 and @load:core-depth &lt;= 22 and @load:core-depth > 21"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:core-growth &lt;= 10526"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:summary-prose > 22 and @load:path-length &lt;= 27 and @load:page-naming &lt;= -29"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-digits > 6 and @load:page-framed &lt;= 13 and @load:pick-prose &lt;= 73 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:path-prose-density > 58 and @load:in-pick = 1 and @load:nest-before &lt;= 86"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:naming-lead > -1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:in-header = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:sentence = 0 and @load:in-nest = 1 and @load:naming > -19"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-depth > 4 and @load:table = 0 and @load:path-topic &lt;= 25 and @load:section-linked &lt;= 73"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-slug > 11 and @load:series-prose &lt;= 95 and @load:series-prose > 93"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-topic > 20 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-in-comment &lt;= 42 and @load:path-spread > 73 and @load:item-copied > 24"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-length &lt;= 10482 and @load:in-description = 1 and @load:parent-prose-density &lt;= 24 and @load:series-prose &lt;= 34"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-framed &lt;= 13 and @load:page-prose &lt;= 3845"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-news = 0 and @load:repeat = 0 and @load:page-copied > 28"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:section-links &lt;= 4 and @load:item-copied > 99"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:italic = 0 and @load:echo = 0 and @load:nest-prose &lt;= 30 and @load:series-items &lt;= 34"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:parent-linked > 24 and @load:summary-prose &lt;= 22 and @load:summary-prose > 3"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:table = 0 and @load:in-comment = 1 and @load:nest-before &lt;= 32"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:stock = 1 and @load:path-topic > 12"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:prose-before &lt;= 90 and @load:nest-growth &lt;= 951 and @load:pick-depth > 16"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:parent-prose &lt;= 99 and @load:after-headline &lt;= 218 and @load:page-naming &lt;= 21 and @load:parent-wording > 48"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:summary-prose > 93 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 2 and @load:grandparent-prose > 98 and @load:region-prose-density &lt;= 63"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-thread &lt;= 1 and @load:in-byline = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:prose-after &lt;= 0 and @load:headline-prose > 97 and @load:path-length > 65 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-framed &lt;= 1 and @load:summary = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:table = 1 and @load:path-topic > 20"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:linked &lt;= 0 and @load:in-caption = 0 and @load:parent-prose > 91 and @load:in-core = 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:list = 1 and @load:page-prices > 1 and @load:in-description = 0 and @load:path-mean-length > 184"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:italic = 0 and @load:echo = 1 and @load:path-mean-length > 70 and @load:series-items &lt;= 34"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-main = 1 and @load:in-product = 0 and @load:nest-growth &lt;= 951 and @load:pick-depth &lt;= 18"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-in-paragraphs &lt;= 2 and @load:grandparent-prose &lt;= 98 and @load:path-length > 27 and @load:item-copied &lt;= 99"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:linked > 2 and @load:path-linked &lt;= 7 and @load:wording &lt;= 33"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:linked &lt;= 45 and @load:after-headline &lt;= 39 and @load:path-spread > 23 and @load:item-linked &lt;= 99"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:repeat = 1 and @load:path-sentences > 60"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:pick-depth &lt;= 5 and @load:path-blocks > 14 and @load:path-length > 61 and @load:item-share > 7"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:parent-prose-density > 69"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:parent-topic &lt;= 32 and @load:path-length > 75"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:heading > 1 and @load:boxes-after > 6 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-slug &lt;= 5 and @load:page-digits &lt;= 10 and @load:page-product &lt;= 0 and @load:outside-article &lt;= 1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:repeat = 1 and @load:parent-prose-density > 5"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:stock = 0 and @load:in-overlay = 0 and @load:page-in-card > 19 and @load:path-prose &lt;= 89"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-review = 0"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-in-article &lt;= 98 and @load:series-items > 6 and @load:item-share > 42 and @load:item-linked &lt;= 0"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-slug > 11 and @load:under-content = 1 and @load:prose-just-after &lt;= 3 and @load:prose-after &lt;= 1"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:lead-after &lt;= 25 and @load:pick-prose > 11"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:path-prose > 73 and @load:in-nest = 1 and @load:wording > 18"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:sentence = 1 and @load:repeat = 0 and @load:italic = 0 and @load:after-headline &lt;= 39"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:plain = 1 and @load:linked &lt;= 45 and @load:parent-topic > 3 and @load:region-prose-density > 5"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-digits &lt;= 8 and @load:path-topic > 4 and @load:page-in-comment > 29 and @load:nest-growth > 402"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:under-main = 0 and @load:nest-depth &lt;= 3"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-slug > 5 and @load:path-wording > 36"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:under-post = 1 and @load:parent-prose-density &lt;= 42 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:plain = 1 and @load:path-length &lt;= 37"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:naming-lead &lt;= -27"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:linked &lt;= 24 and @load:parent-topic > 3 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:path-price &lt;= 112 and @load:path-price > 16 and @load:in-pitch = 0 and @load:page-framed &lt;= 32"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-article > 1 and @load:in-notice = 0 and @load:in-core = 0"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-length > 9034 and @load:in-header = 0 and @load:summary-length &lt;= 94 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:section-heading &lt;= 3 and @load:summary-prose &lt;= 88 and @load:path-wording > 11"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-slug &lt;= 0 and @load:page-digits > 11 and @load:in-hidden = 0"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:parent-prose-density &lt;= 14 and @load:core-prose &lt;= 40"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-single = 0 and @load:next-linked &lt;= 23 and @load:in-review = 0 and @load:nest-growth > 148"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:boxes-after > 6 and @load:path-topic &lt;= 60 and @load:path-topic > 7"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-panel = 1 and @load:page-naming > 21"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-news = 0 and @load:path-copied &lt;= 0 and @load:series-items &lt;= 25 and @load:series-items > 4"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-article > 1 and @load:page-prose &lt;= 7899"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:section-links > 7 and @load:under-product = 1 and @load:series-prose &lt;= 94 and @load:parent-wording &lt;= 44"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:section-place &lt;= 32 and @load:in-product = 1 and @load:page-framed > 7 and @load:nest-before &lt;= 99"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-single = 0 and @load:page-in-card > 39 and @load:page-prose > 364 and @load:prose-after &lt;= 14"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:section-heading &lt;= 3 and @load:in-pitch = 0 and @load:prose-since-headline > -1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:nest-prose &lt;= 76 and @load:series-items > 24"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:list = 1 and @load:in-product = 1 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-section = 0 and @load:page-naming > -35"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-product = 1 and @load:pick-prose &lt;= 64 and @load:series-items > 4"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:page-prices &lt;= 42 and @load:under-body = 1 and @load:pick-growth > 6451"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:in-content = 1 and @load:prose-before > 13 and @load:core-depth &lt;= 22"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:stock = 1 and @load:pick-growth &lt;= 348"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:under-body = 1 and @load:after-summary > 241 and @load:path-sentences > 93"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-topic &lt;= 12 and @load:in-card = 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:under-product = 1 and @load:nest-prose &lt;= 80 and @load:series-prose > 94 and @load:parent-wording &lt;= 44"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:section-linked > 73 and @load:in-comment = 1 and @load:nest-prose > 34"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:core-depth > 18 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-price > 16 and @load:pick-depth &lt;= 1 and @load:headline-length &lt;= 98"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:repeat = 1 and @load:length > 90"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-topic &lt;= 23 and @load:in-pitch = 0 and @load:under-main = 0 and @load:page-copied &lt;= 30"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:linked &lt;= 30 and @load:parent-prose-density > 69 and @load:summary = 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:region-prose &lt;= 79 and @load:core-growth &lt;= 100 and @load:nest-prose > 13 and @load:pick-depth > 11"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:in-overlay = 1 and @load:core-prose &lt;= 85"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:in-form = 0 and @load:prose-before &lt;= 41"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-slug &lt;= 4 and @load:naming &lt;= -22 and @load:path-wording > 3"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:in-main = 1 and @load:path-prose &lt;= 2 and @load:nest-depth &lt;= 19"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:sentence = 1 and @load:list = 0 and @load:parent-prose-density > 49 and @load:path-blocks &lt;= 98"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:prose-before &lt;= 72 and @load:path-wording > -2"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:italic = 0 and @load:next-linked > 49 and @load:region-prose-density > 0 and @load:nest-prose > 30"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:section-place &lt;= 130 and @load:page-prices &lt;= 50 and @load:in-product = 1 and @load:page-prose &lt;= 1803"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-single = 1 and @load:page-prose > 503 and @load:prose-after &lt;= 26"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-framed > 5 and @load:prose-before > 90 and @load:page-copied > 8"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:next-linked > 23 and @load:in-review = 0 and @load:page-in-article > 9 and @load:item-linked > 99"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-prices > 50 and @load:prose-since-headline &lt;= 237"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:core-growth > 380 and @load:nest-growth > 639 and @load:headline-length &lt;= 95 and @load:headline-length > 69"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:in-main = 0 and @load:page-naming &lt;= -29 and @load:path-wording &lt;= 34"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:list = 1 and @load:section-length &lt;= 3699 and @load:nest-prose > 76 and @load:series-items &lt;= 12"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:repeat = 0 and @load:section-place &lt;= 1 and @load:nest-growth > 809 and @load:item-copied &lt;= 24"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:grandparent-linked > 57 and @load:page-copied &lt;= 4"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:page-thread > 1 and @load:region-prose > 25"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:core-prose > 32 and @load:summary-length &lt;= 89"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:page-in-paragraphs &lt;= 2 and @load:path-spread > 0 and @load:path-copied &lt;= 82"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:path-price > 16 and @load:in-pitch = 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:series-items &lt;= 4 and @load:item-first = 1 and @load:wording > 36"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:length > 139 and @load:section-length > 1075 and @load:headline-length &lt;= 88"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:parent-prose-density > 95 and @load:item-share > 84"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-prices &lt;= 1 and @load:region-prose &lt;= 99 and @load:path-prose-density > 91"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-news = 0 and @load:framed = 0 and @load:wording > -4"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:lead-after &lt;= 1 and @load:prose-before > 72 and @load:prose-since-headline > 319"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-framed > 44 and @load:parent-prose > 99 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-topic &lt;= 20 and @load:page-prices &lt;= 8 and @load:page-in-card &lt;= 39"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:in-hidden = 0 and @load:page-in-article &lt;= 0 and @load:core-prose > 32"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-prose > 503 and @load:prose-after > 26 and @load:after-headline &lt;= -1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:section-linked > 73 and @load:parent-prose-density > 49 and @load:nest-prose &lt;= 34"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-prices > 50 and @load:lead-after &lt;= 17 and @load:headline-length &lt;= 88"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-slug &lt;= 5 and @load:page-product > 0 and @load:prose-since-headline > 416"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:list = 1 and @load:summary-length > 91 and @load:page-naming > 6"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:sentence = 1 and @load:heading &lt;= 0 and @load:bold = 0 and @load:summary-length &lt;= 48"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 6 and @load:in-byline = 0 and @load:path-sentences > 93 and @load:page-copied &lt;= 7"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-thread > 0 and @load:grandparent-prose &lt;= 82 and @load:path-blocks > 14"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:under-product = 0 and @load:page-in-comment > 34 and @load:nest-prose &lt;= 56"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-prose &lt;= 17 and @load:prose-before &lt;= 87 and @load:naming > -39 and @load:path-wording &lt;= 3"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:under-product = 1 and @load:page-framed &lt;= 82 and @load:pick-depth > 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:pick-growth &lt;= 968 and @load:naming-lead &lt;= -14"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:series-prose > 6 and @load:item-copied > 99"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product > 0 and @load:parent-prose &lt;= 70 and @load:prose-after &lt;= 40"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-nest = 1 and @load:page-copied &lt;= 20 and @load:wording &lt;= 18"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-title = 1 and @load:summary-length &lt;= 74 and @load:path-copied &lt;= 99 and @load:page-copied &lt;= 75"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:section-links > 39 and @load:pick-prose &lt;= 0 and @load:summary = 0 and @load:page-naming > -29"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:linked > 45 and @load:path-length &lt;= 52 and @load:series-items &lt;= 6 and @load:item-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:stock = 1 and @load:in-notice = 0 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:region-linked &lt;= 87 and @load:section-stock = 0 and @load:headline-prose &lt;= 19 and @load:path-sentences &lt;= 60"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:table = 0 and @load:page-in-card &lt;= 99 and @load:core-depth &lt;= 22"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:section-heading > 2 and @load:page-prices > 35 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:parent-prose > 88"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-article > 0 and @load:summary-prose > 40 and @load:naming-lead &lt;= -27"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:in-notice = 0 and @load:prose-since-headline > 3965 and @load:path-mean-length > 232"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-prose &lt;= 17 and @load:prose-before > 87 and @load:naming > -39"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-section = 1 and @load:after-headline &lt;= 429 and @load:after-headline > 50"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:linked > 18 and @load:page-prose &lt;= 364 and @load:outside-main &lt;= 0 and @load:wording > -4"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:path-prose > 17 and @load:nest-before &lt;= 92 and @load:naming > -1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-article > 0 and @load:framed = 0 and @load:path-prose &lt;= 28"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product > 1 and @load:in-header = 0 and @load:prose-after &lt;= 56"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-price > 30 and @load:in-faq = 0 and @load:item-linked &lt;= 24"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 0 and @load:linked > 0 and @load:path-length > 42"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-length &lt;= 5637 and @load:grandparent-prose &lt;= 94 and @load:after-headline > 218"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-in-article > 35 and @load:page-prose > 7899 and @load:core-prose > 85"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:boxes-after > 6 and @load:item-share > 2"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:repeat = 1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:parent-prose-density &lt;= 95 and @load:parent-prose-density > 83 and @load:item-share > 84"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-hidden = 1 and @load:in-card = 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:nest-before &lt;= 92 and @load:naming > -22 and @load:path-wording > 11"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:table = 0 and @load:section-linked > 73 and @load:series-items &lt;= 2"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:among-content > 18 and @load:path-wording > 32"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:path-sentences &lt;= 93"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:section-stock = 0 and @load:in-core = 0 and @load:headline-prose > 19"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-article > 1 and @load:outside-article &lt;= 9 and @load:nest-depth > 1 and @load:among-content &lt;= 18"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-prices &lt;= 50 and @load:page-prices > 14 and @load:page-framed &lt;= 49"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-article > 0 and @load:framed = 0 and @load:path-prose &lt;= 28 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-hidden = 1 and @load:in-card = 0 and @load:page-prose &lt;= 1336"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:summary-prose > 93 and @load:path-sentences > 71 and @load:series-prose > 91"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:linked &lt;= 2 and @load:path-mean-length > 128 and @load:path-linked &lt;= 7 and @load:series-prose &lt;= 66"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:naming-lead > -35 and @load:wording > 14"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-product > 1 and @load:item-copied > 9"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-topic &lt;= 20 and @load:nest-depth > 0 and @load:pick-prose > 40 and @load:naming > 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-slug > 0 and @load:nest-growth &lt;= 1132 and @load:after-summary &lt;= -1"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-prices > 14 and @load:page-copied &lt;= 6 and @load:series-prose &lt;= 34"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:prose-before &lt;= 72 and @load:series-items &lt;= 5 and @load:path-wording &lt;= -2"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-slug &lt;= 1 and @load:repeat = 1 and @load:parent-wording &lt;= 28"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-framed &lt;= 49 and @load:headline-prose &lt;= 99 and @load:path-blocks > 18 and @load:path-spread > 55"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-topic > 40 and @load:nest-before &lt;= 94 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:core-growth > 380 and @load:nest-growth > 727 and @load:page-naming > -18"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-framed > 13 and @load:page-prose &lt;= 3845 and @load:path-linked > 4"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:page-forum = 0 and @load:page-copied &lt;= 75 and @load:item-copied &lt;= 99"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-card = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:under-product = 1 and @load:series-prose > 94 and @load:parent-wording &lt;= 44"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:italic = 0 and @load:bold = 0 and @load:grandparent-prose > 94 and @load:path-length > 1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:framed = 1 and @load:nest-growth &lt;= 1132 and @load:pick-prose > 59"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:nest-prose &lt;= 97 and @load:nest-prose > 48 and @load:prose-since-headline > 2183"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-place &lt;= 43 and @load:in-widget = 1 and @load:path-blocks &lt;= 14"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:linked &lt;= 45 and @load:parent-topic &lt;= 3 and @load:page-in-article > 2 and @load:region-prose-density > 5"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:under-main = 1 and @load:page-in-paragraphs &lt;= 48 and @load:series-prose &lt;= 96"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-slug &lt;= 9 and @load:region-linked > 94 and @load:section-length &lt;= 446 and @load:section-length > 71"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:core-growth > 380 and @load:nest-growth &lt;= 727"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:region-linked &lt;= 3 and @load:section-place &lt;= 130 and @load:in-card = 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:under-main = 0 and @load:summary-length > 54 and @load:series-items &lt;= 6"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:heading > 0 and @load:section-links &lt;= 57 and @load:path-spread > 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-digits > 1 and @load:section-stock = 0 and @load:summary-prose > 93 and @load:path-length > 65"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:repeat = 0 and @load:core-prose > 32 and @load:in-pick = 1 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:page-framed &lt;= 67 and @load:prose-since-headline &lt;= 3383 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-main = 1 and @load:nest-growth &lt;= 200 and @load:item-share &lt;= 42"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-prices > 50 and @load:under-content = 1"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:prose-before &lt;= 90 and @load:nest-growth > 1132 and @load:page-naming > -27"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-prose &lt;= 4427 and @load:page-prose > 3845 and @load:path-length &lt;= 47"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:core-growth > 380 and @load:headline-length &lt;= 69"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-digits > 3 and @load:path-prose &lt;= 7"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:section-heading &lt;= 3 and @load:core-growth &lt;= 147 and @load:item-share &lt;= 4"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:copies &lt;= 87 and @load:region-linked > 8 and @load:section-place > 130"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 38 and @load:core-prose &lt;= 22 and @load:page-copied &lt;= 75"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:prose-just-before &lt;= 7 and @load:core-prose > 40"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 0 and @load:linked &lt;= 0 and @load:page-length &lt;= 18136"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:prose-before &lt;= 94 and @load:in-pick = 0 and @load:wording &lt;= 4"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-prices > 35 and @load:path-sentences > 71"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:path-price &lt;= 0 and @load:path-prose > 2"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:list = 0 and @load:in-pitch = 0 and @load:under-main = 1 and @load:prose-since-headline &lt;= 416"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:nest-before &lt;= 92 and @load:naming-lead > -35 and @load:wording > 14"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:linked &lt;= 18 and @load:outside-main &lt;= 0 and @load:in-nest = 1 and @load:wording > -4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:page-prose &lt;= 11146 and @load:wording > 33"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-in-card &lt;= 29 and @load:framed = 0 and @load:nest-before > 86 and @load:path-blocks &lt;= 18"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:section-stock = 0 and @load:headline-prose > 19"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-prose > 7 and @load:pick-growth > 100 and @load:path-wording > 34"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:nest-growth > 148 and @load:nest-depth &lt;= 12"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:page-in-article > 35 and @load:path-wording > 30"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:headline-length > 79 and @load:path-length &lt;= 9 and @load:path-mean-length > 538"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:linked &lt;= 27 and @load:page-in-article > 35 and @load:path-blocks &lt;= 8"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:bold = 0 and @load:next-linked > 23 and @load:page-copied > 11"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:heading &lt;= 1 and @load:linked &lt;= 21 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-article = 1 and @load:page-prose &lt;= 955 and @load:page-naming > 6"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-single = 0 and @load:echo = 0 and @load:series-items > 6"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-faq = 0 and @load:nest-growth > 485 and @load:path-blocks > 43 and @load:item-copied &lt;= 9"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 3 and @load:in-comment = 1 and @load:in-main = 0 and @load:item-share &lt;= 42"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-framed &lt;= 11 and @load:page-prose > 5440 and @load:series-prose &lt;= 91"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-list > 0 and @load:region-linked &lt;= 3 and @load:section-place &lt;= 130 and @load:series-prose > 73"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-hidden = 0 and @load:page-prose > 775 and @load:headline-length &lt;= 88 and @load:wording > 33"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:under-main = 1 and @load:page-in-paragraphs > 48 and @load:pick-growth &lt;= 126"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:after-headline > 34 and @load:summary-length > 94 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:list = 0 and @load:in-product = 1 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-thread > 1 and @load:division = 0 and @load:grandparent-linked &lt;= 6"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:series-items &lt;= 4 and @load:wording &lt;= 6"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:heading &lt;= 1 and @load:linked > 21 and @load:page-prices > 7 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-digits > 1 and @load:in-caption = 0 and @load:in-pick = 0 and @load:nest-before &lt;= 92"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:prose-before > 90 and @load:nest-growth &lt;= 366 and @load:nest-before > 96"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:path-topic > 10 and @load:section-heading &lt;= 3 and @load:pick-prose &lt;= 11"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:plain = 1 and @load:linked &lt;= 2 and @load:path-linked &lt;= 7 and @load:series-prose > 66"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:page-thread &lt;= 1 and @load:pick-prose &lt;= 80 and @load:pick-prose > 73"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:heading > 0 and @load:in-core = 1"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:table = 0 and @load:in-article = 1 and @load:nest-depth > 0 and @load:path-linked > 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:grandparent-prose-density &lt;= 89 and @load:after-summary > 148 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:plain = 1 and @load:page-prose > 955 and @load:core-depth > 1 and @load:headline-prose &lt;= 93"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:region-prose > 20 and @load:wording &lt;= -15"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:repeat = 0 and @load:parent-prose-density &lt;= 77 and @load:parent-wording > 29"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-length &lt;= 14785 and @load:core-growth &lt;= 380 and @load:pick-growth &lt;= 708 and @load:path-blocks &lt;= 22"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-prices &lt;= 1 and @load:in-main = 1 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:under-body = 0 and @load:path-spread > 85"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-related = 1 and @load:page-framed > 5 and @load:prose-before > 90 and @load:page-copied &lt;= 8"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:page-framed &lt;= 1 and @load:nest-before > 96 and @load:item-share &lt;= 84"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:linked &lt;= 27 and @load:page-in-article &lt;= 99 and @load:page-in-article > 18 and @load:headline-prose > 99"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:in-notice = 0 and @load:echo = 1 and @load:prose-since-headline &lt;= 3965"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:topic > 25 and @load:section-heading &lt;= 3 and @load:in-pitch = 0 and @load:prose-since-headline &lt;= 161"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:region-linked &lt;= 13 and @load:parent-topic > 99 and @load:section-place &lt;= 37"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-product &lt;= 2 and @load:page-framed > 1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:naming-lead > -35"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-links > 4 and @load:parent-prose-density > 73 and @load:item-copied > 49"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-news = 0 and @load:page-length &lt;= 18136 and @load:page-prices &lt;= 17 and @load:prose-before > 90"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:plain = 1 and @load:grandparent-linked > 2 and @load:path-topic > 99"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-section = 1 and @load:after-headline &lt;= 15"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:heading > 2 and @load:in-article = 0"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-pick = 1 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-prices &lt;= 0 and @load:lead-after > 17"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:grandparent-prose > 82 and @load:core-prose > 74 and @load:path-blocks > 14 and @load:series-items > 4"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:under-product = 0 and @load:page-in-card > 83 and @load:parent-wording &lt;= 44"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:parent-wording &lt;= 28"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:length > 160 and @load:parent-topic > 0 and @load:after-headline &lt;= 50"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:nest-before &lt;= 96 and @load:page-copied > 13"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-digits &lt;= 18 and @load:page-digits > 11 and @load:page-in-paragraphs > 33 and @load:series-prose > 66"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:under-main = 1 and @load:naming-lead > -14"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-forum = 1 and @load:in-caption = 0 and @load:page-prose &lt;= 11146 and @load:wording > 33"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-place &lt;= 130 and @load:page-prices > 50 and @load:under-content = 1 and @load:prose-before > 13"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-dated = 1 and @load:plain = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:path-length &lt;= 56 and @load:path-mean-length &lt;= 538 and @load:item-share > 52"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:linked &lt;= 33 and @load:parent-linked > 41 and @load:page-in-article &lt;= 18"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:next-linked &lt;= 23 and @load:section-length &lt;= 2614 and @load:in-review = 0 and @load:nest-growth &lt;= 148"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:italic = 0 and @load:path-wording > -12"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-links &lt;= 4 and @load:nest-growth > 485 and @load:item-copied &lt;= 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:region-linked > 44 and @load:in-title = 1 and @load:summary-prose > 93 and @load:path-spread > 23"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 94 and @load:topic &lt;= 25 and @load:section-place > 0 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:section-place &lt;= 22 and @load:section-place > 7 and @load:under-body = 0 and @load:page-in-article > 18"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-topic > 0 and @load:section-length &lt;= 71"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-blocks > 6 and @load:path-linked > 7"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-description = 1 and @load:parent-prose-density > 24"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-prose > 39 and @load:pick-depth &lt;= 11 and @load:page-naming &lt;= 6 and @load:page-naming > -23"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:grandparent-prose > 82 and @load:nest-before &lt;= 44 and @load:path-blocks > 14 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:length > 252 and @load:previous-stock = 0 and @load:after-headline &lt;= 50 and @load:series-prose > 66"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:section-links &lt;= 39 and @load:page-in-article &lt;= 15"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:full-stop = 0 and @load:path-topic > 19 and @load:parent-prose > 88"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:topic &lt;= 43 and @load:section-links > 23"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-topic &lt;= 99 and @load:path-topic > 67"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:boxes-after > 0 and @load:item-share > 2 and @load:naming-lead > -1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-thread &lt;= 1 and @load:in-byline = 1 and @load:nest-prose > 43"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-length &lt;= 14785 and @load:core-growth &lt;= 380 and @load:pick-growth &lt;= 66710 and @load:path-blocks > 22"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:in-content = 1 and @load:prose-before &lt;= 13 and @load:core-depth &lt;= 22"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-news = 0 and @load:stock = 0 and @load:in-notice = 0 and @load:pick-growth &lt;= 10024"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-topic &lt;= 20 and @load:nest-depth > 0 and @load:naming > 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:outside-article &lt;= 9 and @load:among-content &lt;= 18 and @load:path-wording &lt;= 0"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:under-post = 1 and @load:path-blocks &lt;= 18 and @load:wording > -15"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:under-body = 1 and @load:page-in-article > 18 and @load:region-prose > 49 and @load:pick-growth &lt;= 6451"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:full-stop = 0 and @load:linked &lt;= 96 and @load:core-depth &lt;= 22"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:under-body = 1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-slug > 4 and @load:prose-after &lt;= 8 and @load:naming &lt;= -22"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-topic > 86 and @load:prose-before &lt;= 90"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-linked &lt;= 3 and @load:section-place &lt;= 130"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:linked > 6 and @load:section-links > 23 and @load:page-prices &lt;= 1 and @load:in-description = 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:core-prose > 85 and @load:headline-length &lt;= 100 and @load:path-linked &lt;= 1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-length &lt;= 14785 and @load:pick-prose &lt;= 11 and @load:after-headline > 50 and @load:path-mean-length > 289"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-topic &lt;= 0 and @load:page-prices > 17 and @load:prose-before > 90"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:plain = 0 and @load:grandparent-linked &lt;= 13 and @load:path-prose-density &lt;= 95 and @load:headline-prose &lt;= 93"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-linked &lt;= 73 and @load:under-body = 1 and @load:pick-prose > 5 and @load:naming-lead > -20"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-framed &lt;= 15 and @load:page-framed > 1 and @load:item-share > 84"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-length &lt;= 7312 and @load:next-linked &lt;= 53 and @load:in-article = 1 and @load:page-naming &lt;= 2"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:prose-after > 0 and @load:path-length > 65 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:full-stop = 0 and @load:in-form = 0 and @load:region-prose-density &lt;= 10 and @load:prose-before &lt;= 41"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-length &lt;= 5172 and @load:item-share > 42"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-prices > 1 and @load:headline-length > 79 and @load:path-length > 9 and @load:path-mean-length > 538"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-slug &lt;= 1 and @load:lead-after > 0 and @load:pick-growth &lt;= 10024"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:parent-topic > 22 and @load:pick-growth > 612 and @load:series-items &lt;= 3"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-prose > 17"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:nest-before &lt;= 96"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:division = 1 and @load:page-in-paragraphs &lt;= 78 and @load:page-in-paragraphs > 6"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-length &lt;= 1964 and @load:path-blocks > 4 and @load:item-share &lt;= 2"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:full-stop = 1 and @load:grandparent-prose-density > 74 and @load:core-depth &lt;= 22"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:under-body = 0 and @load:series-prose &lt;= 2 and @load:item-copied > 49"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:in-faq = 1 and @load:parent-prose-density &lt;= 69"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:linked > 21 and @load:path-price &lt;= 16 and @load:in-pitch = 0 and @load:path-linked > 99"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-news = 1 and @load:path-price &lt;= 0 and @load:in-title = 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:naming-lead > -35 and @load:wording &lt;= 14 and @load:wording > -2"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:boxes-after &lt;= 6 and @load:series-items &lt;= 1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-slug > 9 and @load:section-length &lt;= 446 and @load:section-length > 71"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:repeat = 0 and @load:core-prose > 32 and @load:in-pick = 0 and @load:page-copied &lt;= 25"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-links > 39 and @load:page-in-article > 5 and @load:path-linked > 5"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:in-form = 0 and @load:parent-prose > 91 and @load:prose-before &lt;= 92 and @load:prose-before > 41"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:prose-before > 72 and @load:series-items &lt;= 4"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-length &lt;= 1075 and @load:in-header = 0 and @load:outside-article-body &lt;= 4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:prose-since-headline > 3383 and @load:page-naming &lt;= -13"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-place &lt;= 32 and @load:section-links &lt;= 4 and @load:path-spread > 40 and @load:path-copied > 6"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-single = 0 and @load:section-heading &lt;= 3 and @load:summary-prose > 88 and @load:path-wording > 36"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:prose-before &lt;= 94 and @load:naming &lt;= -19 and @load:naming > -45"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-in-card &lt;= 19 and @load:in-nest = 0 and @load:nest-before > 98 and @load:page-copied &lt;= 17"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:region-prose-density > 74 and @load:pick-depth &lt;= 5 and @load:path-blocks > 14 and @load:path-length &lt;= 61"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:previous-linked &lt;= 47 and @load:prose-after &lt;= 51 and @load:after-headline > 70 and @load:path-blocks > 9"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:section-place > 22 and @load:under-body = 0 and @load:page-in-article > 18 and @load:nest-prose > 52"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:repeat = 0 and @load:section-place > 1 and @load:item-copied &lt;= 24"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-digits &lt;= 11 and @load:page-dated = 1 and @load:plain = 0 and @load:grandparent-linked &lt;= 82"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-prose-density > 58 and @load:in-pick = 1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:linked &lt;= 18 and @load:outside-main &lt;= 0 and @load:wording > -4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:topic > 17 and @load:parent-topic &lt;= 99 and @load:section-links &lt;= 23"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:under-main = 0 and @load:core-prose > 81 and @load:nest-depth > 3"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:linked &lt;= 30 and @load:parent-prose-density > 69 and @load:summary = 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:section-linked &lt;= 73 and @load:under-body = 1 and @load:pick-prose &lt;= 5"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:in-header = 0 and @load:prose-after &lt;= 98 and @load:prose-after > 56 and @load:path-copied &lt;= 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:division = 0 and @load:in-form = 0 and @load:prose-before > 92"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 49 and @load:naming &lt;= -1 and @load:naming-lead > -23"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:in-section = 1 and @load:after-headline > 429"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits > 1 and @load:section-stock = 0 and @load:summary-prose > 93 and @load:path-length &lt;= 65"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-in-article > 35 and @load:nest-growth &lt;= 485 and @load:path-blocks &lt;= 20 and @load:item-copied &lt;= 9"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:heading > 0 and @load:next-linked &lt;= 37 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:heading > 1 and @load:path-topic &lt;= 99 and @load:section-length > 446"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:bold = 0 and @load:boxes-after > 0 and @load:next-linked &lt;= 23 and @load:section-length &lt;= 2614"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 6 and @load:page-in-article &lt;= 98 and @load:path-sentences > 93 and @load:page-copied > 7"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:list = 0 and @load:page-in-card &lt;= 93 and @load:core-prose > 99 and @load:series-items &lt;= 5"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:next-linked > 53 and @load:in-article = 1"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-framed &lt;= 44 and @load:page-framed > 1 and @load:item-share &lt;= 84"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:path-blocks > 4 and @load:page-copied &lt;= 7 and @load:series-prose > 34"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:in-title = 1 and @load:summary-prose > 93 and @load:path-spread &lt;= 23"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:section-links &lt;= 39 and @load:page-in-article > 15 and @load:headline-length &lt;= 84 and @load:path-blocks > 8"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits > 4 and @load:page-dated = 0 and @load:in-content = 1 and @load:core-depth &lt;= 22"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:page-framed &lt;= 82 and @load:in-core = 0 and @load:core-growth > 127"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:linked &lt;= 18 and @load:page-length > 18136 and @load:stock = 0"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:parent-prose &lt;= 88 and @load:parent-prose > 4 and @load:page-copied &lt;= 6"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:list = 1 and @load:page-in-card &lt;= 93 and @load:core-prose > 99 and @load:series-items &lt;= 5"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:path-price > 0 and @load:headline-length > 98"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:core-growth > 100 and @load:core-prose > 32 and @load:prose-since-headline > 941"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:section-linked &lt;= 73 and @load:under-body = 1 and @load:pick-prose > 5 and @load:naming-lead &lt;= -20"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 55 and @load:in-nest = 0 and @load:naming > -19"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:heading > 0 and @load:lead-after &lt;= 17 and @load:headline-length > 88"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:previous-stock = 0 and @load:after-headline > 50 and @load:path-mean-length > 128 and @load:series-prose &lt;= 91"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:nest-prose &lt;= 76 and @load:series-items &lt;= 24"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-slug &lt;= 6 and @load:page-digits &lt;= 15 and @load:in-pick = 0 and @load:item-share > 1"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:topic > 11 and @load:section-links &lt;= 39 and @load:page-in-article > 15 and @load:headline-length > 84"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:boxes-after &lt;= 6 and @load:section-links &lt;= 9 and @load:in-card = 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:parent-prose &lt;= 88 and @load:path-length &lt;= 65 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:length > 122 and @load:after-headline > 281"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-digits > 11 and @load:page-in-paragraphs > 33 and @load:series-prose &lt;= 66"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-prices &lt;= 50 and @load:page-prices > 14 and @load:series-prose &lt;= 2"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-prices > 14 and @load:page-copied > 6 and @load:series-prose &lt;= 34 and @load:page-naming > -6"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:section-place > 37 and @load:path-blocks &lt;= 67"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:previous-linked &lt;= 47 and @load:prose-after &lt;= 51 and @load:prose-after > 3 and @load:after-headline &lt;= 70"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-news = 0 and @load:path-prose-density &lt;= 58 and @load:prose-just-after > 0 and @load:parent-wording > 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-depth > 2 and @load:parent-topic &lt;= 99 and @load:headline-prose > 91"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:length > 186 and @load:page-prices &lt;= 69 and @load:page-prices > 1 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:in-article = 0 and @load:page-prose &lt;= 5440 and @load:headline-length > 88 and @load:page-naming > 6"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:in-description = 1 and @load:path-sentences &lt;= 94"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:path-price &lt;= 16 and @load:path-price > 0 and @load:pick-depth &lt;= 1 and @load:headline-length &lt;= 98"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:repeat = 0 and @load:item-share &lt;= 5 and @load:parent-wording &lt;= 29"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-depth > 2 and @load:page-thread &lt;= 1 and @load:region-prose > 99 and @load:pick-prose &lt;= 73"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:path-blocks > 4 and @load:page-copied &lt;= 7 and @load:series-prose > 34 and @load:page-naming &lt;= -8"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:headline-length > 79 and @load:path-length > 9 and @load:path-mean-length > 538"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:item-copied &lt;= 99 and @load:path-wording > 13"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-prose &lt;= 4111 and @load:core-prose > 85 and @load:path-linked > 1"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-prices &lt;= 14 and @load:series-prose &lt;= 34"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:in-faq = 0 and @load:nest-growth > 485 and @load:path-blocks &lt;= 43 and @load:item-copied &lt;= 9"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:previous-linked > 47 and @load:prose-after &lt;= 51"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-news = 0 and @load:plain = 0 and @load:page-prose > 364 and @load:prose-after > 14"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-in-article > 0 and @load:naming-lead &lt;= -1 and @load:naming-lead > -27"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-digits &lt;= 7 and @load:core-growth > 100 and @load:prose-since-headline &lt;= 941"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:summary-prose > 22 and @load:path-length > 27 and @load:page-naming &lt;= -29"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:page-length &lt;= 6797"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:previous-stock = 0 and @load:prose-since-headline &lt;= 2183 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:linked > 33 and @load:parent-linked > 41 and @load:page-in-article &lt;= 18 and @load:page-framed > 44"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:naming-lead &lt;= -14"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:prose-after > 1 and @load:core-growth &lt;= 100 and @load:pick-depth &lt;= 11 and @load:path-sentences &lt;= 5"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:section-linked &lt;= 73 and @load:under-body = 0 and @load:path-spread > 61"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:path-topic &lt;= 67 and @load:core-depth &lt;= 22 and @load:path-blocks > 2"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:linked > 18 and @load:stock = 0 and @load:page-copied &lt;= 15"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:pick-depth &lt;= 11 and @load:page-naming &lt;= 6 and @load:page-naming > -23"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:section-links > 4 and @load:page-prices &lt;= 42 and @load:parent-prose-density &lt;= 73 and @load:item-copied > 49"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:page-length > 7312 and @load:next-linked &lt;= 53 and @load:in-article = 1"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-framed &lt;= 11 and @load:path-spread &lt;= 29 and @load:series-prose > 91"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-slug > 3 and @load:under-body = 1 and @load:prose-after &lt;= 61 and @load:after-summary &lt;= 241"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:table = 0 and @load:prose-just-after > 38 and @load:nest-before > 32"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:page-framed > 11 and @load:core-prose > 99"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:region-linked &lt;= 3 and @load:under-product = 0 and @load:page-in-comment &lt;= 34"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:parent-prose-density > 14 and @load:prose-before &lt;= 94 and @load:naming &lt;= -19 and @load:naming > -45"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:linked &lt;= 14 and @load:section-links > 9 and @load:summary-length > 74"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:linked &lt;= 14 and @load:section-links > 9 and @load:summary-length &lt;= 74"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:length &lt;= 160 and @load:pick-growth &lt;= 406 and @load:after-headline &lt;= 50"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:path-topic > 40 and @load:nest-before > 94 and @load:path-sentences > 94"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:copies &lt;= 87 and @load:grandparent-linked &lt;= 2 and @load:section-place &lt;= 7"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:length > 122 and @load:after-headline &lt;= 281 and @load:after-headline > 50"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:path-topic > 20 and @load:grandparent-prose > 2 and @load:nest-depth > 0 and @load:pick-depth > 4"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-in-article &lt;= 35 and @load:page-in-article > 0 and @load:core-prose > 85 and @load:pick-growth &lt;= 4756"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:section-length &lt;= 1689 and @load:series-prose &lt;= 98 and @load:page-naming &lt;= -29 and @load:page-naming > -43"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-slug > 6 and @load:core-prose > 32 and @load:pick-prose &lt;= 11 and @load:summary-length > 89"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-list > 0 and @load:path-price &lt;= 0 and @load:core-growth > 100"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:table = 0 and @load:section-place &lt;= 103 and @load:in-description = 0 and @load:path-wording &lt;= 7"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:in-related = 0 and @load:page-framed > 5 and @load:prose-before > 90 and @load:page-copied &lt;= 8"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:grandparent-prose > 99 and @load:path-length &lt;= 75"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:list = 0 and @load:page-prices > 1 and @load:in-description = 0 and @load:path-mean-length > 184"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-news = 1 and @load:path-prose-density &lt;= 58 and @load:nest-before &lt;= 99"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-depth &lt;= 1"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:path-topic &lt;= 20 and @load:grandparent-prose &lt;= 9 and @load:nest-depth > 0 and @load:naming &lt;= 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:section-place &lt;= 130 and @load:page-prices &lt;= 50 and @load:in-product = 0 and @load:page-in-card &lt;= 88"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-dated = 1 and @load:core-prose &lt;= 85"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-article > 0 and @load:length &lt;= 252 and @load:previous-stock = 0 and @load:after-headline &lt;= 50"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:boxes-after &lt;= 6 and @load:section-length &lt;= 1075 and @load:item-share > 2"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:path-topic > 99 and @load:core-depth &lt;= 22 and @load:path-mean-length &lt;= 289"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:pick-depth > 5 and @load:path-blocks > 14"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:under-product = 0 and @load:page-in-card &lt;= 83 and @load:after-headline &lt;= 131 and @load:parent-wording &lt;= 44"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:section-links &lt;= 39 and @load:page-in-article > 15 and @load:headline-length &lt;= 84"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:in-card = 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-depth > 1 and @load:under-body = 0 and @load:item-copied &lt;= 49"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-slug &lt;= 11 and @load:headline-length &lt;= 93 and @load:series-prose &lt;= 95 and @load:series-prose > 34"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:section-place > 32 and @load:page-framed &lt;= 44 and @load:page-framed > 1 and @load:item-share &lt;= 84"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-article > 0 and @load:page-length > 7312 and @load:next-linked &lt;= 53 and @load:in-article = 1"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:path-topic > 20 and @load:grandparent-prose &lt;= 2 and @load:nest-depth > 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:topic &lt;= 25 and @load:in-section = 0 and @load:prose-before > 94 and @load:in-pick = 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-in-card &lt;= 93 and @load:core-prose > 99 and @load:page-copied &lt;= 8 and @load:series-items > 5"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:italic = 0 and @load:next-linked &lt;= 49 and @load:echo = 0 and @load:page-prose &lt;= 955"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-slug > 1 and @load:under-main = 1 and @load:prose-after > 14 and @load:parent-wording &lt;= 28"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:parent-prose &lt;= 99 and @load:after-headline > 218 and @load:series-items &lt;= 10 and @load:page-naming &lt;= 21"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:series-prose > 91 and @load:parent-wording > 28"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:boxes-after &lt;= 10 and @load:section-place &lt;= 32 and @load:section-links &lt;= 4 and @load:path-copied &lt;= 6"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-prices &lt;= 4 and @load:path-wording > 15"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:full-stop = 1 and @load:parent-prose > 4 and @load:summary = 0"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-in-card &lt;= 19 and @load:in-nest = 0 and @load:page-copied &lt;= 17"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:region-linked &lt;= 44 and @load:in-title = 1 and @load:summary-prose > 93 and @load:path-spread > 23"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:table = 0 and @load:in-comment = 0 and @load:nest-before &lt;= 0"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 57 and @load:core-prose > 88 and @load:page-naming &lt;= -23"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:parent-prose &lt;= 4 and @load:pick-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:heading &lt;= 1 and @load:path-topic &lt;= 99 and @load:section-length > 446"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:copies &lt;= 87 and @load:length > 341 and @load:section-place &lt;= 130 and @load:section-place > 7"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-framed > 7 and @load:path-spread &lt;= 20 and @load:series-prose &lt;= 34"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:grandparent-linked > 38 and @load:core-prose &lt;= 85"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:section-links &lt;= 9"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:in-pick = 0 and @load:path-sentences &lt;= 79 and @load:series-items > 3"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:table = 0 and @load:path-topic &lt;= 12 and @load:section-linked > 73 and @load:series-items > 2"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:plain = 0 and @load:headline-prose &lt;= 93"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:nest-prose > 76 and @load:series-items &lt;= 12"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:headline-prose &lt;= 100 and @load:path-linked &lt;= 0 and @load:page-naming &lt;= 21 and @load:page-naming > -23"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-prices &lt;= 4 and @load:path-wording &lt;= 15"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:path-price &lt;= 30 and @load:path-price > 0 and @load:in-faq = 0 and @load:item-linked &lt;= 24"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-digits &lt;= 11 and @load:page-in-paragraphs &lt;= 66"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:section-heading &lt;= 3 and @load:item-share > 4"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:page-in-card &lt;= 93 and @load:core-prose &lt;= 99 and @load:nest-prose > 94"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-depth &lt;= 2 and @load:series-prose > 94"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:list = 0 and @load:nest-prose > 89 and @load:series-items &lt;= 12"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-in-article > 35 and @load:path-blocks &lt;= 8"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:nest-depth &lt;= 19 and @load:nest-depth > 4 and @load:page-copied &lt;= 58"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 3 and @load:in-comment = 0 and @load:in-main = 0 and @load:item-share &lt;= 42"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:italic = 0 and @load:bold = 0 and @load:path-length > 1"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 29 and @load:nest-growth > 366"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:page-prices &lt;= 1 and @load:in-byline = 0 and @load:in-main = 0 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:prose-after > 1 and @load:core-growth &lt;= 100 and @load:pick-depth &lt;= 11 and @load:path-sentences > 5"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:path-prose &lt;= 73 and @load:in-nest = 1 and @load:wording > 18"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:page-dated = 0 and @load:page-list &lt;= 0 and @load:page-prices &lt;= 50 and @load:parent-prose > 0"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:in-description = 0 and @load:path-sentences &lt;= 27"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:section-place &lt;= 32 and @load:in-product = 0 and @load:prose-just-after &lt;= 4"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:parent-prose > 1 and @load:summary = 0"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:next-linked &lt;= 0 and @load:in-description = 0 and @load:prose-just-after &lt;= 13"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:under-content = 1 and @load:prose-just-after &lt;= 3"><setContent name="Text" content="$own" weight="-0.02"/></whenever>
      <whenever test="@load:page-digits &lt;= 1 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:page-length > 5637 and @load:nest-prose > 26 and @load:after-headline > 218 and @load:item-share &lt;= 78"><setContent name="Text" content="$own" weight="0.01"/></whenever>
    </check>
  </rule>
</rules>
