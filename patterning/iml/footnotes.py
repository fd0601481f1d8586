"""IML's footnotes, which stand at the end of the body. Each starts with the label that its marks in the text have."""

from collections.abc import Callable

from patterning.iml.model import NOTE, NOTE_LABEL, NOTE_MARK, ImlElement


def note_label(note: ImlElement) -> str:
    label = note.parts[0].phrases[0]
    assert isinstance(label, ImlElement)
    return label.text().strip("[]")


def note_parts(note: ImlElement) -> list[ImlElement]:
    """What a note says, without its label."""
    first, *rest = note.parts
    phrases = first.phrases[1:]
    if phrases and isinstance(phrases[0], str):
        phrases = [phrase for phrase in (phrases[0].lstrip(), *phrases[1:]) if phrase]
    return [ImlElement("p", phrases=phrases, anchors=first.anchors), *rest] if phrases else rest


def _with_labels_changed(part: ImlElement, change: Callable[[ImlElement], ImlElement]) -> ImlElement:
    if part.role in (NOTE_MARK, NOTE_LABEL):
        return change(part)
    parts = [_with_labels_changed(child, change) for child in part.parts]
    phrases = [p if isinstance(p, str) else _with_labels_changed(p, change) for p in part.phrases]
    return ImlElement(part.tag, part.attributes, parts, phrases, part.anchors)


def with_notes_in_place(body: ImlElement) -> ImlElement:
    """A body with each note in place of its first mark. One that only another note calls stays at the end."""
    waiting = {f"[{note_label(part)}]": part for part in body.parts if part.role == NOTE}
    if not waiting:
        return body
    numbers: dict[str, int] = {}

    def placed(mark: ImlElement) -> ImlElement:
        if (note := waiting.pop(mark.text(), None)) is None:
            return ImlElement("sup", phrases=[str(numbers.get(mark.text(), mark.text()))])
        numbers[mark.text()] = len(numbers) + 1
        return ImlElement("span", {"class": NOTE}, note_parts(note))

    text = [_with_labels_changed(part, placed) for part in body.parts if part.role != NOTE]
    return ImlElement("body", parts=[*text, *waiting.values()])


def join_bodies(bodies: list[ImlElement]) -> ImlElement:
    """One body, with all the notes at its end. They are numbered anew if two have one label."""
    labels = [[note_label(part) for part in body.parts if part.role == NOTE] for body in bodies]
    if len({label for own in labels for label in own}) < sum(map(len, labels)):
        bodies = [_renumbered(body, labels[n], sum(map(len, labels[:n])) + 1) for n, body in enumerate(bodies)]
    parts = [part for body in bodies for part in body.parts]
    return ImlElement("body", parts=sorted(parts, key=lambda part: part.role == NOTE))


def _renumbered(body: ImlElement, labels: list[str], first: int) -> ImlElement:
    new = {f"[{label}]": f"[{number}]" for number, label in enumerate(labels, first)}
    return _with_labels_changed(body, lambda old: ImlElement("sup", old.attributes, phrases=[new[old.text()]]))
