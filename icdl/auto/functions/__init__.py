"""The `auto:` functions, with which the rules in `rules/` read a page. Each gives values in one plain form, so that
sources which agree make the same declaration."""
