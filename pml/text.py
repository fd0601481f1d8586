"""Text made fit for XML, and for one line."""

import re

# A form feed or vertical tab parts words; the other characters that XML forbids are noise.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def xml_safe(text: str) -> str:
    """The text without the characters that XML forbids."""
    return _FORBIDDEN.sub(lambda found: " " if found[0] in "\x0b\x0c" else "", text)


def collapse(text: str) -> str:
    if not text.isprintable():
        return " ".join(xml_safe(text).split())
    return " ".join(text.split()) if "  " in text else text.strip()
