"""Templates that are worked out from pages."""

__all__: list[str] = []
