"""The patterning engine: from a segmented page to IML."""

__all__: list[str] = []
