<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context="/"><metadata><bestWeight each="name"/></metadata></threshold>
</thresholds>
