"""The data that a page carries for machines."""
