"""The formats that pandoc makes."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from patterning.iml.model import PANDOC_FORMATS, ImlElement
from patterning.iml.pandoc_json import write_json
from pml.errors import InputError, expected

PDF_ENGINES = ("weasyprint", "xelatex", "lualatex", "typst", "pdflatex", "pdfroff")
TIME_LIMIT = 300
MAX_ERROR_LENGTH = 500


def convert(body: ImlElement, metadata: Mapping[str, str], format: str) -> bytes:
    if format not in PANDOC_FORMATS:
        raise InputError(f"there is no format '{format}'; {expected(format, PANDOC_FORMATS)}")
    if not (pandoc := shutil.which("pandoc")):
        raise InputError(f"{format} needs pandoc, which is not installed: see https://pandoc.org/installing.html")
    options = ["--to", format] if format != "pdf" else ["--pdf-engine", _pdf_engine()]
    if format in ("docx", "odt", "pdf"):
        body = _with_linked_images(body)
    # Templates put the language into the output as it is, so only a real tag may go there.
    known = {name: value for name, value in metadata.items() if name in ("title", "author", "published")}
    if re.fullmatch(r"[a-z]{2,3}(-[A-Z]{2})?", metadata.get("language", "")) and format in ("docx", "odt"):
        known["language"] = metadata["language"]
    with tempfile.TemporaryDirectory() as folder:
        version = json.loads(_run([pandoc, "--from", "html", "--to", "json"], "", folder))["pandoc-api-version"]
        output = Path(folder, f"document.{format}")
        command = [pandoc, "--from", "json", "--standalone", *options, "--output", output.name]
        _run(command, write_json(body, known, tuple(version)), folder)
        return output.read_bytes()


def _pdf_engine() -> str:
    if engine := next(filter(shutil.which, PDF_ENGINES), None):
        return engine
    raise InputError(f"pdf needs one of these programs beside pandoc: {', '.join(PDF_ENGINES)}")


def _run(command: list[str], text: str, folder: str) -> bytes:
    try:
        done = subprocess.run(command, input=text.encode(), capture_output=True, cwd=folder, timeout=TIME_LIMIT)
    except subprocess.TimeoutExpired:
        raise InputError(f"pandoc took longer than the limit of {TIME_LIMIT} seconds") from None
    if done.returncode:
        raise InputError(f"pandoc failed: {done.stderr.decode(errors='replace').strip()[-MAX_ERROR_LENGTH:]}")
    return done.stdout


def _with_linked_images(part: ImlElement, in_link: bool = False) -> ImlElement:
    """Pandoc would fetch each image, from whatever address or file the page names. A link to it is safe."""
    if part.tag == "img":
        label: list[ImlElement | str] = [f"[{part.attributes['alt'] or 'image'}]"]
        if in_link or part.attributes["src"].startswith("data:"):
            return ImlElement("span", phrases=label)
        return ImlElement("a", {"href": part.attributes["src"]}, phrases=label)
    in_link = in_link or part.tag == "a"
    phrases = [p if isinstance(p, str) else _with_linked_images(p, in_link) for p in part.phrases]
    return ImlElement(part.tag, part.attributes, [_with_linked_images(child) for child in part.parts], phrases)
