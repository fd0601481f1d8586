"""Typed entities from a page that has no template. Rules in `rules/` let the sources vote for each value."""
