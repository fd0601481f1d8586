"""What the page's head and address say of it: its title and description, and the signs of its kind."""

import re
from dataclasses import dataclass

from pml.document import Document
from pml.html.blocks.boxes import Features
from pml.html.embedded.linked import linked_data
from pml.html.vocabulary import ADDRESS_WORDS

_SCHEMA_TYPES = {
    "news": {"NewsArticle", "ReportageNewsArticle"},
    "article": {"Article", "BlogPosting", "NewsArticle", "TechArticle"},
    "product": {"Product", "ProductGroup"},
    "list": {"CollectionPage", "ItemList"},
    "thread": {"DiscussionForumPosting", "QAPage"},
}
_ADDRESS_WORDS = {kind: frozenset(words.split()) for kind, words in ADDRESS_WORDS.items()}
_FORUM_SIGN = re.compile("forum|thread|topic|bbs|discu|question|communit")
_SINGLE_POST_SIGN = re.compile("single-post|article|postid")


@dataclass(frozen=True, slots=True)
class PageHead:
    """`metas` has the content of each `meta` element, by its name or property."""

    title: str
    metas: dict[str, str]

    @property
    def descriptions(self) -> list[str]:
        return [self.metas[name] for name in ("description", "og:description") if name in self.metas]


def read_head(document: Document) -> PageHead:
    # Not the `head` element alone: a stray tag in it moves what follows into the body.
    title, metas = "", dict[str, str]()
    for element in document.tree.iter_elements(("meta", "title")):
        if element.tag == "title":
            title = title or element.text
        elif name := element.attr("property") or element.attr("name"):
            metas.setdefault(name.lower(), element.attr("content") or "")
    return PageHead(title, metas)


def page_features(document: Document, head: PageHead, body_classes: str) -> Features:
    """Each kind of page gets a point from its JSON-LD, one from its Open Graph type and one from its address."""
    types, shared_as = linked_data(document).top_types, head.metas.get("og:type", "")
    address = document.url.partition("?")[0].rstrip("/").lower()
    words = set(re.split(r"[/.]", address))
    features: Features = {
        "page-depth": address.partition("://")[2].count("/"),
        "page-slug": address.rpartition("/")[2].count("-"),
        "page-digits": sum(map(str.isdigit, address)),
        "page-dated": "article:published_time" in head.metas,
        "page-single": bool(_SINGLE_POST_SIGN.search(body_classes.lower())),
        "page-forum": bool(_FORUM_SIGN.search(f"{document.url} {body_classes} {head.metas.get('generator')}".lower())),
    }
    for kind in _SCHEMA_TYPES | _ADDRESS_WORDS:
        signs = (
            types & _SCHEMA_TYPES.get(kind, set()),
            shared_as.startswith(kind),
            words & _ADDRESS_WORDS.get(kind, set()),
        )
        features[f"page-{kind}"] = sum(map(bool, signs))
    return features
