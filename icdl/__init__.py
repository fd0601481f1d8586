"""The template language: its model, readers, URL patterns, value types and compiler."""

__all__: list[str] = []
