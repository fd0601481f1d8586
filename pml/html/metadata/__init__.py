"""Reading titles, bylines and JSON-LD, for the `page` plugin."""
