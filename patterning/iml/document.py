"""An IML document and its formats."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from patterning.iml.footnotes import join_bodies
from patterning.iml.model import NAMESPACE, Anchors, ImlElement, from_element, write_xml

if TYPE_CHECKING:
    from patterning.iml.chunks import Chunk

Metadata = Mapping[str, str | None]


class Iml:
    """A page's main content, which can be written in each format, and pickled.

    `metadata` is called once, when a format first needs the head.
    """

    def __init__(self, body: ImlElement, metadata: Callable[[], Metadata] = dict) -> None:
        self.body, self._metadata = body, metadata

    @cached_property
    def metadata(self) -> dict[str, str]:
        from pml.text import collapse

        return {name: text for name, value in self._metadata().items() if (text := collapse(value or ""))}

    def __reduce__(self) -> tuple[Callable[..., "Iml"], tuple[str, list[Anchors | None]]]:
        return _from_xml, (self.xml(), [block.anchors for block in self.body.blocks()])

    def xml(self) -> str:
        metas = [
            ImlElement("meta", {"name": name, "content": v}) for name, v in self.metadata.items() if name != "title"
        ]
        title = ImlElement("title", phrases=[self.metadata["title"]] if "title" in self.metadata else [])
        out: list[str] = []
        write_xml(ImlElement("iml", {"xmlns": NAMESPACE}, [ImlElement("head", parts=[title, *metas]), self.body]), out)
        return "".join(out) + "\n"

    def text(self) -> str:
        """The body's text, with a blank line between blocks."""
        texts = (block.text().strip("\n") if block.tag == "pre" else _lines(block) for block in self.body.blocks())
        return "\n\n".join(text for text in texts if text.strip())

    def markdown(self) -> str:
        """The body under its headline."""
        from patterning.iml.markdown import write_markdown

        return write_markdown(self.body, self.metadata.get("title", ""))

    def draft(self) -> str:
        """The Markdown with its links and anchors left open, for `patterning.iml.drafts` to finish."""
        from patterning.iml.markdown import write_markdown

        return write_markdown(self.body, self.metadata.get("title", ""), is_draft=True)

    def chunks(self, url: str, size: int) -> "list[Chunk]":
        """The Markdown in pieces of up to `size` characters. `url` is the page's."""
        from patterning.iml.chunks import chunks_of

        return chunks_of(self.body, self.metadata.get("title", ""), url, size)

    def html(self) -> str:
        from patterning.iml.html import write_page

        return write_page(self.body, self.metadata)

    def pandoc_json(self) -> str:
        from patterning.iml.pandoc_json import write_json

        return write_json(self.body, self.metadata)

    def convert(self, format: str) -> bytes:
        """The document in one of PANDOC_FORMATS, made by pandoc."""
        from patterning.iml.pandoc import convert

        return convert(self.body, self.metadata, format)


def _lines(block: ImlElement) -> str:
    text = block.text()
    if "  " in text or "\n" in text:  # an image leaves a space on each side
        return "\n".join(" ".join(line.split()) for line in text.split("\n")).strip()
    return text.strip()


def _from_xml(xml: str, anchors: list[Anchors | None]) -> Iml:
    from pml.xmlfile import parse_xml

    head, body = from_element(parse_xml(xml.encode(), "IML", deep=True)).parts
    for block, own in zip(body.blocks(), anchors, strict=True):
        block.anchors = own
    title, *metas = head.parts
    metadata = {"title": title.text()} | {meta.attributes["name"]: meta.attributes["content"] for meta in metas}
    return Iml(body, lambda: metadata)


def join_iml(parts: list[Iml], urls: Sequence[str] = ()) -> Iml:
    """One document from the pages of an article. Each item of the head comes from the first page that has it.

    With the pages' `urls`, each block says which page it is on.
    """
    for part, url in zip(parts, urls, strict=False):
        for block in part.body.blocks():
            block.anchors = (block.anchors or Anchors(()))._replace(page=url)

    def metadata() -> Metadata:
        joined: dict[str, str] = {}
        for part in parts:
            joined |= {name: value for name, value in part.metadata.items() if name not in joined}
        return joined

    return Iml(join_bodies([part.body for part in parts]), metadata)
