"""IML: a page's content and structure in the seven patterns, and the formats made from it."""
