<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context=".">
    <content><select><weight ge="1"/></select></content>
    <presentation><select><weight ge="1"/></select></presentation>
  </threshold>
</thresholds>
