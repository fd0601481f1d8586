"""What the `blocks` plugin measures: a page as blocks of text, and numbers that describe each."""
