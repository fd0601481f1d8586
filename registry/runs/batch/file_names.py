"""A page's place in a folder of Markdown, spelled so that Windows, macOS and Linux all take it."""

import re
import unicodedata
from hashlib import sha256
from urllib.parse import unquote, urlsplit

ENDING = ".md"
# File systems allow 255 bytes in a name, and Windows 260 characters in a path, with the folder's own.
MAX_NAME_BYTES, MAX_PATH_LENGTH = 100, 160
_PAGE_ENDING = re.compile(r"(?i)(?<=.)\.(?:[sx]?html?|php\d?|aspx?|jsp|cfm|md)$")
# A leading dot hides a file, and Windows drops dots and spaces at the end.
_UNSAFE = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$')
_DEVICE = re.compile(r"(?i)^(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[0-9¹²³])(?= *(?:\.|$))")


def _tag(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:8]


def _safe(written: str, most_bytes: int = MAX_NAME_BYTES) -> str:
    text = unicodedata.normalize("NFC", written)
    text = "".join(character if character.isprintable() else "_" for character in text)
    if len(encoded := text.encode()) > most_bytes:
        text = f"{encoded[: most_bytes - 9].decode(errors='ignore')}-{_tag(written)}"
    return _DEVICE.sub(r"\1_", _UNSAFE.sub("_", text))


def wanted_name(url: str, host: str = "") -> str:
    """The URL's path, under `host` if one is given. Another page may want the same."""
    parts = urlsplit(url)
    *folders, last = map(unquote, parts.path.split("/"))
    name = "_".join(filter(None, [_PAGE_ENDING.sub("", last) or "index", unquote(parts.query)]))
    # No folder ends as a file does, so the two never meet.
    folders = [re.sub(r"(?i)\.md$", r"\g<0>_", _safe(folder)) for folder in (host, *folders) if folder]
    if len(path := "/".join([*folders, _safe(name)])) <= MAX_PATH_LENGTH:
        return path + ENDING
    while len("/".join(folders)) > MAX_PATH_LENGTH - MAX_NAME_BYTES // 2 - 10:
        folders.pop()
    return "/".join([*folders, f"{_safe(name, MAX_NAME_BYTES // 2)}-{_tag(url)}"]) + ENDING


def other_name(name: str, url: str, attempt: int) -> str:
    """For a page whose name is taken. It depends on the URL, and not on the other pages."""
    return f"{name.removesuffix(ENDING)}-{_tag(url)}{f'-{attempt}' if attempt > 1 else ''}{ENDING}"


def folded(name: str) -> str:
    """The same for names that some file system takes for one."""
    return unicodedata.normalize("NFD", name).upper().casefold()
