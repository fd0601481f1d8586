"""How names match in a page that is XML: in any letter case, and with no prefix, in any namespace."""

from pml.xpath import syntax as s

_NAME = s.Call("name")


def loosened(expr: s.Expr) -> s.Expr:
    """The expression with each name test as a predicate, since the tree's own names are exact."""
    if isinstance(expr, s.Step):
        match expr:
            # A template's mixed-case name, such as pubDate, has already become a test for two spellings.
            case s.Step(
                _,
                "*",
                (s.Binary("or", s.Binary("=", first, s.Literal(name)), s.Binary("=", second, s.Literal(own))), *rest),
            ) if first == second == _NAME and name == own.lower():
                return s.Step(expr.axis, "*", (_named(name), *map(loosened, rest)))
            case s.Step(_, name, predicates) if "*" not in name and "(" not in name:
                return s.Step(expr.axis, "*", (_named(name.lower()), *map(loosened, predicates)))
    return s.rebuilt(expr, loosened, loosened)


def _named(name: str) -> s.Expr:
    letters = [letter for letter in dict.fromkeys(name) if len(letter.upper()) == 1]
    spelled = s.Call("concat", (s.Literal(":"), _NAME, s.Literal(" ")))
    lowered = s.Call("translate", (spelled, s.Literal("".join(letters).upper()), s.Literal("".join(letters))))
    return s.Call("contains", (lowered, s.Literal(f":{name} ")))
