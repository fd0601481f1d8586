"""What the workbench does with pages and drafts. `web/` only carries it over HTTP."""
