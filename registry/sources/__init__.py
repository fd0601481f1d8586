"""The pages that a run is given: manifests, folders and web archives."""
