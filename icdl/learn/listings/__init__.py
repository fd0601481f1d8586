"""Writing a template for a page's records."""
