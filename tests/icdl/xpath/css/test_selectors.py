"""Random selectors on random pages give what parsel gives, and what Chromium's querySelectorAll gives."""

import random
import re
import shutil

import pytest
from parsel import Selector

from icdl.model.template import Tag
from icdl.xpath.functions import LIBRARY
from icdl.xpath.paths import selector
from pml.document import read_html
from pml.errors import InputError
from pml.nodes import string_value
from pml.xpath import Expression

SEEDS = range(4)
SELECTORS_A_SEED = 150

# A word in angle brackets stands for one of that word's forms. The forms before the bar don't recurse.
SHARED = {
    "name": "div;span;em;DIV",
    "series": "1;2;odd;even;2n+1;-n+2;3n - 1;n;0n+2;-2n+4;+3",
    "simple": r".x;.y;.a\:b;#e3;[k];[k=a];[k='a b'];[k~=b];[k|=a];[k^=a];[k$='b'];[k*=' '];[k=A i];[k^=''];[K=a];"
    ":first-child;:last-child;:only-child;:empty;:nth-child(<series>);:nth-last-child(<series>);:lang(de)",
    "typed": ":first-of-type;:last-of-type;:only-of-type;:nth-of-type(<series>);:nth-last-of-type(<series>)",
    "compound": "<name>;<name>;*;<simple>;<name><simple>;<simple><simple>;<name><typed>",
    "join": " ; ; > ;>; + ; ~ ",
    "chain": "<compound>;<compound><join><compound>;<compound><join><compound><join><compound>",
}
PARSEL = SHARED | {
    "simple": SHARED["simple"] + ";:contains(one);[k!=a]¦:not(<compound>);:is(<name>, .x);:has(> <name>);:has(+ .x)",
    "end": ";;::text; ::text; *::text; > ::text;::attr(k); ::attr(k); *::attr(id)",
    "whole": "body <chain><end>;body <chain><end>;body <chain>, body <chain>;::text;*::attr(k)",
}
BROWSER = SHARED | {
    "simple": SHARED["simple"] + ";<typed>;[type=text];:any-link;:checked;:disabled;:enabled;:required;:optional;:root"
    "¦:not(<list>);:is(<list>);:where(<list>);:nth-child(<series> of <list>);:nth-last-child(<series> of <list>)",
    "list": "<chain>;<compound>, <chain>",
    "whole": "<list>;<list>;<compound>:has(<list>);<compound>:has(<join><chain>);:scope > body <chain>;linearGradient;"
    "[viewBox];<compound>/* a comment */ <compound>",
}
CONTROLS = """<input type=TEXT required><input type=checkbox checked>
<fieldset disabled><input><button>b</button></fieldset>
<a href=/a>a</a><svg viewBox="0 0 1 1"><linearGradient></linearGradient></svg>"""


def expand(chance, grammar, kind, depth):
    simple, _, nested = grammar[kind].partition("¦")
    is_nested = nested and depth and chance.random() < 0.4
    form = chance.choice((nested if is_nested else simple).split(";"))
    return re.sub(r"<([a-z]+)>", lambda word: expand(chance, grammar, word[1], depth - bool(is_nested)), form)


def markup(chance, depth=3):
    name = chance.choice(["div", "span", "em"] if depth < 2 else ["div"])
    name = "span" if name == "div" and depth < 1 else name
    values = {"class": ["x", "y", "x\ty", "a:b", "xy"], "k": ["a", "A", "a b", "a-b", ""], "lang": ["de-AT", "en"]}
    attributes = "".join(f' {key}="{chance.choice(pool)}"' for key, pool in values.items() if chance.random() < 0.4)
    parts = (
        chance.choice(["", "", "one", " two "]) + markup(chance, depth - 1)
        for _ in range(chance.randint(2, 4) * bool(depth))
    )
    return f"<{name}{attributes}>{''.join(parts)}{chance.choice(['', 'end'])}</{name}>"


