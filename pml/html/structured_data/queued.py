"""JSON-LD that a Next.js page keeps in its scripts, to be put into the page once they run."""

import json
import re
from contextlib import suppress

from pml.json_text import DECODER

# `__next_s` queues scripts, and `__next_f` streams the components, as JSON in a string.
_QUEUE = re.compile(r"\s*+\(?self\.__next_(?:s\b|f\.push\(\[1, ?(?=\"))")
_BODY = re.compile(r'"(?:children|__html)": ?(?="\s*+(?:\\n\s*+)*+[\[{])')
# A long text is streamed apart from its element: after its length, or as a script's whole string.
_TEXT = re.compile(r'(?:^|:T[0-9a-f]++,)(?=\[?\s*+\{\s*+"@context")')


def queued_blocks(script: str) -> list[str]:
    """The texts of the blocks in a script's text. Any other script has none."""
    if not (queue := _QUEUE.match(script)) or "schema.org" not in script:
        return []
    blocks: list[str] = []
    with suppress(json.JSONDecodeError, RecursionError):
        text = DECODER.raw_decode(script, queue.end())[0] if "__next_f" in queue[0] else script
        blocks += (DECODER.raw_decode(text, body.end())[0] for body in _BODY.finditer(text))
        blocks += (text[at.end() : DECODER.raw_decode(text, at.end())[1]] for at in _TEXT.finditer(text))
    return [block for block in blocks if '"@context"' in block]
