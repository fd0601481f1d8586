"""The rules and thresholds languages, and the phases that run them."""
