"""A template's selectors as XPath, and the functions that its rules call."""
