<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context="."><behaviour><select><weight ge="1"/></select></behaviour></threshold>
</thresholds>
