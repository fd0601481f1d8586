"""The docs lead where they say, and list all that the product has."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from registry import Registry
from registry.cli.root import COMMANDS

ROOT = Path(__file__).parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, ROOT / "examples/README.md", *sorted(DOCS.glob("*.md"))]


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """The ids that GitHub gives a page's headings."""
    found = []
    for opening, heading in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            words = "".join(part.content for part in heading.children)
            found.append(re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-"))
    return found


def links(page):
    """Each relative link or image, as its file and its anchor."""
    for token in tokens(page):
        for part in token.children or ():
            if (address := part.attrs.get("href") or part.attrs.get("src")) and not (url := urlsplit(address)).scheme:
                yield (page.parent / unquote(url.path)).resolve() if url.path else page, unquote(url.fragment)


def broken_links(page):
    return [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


def unnamed(names, page, form):
    text = (DOCS / page).read_text(encoding="utf-8")
    return [name for name in names if not re.search(form.format(re.escape(name)), text)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("# It's `here`\n\n| a |\n|---|\n| [x](#its-here) [y](page.md#gone) ![z](lost.png) |\n")
    assert broken_links(page) == ["page.md#gone", "lost.png#"]


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in DOCS.glob("*.md")} - {file for file, _ in links(README)} == set()


def test_every_command_is_listed():
    assert unnamed(COMMANDS, "commands.md", r"\| `{}\b") == []


def test_every_call_is_listed():
    assert unnamed([name for name in vars(Registry) if name[0] != "_"], "python.md", r"[`.]{}[(`]") == []
