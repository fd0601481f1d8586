"""Writing the templates for a whole site from a sample of its pages."""
