"""Whether a page is part of a manual. Such a page is one text inside a frame, so its blocks need no judging."""

import re

from turbohtml import Element

from pml.document import Document
from pml.html.blocks.signs import is_mostly_links
from pml.html.structured_data.view import structured_data

LEAST_CODE = 3
"""So many pieces of code make a page technical."""
LEAST_SECTIONS = 2
LEAST_ENTRIES = 5

_TOOLS = re.compile(
    r"(?i)asciidoc|antora|doc(?:book|fx|usaurus|utils)|doxygen|ex_?doc|gi-docgen|groff|gtk-?doc|haddock|javadoc"
    r"|latex2html|makeinfo|mdbook|mkdocs|\bodoc|pdoc|rustdoc|sphinx|texi2|vitepress|vuepress"
)
_TOOL_FILES = re.compile(
    r"(?i)_static/(?:doctools|documentation_options|pygments)|doxygen|haddock|rustdoc|\brdoc|ocamldoc|docbook"
)
_SEQUENCE = "link[rel=up], a[rel=up], a[accesskey=u], link[rel=contents]"
_OTHER_KINDS = re.compile("Product|Posting|NewsArticle|Recipe|QAPage|Event")
_ELSEWHERE = 'script[src^="http"], script[src^="//"], iframe[src^="http"], textarea, input[type=password]'
_TECHNICAL = "pre, code, tt, var, kbd, samp"
_PERMALINKS = ':is(h1, h2, h3, h4) > a[href^="#"]'
_ANCHORED = ":is(h2, h3, h4)[id], :is(h2, h3, h4, dt) > a[name], :is(section, div.section)[id] > :is(h2, h3)"
_PUBLISHED = "time, [rel=author], [class*=byline], [class*=price], [class*=avatar], #comments, [class~=comments]"


def is_manual(document: Document) -> bool:
    """It names a documentation tool, or it is technical and has no sign of a shop, a blog or a forum."""
    root, data = document.root, structured_data(document)
    if any(map(_OTHER_KINDS.search, data.json_ld.top_types)):
        return False
    if any(_TOOLS.search(meta.attr("content") or "") for meta in data.metas.get("generator", ())):
        return True
    if "article:published_time" in data.metas:
        return False
    head = root.select_one("head") or root
    files = (one.attr("src") or one.attr("href") or "" for one in head.select("script[src], link[rel=stylesheet]"))
    if _TOOL_FILES.search(" ".join(files)):
        return True
    is_bare = not (data.json_ld.top_types or "og:title" in data.metas or root.select_one(_ELSEWHERE))
    has_signs = (_is_technical(root) or _is_index(root)) if is_bare else _has_linked_sections(root)
    return has_signs and root.select_one(_PUBLISHED) is None


def _is_technical(root: Element) -> bool:
    """Whether it has code, a place in a book, or sections that can be linked to."""
    if root.select_one(f"pre, h1 > code, {_SEQUENCE}") or len(root.select(_TECHNICAL)) >= LEAST_CODE:
        return True
    return len(root.select(_ANCHORED)) >= LEAST_SECTIONS


def _is_index(root: Element) -> bool:
    """Whether the page marks its main part, and that is a plain list of other pages."""
    if (main := root.select_one("main, [role=main]")) is None or main.select_one("article, form, a img"):
        return False
    return len(main.select("a[href]")) >= LEAST_ENTRIES and is_mostly_links(main)


def _has_linked_sections(root: Element) -> bool:
    """Whether the page marks its main part, and that has code and headings with links to themselves."""
    if next(root.iter_elements("code"), None) is None or (main := root.select_one("main, [role=main], #main")) is None:
        return False
    return len(main.select(_PERMALINKS)) >= LEAST_SECTIONS and len(main.select(_TECHNICAL)) >= LEAST_CODE
