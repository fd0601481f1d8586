"""Getting pages over HTTP."""
