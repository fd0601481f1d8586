"""Ways to select a page's nodes, and how long each should last."""

from icdl.induction.selectors.lasting import Choice, Target, candidates, lasting_selector, spread
from icdl.induction.selectors.paths import Selector

__all__ = ["Choice", "Selector", "Target", "candidates", "lasting_selector", "spread"]
