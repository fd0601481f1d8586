<!-- A block's summed weight is the log-odds that it is content. Raise the bound for cleaner text, lower it for more. -->
<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context=".">
    <content><select><weight ge="0"/></select></content>
    <presentation><select><weight ge="1"/></select></presentation>
  </threshold>
</thresholds>
