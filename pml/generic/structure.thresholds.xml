<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context="."><structure><bestWeight/></structure></threshold>
</thresholds>
