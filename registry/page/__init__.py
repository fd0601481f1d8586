"""From one page to its result, in every format."""
