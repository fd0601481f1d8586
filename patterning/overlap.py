"""Putting the removed elements back among a patterned tree's tags, as elements or, where they overlap, milestones."""

from collections.abc import Iterator

from turbohtml import Element

from patterning.tokens import End, Token


def merge(original: list[Token], final: list[Token], stone: str) -> tuple[list[Token], set[Element]]:
    """Both lists in one, each in its own order, and the old elements that cross a new one's edge.

    A `stone` around one leaf stays right around it, as declarations find the leaf by it.
    """
    index = {token: position for position, token in enumerate(final)}
    parents, depths = _places(final)
    gaps = _gaps(original, index, len(final))
    placed: dict[Token, int] = {}
    overlapping: set[Element] = set()
    earliest, limits = 0, [len(final)]
    for place, token in enumerate(original):
        if token in index:
            continue
        if isinstance(token, End):
            earliest = limits.pop()
            continue
        assert isinstance(token, Element)
        starts, ends = (
            range(max(gaps[tag][0], earliest), min(gaps[tag][1], limits[-1]) + 1) for tag in (token, End(token))
        )
        last_under = {parents[position]: position for position in ends}
        nested = [start for start in starts if last_under.get(parents[start], -1) >= start]
        start = min(nested or starts, key=depths.__getitem__)
        if token.tag == stone and original[place + 1] in index and original[place + 2] == End(token):
            start = index[original[place + 1]]
            end = start + 1
        elif not nested:
            overlapping.add(token)
            end = min(ends, key=depths.__getitem__)
        else:
            end = start if starts == ends else last_under[parents[start]]
        placed[token], placed[End(token)] = start, end
        earliest = start
        limits.append(end)
    return list(_interleaved(final, [(placed[token], token) for token in original if token in placed])), overlapping


def _places(final: list[Token]) -> tuple[list[Element | None], list[int]]:
    """The open element and the depth at each position. Position n is just before token n."""
    open_elements: list[Element | None] = [None]
    parents, depths = [open_elements[0]], [1]
    for token in final:
        if isinstance(token, End):
            open_elements.pop()
        elif isinstance(token, Element):
            open_elements.append(token)
        parents.append(open_elements[-1])
        depths.append(len(open_elements))
    return parents, depths


def _gaps(original: list[Token], index: dict[Token, int], size: int) -> dict[Token, tuple[int, int]]:
    """The first and last position that each removed tag can take, between the tokens that stayed."""
    gaps: dict[Token, tuple[int, int]] = {}
    first, waiting = 0, list[Token]()
    for token in original:
        if token in index:
            gaps.update(dict.fromkeys(waiting, (first, index[token])))
            first, waiting = index[token] + 1, []
        else:
            waiting.append(token)
    return gaps | dict.fromkeys(waiting, (first, size))


def _interleaved(final: list[Token], old: list[tuple[int, Token]]) -> Iterator[Token]:
    done = 0
    for position, token in old:
        yield from final[done:position]
        yield token
        done = position
    yield from final[done:]
