"""Selectors for a page's nodes and values, and how long each should last."""
