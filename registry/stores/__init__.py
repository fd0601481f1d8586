"""Putting pages into triple stores, and asking them."""
