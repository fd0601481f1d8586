"""A run into a triple store."""
