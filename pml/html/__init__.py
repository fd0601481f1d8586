"""What knows about web pages: their text, blocks, metadata, dates and embedded data."""
