"""The workbench, and the registry over HTTP."""
