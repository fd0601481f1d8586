"""Ways to select a page's nodes, and how long each should last."""

from icdl.learn.selectors.lasting import Choice, Target, candidates, lasting_selector
from icdl.learn.selectors.paths import Selector

__all__ = ["Choice", "Selector", "Target", "candidates", "lasting_selector"]
