"""JSON as a source for templates: in a page's text, its scripts' variables, its JSON-LD, or the whole page."""
