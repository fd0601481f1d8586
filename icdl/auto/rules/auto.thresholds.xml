<!-- Each field gets its heaviest value. Where a wrong value does most harm, it must also lead the next one. -->
<thresholds xmlns="http://www.essepuntato.it/Thresholds">
  <threshold context="/">
    <metadata>
      <bestWeight each="name" least="0.2" lead="0.15"
                  contested="product.price product.currency product.availability product.gtin product.sku"/>
    </metadata>
    <structure><bestWeight each="name"/></structure>
  </threshold>
</thresholds>
