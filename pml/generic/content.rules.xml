<!--
  The main text. The plugin describes each block of text with numbers, and every test that a block passes adds to its
  weight. docs/generic.md says what each attribute means.
-->
<rules xmlns="http://www.essepuntato.it/Rules" xmlns:load="http://www.essepuntato.it/PMLLoad">
  <plugin name="blocks"/>

  <!-- Written for cases that are too rare in the fitting pages to be learned. -->
  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <check>
      <!-- A page with next to nothing on it has no frame to tell its content from. -->
      <whenever test="@load:page-length &lt; 600 and @load:framed = 0 and @load:linked &lt; 90"><setContent name="Text" content="$own" weight="9"/></whenever>
      <whenever test="@load:page-length &lt; 600 and @load:page-framed = 100"><setContent name="Text" content="$own" weight="20"/></whenever>
      <!-- Code in the core is never furniture. -->
      <whenever test="@load:code = 1 and @load:in-core = 1 and @load:framed = 0"><setContent name="Text" content="$own" weight="2"/></whenever>
      <whenever test="@load:in-advert = 1 and @load:length &lt; 200"><setContent name="Text" content="$own" weight="-2"/></whenever>
    </check>
  </rule>

  <!-- Fitted by benchmarks/content/fit.py, which replaces what follows. -->
  <rule context="*[@load:length]">
    <call name="own" select="blocks:own(.)"/>
    <setContent name="Text" content="$own" weight="-0.22"/>
    <check>
      <whenever test="@load:page-article &lt;= 0 and @load:prose-after &lt;= 6 and @load:headline-prose &lt;= 94 and @load:summary-length &lt;= 65"><setContent name="Text" content="$own" weight="-0.73"/></whenever>
      <whenever test="@load:region-blocks > 394 and @load:under-body = 1 and @load:next-stock = 0"><setContent name="Text" content="$own" weight="-0.58"/></whenever>
      <whenever test="@load:grandparent-length > 8131 and @load:in-notice = 1"><setContent name="Text" content="$own" weight="-0.51"/></whenever>
      <whenever test="@load:page-framed > 9 and @load:prose-after &lt;= 96 and @load:core-growth &lt;= 1002 and @load:page-price > 24"><setContent name="Text" content="$own" weight="0.49"/></whenever>
      <whenever test="@load:region-length > 12211 and @load:in-comment = 1 and @load:page-in-post &lt;= 6"><setContent name="Text" content="$own" weight="-0.46"/></whenever>
      <whenever test="@load:linked > 81 and @load:region-linked &lt;= 94 and @load:path-length > 34"><setContent name="Text" content="$own" weight="-0.46"/></whenever>
      <whenever test="@load:page-manual = 1 and @load:page-framed &lt;= 7 and @load:page-framed > 2 and @load:page-prose > 20986"><setContent name="Text" content="$own" weight="-0.45"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-length &lt;= 1262 and @load:page-article > 1 and @load:page-prose &lt;= 958"><setContent name="Text" content="$own" weight="-0.44"/></whenever>
      <whenever test="@load:under-article = 1 and @load:region-prose-density > 85 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.43"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:in-widget = 0 and @load:page-in-post > 24 and @load:path-prose > 65"><setContent name="Text" content="$own" weight="0.43"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.42"/></whenever>
      <whenever test="@load:path-length > 43 and @load:region-prose &lt;= 94 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.42"/></whenever>
      <whenever test="@load:page-in-card &lt;= 49 and @load:page-prose-density &lt;= 43 and @load:page-nest &lt;= 11"><setContent name="Text" content="$own" weight="0.41"/></whenever>
      <whenever test="@load:in-widget = 1 and @load:page-in-card &lt;= 1 and @load:headline-length &lt;= 99 and @load:after-summary &lt;= 64"><setContent name="Text" content="$own" weight="-0.41"/></whenever>
      <whenever test="@load:in-product = 1 and @load:under-main = 0 and @load:headline-length > 100"><setContent name="Text" content="$own" weight="0.41"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:page-in-card > 24 and @load:page-prose-density &lt;= 61 and @load:region-prose-density > 83"><setContent name="Text" content="$own" weight="-0.39"/></whenever>
      <whenever test="@load:clauses > 19 and @load:region-blocks > 37 and @load:page-path-prose &lt;= 69 and @load:nest-growth &lt;= 185"><setContent name="Text" content="$own" weight="-0.39"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:page-prose > 520 and @load:parent-prose > 14"><setContent name="Text" content="$own" weight="-0.39"/></whenever>
      <whenever test="@load:path-length > 43 and @load:path-prose &lt;= 69 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.38"/></whenever>
      <whenever test="@load:page-news = 0 and @load:outside-article &lt;= 34"><setContent name="Text" content="$own" weight="0.38"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:page-in-product > 0 and @load:grandparent-prose-density > 77 and @load:page-core &lt;= 83"><setContent name="Text" content="$own" weight="0.37"/></whenever>
      <whenever test="@load:framed = 1"><setContent name="Text" content="$own" weight="-0.37"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-byline = 1 and @load:headline-length &lt;= 78"><setContent name="Text" content="$own" weight="-0.36"/></whenever>
      <whenever test="@load:page-prose &lt;= 185 and @load:prose-after &lt;= 9 and @load:nest-growth > 1239"><setContent name="Text" content="$own" weight="0.36"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:paragraph = 0"><setContent name="Text" content="$own" weight="-0.36"/></whenever>
      <whenever test="@load:in-hidden = 0 and @load:page-in-product > 2 and @load:page-in-post &lt;= 24 and @load:page-nest > 96"><setContent name="Text" content="$own" weight="0.36"/></whenever>
      <whenever test="@load:grandparent-prose-density > 42 and @load:region-prose &lt;= 98 and @load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.36"/></whenever>
      <whenever test="@load:region-blocks > 164 and @load:page-manual = 1 and @load:page-framed &lt;= 7 and @load:summary-length &lt;= 100"><setContent name="Text" content="$own" weight="-0.35"/></whenever>
      <whenever test="@load:page-thread > 0 and @load:in-byline = 1 and @load:path-prose > 39"><setContent name="Text" content="$own" weight="0.35"/></whenever>
      <whenever test="@load:parent-linked &lt;= 1 and @load:region-blocks > 25 and @load:page-prose &lt;= 5147 and @load:parent-prose-density > 87"><setContent name="Text" content="$own" weight="-0.34"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:prose-after &lt;= 85 and @load:nest-growth &lt;= 115"><setContent name="Text" content="$own" weight="-0.34"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:linked &lt;= 20 and @load:after-headline > 999"><setContent name="Text" content="$own" weight="-0.34"/></whenever>
      <whenever test="@load:under-article = 1 and @load:parent-prose-density > 37 and @load:prose-after &lt;= 20 and @load:previous-length &lt;= 8"><setContent name="Text" content="$own" weight="-0.34"/></whenever>
      <whenever test="@load:path-length &lt;= 38 and @load:page-core &lt;= 99 and @load:outside-article-body > 66"><setContent name="Text" content="$own" weight="-0.33"/></whenever>
      <whenever test="@load:path-length > 73 and @load:page-news = 0 and @load:prose-before &lt;= 96 and @load:page-nest &lt;= 99"><setContent name="Text" content="$own" weight="0.32"/></whenever>
      <whenever test="@load:in-faq = 1 and @load:grandparent-prose-density &lt;= 59 and @load:prose-before > 58"><setContent name="Text" content="$own" weight="0.32"/></whenever>
      <whenever test="@load:in-review = 1 and @load:page-nest &lt;= 49 and @load:summary-length > 95 and @load:page-price &lt;= 4"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:in-overlay = 1 and @load:page-in-product &lt;= 3 and @load:page-in-card > 37"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:region-linked > 94 and @load:page-depth > 1 and @load:in-section = 1"><setContent name="Text" content="$own" weight="0.31"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 56"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:in-form = 1 and @load:under-content = 1 and @load:parent-prose-density > 27"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:clauses > 8 and @load:headline-length &lt;= 65 and @load:previous-length > 81 and @load:previous-heading &lt;= 1"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:grandparent-blocks > 11 and @load:region-linked > 8 and @load:after-headline &lt;= 999 and @load:next-heading > 3"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:page-in-comment > 0 and @load:page-nest &lt;= 15 and @load:headline-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:length > 146 and @load:grandparent-length > 2454 and @load:page-list > 0 and @load:core-growth &lt;= 149"><setContent name="Text" content="$own" weight="-0.31"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:after-summary &lt;= -1 and @load:page-price &lt;= 0"><setContent name="Text" content="$own" weight="-0.30"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-path-prose > 82 and @load:after-headline > 340 and @load:after-summary > 275"><setContent name="Text" content="$own" weight="0.30"/></whenever>
      <whenever test="@load:parent-prose &lt;= 10 and @load:page-path-prose > 94 and @load:page-price &lt;= 24 and @load:page-price > 6"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-article = 1 and @load:nest-growth > 124 and @load:summary-length &lt;= 36"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:in-button = 0 and @load:under-content = 1 and @load:nest-growth &lt;= 213 and @load:nest-growth > 185"><setContent name="Text" content="$own" weight="0.29"/></whenever>
      <whenever test="@load:after-headline > 999 and @load:previous-length > 19"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:page-manual = 0 and @load:summary-prose > 86"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 0 and @load:in-article = 1 and @load:page-in-post &lt;= 2 and @load:region-prose-density &lt;= 79"><setContent name="Text" content="$own" weight="-0.29"/></whenever>
      <whenever test="@load:path-blocks > 21 and @load:region-prose-density &lt;= 87 and @load:region-prose-density > 85"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:path-blocks > 60 and @load:page-in-product > 34"><setContent name="Text" content="$own" weight="-0.28"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-blocks &lt;= 26 and @load:prose-before > 97"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:region-linked > 4 and @load:prose-after > 9 and @load:nest-growth > 100 and @load:after-headline &lt;= -1"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:page-depth &lt;= 1"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:core-growth &lt;= 303 and @load:outside-article-body > 23"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:path-prose > 52 and @load:core-growth &lt;= 100 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:grandparent-linked > 97 and @load:in-pitch = 0 and @load:page-in-post > 33"><setContent name="Text" content="$own" weight="0.27"/></whenever>
      <whenever test="@load:after-headline > 999 and @load:previous-length > 17"><setContent name="Text" content="$own" weight="-0.27"/></whenever>
      <whenever test="@load:heading > 0 and @load:path-length > 5 and @load:grandparent-prose-density > 0 and @load:outside-article-body &lt;= 23"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:page-framed > 57 and @load:page-prose-density > 23 and @load:grandparent-prose > 40 and @load:previous-length &lt;= 19"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:path-prose &lt;= 14"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:page-article > 1 and @load:page-in-comment &lt;= 1 and @load:core-growth > 149"><setContent name="Text" content="$own" weight="-0.26"/></whenever>
      <whenever test="@load:list = 1 and @load:in-product = 0 and @load:under-main = 1 and @load:parent-prose-density > 9"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:page-path-prose > 71 and @load:prose-just-after &lt;= 4 and @load:page-core &lt;= 83"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:path-prose > 77 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="0.26"/></whenever>
      <whenever test="@load:sentence = 1 and @load:region-blocks > 17 and @load:page-news = 1 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:page-article > 0 and @load:in-core = 0 and @load:page-core > 52 and @load:headline-prose > 81"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:page-news = 1 and @load:grandparent-prose &lt;= 40"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:stock = 1 and @load:linked > 17 and @load:parent-linked &lt;= 12 and @load:nest-growth &lt;= 160"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:stock = 0 and @load:linked &lt;= 9 and @load:path-prose > 92 and @load:page-price &lt;= 8"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:heading > 0 and @load:parent-blocks &lt;= 18 and @load:page-depth &lt;= 0"><setContent name="Text" content="$own" weight="0.25"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 18996 and @load:page-manual = 0 and @load:page-in-card &lt;= 93 and @load:page-prose &lt;= 18746"><setContent name="Text" content="$own" weight="-0.25"/></whenever>
      <whenever test="@load:parent-prose-density > 37 and @load:prose-after > 20 and @load:summary-length &lt;= 8"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:path-blocks > 5 and @load:in-button = 0 and @load:page-prose &lt;= 520 and @load:page-core > 19"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:copies > 1 and @load:parent-length > 2039 and @load:prose-before &lt;= 58"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:parent-blocks > 35 and @load:page-article > 0 and @load:in-overlay = 0 and @load:grandparent-prose &lt;= 96"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:path-prose > 9 and @load:core-growth &lt;= 100 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:page-article > 0 and @load:in-article = 0 and @load:prose-after &lt;= 6 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.24"/></whenever>
      <whenever test="@load:path-length &lt;= 43 and @load:in-pitch = 1 and @load:core-growth &lt;= 122"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:clauses &lt;= 11 and @load:clauses > 9 and @load:prose-after &lt;= 4"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:clauses > 30 and @load:parent-prose > 4 and @load:prose-after > 0 and @load:summary-length > 93"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:parent-prose-density &lt;= 97 and @load:parent-prose-density > 64 and @load:outside-article > 34"><setContent name="Text" content="$own" weight="-0.24"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:linked > 20 and @load:region-length &lt;= 11095 and @load:page-article > 1"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:length > 222 and @load:prose-before &lt;= 58 and @load:headline-prose &lt;= 98"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:in-item = 1 and @load:under-main = 1 and @load:after-summary &lt;= 821"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:path-length > 38 and @load:previous-heading &lt;= 3 and @load:previous-heading > 1"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:in-button = 0 and @load:page-core &lt;= 99 and @load:page-core > 83 and @load:parent-price > 5"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:grandparent-length > 14868 and @load:region-length &lt;= 29482 and @load:path-blocks &lt;= 24"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:grandparent-linked > 0 and @load:region-blocks &lt;= 25 and @load:path-prose-density > 87"><setContent name="Text" content="$own" weight="0.23"/></whenever>
      <whenever test="@load:nest-growth &lt;= 350 and @load:nest-growth > 185 and @load:page-nest &lt;= 96 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.23"/></whenever>
      <whenever test="@load:path-prose > 69"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 6085 and @load:in-button = 0 and @load:page-core &lt;= 19 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:path-length &lt;= 17 and @load:page-depth > 3 and @load:page-in-card > 19 and @load:path-prose-density &lt;= 74"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-faq = 1 and @load:page-in-card > 0 and @load:grandparent-prose-density &lt;= 59 and @load:prose-before > 58"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:path-blocks &lt;= 1 and @load:page-article > 0 and @load:path-prose > 2 and @load:next-length > 59"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:sentence = 0 and @load:heading &lt;= 0 and @load:path-length > 34 and @load:page-prose > 750"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:heading > 0 and @load:page-framed &lt;= 30 and @load:page-prose &lt;= 1557 and @load:page-nest > 49"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-linked > 12 and @load:grandparent-prose > 94"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:list = 1 and @load:in-product = 0 and @load:page-prose-density > 58 and @load:path-prose-density > 5"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:linked &lt;= 17 and @load:path-blocks > 2 and @load:parent-prose > 93"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:length > 146 and @load:path-prose > 69 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:page-depth &lt;= 1 and @load:in-faq = 1 and @load:page-prose-density &lt;= 58 and @load:page-nest &lt;= 96"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:in-comment = 1 and @load:page-in-comment > 40 and @load:page-nest > 18"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:in-item = 0 and @load:grandparent-prose-density > 6 and @load:core-growth &lt;= 112 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:region-linked &lt;= 0 and @load:region-blocks > 31 and @load:in-article = 0"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-pitch = 1 and @load:page-in-card &lt;= 93 and @load:grandparent-prose &lt;= 74 and @load:grandparent-prose-density > 5"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:length &lt;= 222 and @load:path-length > 73 and @load:page-prose &lt;= 6504 and @load:region-prose > 99"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-button = 1"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:under-article = 0 and @load:page-framed > 6 and @load:path-prose &lt;= 44"><setContent name="Text" content="$own" weight="-0.22"/></whenever>
      <whenever test="@load:region-blocks &lt;= 20 and @load:in-byline = 0 and @load:page-in-card &lt;= 24 and @load:region-prose-density > 83"><setContent name="Text" content="$own" weight="0.22"/></whenever>
      <whenever test="@load:clauses > 0 and @load:page-news = 1 and @load:in-caption = 0 and @load:core-growth &lt;= 104"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:parent-linked &lt;= 4 and @load:page-news = 1 and @load:path-prose > 52"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:list = 0 and @load:linked > 20 and @load:region-linked &lt;= 94 and @load:parent-prose-density > 45"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:under-main = 0 and @load:section-stock = 0 and @load:page-price > 15"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:list = 1 and @load:in-byline = 0 and @load:region-prose-density > 91"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:length &lt;= 180 and @load:page-list &lt;= 0 and @load:page-nest > 96"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:list = 0 and @load:page-in-post > 1 and @load:page-prose-density > 58 and @load:headline-prose &lt;= 85"><setContent name="Text" content="$own" weight="0.21"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-content = 0 and @load:summary-prose &lt;= 86 and @load:previous-length &lt;= 59"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:repeat = 1 and @load:region-blocks &lt;= 188 and @load:parent-prose-density > 7"><setContent name="Text" content="$own" weight="-0.21"/></whenever>
      <whenever test="@load:linked > 20 and @load:page-list > 0 and @load:in-form = 0 and @load:page-nest > 66"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:region-linked > 94 and @load:path-blocks > 6 and @load:page-framed &lt;= 43"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:grandparent-prose-density > 28 and @load:in-core = 1 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-prose &lt;= 520 and @load:prose-before > 73 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-manual = 1 and @load:page-framed &lt;= 7 and @load:page-prose > 20986"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:clauses > 11 and @load:region-blocks &lt;= 78"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:page-in-product > 14 and @load:page-core > 99"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:linked > 17 and @load:grandparent-prose-density > 53 and @load:nest-growth &lt;= 185 and @load:page-nest &lt;= 96"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:in-form = 1 and @load:page-in-card &lt;= 93 and @load:grandparent-prose > 0 and @load:nest-growth &lt;= 308"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:linked > 20 and @load:page-article > 0 and @load:under-main = 1 and @load:page-core > 83"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:stock = 1 and @load:page-framed > 13 and @load:page-path-prose > 82 and @load:nest-growth &lt;= 115"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:prose-after > 9 and @load:nest-growth > 100 and @load:outside-main > 33 and @load:after-headline > -1"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:repeat = 1 and @load:parent-blocks &lt;= 59 and @load:parent-prose-density > 9"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:heading > 0 and @load:page-framed > 30 and @load:page-nest > 44"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:page-product &lt;= 0 and @load:core-growth > 149 and @load:headline-prose &lt;= 48"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:path-blocks > 2 and @load:under-article = 0 and @load:page-in-product > 14 and @load:grandparent-prose-density > 35"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:page-in-card &lt;= 93 and @load:prose-before > 16 and @load:parent-price > 11"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:page-list > 0 and @load:in-overlay = 0 and @load:region-prose-density &lt;= 13 and @load:page-core > 83"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:sentence = 1 and @load:in-header = 0 and @load:after-headline &lt;= 6 and @load:headline-length &lt;= 97"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:linked > 50 and @load:parent-prose-density > 9 and @load:headline-length &lt;= 90"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:in-button = 0 and @load:in-card = 1 and @load:prose-before > 98 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:cut-off = 1 and @load:page-path-prose &lt;= 64"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:path-length > 8 and @load:grandparent-prose > 30 and @load:in-core = 1 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.20"/></whenever>
      <whenever test="@load:in-header = 1 and @load:in-hero = 0 and @load:parent-prose-density > 68"><setContent name="Text" content="$own" weight="-0.20"/></whenever>
      <whenever test="@load:page-in-post > 2 and @load:parent-prose > 6 and @load:prose-just-before > 69 and @load:page-core &lt;= 89"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:path-length > 73 and @load:region-prose &lt;= 99"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:sentence = 1 and @load:page-news = 1 and @load:path-prose > 52 and @load:prose-before &lt;= 91"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:clauses > 19 and @load:region-prose > 97 and @load:summary-length > 90 and @load:next-linked &lt;= 7"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:grandparent-prose-density > 89 and @load:prose-after &lt;= 4 and @load:next-stock = 1"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:prose-after &lt;= 9 and @load:nest-growth &lt;= 1239 and @load:nest-growth > 100"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:repeat = 1 and @load:region-linked &lt;= 94 and @load:prose-before &lt;= 73"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:path-length &lt;= 23 and @load:path-prose &lt;= 69 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 37 and @load:summary-length &lt;= 76"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-in-post &lt;= 3 and @load:after-headline &lt;= 6 and @load:summary-prose &lt;= 86"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-in-product > 34 and @load:nest-growth > 185 and @load:page-nest &lt;= 96 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:stock = 0 and @load:in-item = 1 and @load:after-summary > 821"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-length > 20523 and @load:path-length > 12 and @load:in-nest = 1 and @load:page-nest &lt;= 93"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-news = 1 and @load:in-notice = 0 and @load:page-prose > 520 and @load:grandparent-prose &lt;= 99"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:path-blocks > 5 and @load:page-framed > 70 and @load:prose-before &lt;= 58 and @load:page-price &lt;= 4"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:in-post = 1 and @load:region-prose > 13 and @load:core-growth > 149"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:grandparent-length &lt;= 1011 and @load:path-length > 38 and @load:page-article &lt;= 0"><setContent name="Text" content="$own" weight="0.19"/></whenever>
      <whenever test="@load:page-length > 6435 and @load:in-header = 0 and @load:page-in-product > 14 and @load:prose-before > 34"><setContent name="Text" content="$own" weight="-0.19"/></whenever>
      <whenever test="@load:page-article > 0 and @load:parent-prose-density &lt;= 37 and @load:path-prose &lt;= 14 and @load:page-core &lt;= 32"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:length &lt;= 222 and @load:under-body = 1 and @load:page-in-card &lt;= 57 and @load:page-prose > 750"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:in-pitch = 0 and @load:page-framed > 70 and @load:headline-prose &lt;= 48"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-blocks &lt;= 26 and @load:next-length &lt;= 81"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-in-card &lt;= 30 and @load:in-nest = 0 and @load:summary-prose &lt;= 100 and @load:summary-prose > 87"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:page-length &lt;= 11210 and @load:in-review = 0 and @load:core-growth > 340"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:under-article = 1 and @load:region-prose-density &lt;= 45 and @load:page-core > 99"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 2 and @load:grandparent-prose > 1 and @load:core-growth &lt;= 112 and @load:page-nest &lt;= 11"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:page-article > 0 and @load:prose-before > 96"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:heading > 0 and @load:prose-just-after > 1"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:prose-before &lt;= 91 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:in-footer = 1"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:under-content = 0 and @load:outside-article-body &lt;= 23 and @load:after-headline &lt;= 999 and @load:next-heading > 3"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:grandparent-length > 1262 and @load:page-framed &lt;= 70 and @load:page-prose &lt;= 1557 and @load:page-path-prose > 82"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:path-length > 38 and @load:in-article = 1 and @load:after-headline &lt;= 999 and @load:previous-length > 17"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-form = 0 and @load:page-in-card &lt;= 93 and @load:page-core &lt;= 19 and @load:nest-growth > 115"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:stock = 1 and @load:region-blocks > 25 and @load:parent-prose > 83 and @load:parent-prose-density &lt;= 87"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:in-core = 0 and @load:page-core > 58"><setContent name="Text" content="$own" weight="-0.18"/></whenever>
      <whenever test="@load:heading > 1 and @load:page-news = 0 and @load:prose-before &lt;= 85 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.18"/></whenever>
      <whenever test="@load:parent-length > 888 and @load:path-length > 5 and @load:page-nest > 98"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:in-description = 0 and @load:region-prose &lt;= 98 and @load:headline-length &lt;= 97"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:under-article = 0 and @load:path-prose > 44"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:sentence = 1 and @load:parent-prose-density > 53 and @load:in-nest = 1 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:parent-linked &lt;= 0 and @load:page-length > 20523 and @load:path-prose-density > 56"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:parent-blocks &lt;= 35 and @load:in-overlay = 0 and @load:in-description = 1 and @load:prose-after > 63"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:parent-prose-density &lt;= 97 and @load:parent-prose-density > 64 and @load:outside-article &lt;= 34"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:grandparent-linked > 57 and @load:in-description = 0 and @load:page-prose &lt;= 8090 and @load:page-prose > 520"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:sentence = 1 and @load:parent-blocks > 9 and @load:page-news = 1 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:page-framed > 4 and @load:page-path-prose > 77"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:path-prose > 0 and @load:summary-prose &lt;= 95 and @load:next-length > 98"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:in-byline = 1 and @load:page-in-post &lt;= 48 and @load:after-headline &lt;= 205"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-length > 7734 and @load:in-form = 1 and @load:headline-length &lt;= 98"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:region-blocks > 273 and @load:parent-prose &lt;= 17 and @load:page-path-prose > 60"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-depth &lt;= 0 and @load:page-manual = 0 and @load:in-comment = 0 and @load:page-nest > 18"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:clauses > 19 and @load:path-length &lt;= 73 and @load:page-depth &lt;= 1 and @load:headline-length > 65"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-depth &lt;= 4 and @load:page-depth > 3 and @load:page-manual = 0 and @load:page-prose-density > 63"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:page-nest > 96 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:page-product > 0 and @load:page-framed > 33 and @load:page-prose &lt;= 520"><setContent name="Text" content="$own" weight="-0.17"/></whenever>
      <whenever test="@load:page-news = 0 and @load:in-notice = 0 and @load:after-summary > -1 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.17"/></whenever>
      <whenever test="@load:region-linked > 2 and @load:path-blocks &lt;= 2 and @load:under-article = 0 and @load:page-prose-density &lt;= 58"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:page-framed &lt;= 16 and @load:page-prose-density > 58 and @load:page-nest &lt;= 96"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:page-nest &lt;= 18"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:page-in-post &lt;= 2 and @load:parent-prose-density > 91 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:prose-after &lt;= 6 and @load:in-nest = 0 and @load:summary-prose > 100"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 16 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:page-manual = 0 and @load:page-framed &lt;= 43 and @load:prose-after &lt;= 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-header = 0 and @load:page-in-product &lt;= 14 and @load:page-in-card > 72 and @load:prose-before > 34"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:region-blocks &lt;= 123 and @load:in-article = 1 and @load:grandparent-prose > 97"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-hidden = 0 and @load:page-in-post &lt;= 24 and @load:page-nest > 96"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:under-content = 1 and @load:page-framed > 70 and @load:nest-growth > 185 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:outside-main > 0"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:path-length > 5 and @load:parent-prose-density &lt;= 9 and @load:region-prose > 96"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:parent-length > 172 and @load:path-prose &lt;= 9 and @load:prose-just-after > 14 and @load:core-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:repeat = 1 and @load:page-framed &lt;= 70 and @load:page-prose &lt;= 1557 and @load:page-path-prose &lt;= 82"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 30 and @load:page-in-comment > 0 and @load:path-prose-density &lt;= 71 and @load:page-nest > 15"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:in-form = 0 and @load:region-prose-density &lt;= 45 and @load:page-nest > 40 and @load:after-headline > 235"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:in-overlay = 1 and @load:page-framed > 57 and @load:parent-prose > 0"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-product > 0 and @load:in-faq = 0 and @load:prose-before &lt;= 94 and @load:prose-before > 58"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:grandparent-blocks > 10 and @load:page-length &lt;= 32159 and @load:path-length &lt;= 38 and @load:next-heading > 3"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:list = 0 and @load:in-byline = 0 and @load:region-prose-density > 83 and @load:page-nest &lt;= 89"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-framed > 70 and @load:prose-after > 6 and @load:in-nest = 0 and @load:summary-prose > 100"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:page-prose > 185 and @load:path-prose-density &lt;= 10 and @load:prose-before > 91"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:prose-before &lt;= 73 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:page-in-product &lt;= 15 and @load:page-in-product > 14 and @load:region-prose-density > 2"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:region-linked &lt;= 6 and @load:region-blocks > 20 and @load:in-byline = 0 and @load:parent-prose-density > 91"><setContent name="Text" content="$own" weight="-0.16"/></whenever>
      <whenever test="@load:path-prose > 2 and @load:summary-prose &lt;= 95 and @load:previous-length > 81 and @load:next-stock = 0"><setContent name="Text" content="$own" weight="0.16"/></whenever>
      <whenever test="@load:in-header = 0 and @load:in-comment = 0 and @load:in-caption = 0 and @load:prose-before &lt;= 73"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:framed = 0 and @load:core-growth > 258 and @load:summary-length > 100"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:linked > 20 and @load:region-linked > 15 and @load:in-form = 0 and @load:after-headline > 340"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:grandparent-blocks &lt;= 26 and @load:page-in-comment &lt;= 0 and @load:page-nest > 98"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:repeat = 1 and @load:parent-length &lt;= 3547 and @load:grandparent-prose-density > 5"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-in-post &lt;= 3 and @load:prose-after > 48 and @load:after-headline &lt;= 6 and @load:summary-prose &lt;= 86"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:region-linked &lt;= 3 and @load:region-blocks &lt;= 31 and @load:path-blocks &lt;= 21 and @load:prose-before > 77"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:under-main = 0 and @load:page-framed &lt;= 13 and @load:after-headline &lt;= 453 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-length > 5742 and @load:page-list > 0 and @load:parent-prose-density > 9"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:framed = 1 and @load:core-growth &lt;= 1383 and @load:core-growth > 100"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:heading > 0 and @load:page-length &lt;= 3388 and @load:page-framed &lt;= 30"><setContent name="Text" content="$own" weight="0.15"/></whenever>
      <whenever test="@load:in-form = 1 and @load:page-prose > 1309"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:grandparent-prose > 17 and @load:after-headline > 781 and @load:next-length &lt;= 98 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.15"/></whenever>
      <whenever test="@load:page-in-product > 2 and @load:path-prose &lt;= 69 and @load:path-prose > 9 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:sentence = 1 and @load:repeat = 0 and @load:page-in-post > 33 and @load:path-prose > 44"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-comment = 1 and @load:page-framed &lt;= 24 and @load:page-nest > 18"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-prose-density &lt;= 74 and @load:in-nest = 1 and @load:section-heading > 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:in-button = 1 and @load:page-in-post &lt;= 1 and @load:parent-prose &lt;= 0"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:page-in-product > 14 and @load:region-prose-density &lt;= 2"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:repeat = 0 and @load:path-length > 10 and @load:in-header = 0 and @load:page-prose &lt;= 958"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:clauses &lt;= 0 and @load:in-caption = 0 and @load:summary-length &lt;= 76 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:length > 98 and @load:in-header = 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:path-blocks &lt;= 21 and @load:page-in-post > 2 and @load:grandparent-prose-density > 79"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:stock = 1 and @load:section-heading &lt;= 1"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:framed = 0 and @load:page-prose-density > 5 and @load:parent-prose-density &lt;= 53 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-product &lt;= 0 and @load:page-prose-density > 29 and @load:prose-just-after &lt;= 14 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:in-core = 0 and @load:page-core > 58 and @load:outside-main > 61"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:in-form = 0 and @load:path-prose > 1 and @load:summary-prose &lt;= 89"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-length > 73 and @load:page-news = 0 and @load:prose-before &lt;= 96"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:page-manual = 0 and @load:page-in-card &lt;= 37"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:region-linked > 2 and @load:path-blocks &lt;= 2"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:linked > 50 and @load:parent-prose-density > 9"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:region-linked > 94 and @load:path-blocks > 6 and @load:page-framed &lt;= 43 and @load:page-nest > 74"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:path-blocks &lt;= 10 and @load:in-notice = 0 and @load:page-prose &lt;= 6504 and @load:page-path-prose > 82"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:sentence = 1 and @load:page-news = 1 and @load:in-caption = 0 and @load:grandparent-prose > 40"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-in-card > 33 and @load:framed = 1 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:in-header = 1 and @load:grandparent-prose-density &lt;= 63 and @load:page-core > 93"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:list = 1 and @load:in-pitch = 0 and @load:region-prose-density > 45 and @load:path-prose-density > 76"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:region-linked &lt;= 8 and @load:after-headline &lt;= 44 and @load:next-heading &lt;= 3 and @load:next-heading > 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:page-path-prose > 92 and @load:headline-length > 75 and @load:previous-length &lt;= 81 and @load:previous-heading &lt;= 1"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 57 and @load:region-linked > 43 and @load:path-blocks > 2 and @load:page-in-product &lt;= 14"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:region-linked &lt;= 6 and @load:region-linked > 3 and @load:region-blocks &lt;= 31 and @load:path-blocks &lt;= 21"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 57 and @load:headline-length &lt;= 82 and @load:page-price &lt;= 6"><setContent name="Text" content="$own" weight="0.14"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:path-length > 12 and @load:page-in-product > 14 and @load:page-prose-density > 5"><setContent name="Text" content="$own" weight="-0.14"/></whenever>
      <whenever test="@load:sentence = 1 and @load:paragraph = 1 and @load:region-length &lt;= 18266 and @load:path-prose-density > 56"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-overlay = 0 and @load:region-prose &lt;= 99 and @load:prose-just-after > 4 and @load:page-core &lt;= 83"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:path-blocks > 60 and @load:path-length &lt;= 73 and @load:outside-article-body &lt;= 66 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:repeat = 0 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:parent-length &lt;= 3547 and @load:page-length &lt;= 19278 and @load:page-in-comment > 0 and @load:parent-prose-density &lt;= 9"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:region-length > 2678 and @load:page-path-prose > 44 and @load:next-heading > 3"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:path-blocks > 30 and @load:page-product &lt;= 0 and @load:in-comment = 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:sentence = 1 and @load:grandparent-blocks > 14 and @load:path-prose > 69 and @load:prose-before &lt;= 91"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:in-form = 0 and @load:page-in-card > 48 and @load:summary-prose > 89"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:prose-after &lt;= 6 and @load:nest-growth > 1239 and @load:page-nest &lt;= 80 and @load:headline-length > 81"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:parent-blocks > 18 and @load:page-article > 0 and @load:page-in-product &lt;= 14 and @load:outside-article-body &lt;= 23"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-main = 1 and @load:framed = 0 and @load:in-nest = 0 and @load:after-summary &lt;= 166"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:in-content = 0 and @load:page-in-card &lt;= 24 and @load:prose-just-before > 53 and @load:page-nest > 96"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:page-framed &lt;= 33 and @load:page-prose &lt;= 520 and @load:page-prose-density &lt;= 29"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-header = 0 and @load:page-framed > 70 and @load:nest-growth > 160"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:page-in-comment &lt;= 2 and @load:prose-after > 4 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:sentence = 1 and @load:page-prose-density &lt;= 58 and @load:page-core > 99"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-header = 1 and @load:page-prose &lt;= 12273"><setContent name="Text" content="$own" weight="-0.13"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:page-in-product &lt;= 2 and @load:prose-before &lt;= 58 and @load:prose-before > 1"><setContent name="Text" content="$own" weight="0.13"/></whenever>
      <whenever test="@load:under-body = 0 and @load:page-in-card &lt;= 57 and @load:region-prose &lt;= 98 and @load:section-heading > 4"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 67 and @load:in-caption = 0 and @load:previous-length > 6 and @load:previous-linked > 85"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 3181 and @load:page-framed &lt;= 70 and @load:core-growth > 340 and @load:page-nest > 72"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:parent-linked &lt;= 61 and @load:framed = 1 and @load:prose-after &lt;= 24 and @load:after-summary &lt;= 351"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:region-blocks > 68 and @load:page-manual = 0 and @load:in-button = 0 and @load:in-card = 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:under-post = 1 and @load:page-path-prose &lt;= 60 and @load:prose-after > 58"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:grandparent-blocks > 32 and @load:path-blocks &lt;= 68 and @load:path-blocks > 24 and @load:parent-prose-density &lt;= 97"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:parent-length &lt;= 3547 and @load:page-article > 0 and @load:page-in-post &lt;= 33 and @load:next-length &lt;= 98"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:path-blocks > 1 and @load:in-post = 0 and @load:outside-article-body > 23"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:region-length > 4103 and @load:page-length &lt;= 16733 and @load:prose-after &lt;= 0 and @load:core-growth &lt;= 1930"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-length > 249 and @load:under-main = 1 and @load:nest-growth > 185 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:region-linked &lt;= 8 and @load:path-blocks > 2 and @load:path-length > 10 and @load:page-in-product > 14"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:region-blocks &lt;= 394 and @load:region-blocks > 17 and @load:under-body = 1 and @load:next-stock = 0"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-news = 0 and @load:prose-before > 73 and @load:in-nest = 0 and @load:page-nest > 49"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:sentence = 1 and @load:prose-before &lt;= 91 and @load:nest-growth &lt;= 100 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:clauses &lt;= 9 and @load:page-framed &lt;= 9"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:path-prose &lt;= 14 and @load:prose-after > 16"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 16 and @load:region-length > 2678 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:stock = 0 and @load:page-prose > 520 and @load:path-prose &lt;= 92"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:page-article &lt;= 0 and @load:page-in-post &lt;= 0 and @load:page-prose-density &lt;= 29 and @load:prose-before > 91"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:grandparent-prose > 17 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:page-path-prose > 33 and @load:after-headline > -10 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:in-byline = 0 and @load:in-notice = 0 and @load:under-main = 1"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:region-prose-density &lt;= 83 and @load:page-path-prose > 60 and @load:after-headline > 235"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 67 and @load:in-caption = 0 and @load:previous-length &lt;= 6 and @load:previous-linked > 85"><setContent name="Text" content="$own" weight="0.12"/></whenever>
      <whenever test="@load:parent-linked > 61 and @load:framed = 1 and @load:page-core > 40"><setContent name="Text" content="$own" weight="-0.12"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 57 and @load:path-length &lt;= 10 and @load:in-caption = 0 and @load:page-in-product > 14"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-button = 0 and @load:parent-prose-density > 7 and @load:prose-before &lt;= 73 and @load:summary-length &lt;= 84"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:linked > 20 and @load:in-caption = 0 and @load:page-in-product > 1 and @load:core-growth &lt;= 231"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-prose &lt;= 8090 and @load:parent-prose &lt;= 0 and @load:parent-prose-density &lt;= 9"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:page-framed > 57 and @load:grandparent-prose > 40 and @load:previous-length &lt;= 19"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:in-button = 0 and @load:grandparent-prose-density > 63 and @load:path-prose-density > 76 and @load:page-core &lt;= 83"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:grandparent-blocks > 3 and @load:in-widget = 0 and @load:previous-heading > 1 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:prose-after > 1 and @load:after-headline &lt;= 235 and @load:section-stock = 1"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:stock = 1 and @load:in-comment = 0 and @load:parent-prose > 83"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 57 and @load:page-price &lt;= 16 and @load:page-price > 6"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:path-length &lt;= 12 and @load:parent-prose-density > 74 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:paragraph = 0 and @load:in-footer = 0 and @load:path-prose-density > 91 and @load:summary-length &lt;= 100"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:list = 0 and @load:linked &lt;= 23 and @load:path-blocks &lt;= 2 and @load:under-article = 1"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:framed = 1 and @load:path-prose-density &lt;= 5"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:linked &lt;= 50 and @load:region-linked > 27 and @load:parent-prose-density > 9"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:stock = 0 and @load:grandparent-prose > 89 and @load:summary-prose > 95 and @load:next-length > 98"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 67 and @load:in-form = 0 and @load:page-core > 19 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:repeat = 0 and @load:in-review = 0 and @load:in-item = 0 and @load:page-nest &lt;= 55"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-path-prose &lt;= 60 and @load:page-path-prose > 37 and @load:prose-before &lt;= 91 and @load:after-headline > 37"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:parent-prose-density > 91 and @load:prose-after > 1 and @load:previous-heading &lt;= 1 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:page-length &lt;= 20523 and @load:path-length > 12 and @load:prose-before &lt;= 96 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:in-widget = 1 and @load:page-prose-density &lt;= 58 and @load:page-nest &lt;= 96 and @load:after-headline &lt;= 66"><setContent name="Text" content="$own" weight="-0.11"/></whenever>
      <whenever test="@load:heading > 0 and @load:page-nest > 93 and @load:summary-length > 65"><setContent name="Text" content="$own" weight="0.11"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:parent-blocks &lt;= 35 and @load:grandparent-linked &lt;= 26 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-blocks &lt;= 26 and @load:page-article > 1 and @load:next-length &lt;= 81"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:parent-prose-density &lt;= 64 and @load:outside-article &lt;= 29"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-title = 1 and @load:after-headline > 235 and @load:next-heading &lt;= 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-in-product &lt;= 2 and @load:path-prose &lt;= 69 and @load:path-prose > 9 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:sentence = 0 and @load:heading &lt;= 0 and @load:region-prose > 97 and @load:prose-before &lt;= 98"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:stock = 0 and @load:in-item = 1 and @load:page-core > 47"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:region-prose-density &lt;= 83 and @load:previous-length > 21"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-header = 0 and @load:nest-growth &lt;= 350 and @load:after-summary &lt;= -1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:framed = 1 and @load:prose-just-before > 2 and @load:in-nest = 0 and @load:page-nest &lt;= 49"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:clauses > 2 and @load:grandparent-linked > 1 and @load:path-blocks > 1 and @load:outside-article-body &lt;= 66"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-length &lt;= 4594 and @load:path-blocks > 2 and @load:framed = 0 and @load:parent-prose &lt;= 93"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:linked &lt;= 17 and @load:under-article = 1 and @load:nest-growth &lt;= 185 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:linked > 20 and @load:page-article &lt;= 1 and @load:previous-linked &lt;= 5"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-in-card &lt;= 2 and @load:outside-article > 34"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-article &lt;= 1 and @load:page-product &lt;= 0 and @load:core-growth > 149"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:length > 146 and @load:page-list &lt;= 0 and @load:core-growth &lt;= 149 and @load:headline-length &lt;= 84"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:region-blocks &lt;= 273 and @load:page-depth &lt;= 1 and @load:page-path-prose > 60 and @load:after-headline &lt;= 999"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:grandparent-length &lt;= 12195 and @load:path-blocks &lt;= 78 and @load:path-blocks > 68"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:parent-length &lt;= 3547 and @load:in-article = 0 and @load:page-in-post &lt;= 2 and @load:region-prose-density &lt;= 79"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-news = 0 and @load:in-form = 0 and @load:prose-after &lt;= 53"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:region-blocks > 78 and @load:page-depth > 3 and @load:under-body = 0 and @load:next-stock = 0"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:in-comment = 1 and @load:in-item = 1 and @load:page-nest &lt;= 18"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:path-blocks &lt;= 21 and @load:path-blocks > 10 and @load:page-in-post &lt;= 2 and @load:page-prose-density > 58"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:page-in-comment &lt;= 0 and @load:page-nest &lt;= 22"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:under-main = 0 and @load:page-nest &lt;= 98 and @load:after-headline &lt;= 453 and @load:headline-prose > 48"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:page-news = 0 and @load:page-in-product &lt;= 14 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:region-blocks &lt;= 123 and @load:grandparent-prose > 14 and @load:page-path-prose &lt;= 87 and @load:next-stock = 1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:region-linked > 9 and @load:previous-length &lt;= 17 and @load:next-heading &lt;= 3 and @load:next-heading > 1"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:heading > 0 and @load:in-overlay = 0 and @load:region-prose-density > 13 and @load:page-core > 83"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:clauses > 19 and @load:region-blocks > 37 and @load:page-path-prose &lt;= 69"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:page-nest &lt;= 36 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:page-path-prose &lt;= 97 and @load:core-growth &lt;= 206 and @load:core-growth > 149 and @load:previous-length &lt;= 81"><setContent name="Text" content="$own" weight="0.10"/></whenever>
      <whenever test="@load:in-form = 0 and @load:in-content = 0 and @load:prose-before &lt;= 58 and @load:page-price &lt;= 5"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:list = 0 and @load:parent-prose-density > 9 and @load:page-path-prose > 33 and @load:page-price > 8"><setContent name="Text" content="$own" weight="-0.10"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-article = 1 and @load:nest-growth &lt;= 124 and @load:next-length &lt;= 98"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-length &lt;= 53494 and @load:path-length > 15 and @load:previous-heading > 1 and @load:next-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:page-prose-density &lt;= 58 and @load:prose-just-before > 4 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-news = 0 and @load:page-product &lt;= 0 and @load:in-header = 0 and @load:after-summary > 134"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:list = 1 and @load:parent-prose-density > 5 and @load:after-headline &lt;= 999 and @load:previous-length > 19"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:copies > 1 and @load:grandparent-prose > 2 and @load:page-path-prose &lt;= 82 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:path-blocks > 1 and @load:in-caption = 0 and @load:page-in-product &lt;= 14"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:length &lt;= 81 and @load:linked &lt;= 20 and @load:after-headline &lt;= 37"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:in-byline = 0 and @load:previous-heading &lt;= 3 and @load:previous-heading > 1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:list = 0 and @load:parent-prose-density > 9 and @load:page-path-prose > 33"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:prose-after > 9 and @load:nest-growth > 100 and @load:after-headline &lt;= -1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-in-card &lt;= 30 and @load:prose-after &lt;= 4 and @load:core-growth &lt;= 1383 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:path-length > 6 and @load:headline-prose &lt;= 98 and @load:page-price &lt;= 6"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:length > 222 and @load:path-length > 73"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:in-button = 0 and @load:page-prose > 520 and @load:page-prose-density &lt;= 76 and @load:page-core > 19"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:in-header = 0 and @load:in-comment = 0 and @load:under-post = 1 and @load:prose-after > 20"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:parent-length > 132 and @load:grandparent-linked &lt;= 16 and @load:in-caption = 1"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:in-form = 0 and @load:prose-after > 2 and @load:after-headline &lt;= 58"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-news = 0 and @load:in-form = 0 and @load:prose-after > 53 and @load:page-nest &lt;= 72"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 0 and @load:page-nest > 22"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:length > 222 and @load:region-blocks &lt;= 25 and @load:in-byline = 0 and @load:previous-heading &lt;= 1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:path-length > 1 and @load:in-byline = 0 and @load:framed = 0 and @load:path-prose-density &lt;= 56"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 67 and @load:page-length &lt;= 19278 and @load:parent-prose-density > 9 and @load:prose-before &lt;= 96"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:region-blocks &lt;= 61 and @load:path-prose &lt;= 69 and @load:path-prose > 14 and @load:prose-just-after > 1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:path-blocks &lt;= 1 and @load:in-pitch = 0 and @load:in-section = 0 and @load:path-prose-density &lt;= 91"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:prose-after > 6"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:linked > 20 and @load:grandparent-blocks > 48 and @load:region-linked &lt;= 94 and @load:path-length &lt;= 34"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:list = 0 and @load:region-blocks &lt;= 112 and @load:in-pitch = 0 and @load:region-prose-density > 45"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:page-in-comment &lt;= 0 and @load:parent-prose-density &lt;= 9 and @load:path-prose-density &lt;= 5 and @load:prose-before &lt;= 94"><setContent name="Text" content="$own" weight="-0.09"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:page-news = 0 and @load:prose-after &lt;= 53"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:list = 0 and @load:length &lt;= 470 and @load:path-blocks > 2 and @load:parent-prose &lt;= 93"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:in-header = 0 and @load:prose-before &lt;= 38 and @load:nest-growth > 124 and @load:after-summary > -1"><setContent name="Text" content="$own" weight="0.09"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 97 and @load:grandparent-linked > 57 and @load:path-blocks > 2 and @load:page-in-product &lt;= 14"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-length > 8 and @load:framed = 0 and @load:after-headline &lt;= 58"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-in-post &lt;= 33 and @load:prose-just-after > 2 and @load:nest-growth &lt;= 350"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:region-blocks &lt;= 25 and @load:prose-just-before > 4 and @load:headline-prose &lt;= 98 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:stock = 0 and @load:in-header = 0 and @load:in-notice = 0 and @load:prose-before &lt;= 58"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:sentence = 0 and @load:heading &lt;= 0 and @load:length &lt;= 146 and @load:region-prose-density > 28"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-header = 0 and @load:page-prose &lt;= 958 and @load:headline-prose > 48 and @load:headline-length > 75"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-button = 0 and @load:in-card = 0 and @load:previous-length &lt;= 81 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:paragraph = 0 and @load:page-prose > 520 and @load:prose-before &lt;= 73 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-framed &lt;= 15 and @load:page-prose > 1557 and @load:page-path-prose > 28"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:repeat = 0 and @load:parent-prose-density &lt;= 91 and @load:nest-growth &lt;= 185 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:capitals = 0 and @load:region-length &lt;= 9607 and @load:page-framed &lt;= 7 and @load:summary-prose > 31"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:length > 146 and @load:grandparent-linked &lt;= 57 and @load:after-headline &lt;= 37"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:path-length &lt;= 38 and @load:grandparent-prose-density &lt;= 83 and @load:page-core &lt;= 99 and @load:outside-article-body > 66"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:grandparent-linked &lt;= 0 and @load:region-blocks > 20 and @load:path-blocks > 1 and @load:outside-article-body &lt;= 23"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:under-body = 0 and @load:page-in-card &lt;= 57 and @load:headline-length &lt;= 95 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-length &lt;= 38 and @load:page-framed &lt;= 57 and @load:page-framed > 36 and @load:previous-length &lt;= 19"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:stock = 0 and @load:path-length > 2 and @load:path-prose &lt;= 92 and @load:headline-prose &lt;= 92"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:heading > 0 and @load:grandparent-length > 1262 and @load:path-length &lt;= 43"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:page-in-post > 0 and @load:page-in-card &lt;= 19 and @load:path-prose-density &lt;= 74 and @load:path-prose-density > 4"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-length &lt;= 12742 and @load:page-in-post > 24 and @load:page-nest &lt;= 91"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:region-length &lt;= 18266 and @load:in-byline = 1 and @load:path-prose &lt;= 39 and @load:headline-prose &lt;= 100"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:parent-length > 232 and @load:in-overlay = 1"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-button = 0 and @load:page-prose &lt;= 11031 and @load:parent-prose-density &lt;= 7 and @load:page-price > 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:page-in-post > 24 and @load:path-prose > 65"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:under-article = 1 and @load:framed = 0 and @load:in-nest = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:page-article > 0 and @load:in-core = 0 and @load:page-core > 58"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:in-byline = 0 and @load:region-prose-density &lt;= 83 and @load:prose-before &lt;= 58 and @load:previous-length &lt;= 21"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:in-form = 1 and @load:in-article = 0"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:page-depth &lt;= 1 and @load:page-path-prose &lt;= 82 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.08"/></whenever>
      <whenever test="@load:path-length > 38 and @load:headline-length &lt;= 92 and @load:previous-heading &lt;= 1"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-length &lt;= 38 and @load:page-nest > 55 and @load:headline-prose > 48 and @load:previous-heading > 1"><setContent name="Text" content="$own" weight="-0.08"/></whenever>
      <whenever test="@load:path-length &lt;= 60 and @load:under-main = 0 and @load:nest-growth &lt;= 672 and @load:nest-growth > 100"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:linked &lt;= 23 and @load:under-main = 1 and @load:parent-prose > 3"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:page-in-post &lt;= 0 and @load:page-prose-density &lt;= 58"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:repeat = 0 and @load:page-in-post &lt;= 33 and @load:prose-just-after &lt;= 2"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:grandparent-length > 1262 and @load:region-linked &lt;= 94 and @load:after-headline > 37"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-blocks &lt;= 1 and @load:page-article &lt;= 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-prose-density &lt;= 58 and @load:page-core &lt;= 99 and @load:page-price &lt;= 24"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:length > 146 and @load:grandparent-linked > 2 and @load:framed = 0 and @load:path-prose > 69"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:sentence = 1 and @load:in-item = 0 and @load:parent-prose-density > 37 and @load:prose-just-after > 14"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-framed &lt;= 70 and @load:page-framed > 15 and @load:page-prose > 1557 and @load:page-path-prose > 28"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-list &lt;= 0 and @load:under-article = 0 and @load:section-heading &lt;= 4 and @load:section-heading > 3"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:parent-prose-density &lt;= 37 and @load:path-prose &lt;= 14"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:in-byline = 0 and @load:prose-after > 6 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:page-framed > 18 and @load:nest-growth &lt;= 185 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:in-pitch = 0 and @load:in-comment = 0 and @load:region-prose &lt;= 98"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:linked > 20 and @load:region-linked &lt;= 94 and @load:path-length > 34"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:region-blocks &lt;= 188 and @load:page-in-product &lt;= 14 and @load:page-in-card &lt;= 48"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:cut-off = 0 and @load:page-prose-density &lt;= 58 and @load:after-headline &lt;= 58 and @load:section-stock = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:length > 44 and @load:page-length > 7734 and @load:in-form = 1"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:page-framed &lt;= 57 and @load:page-path-prose > 69 and @load:after-headline > 340 and @load:previous-length &lt;= 17"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:clauses &lt;= 30 and @load:grandparent-prose > 24 and @load:prose-just-after &lt;= 4 and @load:prose-after > 0"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:in-item = 0 and @load:under-main = 1 and @load:next-length > 17"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:clauses > 0 and @load:grandparent-prose-density > 28 and @load:in-core = 1 and @load:outside-main &lt;= 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:list = 0 and @load:page-in-post &lt;= 1 and @load:page-prose-density > 58 and @load:grandparent-prose &lt;= 94"><setContent name="Text" content="$own" weight="-0.07"/></whenever>
      <whenever test="@load:path-length &lt;= 73 and @load:page-in-product > 3 and @load:page-in-card > 37 and @load:framed = 0"><setContent name="Text" content="$own" weight="0.07"/></whenever>
      <whenever test="@load:in-button = 1 and @load:in-byline = 0 and @load:parent-prose-density &lt;= 91"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:heading > 0 and @load:page-framed > 30 and @load:prose-before > 91 and @load:page-nest > 49"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:sentence = 0 and @load:parent-blocks &lt;= 35 and @load:in-overlay = 0 and @load:in-description = 0"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:after-headline &lt;= 235 and @load:next-length &lt;= 81 and @load:next-heading &lt;= 1"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:path-blocks &lt;= 21 and @load:page-in-post &lt;= 2"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:grandparent-prose &lt;= 89 and @load:summary-prose > 95 and @load:next-length > 98"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:paragraph = 1 and @load:parent-linked &lt;= 8 and @load:page-length &lt;= 20523 and @load:in-footer = 0"><setContent name="Text" content="$own" weight="0.06"/></whenever>
      <whenever test="@load:paragraph = 0 and @load:in-footer = 0 and @load:path-prose-density &lt;= 91 and @load:summary-length &lt;= 100"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:page-prose-density > 5 and @load:nest-growth > 100 and @load:page-nest > 49"><setContent name="Text" content="$own" weight="-0.06"/></whenever>
      <whenever test="@load:region-blocks > 25 and @load:page-product &lt;= 0 and @load:grandparent-prose-density &lt;= 79 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:under-article = 1 and @load:parent-prose-density > 37 and @load:prose-after &lt;= 20 and @load:previous-length > 8"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:in-caption = 1 and @load:under-content = 1 and @load:prose-before > 3 and @load:nest-growth &lt;= 115"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:stock = 0 and @load:in-item = 0 and @load:page-in-product &lt;= 2 and @load:path-prose-density > 74"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:in-caption = 0 and @load:under-article = 1 and @load:prose-before &lt;= 91 and @load:nest-growth &lt;= 100"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:region-linked > 23 and @load:path-blocks &lt;= 21 and @load:page-in-post &lt;= 2 and @load:page-prose-density &lt;= 58"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:page-article > 0 and @load:under-main = 0 and @load:nest-growth > 185 and @load:section-heading &lt;= 4"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:region-blocks > 25 and @load:path-blocks &lt;= 21 and @load:in-byline = 0 and @load:previous-heading &lt;= 1"><setContent name="Text" content="$own" weight="-0.05"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:stock = 0 and @load:path-blocks > 1 and @load:in-item = 0"><setContent name="Text" content="$own" weight="0.05"/></whenever>
      <whenever test="@load:clauses &lt;= 8 and @load:clauses > 0 and @load:in-caption = 0 and @load:previous-length > 81"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:linked &lt;= 50 and @load:region-linked &lt;= 27 and @load:page-prose-density &lt;= 61 and @load:parent-prose-density > 9"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:list = 1 and @load:length &lt;= 470 and @load:path-blocks > 2 and @load:parent-prose &lt;= 93"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:heading &lt;= 0 and @load:region-blocks > 31 and @load:path-blocks &lt;= 21 and @load:grandparent-prose > 5"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:page-framed > 13 and @load:prose-after &lt;= 6 and @load:nest-growth &lt;= 1239 and @load:page-nest > 44"><setContent name="Text" content="$own" weight="-0.04"/></whenever>
      <whenever test="@load:linked &lt;= 20 and @load:region-linked &lt;= 94 and @load:path-length > 6 and @load:after-headline &lt;= 37"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:clauses &lt;= 19 and @load:in-byline = 0 and @load:page-path-prose &lt;= 82 and @load:section-heading &lt;= 3"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:in-widget = 0 and @load:in-form = 0 and @load:page-core &lt;= 83 and @load:next-length > 21"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:parent-length > 115 and @load:in-header = 0 and @load:headline-prose &lt;= 48 and @load:headline-length > 8"><setContent name="Text" content="$own" weight="0.04"/></whenever>
      <whenever test="@load:copies &lt;= 1 and @load:in-item = 1 and @load:outside-main &lt;= 0 and @load:after-summary > 821"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:page-framed > 70 and @load:prose-before > 58"><setContent name="Text" content="$own" weight="-0.03"/></whenever>
      <whenever test="@load:length > 180 and @load:page-list &lt;= 0 and @load:page-nest > 96"><setContent name="Text" content="$own" weight="-0.01"/></whenever>
      <whenever test="@load:stock = 0 and @load:page-in-product &lt;= 0 and @load:path-prose > 69 and @load:in-nest = 1"><setContent name="Text" content="$own" weight="0.01"/></whenever>
      <whenever test="@load:page-manual = 0 and @load:in-pitch = 0"><setContent name="Text" content="$own" weight="0.01"/></whenever>
    </check>
  </rule>
</rules>
