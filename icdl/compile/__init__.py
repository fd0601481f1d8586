"""From a host's files to PML rules: checked together, outlined, and compiled."""
