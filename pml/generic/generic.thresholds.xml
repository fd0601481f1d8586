<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context="."/>
</thresholds>
