"""The segmentation engine: documents, XPath, rules, thresholds and PML declarations."""

__all__: list[str] = []
