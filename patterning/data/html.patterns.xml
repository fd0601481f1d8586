<!-- Patterning for real pages. The result has the page's lines, with the same words in bold or linked.
     iml/simple.py is a fast path for these rules, and must change with them. -->
<patterns xmlns="http://www.essepuntato.it/Patterns" xmlns:f="http://www.essepuntato.it/Functions">
  <variable name="structures" select="*[f:isBlock(.) or f:isContainer(.) or f:isTable(.) or f:isRecord(.)]"/>
  <variable name="words" select="text()[normalize-space()]"/>
  <!-- Two line breaks in a row part paragraphs, except in a heading or in preformatted text. -->
  <variable name="gaps" select="br[f:repeats(.)]"/>
  <variable name="lines" select="$words | *[f:isInline(.) or f:isMarker(.) or f:isAtom(.)][not(self::br and f:repeats(.))]"/>
  <variable name="parted" select="$gaps and $lines
                                  and not(ancestor-or-self::*[f:hasStructureName(., ('Heading', 'Preformatted'))])"/>

  <!-- Tables -->
  <pattern match="*[f:hasStructureName(., 'Table')][not(*[f:hasStructureName(., 'TableSection')])]">
    <variable name="labelled" select="caption or f:follows(., 'caption') or tr/th
                                      or @role = 'table' or @role = 'grid'"/>
    <variable name="grid" select="count(tr[td]) > 1 and tr/td[2]"/>
    <variable name="page.parts" select="tr/td/p[6] or tr/td//*[self::table or self::h1 or self::h2 or self::pre or self::form]"/>
    <choose>
      <!-- A table for layout -->
      <when test="@role = 'presentation' or @role = 'none' or (not($labelled) and (not($grid) or $page.parts))">
        <rename pattern="Divider"/>
      </when>
      <!-- A caption, or whatever else is no row, comes out and stands beside the table. -->
      <when test="$words or *[f:isInline(.) or f:isMilestone(.)]">
        <inject><wrap pattern="Divider" select="$words | *[f:isInline(.) or f:isMilestone(.)]"/></inject>
      </when>
      <when test="*[not(f:hasStructureName(., ('TableRow', 'Script', 'Meta')))]"><inject/></when>
    </choose>
  </pattern>
  <pattern match="*[f:hasStructureName(., 'TableSection')]">
    <choose>
      <when test="not(f:hasStructureName(.., 'Table'))"><rename pattern="Divider"/></when>
      <when test="true()"><unwrap/></when>
    </choose>
  </pattern>
  <pattern match="*[f:hasStructureName(., 'TableRow')]">
    <variable name="strays" select="$words | *[not(f:hasStructureName(., ('TableCell', 'Script', 'Meta')))]"/>
    <choose>
      <when test="not(f:hasStructureName(.., ('Table', 'TableSection')))"><rename pattern="Divider"/></when>
      <when test="$strays"><wraps><wrap pattern="TableCell" select="$strays"/></wraps></when>
    </choose>
  </pattern>
  <pattern match="*[f:hasStructureName(., 'TableCell')]">
    <choose>
      <when test="not(f:hasStructureName(.., 'TableRow'))"><rename pattern="Divider"/></when>
    </choose>
  </pattern>

  <!-- Lists -->
  <pattern match="*[f:hasStructureName(., 'List')]">
    <variable name="strays" select="$words | *[not(f:hasStructureName(., ('ListItem', 'Script', 'Meta')))]"/>
    <choose>
      <when test="$strays"><wraps><wrap pattern="ListItem" select="$strays"/></wraps></when>
    </choose>
  </pattern>

  <!-- Containers hold no text, and list items stand in a list. -->
  <pattern match="*[f:isContainer(.)][not(f:hasStructureName(., ('TableRow', 'TableSection')))]">
    <choose>
      <when test="li">
        <choose>
          <when test="self::div and f:hasStructureName(.., 'List') and not($words or *[not(self::li)])"><unwrap/></when>
          <when test="true()"><wraps><wrap pattern="List" select="li"/></wraps></when>
        </choose>
      </when>
      <when test="$words or *[f:isInline(.) or f:isMilestone(.)]">
        <wraps>
          <wrap pattern="Paragraph" select="$lines"/>
          <wrap pattern="Paragraph" select="$gaps"/>
        </wraps>
      </when>
    </choose>
  </pattern>

  <!-- Blocks and inlines hold no structure. -->
  <pattern match="*[f:isBlock(.)][*]">
    <choose>
      <when test="$structures or (br and $parted)">
        <choose>
          <when test="f:hasStructureName(., 'Paragraph')"><rename pattern="Divider"/></when>
          <when test="true()"><inject/></when>
        </choose>
      </when>
    </choose>
  </pattern>
  <pattern match="*[f:hasStructureName(., 'Link')][*]">
    <choose>
      <!-- A click goes to the inner link, so the outer one gives way. -->
      <when test="descendant::*[f:hasStructureName(., 'Link')]"><inject/></when>
    </choose>
  </pattern>
  <pattern match="*[f:isInline(.)][*]">
    <choose>
      <when test="$structures">
        <choose>
          <when test="f:hasStructureName(., 'Generic')"><unwrap/></when>
          <when test="true()"><inject/></when>
        </choose>
      </when>
      <when test="br and $parted"><inject select="$lines"/></when>
    </choose>
  </pattern>
</patterns>
