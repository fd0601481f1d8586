"""The registry as a fleet: every host with a `crawl` key kept current, and what each needs from a person."""
