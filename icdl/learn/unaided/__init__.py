"""Writing a template from pages of one kind, with no example values."""
