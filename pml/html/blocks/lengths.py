"""A length that is fair to every script: about the characters that the same text would take in English."""


def _all_bytes_but(leads: range) -> bytes:
    return bytes(byte for byte in range(256) if byte not in leads)


# In UTF-8 a character's first byte tells its script, and bytes can be counted at the speed of C.
_NOT_IDEOGRAPHS = _all_bytes_but(range(0xE4, 0xEA))
_NOT_DENSE = _all_bytes_but(range(0xE3, 0xEE))


def fair_length(text: str) -> int:
    """A Chinese character counts as three, and a Japanese or Korean syllable as two. The space after a text counts."""
    if "  " in text or "\t" in text:
        text = " ".join(text.split())
    if text.isascii():
        return len(text) + 1
    dense = text.encode(errors="replace").translate(None, _NOT_DENSE)
    return len(text) + 1 + (len(dense) + len(dense.translate(None, _NOT_IDEOGRAPHS)) if dense else 0)
