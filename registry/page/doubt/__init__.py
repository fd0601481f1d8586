"""Whether a page's reading can be trusted: what it looks like, what its site's pages look like, and the judge."""
