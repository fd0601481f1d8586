"""What a tag selected, as its field's value: mapped, typed, scaled, and given its currency."""

from collections.abc import Callable, Sequence
from html import escape
from typing import TypeAlias

from turbohtml import Element, Text

from icdl.functions import text_of
from icdl.messages import quoted
from icdl.model import Tag, ValueType
from icdl.outline import Pick
from icdl.shaping import mapped, scaled
from icdl.values import Conventions, Price, Value, read_value
from icdl.values.items import check_digits, conventions_for
from pml.document import Document
from pml.json_node import JsonNode
from pml.nodes import Item
from pml.pages import embedded_html

HtmlWriter: TypeAlias = Callable[[Document, Element], str]


class ValueReader:
    """Reads the values of one page. Each method raises ValueError, with the cause, rather than guess."""

    def __init__(self, document: Document, write_html: HtmlWriter) -> None:
        self.document, self.write_html = document, write_html

    def text(self, item: Item, kind: ValueType) -> str:
        """An item's text, before it is read as its type."""
        if kind != "html":
            return text_of(self.document, item, kind)
        if inner := embedded_html(self.document, item):
            return self.write_html(inner, inner.tree.select("body")[0])
        if isinstance(item, Element):
            return self.write_html(self.document, item)
        return escape(text_of(self.document, item, kind), quote=False)

    def value(self, item: Item, kind: ValueType, pick: Pick, currency: Item | None = None) -> Value | None:
        """`currency` is what the tag's own `currency` selected."""
        tag, text = pick.tag, self.text(item, kind)
        assert tag is not None
        check_digits(item, kind)
        if tag.map:
            return self.constant(mapped(text, tag.map), kind, pick, currency) if mapped(text, tag.map) else None
        if kind == "text":
            return text
        if kind == "url" and _is_prose(item) and (" " in text or not set("./?") & set(text)):
            raise ValueError(f"{quoted(text)} is text, not an address")
        conventions = conventions_for(self.document, item, pick.locale, tag.locale)
        value = self.typed(text, "decimal" if tag.scale and kind == "integer" else kind, conventions, tag.format)
        if tag.scale:
            value = _times(value, tag.scale)
            if kind == "integer" and not isinstance(value, int):
                raise ValueError(f"{quoted(text)} times {tag.scale} is not a whole number")
        return self._priced(value, text, tag, currency, conventions)

    def constant(self, text: str, kind: ValueType, pick: Pick, currency: Item | None = None) -> Value:
        """A value that the template itself writes, in a `map` or as a `default`."""
        assert pick.tag is not None
        conventions = Conventions(pick.tag.locale or pick.locale or "en")
        return self._priced(self.typed(text, kind, conventions), text, pick.tag, currency, conventions)

    def typed(self, text: str, kind: ValueType, conventions: Conventions, format: str | None = None) -> Value:
        try:
            base = self.document.base if kind == "url" else ""
            return read_value(text, kind, conventions, base, format, now=self.document.retrieved)
        except ValueError as error:
            raise ValueError(f"can't read {quoted(text)} as {kind}: {error}") from None

    def _priced(self, value: Value, text: str, tag: Tag, selected: Item | None, conventions: Conventions) -> Value:
        if not tag.currency or not isinstance(value, dict):
            return value
        from icdl.values.currencies import currency_named, settled_currency

        code = tag.currency if isinstance(tag.currency, str) else None
        if selected is not None:
            code = currency_named(self.text(selected, "text"), conventions)
        return Price(amount=value["amount"], currency=settled_currency(text, value["currency"], code))

    def paired(self, currencies: Sequence[Item], prices: int) -> Sequence[Item | None]:
        """The currency for each of a tag's prices: each its own, or else one for all."""
        if len(currencies) == prices:
            return currencies
        if len(texts := dict.fromkeys(self.text(item, "text") for item in currencies)) > 1:
            raise ValueError(f"its currency matched several that differ: {', '.join(map(quoted, [*texts][:2]))}")
        return [currencies[0] if currencies else None] * prices


def _is_prose(item: Item) -> bool:
    """Whether it may well be words, and not an address."""
    if isinstance(item, Element):
        return not (item.attr("href") or item.attr("src"))
    return isinstance(item, Text) or (isinstance(item, JsonNode) and not item.text.startswith(("http", "/")))


def _times(value: Value, scale: str) -> Value:
    if isinstance(value, dict):
        return Price(amount=scaled(value["amount"], scale), currency=value["currency"])
    assert not isinstance(value, str)
    return scaled(value, scale)
