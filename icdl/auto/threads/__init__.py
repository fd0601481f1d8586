"""The posts of a discussion, on any forum software."""
