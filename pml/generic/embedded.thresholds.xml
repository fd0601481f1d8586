<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context="."><metadata><select><weight ge="1"/></select></metadata></threshold>
</thresholds>
