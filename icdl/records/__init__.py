"""Finding a page's records with no template."""
