"""Mending a template from a crawl's doubtful pages, their last good bodies, and all its other pages."""
