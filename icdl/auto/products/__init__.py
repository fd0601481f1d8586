"""The sources of a product's fields."""
