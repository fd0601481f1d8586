"""Pages' URLs, and the patterns that match them."""
