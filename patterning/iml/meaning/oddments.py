"""Small things that would change a text's meaning if they were copied as they stand."""

from turbohtml import Element

from patterning.iml.meaning.edits import CopyEdits, StandIn

ODDMENTS = "dt > a[href*='#'], kbd + kbd, :is(div, article)[itemprop]:is([itemprop*=Answer], [itemprop=comment])"
_PERMALINKS = frozenset("¶§#🔗")


def read_oddments(elements: list[Element], edits: CopyEdits) -> None:
    """Drop permalinks, and part keys that touch and posts that follow each other."""
    for element in elements:
        if element.tag == "kbd":
            if isinstance(element.previous_sibling, Element):
                edits.before[element] = [" "]
        elif element.tag != "a":
            if not element.closest("[itemtype$=FAQPage]"):  # there, an answer belongs with the question above it
                edits.before[element] = [StandIn("Separator", {}, "", is_block=True)]
        elif element.text.strip() in _PERMALINKS:
            edits.omit([element])
