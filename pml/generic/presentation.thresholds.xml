<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context="."><presentation><select><weight ge="1"/></select></presentation></threshold>
</thresholds>
