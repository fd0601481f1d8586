<!-- Written by benchmarks/content/fit.py. Rules written by hand belong in content.rules.xml. -->
<rules xmlns="http://www.essepuntato.it/Rules" xmlns:load="http://www.essepuntato.it/PMLLoad">
  <plugin name="blocks"/>
  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <setContent name="Text" content="$own" weight="-0.05"/>
    <check>
      <whenever test="@load:plain = 1 and @load:pictures > 0 and @load:prose-before > 73 and @load:summary-prose &lt;= 95"><setContent name="Text" content="$own" weight="-0.57"/></whenever>
      <whenever test="@load:path-blocks &lt;= 103 and @load:in-faq = 0 and @load:under-article = 1 and @load:nest-growth > 1875"><setContent name="Text" content="$own" weight="-0.53"/></whenever>
      <whenever test="@load:parent-topic &lt;= 23 and @load:grandparent-blocks > 3 and @load:parent-prose-density > 37 and @load:outside-article-body > 0"><setContent name="Text" content="$own" weight="-0.53"/></whenever>
      <whenever test="@load:parent-topic > 57 and @load:linked > 20 and @load:page-news = 1 and @load:grandparent-prose > 89"><setContent name="Text" content="$own" weight="-0.50"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:page-prose > 13565 and @load:grandparent-prose-density > 67 and @load:summary-prose > 100"><setContent name="Text" content="$own" weight="-0.50"/></whenever>
      <whenever test="@load:region-length &lt;= 342 and @load:path-length > 9 and @load:page-framed &lt;= 24 and @load:core-growth &lt;= 756"><setContent name="Text" content="$own" weight="-0.49"/></whenever>
      <whenever test="@load:region-linked > 20 and @load:page-list > 0 and @load:parent-prose-density > 84 and @load:previous-length > 17"><setContent name="Text" content="$own" weight="-0.45"/></whenever>
      <whenever test="@load:prose-after > 2 and @load:nest-growth &lt;= 350 and @load:next-linked > 56 and @load:next-heading > 3"><setContent name="Text" content="$own" weight="-0.45"/></whenever>
      <whenever test="@load:page-framed > 57 and @load:outside-article-body > 23 and @load:path-price &lt;= 21"><setContent name="Text" content="$own" weight="-0.43"/></whenever>
      <whenever test="@load:grandparent-length > 10287 and @load:in-notice = 1 and @load:prose-after > 1"><setContent name="Text" content="$own" weight="-0.43"/></whenever>
      <whenever test="@load:page-article > 0 and @load:in-form = 0 and @load:in-article = 1 and @load:page-prose &lt;= 520"><setContent name="Text" content="$own" weight="0.43"/></whenever>
      <whenever test="@load:length &lt;= 222 and @load:page-article > 2 and @load:in-section = 1 and @load:region-prose-density > 45"><setContent name="Text" content="$own" weight="0.42"/></whenever>
      <whenever test="@load:in-product = 1 and @load:under-post = 1 and @load:page-prose > 2523"><setContent name="Text" content="$own" weight="0.42"/></whenever>
      <whenever test="@load:in-quote = 0 and @load:core-depth > 2 and @load:nest-depth > 0 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.41"/></whenever>
      <whenever test="@load:parent-linked > 82 and @load:page-framed &lt;= 15 and @load:section-heading &lt;= 4 and @load:path-price > 6"><setContent name="Text" content="$own" weight="0.41"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:parent-prose-density > 91 and @load:lead-before > 6 and @load:headline-length &lt;= 65"><setContent name="Text" content="$own" weight="-0.39"/></whenever>
      <whenever test="@load:page-length > 32159 and @load:headline-length &lt;= 98 and @load:next-heading > 3"><setContent name="Text" content="$own" weight="-0.39"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:under-body = 0 and @load:under-content = 1 and @load:next-stock = 0"><setContent name="Text" content="$own" weight="-0.39"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:path-length > 8 and @load:page-depth &lt;= 1 and @load:page-manual = 0"><setContent name="Text" content="$own" weight="-0.38"/></whenever>
      <whenever test="@load:clauses &lt;= 3 and @load:parent-topic > 99 and @load:region-prose-density > 81 and @load:nest-growth &lt;= 240"><setContent name="Text" content="$own" weight="-0.37"/></whenever>
      <whenever test="@load:path-length > 26 and @load:page-framed &lt;= 13 and @load:lead-before &lt;= 36 and @load:core-growth > 129"><setContent name="Text" content="$own" weight="0.37"/></whenever>
      <whenever test="@load:nest-depth > 18 and @load:after-headline > 453"><setContent name="Text" content="$own" weight="-0.36"/></whenever>
      <whenever test="@load:parent-linked > 96 and @load:page-depth > 1 and @load:under-main = 1 and @load:page-framed > 60"><setContent name="Text" content="$own" weight="-0.35"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-byline = 1"><setContent name="Text" content="$own" weight="-0.34"/></whenever>
      <whenever test="@load:path-topic > 33 and @load:region-linked &lt;= 34 and @load:under-article = 1 and @load:core-growth > 166"><setContent name="Text" content="$own" weight="0.34"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:under-body = 1 and @load:prose-before &lt;= 94 and @load:prose-after &lt;= 1"><setContent name="Text" content="$own" weight="0.33"/></whenever>
      <whenever test="@load:topic > 41 and @load:page-news = 1 and @load:parent-prose-density > 68"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:in-faq = 1 and @load:core-growth > 149 and @load:headline-prose &lt;= 99"><setContent name="Text" content="$own" weight="0.33"/></whenever>
      <whenever test="@load:linked > 44 and @load:in-title = 0 and @load:parent-prose-density > 68 and @load:headline-length &lt;= 90"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:in-form = 1 and @load:in-description = 0 and @load:under-content = 1 and @load:nest-growth &lt;= 308"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:path-blocks &lt;= 8 and @load:in-review = 1 and @load:in-byline = 0 and @load:in-section = 1"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:under-main = 1 and @load:lead-before > 36 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:parent-prose-density &lt;= 91 and @load:headline-length &lt;= 75 and @load:path-price > 67"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:region-prose &lt;= 98 and @load:region-prose-density > 63 and @load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:in-faq = 1 and @load:framed = 1 and @load:path-prose > 0 and @load:prose-after &lt;= 38"><setContent name="Text" content="$own" weight="0.32"/></whenever>
      <whenever test="@load:page-length &lt;= 8357 and @load:page-manual = 0 and @load:core-growth &lt;= 138 and @load:nest-depth > 14"><setContent name="Text" content="$own" weight="-0.32"/></whenever>
      <whenever test="@load:page-article > 0 and @load:in-side = 0 and @load:core-growth > 614 and @load:headline-length &lt;= 85"><setContent name="Text" content="$own" weight="0.32"/></whenever>
      <whenever test="@load:clauses > 19 and @load:path-prose &lt;= 81 and @load:next-linked &lt;= 17"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:grandparent-prose &lt;= 74 and @load:path-prose > 39"><setContent name="Text" content="$own" weight="0.31"/></whenever>
      <whenever test="@load:region-blocks &lt;= 25 and @load:grandparent-prose > 17 and @load:core-depth > 17 and @load:summary-length > 90"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:in-main = 1 and @load:nest-depth > 21"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 12 and @load:region-length > 2152 and @load:page-news = 1 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:clauses &lt;= 30 and @load:region-length > 21423 and @load:page-product &lt;= 0 and @load:page-manual = 0"><setContent name="Text" content="$own" weight="0.31"/></whenever>
      <whenever test="@load:page-list > 0 and @load:core-growth &lt;= 206 and @load:core-growth > 149"><setContent name="Text" content="$own" weight="0.31"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 14868 and @load:grandparent-length > 8131 and @load:headline-prose > 98 and @load:path-price > 14"><setContent name="Text" content="$own" weight="0.30"/></whenever>
      <whenever test="@load:linked > 81 and @load:path-length > 43 and @load:in-card = 0"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:grandparent-linked > 97 and @load:next-stock = 0 and @load:path-price &lt;= 67 and @load:path-price > 16"><setContent name="Text" content="$own" weight="0.30"/></whenever>
      <whenever test="@load:plain = 1 and @load:path-blocks > 2 and @load:in-widget = 1 and @load:under-content = 0"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:parent-length > 888 and @load:in-caption = 1 and @load:section-heading > 1"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:parent-linked > 96 and @load:page-framed &lt;= 27 and @load:headline-prose &lt;= 88"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:clauses > 19 and @load:grandparent-linked > 2 and @load:page-length > 8357 and @load:grandparent-prose > 40"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:in-slider = 1 and @load:under-post = 0 and @load:parent-prose-density > 1 and @load:prose-before > 91"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:page-length > 3388 and @load:path-length > 73 and @load:prose-before &lt;= 96"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:in-title = 0 and @load:after-headline > 999"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 95 and @load:path-blocks &lt;= 30 and @load:page-depth &lt;= 2 and @load:outside-article-body > 23"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:parent-blocks > 8 and @load:in-card = 1 and @load:in-title = 1"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:in-comment = 1 and @load:in-post = 0 and @load:core-growth &lt;= 149"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:path-length > 8 and @load:core-growth &lt;= 100 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.28"/></whenever>
      <whenever test="@load:parent-length &lt;= 2039 and @load:page-depth &lt;= 3 and @load:page-prose > 750 and @load:summary-length &lt;= 8"><setContent name="Text" content="$own" weight="0.28"/></whenever>
      <whenever test="@load:framed = 1"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:stock = 0 and @load:region-length &lt;= 21423 and @load:core-growth &lt;= 100 and @load:nest-depth &lt;= 1"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:parent-topic > 50 and @load:linked > 67 and @load:region-linked &lt;= 27 and @load:path-length > 26"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:under-content = 0 and @load:after-summary &lt;= -1"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:region-blocks &lt;= 68 and @load:in-post = 0 and @load:page-framed &lt;= 43"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:page-length > 19278 and @load:in-review = 1 and @load:page-prose &lt;= 5147"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:path-length > 73 and @load:prose-before &lt;= 96"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:stock = 1 and @load:path-topic > 9 and @load:linked > 17 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:in-widget = 1 and @load:grandparent-prose &lt;= 96 and @load:after-summary &lt;= 71 and @load:summary-prose > 95"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:page-article > 0 and @load:in-caption = 1 and @load:summary-length > 54"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:path-blocks &lt;= 30 and @load:page-list > 0 and @load:parent-prose-density > 84 and @load:region-prose > 99"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:grandparent-blocks > 3 and @load:outside-article > 64 and @load:outside-article-body &lt;= 0"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:pictures &lt;= 0 and @load:in-related = 1 and @load:summary-prose &lt;= 100"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:repeat = 0 and @load:parent-length > 16086 and @load:lead-after &lt;= 1 and @load:headline-length > 32"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-manual = 1 and @load:headline-length &lt;= 99"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:in-core = 0"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:plain = 0 and @load:in-form = 1 and @load:parent-prose-density > 7"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:core-growth > 413 and @load:nest-depth &lt;= 18 and @load:nest-depth > 15"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:repeat = 0 and @load:length > 146 and @load:summary-prose &lt;= 89 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:copies &lt;= 24 and @load:region-blocks > 318 and @load:path-blocks > 24 and @load:in-product = 0"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:path-length &lt;= 43 and @load:in-pitch = 1 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:page-length > 19278 and @load:in-form = 1 and @load:grandparent-prose > 0"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:region-length &lt;= 29482 and @load:page-manual = 1 and @load:prose-after &lt;= 91"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:path-blocks > 24 and @load:headline-length &lt;= 49"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:in-section = 0 and @load:headline-prose &lt;= 94 and @load:summary-length &lt;= 8"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:parent-linked &lt;= 4 and @load:page-prose &lt;= 2523 and @load:lead-before > 16"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:linked &lt;= 23 and @load:page-manual = 0 and @load:in-comment = 0 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:clauses > 0 and @load:grandparent-length &lt;= 31298 and @load:grandparent-length > 14868 and @load:parent-prose-density &lt;= 97"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:page-prose > 13565 and @load:headline-length &lt;= 89 and @load:headline-length > 84"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:after-summary &lt;= 71 and @load:after-summary > 0 and @load:parent-price &lt;= 4 and @load:parent-price > 1"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:repeat = 1 and @load:plain = 1 and @load:path-blocks &lt;= 35"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:region-linked > 94 and @load:region-blocks > 14 and @load:page-depth > 1 and @load:previous-heading > 0"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 21 and @load:parent-blocks > 18 and @load:page-article > 0"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:path-topic &lt;= 17 and @load:table = 0 and @load:page-news = 1"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:length > 470 and @load:in-footer = 1 and @load:page-prose &lt;= 2523 and @load:nest-depth &lt;= 21"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-manual = 1 and @load:under-main = 1 and @load:parent-prose &lt;= 98"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:in-quote = 1 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:under-main = 1 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:path-topic &lt;= 85 and @load:after-headline > 999"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:linked &lt;= 5 and @load:path-prose-density > 5 and @load:summary-length &lt;= 54 and @load:summary-length > 8"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:parent-length &lt;= 3547 and @load:region-length > 8547 and @load:path-prose-density > 98 and @load:nest-depth > 0"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:parent-topic > 40 and @load:in-byline = 1 and @load:parent-prose > 4"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:repeat = 1 and @load:parent-blocks &lt;= 35 and @load:plain = 1 and @load:lead-after > 8"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:page-length &lt;= 12742 and @load:lead-before &lt;= 16 and @load:section-stock = 1"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-article &lt;= 1 and @load:page-prose > 11031 and @load:lead-after > 2"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:copies > 1 and @load:path-prose-density > 44 and @load:previous-length &lt;= 21"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:parent-topic &lt;= 30 and @load:region-prose &lt;= 99 and @load:parent-price > 16"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:in-body = 0 and @load:nest-growth &lt;= 672 and @load:nest-growth > 141 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 16 and @load:path-length &lt;= 10 and @load:in-caption = 1 and @load:nest-growth &lt;= 107"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:path-blocks &lt;= 14 and @load:under-body = 1 and @load:path-prose-density > 44 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:page-framed > 46 and @load:prose-after &lt;= 4 and @load:after-headline &lt;= 24"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:list = 0 and @load:path-blocks > 24 and @load:page-product &lt;= 0 and @load:region-prose-density &lt;= 85"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:list = 0 and @load:headline-prose > 81 and @load:parent-price > 4"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:grandparent-linked > 8 and @load:region-blocks &lt;= 31 and @load:path-prose-density > 87 and @load:next-heading &lt;= 0"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:list = 1 and @load:page-manual = 0 and @load:in-product = 1 and @load:under-post = 0"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:in-comment = 0 and @load:region-prose-density &lt;= 28 and @load:lead-before > 32 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:grandparent-length > 8131 and @load:in-notice = 1"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:pictures > 0 and @load:parent-prose-density > 64 and @load:nest-depth > 2"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:path-length > 38 and @load:in-pitch = 0 and @load:prose-just-before &lt;= 4 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:region-linked &lt;= 83 and @load:region-linked > 2 and @load:in-button = 0 and @load:in-card = 1"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:in-related = 1 and @load:core-depth &lt;= 7"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-overlay = 1 and @load:page-framed > 51 and @load:core-depth &lt;= 11 and @load:core-depth > 7"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:list = 0 and @load:grandparent-linked > 57 and @load:page-prose &lt;= 520"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:in-header = 0 and @load:parent-prose-density > 68 and @load:lead-after &lt;= 1 and @load:headline-prose &lt;= 96"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-post = 0 and @load:region-prose > 74 and @load:summary-prose &lt;= 11"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:page-article > 0 and @load:in-byline = 1 and @load:region-prose-density &lt;= 87"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:paragraph = 0"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:linked > 20 and @load:page-length &lt;= 7734 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:heading > 1 and @load:page-product &lt;= 0 and @load:prose-before &lt;= 97 and @load:after-summary > 10"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:list = 1 and @load:in-product = 0 and @load:parent-prose-density > 68 and @load:headline-length &lt;= 97"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:page-framed &lt;= 5 and @load:previous-length &lt;= 30 and @load:next-length > 51 and @load:next-linked > 17"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:page-article > 1 and @load:in-post = 1 and @load:in-core = 0"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:path-length > 15 and @load:headline-length &lt;= 91 and @load:previous-heading > 2"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:region-linked &lt;= 34 and @load:page-list > 0 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:region-prose-density &lt;= 40 and @load:path-prose > 44 and @load:previous-heading &lt;= 1"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:sentence = 1 and @load:parent-blocks > 10 and @load:framed = 0 and @load:path-prose > 69"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:in-byline = 0 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:in-core = 1"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:parent-prose-density > 68 and @load:grandparent-prose-density > 73 and @load:region-prose-density &lt;= 59 and @load:headline-length &lt;= 81"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:in-hidden = 0 and @load:in-slider = 1 and @load:prose-after > 98"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:page-manual = 0 and @load:page-framed > 16 and @load:page-prose > 958"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:path-length > 8 and @load:core-growth &lt;= 100 and @load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:parent-topic &lt;= 99 and @load:parent-topic > 50 and @load:previous-length &lt;= 11"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:linked &lt;= 5 and @load:grandparent-blocks > 7 and @load:page-list > 0 and @load:nest-depth &lt;= 2"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:page-prose > 1557 and @load:grandparent-prose > 14"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:repeat = 0 and @load:nest-depth &lt;= 21"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:path-length > 9 and @load:under-article = 0 and @load:core-depth > 10 and @load:section-heading &lt;= 1"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:parent-price &lt;= 4"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:in-main = 1 and @load:prose-after > 43 and @load:after-headline > 74"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:page-list > 0 and @load:in-header = 1 and @load:in-widget = 0"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:in-button = 1 and @load:after-summary &lt;= 148"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:in-item = 0 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:stock = 1 and @load:parent-length > 624 and @load:in-slider = 0 and @load:summary-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:parent-prose-density > 87 and @load:prose-after > 1"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:path-length > 60 and @load:parent-prose-density &lt;= 68"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:list = 1 and @load:in-pitch = 0 and @load:region-prose-density > 45 and @load:path-prose-density > 76"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:path-length &lt;= 43 and @load:in-button = 0 and @load:in-article = 1 and @load:core-growth > 614"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:linked > 23 and @load:page-news = 1 and @load:page-manual = 0 and @load:in-comment = 0"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 3181 and @load:in-widget = 1 and @load:after-summary &lt;= 71"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:in-header = 0 and @load:in-notice = 1 and @load:region-prose-density > 63 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:paragraph = 0 and @load:linked &lt;= 0 and @load:region-length &lt;= 2678 and @load:page-product > 2"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:list = 1 and @load:under-main = 1 and @load:parent-prose-density > 37 and @load:prose-just-before > 7"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:in-pitch = 1 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:list = 1 and @load:parent-prose-density &lt;= 37 and @load:prose-before &lt;= 85"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:path-topic &lt;= 89 and @load:heading > 0 and @load:in-widget = 0"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:region-linked &lt;= 11 and @load:in-post = 1 and @load:region-prose > 97"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:clauses > 18 and @load:linked &lt;= 2 and @load:grandparent-prose-density &lt;= 67"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:list = 0 and @load:length > 273 and @load:in-review = 1 and @load:region-prose-density &lt;= 45"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:path-topic &lt;= 9 and @load:plain = 0 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:lead-before &lt;= 32 and @load:core-depth > 9 and @load:section-stock = 1"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:path-blocks > 24 and @load:page-product > 0 and @load:headline-length &lt;= 78 and @load:headline-length > 49"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:parent-linked > 8 and @load:in-faq = 0 and @load:prose-before > 85 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:parent-linked &lt;= 96 and @load:under-main = 1 and @load:outside-article > 64"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:heading > 0 and @load:region-length > 342 and @load:path-length > 9 and @load:headline-length > 82"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:list = 0 and @load:page-manual = 0 and @load:page-framed &lt;= 33 and @load:page-prose &lt;= 958"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:path-blocks > 35 and @load:page-depth &lt;= 1"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:clauses &lt;= 38 and @load:path-length &lt;= 76 and @load:in-post = 0 and @load:region-prose-density > 81"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:clauses &lt;= 11 and @load:page-news = 1 and @load:in-button = 0 and @load:grandparent-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:headline-length &lt;= 65"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:repeat = 0 and @load:region-blocks &lt;= 20 and @load:parent-prose-density > 87"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:in-hidden = 1 and @load:lead-after > 1 and @load:path-price &lt;= 3"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-prose > 99 and @load:grandparent-prose-density &lt;= 59"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:clauses > 19 and @load:path-length &lt;= 73 and @load:in-post = 0 and @load:under-article = 0"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:linked &lt;= 5 and @load:page-list > 0"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:clauses > 19 and @load:path-prose &lt;= 85 and @load:headline-length > 89"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:grandparent-linked > 6 and @load:in-body = 1 and @load:nest-depth &lt;= 21 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 34 and @load:region-length &lt;= 29482 and @load:page-manual = 1"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:grandparent-blocks > 5 and @load:region-length > 3345 and @load:in-caption = 1 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:clauses > 3 and @load:parent-topic &lt;= 8 and @load:page-article > 0 and @load:core-growth &lt;= 614"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:path-topic > 67 and @load:linked > 0 and @load:plain = 1 and @load:page-product &lt;= 0"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-blocks &lt;= 26 and @load:next-length &lt;= 81"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:in-review = 1 and @load:page-prose &lt;= 2523"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:core-growth > 100 and @load:outside-article-body > 66 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:under-main = 0 and @load:region-prose &lt;= 94 and @load:headline-prose > 100"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-header = 0 and @load:in-item = 0 and @load:path-prose-density > 56"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:parent-linked &lt;= 96 and @load:outside-article &lt;= 64 and @load:after-headline > 453 and @load:previous-linked > 99"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-article > 0 and @load:in-post = 0 and @load:in-core = 0"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:length > 146 and @load:path-prose > 69"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:plain = 1 and @load:region-prose-density > 85 and @load:prose-before &lt;= 73 and @load:headline-prose > 98"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:grandparent-linked > 4 and @load:page-article > 0 and @load:framed = 1 and @load:after-headline &lt;= 277"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:stock = 0 and @load:linked &lt;= 9 and @load:path-prose > 92 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-footer = 0 and @load:prose-before > 91 and @load:core-growth > 138 and @load:headline-length &lt;= 78"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:nest-growth &lt;= 531 and @load:after-headline &lt;= 83"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-post = 0 and @load:in-description = 1 and @load:under-product = 1 and @load:core-depth &lt;= 9"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:repeat = 1 and @load:length > 30 and @load:path-blocks &lt;= 47 and @load:grandparent-prose-density > 8"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:prose-just-before &lt;= 4 and @load:core-growth > 100 and @load:outside-article-body > 60"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:region-blocks > 31 and @load:in-title = 0 and @load:in-quote = 1 and @load:summary-prose > 65"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 7 and @load:path-blocks > 8 and @load:in-form = 1 and @load:grandparent-prose-density &lt;= 42"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:parent-topic > 14 and @load:list = 1 and @load:grandparent-linked &lt;= 57 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:nest-growth &lt;= 100 and @load:next-linked &lt;= 56"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:after-headline &lt;= 83"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:plain = 1 and @load:in-header = 0 and @load:prose-before &lt;= 73 and @load:headline-prose &lt;= 98"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-core = 0 and @load:path-price &lt;= 19"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:grandparent-prose > 17 and @load:core-depth > 17 and @load:summary-length > 90"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:region-blocks &lt;= 149 and @load:page-news = 0 and @load:framed = 0 and @load:core-growth > 340"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:copies > 1 and @load:repeat = 1 and @load:parent-topic > 0 and @load:in-item = 0"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:path-prose &lt;= 14 and @load:prose-after > 6 and @load:after-headline &lt;= -1 and @load:headline-prose > 98"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-hidden = 1 and @load:parent-prose &lt;= 50 and @load:nest-growth &lt;= 350 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:clauses > 1 and @load:path-length > 9 and @load:in-button = 0 and @load:page-prose &lt;= 750"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:repeat = 0 and @load:lead-after &lt;= 1 and @load:prose-after > 48 and @load:headline-length &lt;= 32"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:repeat = 1 and @load:grandparent-length &lt;= 10287 and @load:path-length > 15 and @load:grandparent-prose-density > 5"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:under-main = 1 and @load:under-article = 0"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:parent-prose-density > 76 and @load:after-headline > 44 and @load:headline-length &lt;= 95 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:length > 98 and @load:in-header = 1 and @load:next-heading &lt;= 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:list = 0 and @load:length &lt;= 146 and @load:parent-prose-density > 68 and @load:after-summary &lt;= 10"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:stock = 0 and @load:page-product &lt;= 0 and @load:in-notice = 0 and @load:core-growth > 1930"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:framed = 0 and @load:nest-growth > 350 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:region-blocks > 149 and @load:path-blocks > 24 and @load:page-product > 0"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 18 and @load:page-depth &lt;= 4 and @load:page-article > 0"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:linked &lt;= 23 and @load:plain = 1 and @load:parent-prose-density &lt;= 97 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:path-topic > 9 and @load:linked &lt;= 17 and @load:path-length > 38 and @load:in-card = 0"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-product > 0 and @load:in-card = 1 and @load:page-prose &lt;= 8090"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:topic &lt;= 41 and @load:page-prose &lt;= 14981 and @load:page-prose > 11031 and @load:parent-prose-density > 68"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:plain = 0 and @load:under-body = 0 and @load:headline-length > 95 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 26 and @load:region-linked > 20 and @load:in-title = 1 and @load:after-headline &lt;= 181"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:path-blocks > 30 and @load:in-comment = 0 and @load:grandparent-prose > 0 and @load:next-linked &lt;= 81"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-section = 0 and @load:lead-after &lt;= 16 and @load:outside-article-body > 23"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 12 and @load:path-blocks &lt;= 24 and @load:core-depth > 17 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:in-comment = 1 and @load:in-item = 1 and @load:under-content = 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:region-linked &lt;= 34 and @load:region-blocks > 37 and @load:region-prose &lt;= 74 and @load:core-growth &lt;= 166"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:copies > 1 and @load:paragraph = 0 and @load:parent-prose-density > 68 and @load:in-core = 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:under-main = 1 and @load:nest-depth &lt;= 21 and @load:headline-length &lt;= 78"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:clauses &lt;= 3 and @load:page-article > 0 and @load:page-list &lt;= 0 and @load:core-growth &lt;= 614"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:page-prose > 11031 and @load:region-prose &lt;= 98 and @load:prose-before &lt;= 6"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:prose-before > 91 and @load:core-growth &lt;= 1383 and @load:core-growth > 100"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:in-header = 0 and @load:path-prose > 2 and @load:summary-prose &lt;= 86 and @load:previous-length > 34"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:in-item = 0 and @load:page-prose &lt;= 12273 and @load:page-prose > 185 and @load:parent-price > 0"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:grandparent-linked > 16 and @load:region-prose-density &lt;= 45 and @load:nest-growth &lt;= 1875 and @load:after-headline > 235"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:heading > 0 and @load:in-byline = 0 and @load:next-heading > 2"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 10 and @load:page-article > 1 and @load:framed = 1"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:page-news = 1 and @load:nest-growth &lt;= 100 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:framed = 0 and @load:parent-prose &lt;= 30 and @load:path-prose &lt;= 69 and @load:summary-length &lt;= 100"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:sentence = 1 and @load:under-product = 0 and @load:after-headline > 37 and @load:headline-prose &lt;= 96"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-card = 0 and @load:in-hero = 1 and @load:parent-prose-density > 2 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:length > 342 and @load:in-form = 0 and @load:in-post = 1 and @load:core-depth &lt;= 10"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:prose-before > 91 and @load:core-growth > 1383"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:grandparent-prose-density &lt;= 89 and @load:after-headline &lt;= 66"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:path-topic > 89 and @load:heading > 0 and @load:in-widget = 0 and @load:previous-length &lt;= 13"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:parent-topic &lt;= 99 and @load:parent-topic > 82 and @load:parent-prose > 68"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:grandparent-blocks > 11 and @load:grandparent-prose > 24 and @load:region-prose &lt;= 74 and @load:summary-prose > 87"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:heading > 0 and @load:nest-growth &lt;= 100 and @load:headline-length > 71"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-prose &lt;= 3073 and @load:lead-before &lt;= 22 and @load:lead-before > 10 and @load:summary-length > 54"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:parent-topic > 99 and @load:parent-length > 232 and @load:headline-length > 65"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-card = 1 and @load:under-content = 0 and @load:previous-length &lt;= 81"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-length &lt;= 6963 and @load:grandparent-prose-density > 73 and @load:next-length > 51 and @load:next-linked > 17"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-framed > 15 and @load:parent-prose-density > 87 and @load:region-prose > 98 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-form = 1 and @load:parent-prose-density &lt;= 7 and @load:prose-after > 91"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:path-length > 20 and @load:in-form = 0 and @load:in-post = 1"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:grandparent-prose > 94 and @load:lead-after > 0 and @load:prose-before &lt;= 85 and @load:prose-before > 68"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-header = 1 and @load:in-pitch = 0 and @load:lead-before &lt;= 0 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-prose-density > 22 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-prose > 4512 and @load:lead-before > 16 and @load:section-heading &lt;= 2"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:heading > 1 and @load:framed = 1 and @load:nest-growth &lt;= 598"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:plain = 1 and @load:under-content = 0 and @load:headline-length > 95 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:region-blocks &lt;= 318 and @load:path-blocks > 30 and @load:page-depth > 1 and @load:headline-length > 85"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:length > 342 and @load:region-blocks &lt;= 31 and @load:core-depth &lt;= 6 and @load:next-linked &lt;= 17"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:under-post = 0 and @load:under-product = 1 and @load:grandparent-prose-density &lt;= 67 and @load:prose-after > 9"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-button = 0 and @load:under-main = 1 and @load:core-growth > 149"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-product = 1 and @load:under-post = 1 and @load:lead-before &lt;= 32 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:path-topic > 9 and @load:plain = 0 and @load:path-length &lt;= 15 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:parent-topic > 50 and @load:lead-before > 0 and @load:headline-length &lt;= 99 and @load:previous-linked > 72"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:repeat = 1 and @load:grandparent-blocks &lt;= 26 and @load:grandparent-blocks > 3 and @load:parent-prose-density > 7"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:path-length > 10 and @load:page-framed &lt;= 18 and @load:page-framed > 13 and @load:lead-before &lt;= 36"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:parent-prose-density > 87 and @load:grandparent-prose &lt;= 98 and @load:prose-after > 1 and @load:summary-length &lt;= 84"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:region-linked > 34 and @load:prose-just-before &lt;= 40 and @load:core-depth &lt;= 14"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:path-topic &lt;= 17 and @load:heading &lt;= 0 and @load:page-news = 0 and @load:core-growth > 614"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-product = 0 and @load:under-post = 1 and @load:page-prose > 2523 and @load:prose-after &lt;= 6"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:parent-topic > 50 and @load:linked &lt;= 67 and @load:path-blocks > 8 and @load:page-framed > 33"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:list = 0 and @load:in-form = 0 and @load:prose-before > 58 and @load:nest-growth > 1110"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:parent-linked > 96 and @load:plain = 0 and @load:page-depth > 1 and @load:page-framed &lt;= 60"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:parent-linked > 96 and @load:page-depth &lt;= 1 and @load:region-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:grandparent-length > 10287 and @load:in-notice = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:linked &lt;= 30 and @load:page-depth > 3 and @load:page-prose &lt;= 13565 and @load:previous-linked &lt;= 50"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:copies > 1 and @load:parent-length > 18 and @load:region-length &lt;= 442 and @load:in-hidden = 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:stock = 1 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 56 and @load:prose-after &lt;= 9 and @load:core-growth &lt;= 1383 and @load:core-growth > 100"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:repeat = 1 and @load:grandparent-blocks &lt;= 58 and @load:parent-prose-density > 7"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-main = 1 and @load:lead-before > 16"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:in-side = 0 and @load:page-prose &lt;= 520"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:heading > 0 and @load:linked > 23 and @load:grandparent-prose-density > 0 and @load:summary-length > 8"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:path-topic &lt;= 12 and @load:in-caption = 0 and @load:parent-prose-density > 64 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:parent-linked &lt;= 0 and @load:page-length &lt;= 20523 and @load:prose-just-after > 5 and @load:previous-heading > 1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:path-blocks > 1 and @load:page-framed &lt;= 13 and @load:page-framed > 9 and @load:lead-after &lt;= 8"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:in-footer = 0 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:plain = 1 and @load:in-widget = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:path-length &lt;= 34 and @load:path-length > 10 and @load:page-prose &lt;= 1557 and @load:summary-length > 81"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:path-length &lt;= 10 and @load:region-prose-density > 81 and @load:path-prose-density &lt;= 98 and @load:nest-depth > 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:in-slider = 0 and @load:in-content = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-side = 1 and @load:path-prose &lt;= 39 and @load:prose-before > 81 and @load:summary-length > 100"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:heading &lt;= 3 and @load:heading > 1 and @load:in-widget = 0 and @load:summary-length > 65"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:prose-before &lt;= 91 and @load:core-growth &lt;= 1930 and @load:core-growth > 100 and @load:summary-length &lt;= 100"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:paragraph = 0 and @load:prose-before &lt;= 73"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:parent-topic > 50 and @load:linked &lt;= 67 and @load:page-framed &lt;= 33 and @load:summary-prose &lt;= 100"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:region-blocks &lt;= 31 and @load:in-post = 1 and @load:path-prose-density &lt;= 87 and @load:next-heading &lt;= 0"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-framed &lt;= 79 and @load:prose-after &lt;= 91 and @load:nest-growth > 1239 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:parent-topic > 40 and @load:in-byline = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-button = 0 and @load:grandparent-prose > 96 and @load:core-growth &lt;= 149 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:path-blocks > 1 and @load:grandparent-prose > 24 and @load:in-core = 1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 12 and @load:in-caption = 1 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:grandparent-blocks > 39 and @load:parent-prose-density > 68 and @load:grandparent-prose-density &lt;= 73 and @load:region-prose-density &lt;= 59"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:in-form = 1 and @load:page-prose > 1557"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:sentence = 1 and @load:region-linked > 0 and @load:prose-just-after > 14 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:under-content = 1 and @load:previous-heading > 3"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:region-linked &lt;= 7 and @load:region-linked > 1 and @load:page-article &lt;= 0 and @load:prose-after &lt;= 4"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:parent-topic &lt;= 50 and @load:path-prose > 59 and @load:next-heading &lt;= 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-length &lt;= 9 and @load:under-post = 0 and @load:page-prose > 1557 and @load:summary-length &lt;= 72"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:path-topic &lt;= 17 and @load:page-news = 0 and @load:page-framed &lt;= 4 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-article = 1 and @load:headline-length &lt;= 99 and @load:summary-prose > 93"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:heading > 0 and @load:region-prose > 1 and @load:previous-heading &lt;= 3 and @load:section-linked > 78"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-form = 0 and @load:in-article = 1 and @load:page-prose > 520 and @load:next-length &lt;= 273"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:list = 1 and @load:page-product &lt;= 1 and @load:parent-prose-density > 68 and @load:previous-length > 15"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:parent-topic > 99 and @load:nest-growth > 240 and @load:section-linked &lt;= 24"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:parent-linked &lt;= 1 and @load:region-length > 3345 and @load:parent-prose-density > 87"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 4 and @load:page-depth &lt;= 0 and @load:previous-linked &lt;= 61"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:linked > 34 and @load:parent-linked &lt;= 78 and @load:in-caption = 0 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:path-prose-density &lt;= 56 and @load:core-growth > 1383"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:parent-length > 18 and @load:path-blocks &lt;= 8 and @load:in-article = 1 and @load:summary-length > 86"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:region-blocks &lt;= 494 and @load:path-length &lt;= 38 and @load:path-length > 5 and @load:headline-length &lt;= 84"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-prose > 12 and @load:prose-before &lt;= 91 and @load:in-nest = 1 and @load:after-headline &lt;= 66"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-product = 1 and @load:core-depth > 10"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 16 and @load:grandparent-linked > 97 and @load:region-blocks &lt;= 149 and @load:region-blocks > 31"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:parent-prose > 4 and @load:path-prose &lt;= 88 and @load:next-stock = 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:linked > 5 and @load:parent-prose-density > 45 and @load:prose-just-after &lt;= 40"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:stock = 0 and @load:in-byline = 0 and @load:nest-depth &lt;= 21 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:parent-price &lt;= 16 and @load:parent-price > 0"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:sentence = 1 and @load:copies > 1 and @load:repeat = 0 and @load:nest-growth > 107"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-blocks &lt;= 14 and @load:under-body = 1 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-article > 1 and @load:path-prose &lt;= 69 and @load:prose-just-after &lt;= 7 and @load:nest-depth > 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:in-form = 1 and @load:grandparent-prose-density &lt;= 42 and @load:lead-after &lt;= 3 and @load:prose-after > 58"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:path-blocks &lt;= 30 and @load:page-list > 0 and @load:parent-prose-density > 84"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:in-header = 1 and @load:in-section = 0 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:path-length > 55 and @load:in-header = 0 and @load:next-length > 30 and @load:next-stock = 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:clauses &lt;= 2 and @load:parent-price &lt;= 4 and @load:parent-price > 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:region-linked &lt;= 20 and @load:path-prose-density &lt;= 4 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-prose > 2 and @load:lead-after > 1 and @load:summary-length &lt;= 84"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:region-linked &lt;= 7 and @load:in-comment = 1 and @load:nest-growth > 531"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:path-length > 10 and @load:in-caption = 0 and @load:in-card = 1 and @load:prose-just-before > 5"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-article = 0 and @load:headline-prose > 89"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:parent-linked > 39 and @load:path-length &lt;= 4 and @load:prose-after > 4 and @load:after-headline &lt;= 74"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:path-blocks &lt;= 30 and @load:page-list &lt;= 0 and @load:parent-price &lt;= 32 and @load:path-price > 16"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:topic > 61 and @load:in-section = 0 and @load:prose-after &lt;= 94"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:heading > 0 and @load:page-article > 0 and @load:page-framed &lt;= 84 and @load:page-framed > 30"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:linked &lt;= 5 and @load:page-list > 0 and @load:nest-growth &lt;= 1627 and @load:nest-depth > 2"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-content = 1 and @load:lead-before &lt;= 16 and @load:prose-after > 58 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:under-main = 0 and @load:path-prose &lt;= 69 and @load:after-summary > 134"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-prose &lt;= 14 and @load:prose-after > 6 and @load:after-headline &lt;= -1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:capitals = 0 and @load:linked &lt;= 95 and @load:in-form = 1 and @load:prose-before &lt;= 58"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-length &lt;= 19278 and @load:parent-prose-density > 9 and @load:prose-before &lt;= 96 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-length &lt;= 55 and @load:nest-growth &lt;= 829 and @load:after-summary &lt;= -1 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:region-blocks > 53 and @load:in-comment = 0 and @load:lead-after > 18"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:capitals = 0 and @load:linked &lt;= 95 and @load:region-prose &lt;= 98 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 68 and @load:after-headline > 51 and @load:summary-prose &lt;= 97"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:under-content = 0 and @load:after-summary &lt;= -1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 14868 and @load:region-blocks > 20 and @load:parent-prose-density &lt;= 97 and @load:region-prose-density > 79"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:grandparent-prose &lt;= 1 and @load:in-core = 1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:sentence = 0 and @load:grandparent-blocks &lt;= 48 and @load:in-main = 0 and @load:summary-length &lt;= 76"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:in-button = 1 and @load:in-description = 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:length &lt;= 222 and @load:page-list &lt;= 0 and @load:grandparent-prose-density > 67 and @load:after-headline &lt;= 12"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-prose &lt;= 1557 and @load:lead-after > 6"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:region-linked &lt;= 5 and @load:page-framed &lt;= 66 and @load:parent-prose-density &lt;= 68 and @load:next-heading > 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-slider = 1 and @load:under-post = 0 and @load:prose-before &lt;= 91 and @load:prose-before > 38"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:topic > 48 and @load:list = 0 and @load:in-slider = 0 and @load:parent-prose-density &lt;= 68"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:in-hidden = 1 and @load:core-depth &lt;= 9 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-length &lt;= 11210 and @load:in-hidden = 0 and @load:in-slider = 0 and @load:prose-after > 98"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:in-button = 1 and @load:core-growth &lt;= 1930 and @load:path-price &lt;= 21"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-prose-density > 98 and @load:nest-depth > 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:list = 1 and @load:in-form = 0 and @load:page-prose > 1309 and @load:prose-before > 58"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:path-prose > 4 and @load:previous-heading > 2"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:lead-before > 3 and @load:prose-after &lt;= 4 and @load:after-summary &lt;= 25"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:path-blocks > 2 and @load:framed = 0 and @load:parent-prose > 93"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-prose > 14 and @load:nest-depth &lt;= 6 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-blocks &lt;= 19 and @load:in-header = 1 and @load:parent-price &lt;= 1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:region-blocks &lt;= 68 and @load:in-slider = 1 and @load:in-content = 1 and @load:region-prose &lt;= 34"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:length > 222 and @load:grandparent-linked > 0 and @load:region-prose-density > 45 and @load:after-headline &lt;= 24"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-news = 0 and @load:in-footer = 0 and @load:core-growth > 149"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-topic > 58 and @load:grandparent-length &lt;= 338 and @load:path-blocks > 1 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:clauses > 0 and @load:parent-topic &lt;= 99 and @load:parent-topic > 50 and @load:previous-length > 11"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-blocks > 26 and @load:page-length &lt;= 6435 and @load:next-length > 15"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 37 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:sentence = 1 and @load:under-article = 0 and @load:path-prose-density > 22 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:plain = 1 and @load:pictures > 0 and @load:prose-before > 73"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:page-news = 0 and @load:prose-after > 12 and @load:nest-depth > 1"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:region-linked &lt;= 94 and @load:in-pitch = 0 and @load:in-main = 1 and @load:in-article = 1"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:parent-topic > 40 and @load:parent-length > 3547 and @load:lead-after &lt;= 3 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:framed = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:heading > 0 and @load:prose-just-after > 1 and @load:previous-heading &lt;= 1 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:region-linked &lt;= 34 and @load:under-article = 0 and @load:core-growth > 166 and @load:section-linked > 42"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-framed > 15 and @load:prose-before > 73 and @load:summary-length &lt;= 100"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:in-card = 0 and @load:in-product = 0 and @load:under-content = 0"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:prose-after &lt;= 38 and @load:nest-growth &lt;= 350 and @load:next-linked > 56 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:length > 180 and @load:grandparent-linked > 7 and @load:core-growth &lt;= 104 and @load:outside-article-body &lt;= 23"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:path-topic > 12 and @load:in-caption = 0 and @load:parent-prose-density &lt;= 97 and @load:parent-prose-density > 64"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:path-prose > 14 and @load:prose-after &lt;= 4 and @load:nest-depth &lt;= 6 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:path-topic > 67 and @load:grandparent-length &lt;= 338"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:stock = 0 and @load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-topic > 17 and @load:prose-just-after &lt;= 1 and @load:headline-prose &lt;= 92"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:parent-length &lt;= 24488 and @load:page-news = 0 and @load:in-hidden = 0 and @load:under-product = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-length &lt;= 11210 and @load:parent-prose-density > 9 and @load:prose-before > 96 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 68 and @load:path-prose-density &lt;= 31 and @load:after-headline &lt;= 51 and @load:summary-prose &lt;= 97"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:in-header = 0 and @load:prose-before &lt;= 91 and @load:core-growth > 100"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 14868 and @load:page-framed &lt;= 9 and @load:parent-prose-density &lt;= 97 and @load:region-prose-density &lt;= 79"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:stock = 0 and @load:prose-after > 4 and @load:outside-article &lt;= 29"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:parent-topic > 8 and @load:parent-length > 132 and @load:path-price > 16"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:heading > 1 and @load:after-headline &lt;= 235 and @load:next-length &lt;= 15 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-header = 1 and @load:page-framed &lt;= 24"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-product > 0 and @load:after-headline &lt;= 340 and @load:after-headline > 58"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:parent-topic > 99 and @load:length &lt;= 222 and @load:region-linked > 3 and @load:headline-prose > 99"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-product > 0 and @load:parent-prose-density &lt;= 68 and @load:headline-prose &lt;= 99 and @load:next-heading &lt;= 0"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:in-caption = 0 and @load:parent-prose-density > 87 and @load:lead-before > 4"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:path-length &lt;= 48 and @load:path-length > 9 and @load:under-article = 0 and @load:section-heading > 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 10 and @load:region-prose > 53 and @load:headline-length > 89"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:length &lt;= 81 and @load:grandparent-length > 1011 and @load:page-article > 0"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:region-prose > 49 and @load:next-heading > 3"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-description = 1 and @load:section-heading &lt;= 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-article > 1 and @load:path-prose &lt;= 69 and @load:nest-depth &lt;= 1 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:region-linked &lt;= 34"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:list = 0 and @load:grandparent-linked &lt;= 57 and @load:parent-prose-density &lt;= 68 and @load:section-stock = 1"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-form = 1 and @load:section-heading &lt;= 3 and @load:section-heading > 1"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-framed &lt;= 79 and @load:prose-before > 6 and @load:nest-growth > 1001"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:region-linked > 34 and @load:region-prose > 99 and @load:prose-just-before &lt;= 53 and @load:prose-before &lt;= 94"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:region-linked > 2 and @load:page-prose &lt;= 11031 and @load:lead-before &lt;= 55"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:region-length &lt;= 1211 and @load:in-form = 0 and @load:in-caption = 0 and @load:grandparent-prose > 3"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:parent-length > 624 and @load:lead-before &lt;= 12 and @load:prose-after &lt;= 0"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:parent-length > 3547 and @load:in-pitch = 0 and @load:nest-growth &lt;= 1875"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:grandparent-linked > 57 and @load:in-review = 0 and @load:page-prose &lt;= 7181 and @load:summary-prose > 31"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-comment = 0 and @load:page-prose > 958 and @load:prose-just-before &lt;= 9 and @load:nest-growth > 598"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:length &lt;= 273 and @load:page-news = 1 and @load:in-hero = 0"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:path-length &lt;= 9 and @load:in-product = 0 and @load:page-framed > 57 and @load:core-growth &lt;= 340"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:topic &lt;= 22 and @load:in-main = 0 and @load:nest-growth &lt;= 185 and @load:nest-growth > 100"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-comment = 0 and @load:prose-before &lt;= 73 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:in-caption = 0 and @load:lead-before > 4 and @load:lead-after > 1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-post = 1 and @load:in-nest = 0 and @load:outside-article &lt;= 29 and @load:after-summary &lt;= 351"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-comment = 0 and @load:in-notice = 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:core-growth > 206 and @load:outside-article-body &lt;= 23 and @load:summary-prose > 93"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-header = 0 and @load:in-footer = 0 and @load:lead-before &lt;= 4"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:region-linked &lt;= 34 and @load:region-prose > 74 and @load:prose-before > 91 and @load:core-growth &lt;= 166"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-topic > 9 and @load:in-card = 0 and @load:prose-after > 4"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:sentence = 0 and @load:page-article > 1 and @load:parent-prose-density &lt;= 84 and @load:previous-length > 17"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-framed &lt;= 9 and @load:after-headline > 116"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:repeat = 0 and @load:lead-after &lt;= 2 and @load:nest-growth &lt;= 350 and @load:headline-length > 32"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:path-length &lt;= 9 and @load:in-product = 1 and @load:core-growth &lt;= 1930"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:parent-length &lt;= 624 and @load:page-length &lt;= 6963 and @load:lead-before &lt;= 16 and @load:prose-after &lt;= 0"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:parent-price &lt;= 16"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:topic &lt;= 22 and @load:in-hidden = 0 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:region-blocks &lt;= 494 and @load:page-length > 8357 and @load:path-length &lt;= 5 and @load:headline-length &lt;= 84"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-framed &lt;= 13 and @load:lead-before &lt;= 36 and @load:core-growth &lt;= 129 and @load:section-heading > 1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:region-linked > 8 and @load:page-prose > 11031 and @load:lead-before &lt;= 55"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:under-body = 0 and @load:lead-before &lt;= 16 and @load:prose-after &lt;= 20 and @load:prose-after > 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:capitals = 0 and @load:in-faq = 0 and @load:prose-before > 58 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:copies &lt;= 24 and @load:copies > 1 and @load:repeat = 0 and @load:clauses > 3"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:topic &lt;= 51 and @load:page-list &lt;= 0 and @load:parent-prose-density > 68 and @load:nest-growth &lt;= 1875"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:headline-length &lt;= 91 and @load:headline-length > 58 and @load:previous-heading > 2"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:region-length > 4103 and @load:in-body = 0 and @load:nest-depth &lt;= 21 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:in-overlay = 1 and @load:parent-prose > 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-comment = 0 and @load:section-heading &lt;= 3 and @load:section-heading > 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:length > 120 and @load:region-blocks > 31 and @load:page-framed > 13 and @load:next-linked &lt;= 17"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-blocks > 6 and @load:path-length > 9 and @load:page-framed &lt;= 38"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:repeat = 1 and @load:prose-after &lt;= 94 and @load:prose-after > 12 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-prose &lt;= 92 and @load:after-headline &lt;= 999 and @load:headline-length &lt;= 58 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:in-description = 0 and @load:in-faq = 0 and @load:page-prose &lt;= 1557 and @load:lead-after &lt;= 6"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:heading > 1 and @load:lead-after > 0 and @load:nest-depth &lt;= 21"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:repeat = 0 and @load:grandparent-blocks > 3 and @load:page-framed &lt;= 66 and @load:nest-growth > 350"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:page-framed &lt;= 70 and @load:parent-prose > 0 and @load:parent-prose-density &lt;= 9"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-content = 1 and @load:region-prose-density &lt;= 2 and @load:prose-after > 43 and @load:next-linked > 56"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:path-topic &lt;= 89 and @load:heading &lt;= 0 and @load:in-byline = 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-length &lt;= 5 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:prose-after &lt;= 43 and @load:prose-after > 4 and @load:after-headline > 74"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:grandparent-prose &lt;= 24 and @load:region-prose &lt;= 74 and @load:summary-prose &lt;= 99 and @load:summary-prose > 87"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:next-linked &lt;= 17 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:list = 1 and @load:parent-length > 490 and @load:path-blocks &lt;= 24 and @load:in-overlay = 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-depth &lt;= 3 and @load:page-product &lt;= 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:parent-length &lt;= 132 and @load:page-prose &lt;= 8090 and @load:nest-growth &lt;= 185"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:page-news = 0 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:under-post = 1 and @load:grandparent-prose-density &lt;= 67 and @load:prose-after &lt;= 9"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:parent-linked &lt;= 96 and @load:region-blocks &lt;= 31 and @load:lead-after > 5 and @load:previous-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-framed &lt;= 9 and @load:lead-after &lt;= 5 and @load:lead-after > 0 and @load:after-headline &lt;= 116"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-review = 0 and @load:in-byline = 0 and @load:in-section = 0 and @load:region-prose > 43"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:framed = 0 and @load:region-prose-density &lt;= 5"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:linked &lt;= 34 and @load:page-article > 1 and @load:in-caption = 0 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-header = 1 and @load:under-content = 1 and @load:nest-depth > 0 and @load:summary-prose &lt;= 100"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:capitals = 0 and @load:in-faq = 0 and @load:prose-before > 58 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:repeat = 0 and @load:parent-topic > 99 and @load:nest-depth &lt;= 21 and @load:nest-depth > 3"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:previous-heading &lt;= 3 and @load:previous-heading > 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-header = 0 and @load:in-item = 0 and @load:path-prose-density > 56"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:topic &lt;= 48 and @load:page-depth > 2 and @load:parent-prose-density &lt;= 68"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:lead-before &lt;= 4 and @load:section-heading &lt;= 2 and @load:section-stock = 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:parent-linked &lt;= 96 and @load:in-caption = 0 and @load:outside-article &lt;= 64 and @load:previous-linked &lt;= 99"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:in-card = 0 and @load:in-product = 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:under-main = 0 and @load:under-post = 0 and @load:page-prose > 2523"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:core-depth &lt;= 4 and @load:headline-length &lt;= 84"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 109 and @load:nest-growth &lt;= 531 and @load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:parent-topic &lt;= 23 and @load:in-nest = 0 and @load:outside-article > 29"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-framed &lt;= 46 and @load:page-framed > 13 and @load:prose-after &lt;= 4 and @load:after-headline &lt;= 144"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:stock = 0 and @load:grandparent-prose > 30 and @load:outside-main &lt;= 0 and @load:next-length > 81"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:prose-after &lt;= 53 and @load:prose-after > 0 and @load:after-headline &lt;= 83"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-length &lt;= 9 and @load:page-article &lt;= 0 and @load:in-button = 0 and @load:in-post = 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:page-framed > 33 and @load:page-prose &lt;= 958 and @load:prose-just-before &lt;= 3"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-card = 1 and @load:parent-prose-density &lt;= 37 and @load:prose-after > 6 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-topic > 50 and @load:grandparent-blocks > 7 and @load:region-prose-density > 59 and @load:previous-linked &lt;= 72"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:stock = 1 and @load:length &lt;= 146 and @load:region-length &lt;= 21423 and @load:nest-depth &lt;= 1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:page-framed > 24 and @load:region-prose > 0 and @load:outside-article > 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:sentence = 0 and @load:cut-off = 0 and @load:path-length > 29 and @load:outside-article &lt;= 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 2 and @load:region-blocks &lt;= 31 and @load:grandparent-prose > 3 and @load:nest-depth &lt;= 14"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:capitals = 0 and @load:in-caption = 0 and @load:region-prose-density &lt;= 83 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-length &lt;= 2039 and @load:in-byline = 0 and @load:under-post = 1 and @load:summary-prose &lt;= 100"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:nest-growth &lt;= 278 and @load:section-heading &lt;= 1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:prose-after &lt;= 91 and @load:after-summary &lt;= 40 and @load:previous-length &lt;= 17"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:parent-topic > 14 and @load:linked &lt;= 20 and @load:grandparent-linked > 0 and @load:next-length > 19"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:page-framed &lt;= 5 and @load:next-linked > 17"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:capitals = 0 and @load:under-body = 1 and @load:headline-length &lt;= 98 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-length > 20 and @load:in-form = 0 and @load:in-post = 1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:in-main = 0 and @load:in-article = 1 and @load:in-description = 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:region-linked &lt;= 0 and @load:prose-after > 12 and @load:previous-heading &lt;= 2"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-length &lt;= 20523 and @load:nest-growth &lt;= 100 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-header = 0 and @load:parent-prose-density &lt;= 87 and @load:prose-before &lt;= 58"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:list = 0 and @load:page-prose > 520 and @load:prose-just-before > 5 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-blocks &lt;= 30 and @load:page-list &lt;= 0 and @load:in-content = 0 and @load:region-prose &lt;= 10"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:page-article &lt;= 1 and @load:under-main = 1 and @load:path-prose &lt;= 69"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:capitals = 0 and @load:in-review = 1 and @load:summary-prose > 97"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-length > 9 and @load:page-framed > 38 and @load:grandparent-prose > 4 and @load:headline-prose &lt;= 99"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-length > 289 and @load:page-manual = 0 and @load:core-growth > 138 and @load:headline-prose &lt;= 48"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-prose-density > 84 and @load:previous-length > 17"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-comment = 0 and @load:lead-after > 16 and @load:next-stock = 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:next-length > 51 and @load:next-linked > 17"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:linked > 50 and @load:region-length > 3345 and @load:page-length &lt;= 24282 and @load:parent-prose-density &lt;= 87"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:parent-prose-density > 91 and @load:lead-before > 6"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:under-main = 0 and @load:grandparent-prose > 9 and @load:nest-growth > 185"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-topic > 58 and @load:parent-blocks &lt;= 2 and @load:grandparent-length > 338 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:under-main = 0 and @load:nest-growth > 185"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:parent-topic > 50 and @load:linked &lt;= 67 and @load:page-depth > 0 and @load:previous-linked &lt;= 61"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:repeat = 0 and @load:grandparent-blocks > 3 and @load:region-prose &lt;= 98 and @load:nest-growth &lt;= 350"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:length > 81 and @load:grandparent-length > 1011 and @load:headline-length &lt;= 82"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:path-topic &lt;= 58 and @load:path-blocks > 2 and @load:in-widget = 0 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:lead-before > 3 and @load:prose-after &lt;= 4 and @load:nest-depth > 1 and @load:after-summary &lt;= 25"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:page-length &lt;= 19278 and @load:in-caption = 0 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:plain = 0 and @load:outside-article-body &lt;= 23 and @load:headline-prose > 48"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:region-prose-density &lt;= 85 and @load:lead-before > 16 and @load:headline-length > 97 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:in-header = 0 and @load:core-growth > 340 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:sentence = 1 and @load:grandparent-blocks > 16 and @load:under-product = 0 and @load:after-headline &lt;= 37"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:length > 98 and @load:parent-length > 318 and @load:region-length > 2152 and @load:path-length > 73"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:path-prose &lt;= 14 and @load:prose-after &lt;= 6 and @load:after-headline &lt;= 235 and @load:headline-prose > 73"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:grandparent-prose > 17 and @load:summary-length > 90"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:core-depth &lt;= 19 and @load:nest-depth &lt;= 15"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:length &lt;= 470 and @load:linked > 5 and @load:in-review = 0 and @load:in-title = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-button = 0 and @load:page-framed > 13 and @load:page-prose > 1557 and @load:after-headline > -45"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:in-caption = 0 and @load:prose-after > 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:under-post = 1 and @load:prose-just-after > 1 and @load:summary-prose > 100"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-news = 0 and @load:in-faq = 0 and @load:framed = 1 and @load:prose-after &lt;= 24"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-linked > 96 and @load:page-depth > 1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:sentence = 1 and @load:repeat = 0 and @load:path-topic > 17 and @load:prose-just-after > 1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-depth > 0 and @load:lead-after &lt;= 1 and @load:prose-before > 58"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:list = 0 and @load:page-list &lt;= 0 and @load:region-prose-density > 45"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-prose-density > 68 and @load:region-prose-density &lt;= 83 and @load:region-prose-density > 59 and @load:headline-length &lt;= 82"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:path-length &lt;= 26 and @load:path-length > 9 and @load:under-post = 0 and @load:page-prose > 1557"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:in-button = 0 and @load:in-card = 0 and @load:prose-just-before > 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:parent-linked &lt;= 96 and @load:in-caption = 1 and @load:outside-article &lt;= 64 and @load:previous-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:under-body = 1 and @load:prose-after > 1"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-main = 0 and @load:in-article = 1 and @load:in-description = 0 and @load:page-framed > 30"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:plain = 1 and @load:path-length &lt;= 73 and @load:in-caption = 0 and @load:lead-before &lt;= 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:region-blocks > 31 and @load:page-article &lt;= 2 and @load:in-title = 0 and @load:in-quote = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:region-length &lt;= 442 and @load:region-length > 203 and @load:after-headline > 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-blocks > 52 and @load:nest-growth &lt;= 1875 and @load:nest-growth > 350"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:topic &lt;= 39 and @load:parent-linked > 96 and @load:page-framed > 27 and @load:page-prose > 185"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-topic &lt;= 50 and @load:parent-linked > 3 and @load:path-blocks > 5 and @load:page-depth > 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-news = 0 and @load:nest-depth > 1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:linked &lt;= 5 and @load:grandparent-blocks &lt;= 68 and @load:page-list &lt;= 0 and @load:parent-prose > 5"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:in-post = 1 and @load:core-depth &lt;= 7 and @load:nest-depth &lt;= 21"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-depth > 0 and @load:page-manual = 0 and @load:page-framed > 16 and @load:page-prose > 958"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:prose-after > 4"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:length > 120 and @load:in-comment = 0 and @load:in-notice = 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:topic &lt;= 48 and @load:page-product &lt;= 0 and @load:in-caption = 0 and @load:next-length > 98"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:prose-before > 3 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-linked &lt;= 8 and @load:in-notice = 0 and @load:next-heading &lt;= 3 and @load:next-heading > 1"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-prose > 2237 and @load:nest-growth &lt;= 185 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:in-byline = 0 and @load:nest-growth > 829 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-form = 0 and @load:section-heading &lt;= 3 and @load:section-heading > 1 and @load:path-price > 8"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-length > 7734 and @load:path-length &lt;= 8 and @load:parent-prose > 0 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:path-blocks &lt;= 24 and @load:in-widget = 0 and @load:core-depth &lt;= 17 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:capitals = 0 and @load:page-length &lt;= 7734 and @load:grandparent-prose-density &lt;= 67 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 4 and @load:in-pitch = 1 and @load:nest-depth &lt;= 15"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-content = 1 and @load:section-stock = 1"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 26 and @load:in-title = 1 and @load:nest-depth &lt;= 11 and @load:after-headline > 181"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:parent-prose-density &lt;= 64 and @load:prose-before &lt;= 96"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-prose &lt;= 5147 and @load:region-prose-density > 59 and @load:next-stock = 1"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:capitals = 0 and @load:linked &lt;= 50 and @load:path-blocks &lt;= 19 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:page-article &lt;= 1 and @load:in-overlay = 1 and @load:path-prose-density &lt;= 74"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-depth > 3 and @load:in-form = 0 and @load:path-prose &lt;= 39"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-blocks &lt;= 30 and @load:in-product = 0 and @load:prose-just-before &lt;= 5"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:parent-prose-density &lt;= 7 and @load:prose-after &lt;= 12 and @load:previous-heading &lt;= 2"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:plain = 0 and @load:in-form = 0 and @load:headline-length > 89 and @load:previous-length &lt;= 8"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-form = 0 and @load:prose-just-after > 1 and @load:after-headline &lt;= 58 and @load:next-stock = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:parent-length &lt;= 271 and @load:page-depth &lt;= 0 and @load:parent-prose-density > 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:stock = 0 and @load:page-product &lt;= 0 and @load:in-card = 1 and @load:in-notice = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:clauses &lt;= 5 and @load:length > 34 and @load:parent-prose-density &lt;= 68 and @load:grandparent-prose > 99"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 690 and @load:core-depth > 4 and @load:headline-length &lt;= 84 and @load:headline-length > 71"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-footer = 1 and @load:lead-before &lt;= 16"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:core-growth &lt;= 138 and @load:nest-depth > 14"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:repeat = 1 and @load:length > 30 and @load:path-blocks &lt;= 47 and @load:region-prose-density > 5"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:stock = 0 and @load:in-comment = 0 and @load:prose-before &lt;= 73 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:length > 146 and @load:path-prose > 69 and @load:core-depth &lt;= 5"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:capitals = 0 and @load:repeat = 0 and @load:in-form = 0 and @load:prose-before &lt;= 58"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:sentence = 1 and @load:in-card = 0 and @load:in-item = 0 and @load:after-headline &lt;= 37"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:region-linked > 4 and @load:path-blocks > 6 and @load:path-length > 9 and @load:page-framed &lt;= 38"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-news = 0 and @load:prose-after &lt;= 98 and @load:prose-after > 12 and @load:nest-depth > 1"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 8 and @load:region-blocks &lt;= 31 and @load:next-heading > 0 and @load:previous-stock = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:parent-linked &lt;= 96 and @load:region-blocks > 31 and @load:previous-linked &lt;= 99"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:length &lt;= 27 and @load:grandparent-length > 338"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:heading &lt;= 1 and @load:page-article > 0 and @load:path-prose &lt;= 12 and @load:prose-just-after > 14"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:length &lt;= 81 and @load:page-depth > 1 and @load:in-review = 0 and @load:page-prose &lt;= 2523"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:length &lt;= 222 and @load:page-length &lt;= 11210 and @load:in-section = 0 and @load:region-prose-density > 45"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:topic > 22 and @load:parent-length > 888 and @load:nest-growth &lt;= 185"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-topic &lt;= 9 and @load:in-card = 0 and @load:after-headline &lt;= 277"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 14 and @load:page-framed > 15 and @load:prose-before > 73 and @load:summary-length > 100"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-length > 48 and @load:under-article = 0 and @load:section-heading > 1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-length &lt;= 8 and @load:parent-prose > 0 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:parent-linked &lt;= 39 and @load:prose-just-after &lt;= 4 and @load:prose-after > 4 and @load:after-headline &lt;= 74"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:linked &lt;= 23 and @load:in-caption = 0 and @load:prose-after > 4"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:heading &lt;= 0 and @load:linked &lt;= 50 and @load:region-prose > 98"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:in-description = 1 and @load:page-framed &lt;= 57 and @load:region-prose-density &lt;= 45"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:copies &lt;= 24 and @load:path-blocks &lt;= 24"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:linked &lt;= 34 and @load:grandparent-linked &lt;= 34 and @load:after-headline &lt;= 999 and @load:previous-length > 17"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:in-comment = 0 and @load:core-growth &lt;= 149 and @load:nest-growth > 441"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:parent-length &lt;= 1295 and @load:in-button = 0 and @load:in-article = 0 and @load:next-linked &lt;= 77"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:linked &lt;= 17 and @load:plain = 1 and @load:in-footer = 0 and @load:core-growth &lt;= 149"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:grandparent-length > 1011"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:table = 0 and @load:in-form = 0 and @load:in-faq = 0 and @load:headline-length &lt;= 89"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-byline = 0 and @load:core-depth &lt;= 5 and @load:previous-length &lt;= 17"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:paragraph = 0 and @load:after-headline &lt;= 83"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:linked &lt;= 17 and @load:page-length &lt;= 22159 and @load:path-prose > 39 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:sentence = 1 and @load:cut-off = 0 and @load:parent-linked > 0 and @load:outside-article &lt;= 29"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:path-topic > 17 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:in-post = 0 and @load:under-article = 0 and @load:page-prose > 2523 and @load:nest-depth &lt;= 21"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-length > 3181 and @load:path-length &lt;= 73 and @load:lead-after &lt;= 9 and @load:core-growth > 149"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:in-header = 0 and @load:in-pitch = 0 and @load:lead-before &lt;= 0 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:region-prose &lt;= 74 and @load:summary-prose > 87"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:linked &lt;= 50 and @load:in-side = 0 and @load:page-prose > 520 and @load:previous-linked &lt;= 50"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:grandparent-length > 690 and @load:parent-prose-density &lt;= 91 and @load:core-depth > 4 and @load:headline-length &lt;= 84"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:linked &lt;= 44 and @load:after-headline &lt;= 44 and @load:summary-length > 36 and @load:next-linked &lt;= 56"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:path-length &lt;= 10 and @load:in-caption = 0 and @load:prose-just-before > 5 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:region-blocks > 44 and @load:in-hidden = 0 and @load:in-article = 0 and @load:after-headline > -45"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:path-blocks > 2 and @load:framed = 0 and @load:parent-prose &lt;= 93 and @load:after-headline > 51"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:length > 81 and @load:path-length &lt;= 64 and @load:path-length > 9 and @load:under-article = 1"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:path-topic > 9 and @load:paragraph = 1 and @load:prose-before &lt;= 73 and @load:after-headline &lt;= 51"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:sentence = 0 and @load:page-article > 0 and @load:under-product = 0 and @load:after-headline &lt;= 37"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:list = 0 and @load:grandparent-linked &lt;= 57 and @load:grandparent-linked > 19 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:linked &lt;= 5 and @load:path-blocks &lt;= 24 and @load:nest-growth &lt;= 350 and @load:summary-prose > 99"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:path-length &lt;= 73"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:under-main = 0 and @load:under-post = 0 and @load:page-prose &lt;= 5701 and @load:page-prose > 2523"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:path-blocks &lt;= 30 and @load:page-list &lt;= 0 and @load:region-prose &lt;= 10"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:outside-article &lt;= 29"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:in-review = 0 and @load:in-byline = 0 and @load:previous-stock = 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:grandparent-prose &lt;= 94 and @load:lead-after > 0 and @load:prose-before &lt;= 58"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:nest-growth &lt;= 531 and @load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:page-depth > 3 and @load:parent-price &lt;= 16"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:grandparent-linked > 57 and @load:region-linked &lt;= 94 and @load:path-length &lt;= 60 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:linked &lt;= 0 and @load:region-length > 138 and @load:region-linked &lt;= 27 and @load:in-form = 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:grandparent-linked > 1 and @load:path-blocks > 1 and @load:in-button = 0 and @load:in-related = 0"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:parent-price &lt;= 69"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:parent-length > 18 and @load:in-article = 1 and @load:page-framed &lt;= 57 and @load:summary-length &lt;= 86"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:path-length &lt;= 34 and @load:in-form = 0 and @load:in-caption = 0"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:length > 222 and @load:page-list &lt;= 0 and @load:grandparent-prose-density > 67 and @load:core-depth &lt;= 3"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:list = 1 and @load:in-pitch = 0 and @load:parent-prose-density > 64 and @load:prose-just-before > 4"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:linked &lt;= 34 and @load:region-linked &lt;= 27 and @load:previous-length > 21"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:plain = 0 and @load:page-depth > 0 and @load:in-notice = 0 and @load:headline-prose &lt;= 100"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:capitals = 0 and @load:page-article &lt;= 1 and @load:nest-depth > 3 and @load:previous-length &lt;= 81"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:path-blocks > 2 and @load:framed = 0"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:sentence = 1 and @load:path-prose > 69 and @load:path-prose-density > 22 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.03"/></whenever>
      <whenever test="@load:parent-topic &lt;= 23 and @load:grandparent-blocks > 3 and @load:outside-article-body > 0"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 26 and @load:path-prose &lt;= 39 and @load:prose-before > 81 and @load:summary-length &lt;= 100"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:path-length &lt;= 10 and @load:in-caption = 0 and @load:prose-just-before > 5"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:sentence = 1 and @load:parent-prose-density &lt;= 84 and @load:previous-length > 17"><setContent name="Text" content="$own" weight="0.02"/></whenever>
      <whenever test="@load:grandparent-blocks > 16 and @load:region-length > 342 and @load:path-length > 9 and @load:headline-length &lt;= 82"><setContent name="Text" content="$own" weight="0.01"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 7 and @load:in-review = 1 and @load:in-byline = 0"><setContent name="Text" content="$own" weight="0.01"/></whenever>
      <whenever test="@load:in-footer = 0 and @load:prose-before > 91 and @load:core-growth > 138 and @load:headline-length > 78"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:grandparent-prose &lt;= 99 and @load:path-prose &lt;= 39 and @load:headline-prose &lt;= 100"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:capitals = 0 and @load:region-linked > 2 and @load:path-blocks > 19 and @load:grandparent-prose > 4"><setContent name="Text" content="$own" weight="0.01"/></whenever>
    </check>
  </rule>
</rules>
