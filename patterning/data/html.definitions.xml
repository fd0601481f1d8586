<!-- HTML's elements in the seven patterns. Browsers treat an element that they don't know as an inline. -->
<definitions xmlns="http://www.essepuntato.it/Patterns" default="Generic">
  <Pblock name="p">
    <Paragraph name="p"/>
    <Heading name="h1" also="h2 h3 h4 h5 h6"/>
    <Preformatted name="pre" also="listing xmp plaintext"/>
  </Pblock>
  <Pinline name="span">
    <Generic name="span"/>
    <Link name="a" remove="Link"/>
    <Strong name="b" also="strong"/>
    <Emphasis name="i" also="em cite dfn var"/>
    <Citation name="q"/>
    <Deletion name="del" also="s strike"/>
    <Subscript name="sub"/>
    <Superscript name="sup"/>
    <Code name="code" also="kbd samp tt"/>
  </Pinline>
  <Patom name="span">
    <Title name="title" opaque="true"/>
    <Script name="script" also="style template noscript noembed noframes" opaque="true"/>
  </Patom>
  <Pmarker name="span" type="milestone">
    <Image name="img"/>
    <Break name="br"/>
    <Widget name="input" also="wbr embed iframe video audio svg math select datalist textarea" opaque="true"/>
    <Meta name="meta" also="link base basefont source track param area col colgroup frame" type="meta" opaque="true"/>
  </Pmarker>
  <Pcontainer name="div" add="Meta">
    <Head name="head"/>
    <Body name="body" also="frameset"/>
    <Divider name="div" also="address article aside center details dialog fieldset footer form header hgroup legend
                              main nav optgroup option search section summary"/>
    <Separator name="hr"/>
    <Quotation name="blockquote"/>
    <Figure name="figure"/>
    <Caption name="figcaption" also="caption"/>
    <DefinitionList name="dl"/>
    <Term name="dt"/>
    <Definition name="dd"/>
    <ListItem name="li" within="List"/>
    <TableSection name="tbody" also="thead tfoot" holds="TableRow Script" within="Table"/>
    <TableRow name="tr" holds="TableCell Script" within="Table TableSection"/>
    <TableCell name="td" within="TableRow">
      <TableHeader name="th"/>
    </TableCell>
  </Pcontainer>
  <Ptable name="table">
    <Table name="table" holds="TableRow Script"/>
    <List name="ul" also="menu dir" holds="ListItem Script">
      <OrderedList name="ol"/>
    </List>
  </Ptable>
  <Precord name="div">
    <Root name="html" also="iml"/>
  </Precord>
  <GeneralStructure name="div"/>

  <contentModels>
    <Pmarker/>
    <Patom><text/></Patom>
    <Pinline><text/><Pmarker type="milestone"/><Patom/><Pinline/></Pinline>
    <Pblock><text/><Pmarker type="milestone"/><Patom/><Pinline/></Pblock>
    <Pcontainer><Pmarker type="meta"/><Patom/><Pblock/><Pcontainer/><Ptable/><Precord/></Pcontainer>
    <Ptable><Pmarker type="meta"/><Patom/><Pblock/><Pcontainer/><Ptable/><Precord/></Ptable>
    <Precord><Pmarker type="meta"/><Patom/><Pblock/><Pcontainer/><Ptable/><Precord/></Precord>
  </contentModels>
</definitions>
