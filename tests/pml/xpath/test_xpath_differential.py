"""Random expressions on random trees: Saxon is the oracle, in its XPath 1.0 mode for what is valid XPath 1.0."""

import math
import os
import random
import re

import pytest
from saxonche import PySaxonApiError, PySaxonProcessor

from pml.document import read_html, read_xml
from pml.errors import InputError
from pml.nodes import Attribute, is_node
from pml.xpath import Expression
from pml.xpath.general import general_plan
from pml.xpath.parser import AXES, parse
from pml.xpath.writer import write

SEEDS = range(int(os.environ.get("ICDL_XPATH_SEEDS", "8")))
EXPRESSIONS_A_SEED = 200

# A word in angle brackets stands for one of that word's forms. The forms before the first empty line don't recurse.
VERSION_1 = {
    "name": "div;em;span;*",
    "test": "<name>;<name>;<name>;node();text();comment()",
    "axis": ";".join(axis for axis in AXES if axis != "attribute"),
    "step": "<name>;<test>;<axis>::<test>;<axis>::<name>[1];@k;@n;@*;..;.\n\n"
    "<test>[<predicate>];<axis>::<test>[<predicate>];<name>[<predicate>][<predicate>];@*[<boolean>]",
    "nodes": "(//<name>)[1];(//<name>[@k = 'a'])[1];//<name>;//<test>;<step>;.//<test>;//@n;/*;$nodes;$none\n\n"
    "<nodes>/<step>;<nodes>/<step>;//<step>;"
    "<nodes>//<step>;(<nodes> | <nodes>);(<nodes>)[<predicate>];<step>/<step>;(/)",
    "predicate": "1;2;last();position() > 1;@k;text()\n\n<boolean>;<boolean>;<nodes>;position() = <number>;<string>",
    "string": "'a';'';' b  a ';'10';'é𝄞b';$text;name();string();normalize-space();local-name()\n\nstring(<nodes>);"
    "name(<nodes>);normalize-space(<text>);concat(<text>, <text>);substring(<text>, <number>);"
    "substring(<text>, <number>, <number>);substring-before(<text>, <text>);substring-after(<text>, <text>);"
    "translate(<text>, 'ab', 'X');string(<boolean>);string(count(<nodes>));local-name(<nodes>)",
    "text": "<string>;@k;.\n\n<string>;(<nodes>)[1];<nodes>",
    "number": "0;1;2;3;1.5;-1;$number;string-length()\n\ncount(<nodes>);string-length(<text>);number(<text>);"
    "(<number> + <number>);(<number> - <number>);(<number> * <number>);(<number> div <number>);"
    "(<number> mod <number>);-<number>;floor(<number>);ceiling(<number>);round(<number>);sum(<nodes>/@n);(@n + 1)",
    "order": "=;=;!=;<;>;<=;>=",
    "boolean": "true();false();@k = 'a';@n > 1\n\nnot(<boolean>);(<boolean> and <boolean>);(<boolean> or <boolean>);"
    "boolean(<nodes>);not(<nodes>);(<text> <order> <text>);(<number> <order> <number>);(<nodes> <order> <nodes>);"
    "(<nodes>/@n <order> <number>);contains(<text>, <text>);starts-with(<text>, <text>);(<boolean> = <boolean>)",
    "any": "<nodes>;<nodes>;<string>;<number>;<boolean>",
}
VERSION_2 = VERSION_1 | {
    kind: VERSION_1[kind] + ";" + forms
    for kind, forms in {
        "test": "element();element(em);*:em",
        "step": "(<step> | <step>);(<step>, <step>);(<step> except <step>);attribute();(<step>)[<predicate>]",
        "nodes": "(<nodes> except <nodes>);(<nodes> intersect <nodes>);(<nodes>, <nodes>);reverse(<nodes>);root();"
        "(if (<boolean>) then <nodes> else <nodes>);(for $v in <nodes> return $v/<step>);$mixed;"
        "subsequence(<nodes>, <number>, 2);remove(<nodes>, 1);insert-before(<nodes>, 2, <nodes>)",
        "string": "upper-case(<text>);lower-case(<text>);string-join(<strings>, '-');replace(<text>, '(a|1)', '$1$1');"
        "(if (<nodes>) then <string> else <string>);encode-for-uri(<text>);(<strings>)[<number>];string(<number>);"
        "xs:string(<number>);min(<strings>);codepoints-to-string(reverse(string-to-codepoints(<text>)))",
        "number": "abs(<number>);(<number> idiv 2);max(<numbers>);min(<numbers>);sum(<numbers>);avg(<numbers>);"
        "count(<strings>);count(distinct-values(<strings>));compare(<string>, <string>);1e1;0.1;"
        "round-half-to-even(<number>);xs:integer(<number>);(<numbers>)[last()]",
        "boolean": "exists(<nodes>);empty(<nodes>);ends-with(<text>, <text>);matches(<text>, '^A|\\d', 'i');"
        "(<text> = ('a', '10'));(<strings> <order> <strings>);(<text> <value-order> <string>);"
        "(<number> <value-order> <number>);(some $v in <nodes> satisfies $v/<step>);(<numbers> <order> <number>);"
        "(every $v in <nodes> satisfies <boolean>);((<nodes>)[1] <node-order> (<nodes>)[last()]);"
        "(<text> castable as xs:integer);(<nodes> instance of element()+);deep-equal(<strings>, <strings>)",
        "any": "<strings>;<numbers>",
    }.items()
}
VERSION_2 |= {
    "value-order": "eq;ne;lt;ge",
    "node-order": "is;<<;>>",
    "strings": "('a', 'b');();$texts\n\n<nodes>/name();<nodes>/string();tokenize(<text>, '\\s+');(<string>, <strings>);"
    "(for $v in <nodes> return string($v));(<strings>)[. != 'a'];<nodes>/<string>;reverse(<strings>)",
    "numbers": "(1 to 3);(2, 0.5);()\n\n<nodes>/count(*);<nodes>/position();<nodes>/last();index-of(<strings>, 'a');"
    "(<number>, <number>);(for $v in <numbers> return $v * 2);(<numbers>)[. > 1];<nodes>/@n/number()",
}
VARIABLES = {"nodes": "//em", "none": "()", "mixed": "(//span, //@k, //em/text())", "text": "'b'", "number": "2"}
VARIABLES["texts"] = "('10', 'a')"


