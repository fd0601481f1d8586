"""RDFa 1.1 in HTML, by the W3C's RDFa Core and HTML+RDFa. Nothing is fetched."""
