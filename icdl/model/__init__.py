"""An ICDL file as a model, whichever form it was written in."""
