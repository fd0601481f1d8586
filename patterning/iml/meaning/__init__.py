"""Code, formulas and footnotes, read back from the markup that was made to show them."""
