"""Building a template by pointing at a page."""
