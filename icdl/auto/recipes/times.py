"""How long a recipe takes."""

import re
from contextlib import suppress

from icdl.auto.page.labels import labelled
from icdl.values import Conventions, read_value
from pml.document import Document
from pml.nodes import Excerpt

_TIME = r"(?:[ -]?time)?"
_LABELS = {
    "total": rf"total{_TIME}|ready in|time|takes|gesamt(?:zeit|dauer)?|temps total|tiempo total|tempo totale?"
    r"|totale? tijd"
    r"|tid i alt|total tid|czas całkowity|общее время",
    "prep": rf"prep(?:aration)?{_TIME}|active{_TIME}|(?:arbeits|vorbereitungs|zubereitungs)zeit"
    r"|(?:temps de )?préparation"
    r"|(?:tiempo de )?preparación|(?:tempo de )?preparo|preparazione|voorbereiding\w*",
    "cook": rf"(?:cook(?:ing)?|bak(?:e|ing)){_TIME}|(?:koch|back)zeit|(?:temps de )?cuisson"
    r"|(?:tiempo de )?cocción|cottura",
    "servings": r"serves|servings?|yields?|makes|portionen|portions|porciones|porções|dosi per",
}
_LABEL_PATTERNS = {
    name: re.compile(rf"(?i)(?:^\W*|[|•] ?)(?:{words})(?=\W*$|\W+\d)") for name, words in _LABELS.items()
}
LABELS = tuple(_LABELS)
_OPENING = re.compile(r"(?:[\d¼-¾][\d¼-¾.,/ ]* ?[^\W\d]{1,10}\.?[, ]*(?:and )?){1,3}")
_PARTS = re.compile(r"PT(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
_SECONDS = (3600, 60, 1)
_MAX_SERVINGS = 30


def _seconds(duration: str) -> float:
    parts = _PARTS.fullmatch(duration)
    return sum(float(count or 0) * size for count, size in zip(parts.groups(), _SECONDS, strict=True)) if parts else 0


def duration_in(document: Document, text: str) -> str:
    """ISO 8601. No time at all is a placeholder, and a bare number is minutes."""
    opening = _OPENING.match(text)
    for candidate in (f"PT{text}M" if text.isdecimal() else text, opening[0].strip(", ") if opening else ""):
        with suppress(ValueError):
            duration = str(read_value(candidate, "duration", Conventions(document.language or "en")))
            return duration if _seconds(duration) else ""
    return ""


def added(document: Document, durations: list[str]) -> str:
    return duration_in(document, f"PT{sum(map(_seconds, durations)):.0f}S")


def labelled_fact(document: Document, name: str) -> Excerpt | None:
    """The time, or the number of servings, after its label. `name` is one of LABELS."""
    for text in labelled(document, _LABEL_PATTERNS[name]):
        if name == "servings" and text[:1].isdigit() and len(text) <= _MAX_SERVINGS:
            return text
        if name != "servings" and not text.isdecimal() and (duration := duration_in(document, text)):
            return Excerpt.of(duration, text.node)
    return None
