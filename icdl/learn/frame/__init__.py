"""What a site puts around the text of its pages, learned from a sample and written as `Content` and `Clutter`."""
