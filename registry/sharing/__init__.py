"""Templates that come from other people: folders, archives, URLs and git repositories."""