def trial(seed, grammar, more=""):
    """A page whose elements all have ids, and selectors."""
    chance, numbers = random.Random(seed), iter(range(10_000))
    html = f"<!doctype html><html><head></head><body>{markup(chance)}{more}</body></html>"
    html = re.sub(r"<\w+", lambda tag: f"{tag[0]} id=e{next(numbers)}", html)
    return html, [expand(chance, grammar, "whole", 2) for _ in range(SELECTORS_A_SEED)]


def ours(document, **selecting):
    items = Expression(selector(Tag(content="a.b", **selecting)), LIBRARY).select(document)
    return [item.attr("id") if hasattr(item, "tag") else string_value(item) for item in items]


def by_parsel(found):
    return [one.get() if isinstance(one.root, str) else one.attrib["id"] for one in found]


@pytest.mark.parametrize("seed", SEEDS)
def test_css_agrees_with_parsel(seed):
    from cssselect import SelectorError

    html, selectors = trial(seed, PARSEL)
    document, peer, hits = read_html(html), Selector(html), 0
    for css in selectors:
        found = ours(document, css=css)
        try:
            assert found == by_parsel(peer.css(css)), css
        except SelectorError:
            continue
        hits += bool(found)
    assert hits > len(selectors) / 4


@pytest.mark.parametrize(
    "xpath",
    [
        *("//*[has-class('x')]", "//*[has-class('y', 'x')]/@id", "//em[not(has-class('x'))]/text()"),
        *(r"//*[re:test(@k, '^a\sb$')]", "//em[re:test(., '^END', 'i')]", r"//text()[re:test(., '\w+ \Z')]"),
        *(r"//p[re:test(., '^5\s€$')]", r"re:replace(//p, '(\d)\s', '', '\1 é')", "re:replace(//div, 'e', 'g', '')"),
        *("set:difference(//em, //*[@k])", "set:intersection(//em, //*[@k])", "set:distinct(//@k)"),
        "//div[set:has-same-node(*, //em[@k])]",
    ],
)
def test_xpath_agrees_with_parsel(xpath):
    html, _ = trial(1, PARSEL, "<p>5\xa0€\n</p>")
    assert ours(read_html(html), xpath=xpath) == by_parsel(Selector(html).xpath(xpath)) != []


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_css_agrees_with_chromium():
    from playwright.sync_api import sync_playwright

    select = "all => all.map(css => [...document.querySelectorAll(css)].map(element => element.id))"
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for seed in SEEDS:
            html, selectors = trial(seed, BROWSER, CONTROLS)
            page.set_content(html)
            document, wanted = read_html(html), page.evaluate(select, selectors)
            assert [css for css, ids in zip(selectors, wanted, strict=True) if ours(document, css=css) != ids] == []
            assert sum(map(bool, wanted)) > len(selectors) / 3


def test_they_work_in_a_block(parse):
    tags = """
    - block: dt
      tags:
        - sighting.place: {css: "::text", many: true}
        - sighting.count: "+ dd > .n:first-of-type"
        - sighting.watcher: ":scope.own::attr(title)"
    """
    html = "<dl><dt class=own title=Ann>Old <b>pier</b><dd><i>x</i><b class=n>4</b><b class=n>5</b></dl>"
    (found,) = parse(tags, html).entities
    assert [found[name] for name in ("place", "count", "watcher")] == [["Old", "pier"], 4, "Ann"]


@pytest.mark.parametrize(
    ("css", "cause"),
    [
        ("a,", "found the end, expected a selector"),
        ("a:not(b", r"expected '\)'"),
        ("a[b", "found '\\[' at character 2"),
        ("a:nth-child(x)", "expected a place"),
        ("a::before", "only pseudo-elements"),
        ("a::text b", "expected a selector or the end"),
        (":is(a::text)", "only pseudo-elements"),
        ("a :scope", "only begin"),
        ("a:visible", ":visible is unknown"),
        (":not(" * 50 + "a" + ")" * 50, "nests more than"),
        ("a," * 5000 + "a", "parts"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(css, cause):
    with pytest.raises(InputError, match=cause):
        selector(Tag(content="a.b", css=css))
