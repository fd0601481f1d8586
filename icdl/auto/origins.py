"""The nodes that `--auto` read a field's value from."""

from icdl.auto.rows import EntityRow
from icdl.auto.rule_sets import decided, outcomes, segmenter
from pml.document import Document
from pml.engine import Segmenter, installed
from pml.nodes import AnyNode, Excerpt, is_node, string_value
from pml.rules.indicate import Run, Vote
from pml.rules.loading import LoadPhase


def _votes(rules: Segmenter, document: Document) -> list[Vote]:
    """A segmentation adds equal declarations up, and so keeps the node of only one of them."""

    def cast() -> list[Vote]:
        with LoadPhase(rules.rules, document, rules.needs) as loaded:
            run = Run(rules.rules, document)
            votes = list(run.indicate(loaded.tabulated))
            run.close()
        return votes

    return document.memo((_votes, id(rules)), cast)


def origins(document: Document, kind: str, field: str) -> list[AnyNode]:
    """After `auto_extraction`: the nodes whose votes won, the heaviest first. Of a list, they are its first item's.

    A value in a script's JSON has the script for its node, and one in microdata or RDFa its item's element.
    """
    for name in (f"{kind}.{field}", f"any.{field}"):
        for set_name, outcome in [*outcomes(document).items()]:
            if won := next((one for one in outcome.own if one.name == name and one.content), None):
                votes = [vote for vote in _votes(segmenter(set_name), document) if vote[0] == won]
                # The title, the author and the like are the page's own, for which other rules hold the vote.
                shared = _votes(installed("metadata"), document) if None in map(_node, votes) else []
                text = string_value(won.content[0])
                named = (vote for vote in shared if vote[0].name.lower() == {"name": "title"}.get(field, field))
                own = [vote for vote in named if [*map(string_value, vote[0].content)] == [text]]
                ordered = [vote for some in (votes, own) for vote in sorted(some, key=lambda vote: -vote[1])]
                nodes = (_node(vote) for vote in ordered if vote[1] > 0)
                return list(dict.fromkeys(node for node in nodes if node is not None))
    return []


def rows_read(document: Document, kind: str, field: str) -> list[EntityRow]:
    """After `auto_extraction`: the nested entities of a field, such as a listing's records, with their nodes."""
    return [item for item in decided(document, kind, f"{kind}.{field}") if isinstance(item, EntityRow)]


def _node(vote: Vote) -> AnyNode | None:
    item = vote[0].content[0]
    return item.node if isinstance(item, Excerpt) else item if is_node(item) else None
