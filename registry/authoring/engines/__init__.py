"""The segmentation and patterning engines, run on their own."""
