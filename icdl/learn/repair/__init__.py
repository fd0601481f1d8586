"""Finding new selectors for a template whose site has changed."""
