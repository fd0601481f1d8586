"""A text's sketch: a digest that finds its exact copies, and a MinHash that finds the near ones."""

import re
from base64 import b64decode, b64encode
from hashlib import blake2b, shake_128
from zlib import crc32

import numpy

HASHES, SHINGLE_WORDS, DIGEST_BYTES = 256, 4, 16
# In a shorter text, the few words that differ are likely to be its point.
MIN_WORDS = 50
# Scripts with no spaces count each character as a word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W{_UNSPACED}]+")
# Not from a random generator, whose numbers may change with its version: a crawl stores its sketches.
_FACTORS = numpy.frombuffer(shake_128(b"icdl").digest(8 * (HASHES + SHINGLE_WORDS)), "<u8") | numpy.uint64(1)
_AT_ONCE = 512


def sketch(text: str) -> str:
    """It is empty for an empty text, and only a digest for a short one."""
    if not (collapsed := " ".join(text.split())):
        return ""
    digest = blake2b(collapsed.encode(errors="replace"), digest_size=DIGEST_BYTES).digest()
    words = _WORD.findall(collapsed.casefold())
    return b64encode(digest + (_min_hash(words) if len(words) >= MIN_WORDS else b"")).decode()


def _min_hash(words: list[str]) -> bytes:
    codes = numpy.fromiter(map(crc32, map(str.encode, words)), numpy.uint64, len(words))
    shingles = numpy.lib.stride_tricks.sliding_window_view(codes, SHINGLE_WORDS) @ _FACTORS[HASHES:]
    shingles ^= shingles >> numpy.uint64(32)
    starts = range(0, len(shingles), _AT_ONCE)
    least = [(shingles[start : start + _AT_ONCE, None] * _FACTORS[:HASHES]).min(axis=0) for start in starts]
    return bytes((numpy.min(least, axis=0) >> numpy.uint64(16)).astype("<u4").tobytes())


def read_sketch(written: str) -> tuple[bytes, bytes]:
    """The digest and the MinHash."""
    data = b64decode(written)
    return data[:DIGEST_BYTES], data[DIGEST_BYTES:]


def similarity(first: bytes, second: bytes) -> float:
    """About which share of two texts' runs of words both have, from their MinHashes."""
    return float(numpy.mean(numpy.frombuffer(first, "<u4") == numpy.frombuffer(second, "<u4")))
