"""Many pages in one run: batches, crawls and exports."""
