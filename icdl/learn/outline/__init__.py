"""A page in a few lines: its values, its list and its JSON, each with the tag that reads it."""
