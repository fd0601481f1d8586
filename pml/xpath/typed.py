"""What elementpath works out: casts, dates, durations and the rarer functions. It is given atoms, never nodes.

Its own node tree is not used: that puts the text of mixed content out of order, and gives attributes attributes.
"""

from functools import lru_cache
from typing import Any

from pml.errors import InputError
from pml.xpath.atoms import Untyped, Values, atoms
from pml.xpath.functions import BY_CODE_POINT


@lru_cache(maxsize=256)
def _parsed(text: str) -> Any:
    from elementpath import XPath2Parser

    # Left to itself, elementpath compares strings by the locale of the process.
    return XPath2Parser(default_collation=BY_CODE_POINT).parse(text)


def evaluate(text: str, *operands: Values) -> Values:
    """`text` calls its operands $a0, $a1 and so on."""
    from elementpath import ElementPathError, XPathContext
    from elementpath.datatypes import UntypedAtomic

    variables: dict[str, Any] = {}
    for place, operand in enumerate(operands):
        given = [UntypedAtomic(str(atom)) if isinstance(atom, Untyped) else atom for atom in atoms(operand)]
        variables[f"a{place}"] = given[0] if len(given) == 1 else given
    try:
        found = list(_parsed(text).select(XPathContext(item=0, variables=variables, timezone="Z")))
    except (ElementPathError, ArithmeticError, ValueError, TypeError) as error:
        raise InputError(str(getattr(error, "message", None) or error)) from None
    return [Untyped(atom.value) if isinstance(atom, UntypedAtomic) else atom for atom in found]


def call(name: str, *arguments: Values) -> Values:
    return evaluate(f"{name}({', '.join(f'$a{place}' for place in range(len(arguments)))})", *arguments)