def expand(chance, grammar, kind, depth):
    simple, _, others = grammar[kind].partition("\n\n")
    forms = (others if others and depth > 0 and chance.random() < 0.8 else simple).split(";")
    return re.sub(r"<([a-z-]+)>", lambda word: expand(chance, grammar, word[1], depth - 1), chance.choice(forms))


def markup(chance, depth=3):
    name = chance.choice(["div", "em", "span"])
    values = {"k": chance.choice(["a", "b", "10", ""]), "n": chance.choice(["1", "2", "10", "-3", "2.5"])}
    attributes = "".join(f' {key}="{value}"' for key, value in values.items() if chance.random() < 0.5)
    parts = [
        chance.choice(["", "a", " b a ", "10", "2", "<!--c-->"]) + (markup(chance, depth - 1) if depth else "")
        for _ in range(chance.randint(1, 3))
    ]
    return f"<{name}{attributes}>{''.join(parts)}{chance.choice(['', 'b'])}</{name}>"


def trial(seed, grammar):
    """A document as XML and as ours, a context element's number, and expressions. Odd seeds use the HTML parser."""
    chance = random.Random(seed)
    xml = f"<html><head></head><body>{markup(chance)}</body></html>"
    document = read_html(xml) if seed % 2 else read_xml(xml.encode(), "t.xml")
    count = len(list(document.tree.iter_elements()))
    cases = [
        (expand(chance, grammar, "any", chance.randint(2, 4)), chance.randrange(count))
        for _ in range(EXPRESSIONS_A_SEED)
    ]
    return xml, document, cases


def shown(item, document):
    if isinstance(item, Attribute):
        return f"{shown(item.parent, document)}@{item.name}"
    if is_node(item):
        return f"node {[document.tree, *document.tree.descendants].index(item)}"
    return rounded(item) if isinstance(item, float) else item if isinstance(item, bool) else f"'{item}"


def rounded(number):
    return "NaN" if math.isnan(number) else f"{number + 0:.9g}".replace("-0", "0") if number == 0 else f"{number:.9g}"


def ours(run, document, context):
    variables = {name: Expression(text).select(document) for name, text in VARIABLES.items()}
    try:
        items = run(document, list(document.tree.iter_elements())[context], variables)
    except InputError as error:
        return f"error: {error}"
    return [shown(item, document) for item in items]


@pytest.fixture(scope="module")
def saxon():
    return PySaxonProcessor(license=False)


def by_saxon(saxon, root, text, context, *, version_1):
    """None where Saxon has an error."""
    place = "concat('node ', count($n/(ancestor::node() | preceding::node())))"
    show = f"""if ($i instance of attribute()) then concat(for $n in $i/.. return {place}, '@', name($i))
      else if ($i instance of node()) then for $n in $i return {place}
      else if ($i instance of xs:boolean) then concat('?', $i)
      else if ($i instance of xs:decimal or $i instance of xs:double) then concat('#', $i) else concat("'", $i)"""
    bound = re.sub(r"\$(\w\w+)", lambda name: f"({VARIABLES[name[1]]})", text)
    processor = saxon.new_xpath_processor()
    processor.set_language_version("2.0")
    processor.set_backwards_compatible(version_1)
    processor.declare_namespace("xs", "http://www.w3.org/2001/XMLSchema")
    processor.set_context(xdm_item=root)
    try:
        found = processor.evaluate(f"string-join((//*)[{context + 1}]/(for $i in ({bound}) return {show}), '\t')")
    except PySaxonApiError:
        return None
    values = found[0].string_value.split("\t") if found[0].string_value else []
    return [v == "?true" if v[0] == "?" else rounded(float(v[1:])) if v[0] == "#" else v for v in values]


@pytest.mark.parametrize("grammar", [VERSION_1, VERSION_2], ids=["1.0", "2.0"])
@pytest.mark.parametrize("seed", SEEDS)
def test_every_plan_agrees_with_saxon(saxon, seed, grammar):
    xml, document, cases = trial(seed, grammar)
    root, differences, compared = saxon.parse_xml(xml_text=xml), [], 0
    for text, context in cases:
        expression = Expression(text)
        assert parse(write(expression.tree)) == expression.tree
        plans = {"chosen": expression.select, "plain": lambda *focus, e=expression: plain(e, *focus)}
        found = {name: ours(plan, document, context) for name, plan in plans.items()}
        wanted = by_saxon(saxon, root, text, context, version_1=expression.version_1)
        if wanted == [] and getattr(expression.tree, "operator", "") in VERSION_1["order"].split(";"):
            wanted = [False]  # Saxon's optimiser can make `() = ()` empty, where the standard says false
        if wanted is not None:
            compared += 1
            differences += [
                f"{name}: {text} at {context}: {got} != {wanted}" for name, got in found.items() if got != wanted
            ]
    assert differences == []
    assert compared > 0.75 * len(cases)


def plain(expression, document, context, variables):
    return general_plan(expression.tree, expression.version_1, {})(document, context, variables)
