"""A page's `meta` elements, by what they are called."""

from turbohtml import Element

from pml.document import Document


def metas_of(document: Document) -> dict[str, list[Element]]:
    """By name, property and `http-equiv`, in lower case. A stray tag in the head moves some into the body."""

    def index() -> dict[str, list[Element]]:
        found: dict[str, list[Element]] = {}
        for meta in document.tree.select("meta"):
            for key in (meta.attr("name"), meta.attr("property"), meta.attr("http-equiv")):
                if key:
                    found.setdefault(key.strip().lower(), []).append(meta)
        return found

    return document.memo(metas_of, index)
