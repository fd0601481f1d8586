"""Many pages in one run."""
