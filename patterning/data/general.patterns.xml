<!-- Patterning for any vocabulary. New elements get the names that the definitions give to Pblock and Pcontainer. -->
<patterns xmlns="http://www.essepuntato.it/Patterns" xmlns:f="http://www.essepuntato.it/Functions">
  <variable name="structures" select="*[f:isBlock(.) or f:isContainer(.) or f:isTable(.) or f:isRecord(.)]"/>
  <variable name="words" select="text()[normalize-space()]"/>
  <variable name="loose" select="$words | *[f:isInline(.) or f:isMilestone(.)]"/>
  <variable name="lines" select="$words | *[f:isInline(.) or f:isMarker(.) or f:isAtom(.)]"/>

  <pattern match="*[f:isContainer(.) or f:isRecord(.)]">
    <choose>
      <when test="$loose"><wraps><wrap pattern="Pblock" select="$lines"/></wraps></when>
    </choose>
  </pattern>

  <pattern match="*[f:isTable(.)]">
    <choose>
      <when test="$loose">
        <choose>
          <when test="*[f:isBlock(.)]"><wraps><wrap pattern="Pblock" select="$lines"/></wraps></when>
          <when test="true()"><wraps><wrap pattern="Pcontainer" select="$lines"/></wraps></when>
        </choose>
      </when>
    </choose>
  </pattern>

  <pattern match="*[f:isBlock(.) or f:isInline(.)]">
    <choose>
      <when test="$structures"><inject/></when>
    </choose>
  </pattern>
</patterns>
