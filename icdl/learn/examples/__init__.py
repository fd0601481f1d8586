"""Writing a template from example pages."""
