"""CSS selectors as XPath: those of a browser, with parsel's `::text`, `::attr()` and `:contains()`."""
