"""Whole sites: following the templates' links, joining what the pages give, and keeping it current."""
