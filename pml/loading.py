"""The load phase: plugins run in order, and the `load:` attributes that they give last until the rules are done."""

from turbohtml import Element

from pml.declarations import Declaration
from pml.document import Document
from pml.errors import Problem
from pml.nodes import Attribute, Excerpt, Item, string_value
from pml.rules import Load

PREFIX = "load:"


class Loaded:
    """A context in which the document has the plugins' attributes. A plugin that fails adds to `problems`."""

    def __init__(self, loads: tuple[Load, ...], document: Document) -> None:
        self.loads, self.document = loads, document
        self.problems: list[Problem] = []
        self._written: list[tuple[Element, str]] = []

    def __enter__(self) -> "Loaded":
        for load in self.loads:
            if load.plugin.load is None:
                continue
            try:
                for name, values in load.plugin.load(self.document, load.parameters).items():
                    for element, value in values.items():
                        element.attrs[PREFIX + name] = string_value(value)
                        self._written.append((element, PREFIX + name))
            except Exception as error:  # one page must not stop a run, whatever a plugin does with it
                message = f"{load.place}: the plugin '{load.name}' failed: {error!r}"
                self.problems.append(Problem("error", "plugin-failed", message))
            self.document.changed()
        return self

    def __exit__(self, *_: object) -> None:
        for element, name in self._written:
            element.attrs.pop(name, None)
        if self._written:
            self.document.changed()

    def lasting(self, declarations: list[Declaration]) -> list[Declaration]:
        """The declarations with each `load:` attribute replaced: by its value as content, by its element as `ref`."""

        def is_loaded(item: Item) -> bool:
            return isinstance(item, Attribute) and item.name.startswith(PREFIX)

        def kept(item: Item) -> Item:
            return Excerpt.of(item.text, item.parent) if isinstance(item, Attribute) and is_loaded(item) else item

        def rewritten(declaration: Declaration) -> Declaration:
            ref = declaration.ref
            ref = ref.parent if isinstance(ref, Attribute) and is_loaded(ref) else ref
            return declaration._replace(ref=ref, content=tuple(map(kept, declaration.content)))

        return list(map(rewritten, declarations)) if self._written else declarations
