import subprocess
import sys
from pathlib import Path

import pytest
from lxml import etree

PAGE = "<title>Tides</title>\n<div>Tide <b>tables<p>for May</p></b>\n<ul>high<li><p>low</ul></div>"
BOOK = '<book xmlns="urn:books">\n<part>Loose <em>words</em>\n<para>One</para></part>\n<part/>\n</book>'
DEFINITIONS = """<definitions>
  <Precord name="book"/><Pcontainer name="section"><Part name="part"/></Pcontainer>
  <Pblock name="para"/><Pinline name="em"/>
</definitions>"""


@pytest.fixture
def icdl(tmp_path):
    for name, text in {"page.html": PAGE, "book.dbk": BOOK, "book.xml": BOOK, "defs.xml": DEFINITIONS}.items():
        (tmp_path / name).write_text(text)

    def run(*arguments, stdin=None):
        command = [Path(sys.executable).with_name("icdl"), *arguments]
        return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=tmp_path)

    return run


def test_a_segmented_page_goes_through_pipes_and_comes_back(icdl):
    pml = icdl("segment", "page.html").stdout
    patterned = icdl("pattern", "-", stdin=pml)
    assert (patterned.returncode, patterned.stderr) == (0, "")
    assert "pmlp:wrapped" in patterned.stdout
    assert icdl("pattern", "--check", "-", stdin=patterned.stdout).returncode == 0
    assert icdl("pattern", "--undo", "-", stdin=patterned.stdout).stdout == pml


def test_check_gives_line_path_and_cause(icdl):
    done = icdl("pattern", "--check", "page.html")
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        'page.html:2: /html/body/div: the container <div> can\'t hold text: "Tide"',
        "page.html:2: /html/body/div/b: the container <div> can't hold the inline <b>",
        "page.html:2: /html/body/div/b/p: the inline <b> can't hold the block <p>",
        'page.html:3: /html/body/div/ul: the table <ul> can\'t hold text: "high"',
    ]


def test_another_vocabulary_needs_only_its_definitions(icdl):
    done = icdl("pattern", "book.dbk", "--definitions", "defs.xml")
    assert '<para pmlp:wrapped="part1">Loose <em>words</em>' in done.stdout
    assert done.stderr == "warning: book.dbk: /book/part[2]: the record <book> can't hold a second <part>\n"
    restored = icdl("pattern", "--undo", "-", stdin=done.stdout).stdout
    assert etree.canonicalize(restored) == etree.canonicalize(BOOK)


def test_the_wrong_definitions_do_not_pass_in_silence(icdl):
    done = icdl("pattern", "--check", "book.xml")
    assert (done.returncode, done.stdout) == (1, "book.xml:1: /book: <book> has no pattern in the definitions\n")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["missing.html"], "missing.html: can't be read"),
        (["page.html", "--undo"], "page.html:2: not well-formed XML"),
        (["book.xml", "--undo", "--check"], "takes no --check"),
        (["page.html", "--rules", "defs.xml"], "defs.xml:1: the root element is <definitions>; expected <patterns>"),
    ],
)
def test_bad_usage_is_explained(icdl, arguments, said):
    done = icdl("pattern", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr
