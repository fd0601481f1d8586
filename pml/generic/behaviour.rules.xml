<!-- What a page does: its scripts, event handlers and forms. -->
<rules xmlns="http://www.essepuntato.it/Rules">
  <rule context="script[@src]"><setBehaviour name="ExternalScript" content="@src"/></rule>
  <!-- A script of another type is data. -->
  <rule context="script[not(@src)][matches(@type, '^\s*(module|.*(java|ecma)script.*)?\s*$', 'i')]">
    <setBehaviour name="Script"/>
  </rule>
  <rule context="*[@*[starts-with(name(), 'on')]]">
    <setBehaviour name="Handler" content="@*[starts-with(name(), 'on')]"/>
  </rule>
  <rule context="a[starts-with(lower-case(normalize-space(@href)), 'javascript:')]">
    <setBehaviour name="ScriptLink" content="@href"/>
  </rule>
  <rule context="form"><setBehaviour name="Form"/></rule>
  <rule context="button | select | textarea | input[not(@type = 'hidden')]"><setBehaviour name="Control"/></rule>
</rules>
