"""Ways to select a page's nodes, and how long each should last."""

from icdl.induction.selectors.lasting import Choice, Example, candidates, lasting_selector, spread
from icdl.induction.selectors.paths import Selector

__all__ = ["Choice", "Example", "Selector", "candidates", "lasting_selector", "spread"]
