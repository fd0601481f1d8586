"""A recipe's ingredients and steps as a page states them for machines, however it packs them."""

import re
from html import unescape

from turbohtml import Element

from icdl.auto.recipes.sections import entries, without_numbering
from pml.document import Document
from pml.html.structured_data.json_ld import plain_text, without_tags
from pml.html.structured_data.view import SchemaItem
from pml.html.view import page_view

_BREAK = re.compile(r"(?i)\n|<br\s*+/?>|</(?:p|li|div|h\d)>")
_NUMBERED = re.compile(r"(?:^|(?<=[.!)\s]))(?:Step )?(\d{1,2})[.):] +(?=[^\W\d])")
_INGREDIENT_PATHS = "recipeIngredient ingredients recipeIngredients"
_NO_FRACTION = re.compile(r"(?<=\d)\.0(?= )")
_MAX_DEPTH = 5


def _lines(text: str) -> list[str]:
    return list(filter(None, (plain_text(without_tags(line)) for line in _BREAK.split(unescape(text)))))


def _once(listed: list[str]) -> list[str]:
    """A page may hold one copy of a list for the screen and one for print."""
    half = len(listed) // 2
    return listed[:half] if half > 1 and listed[:half] == listed[half:] else listed


def _by_numbers(text: str) -> list[str]:
    """One text that counts its steps from 1 is cut at the numbers."""
    parts = _NUMBERED.split(text)
    numbers = list(map(int, parts[1::2]))
    return list(map(str.strip, parts[2::2])) if not parts[0] and numbers == list(range(1, len(numbers) + 1)) else [text]


def stated_ingredients(recipe: SchemaItem) -> list[str]:
    found: list[str] = []
    for value in recipe.values(_INGREDIENT_PATHS):
        if isinstance(value, dict):  # a PropertyValue
            value = " ".join(filter(None, (plain_text(value.get(key)) for key in ("value", "unitText", "name"))))
        texts = value if isinstance(value, list) else [value]
        found += (line for text in texts if isinstance(text, str) for line in _ingredient_lines(text))
    return _once([_NO_FRACTION.sub("", line) for line in found])


def _ingredient_lines(text: str) -> list[str]:
    """A line break parts two ingredients, unless it only parts an amount from its name."""
    lines = _lines(text)
    is_one = len(lines) < 4 and sum(bool(re.match(r"[\d¼-¾⅐-⅞]", line)) for line in lines) < 2
    return [" ".join(lines)] if lines and is_one else lines


def _steps(recipe: SchemaItem, values: list[object], depth: int) -> list[str]:
    found: list[str] = []
    for value in values if depth < _MAX_DEPTH else ():
        if isinstance(value, str):
            found += _lines(value) if len(values) == 1 else filter(None, [plain_text(value)])
        elif isinstance(value, list):
            found += _steps(recipe, value, depth + 1)
        elif isinstance(value, dict):
            part = SchemaItem(recipe.data, value, recipe.node)
            if inner := part.values("itemListElement item steps step"):
                is_section = "Section" in part.text("@type")
                found += part.texts("name")[:is_section] + _steps(recipe, inner, depth + 1)
            else:
                found += _steps(recipe, part.values("text description name")[:1], depth + 1) if len(values) == 1 else []
                found += part.texts("text description name")[:1] if len(values) > 1 else []
    return found


def stated_steps(recipe: SchemaItem) -> list[str]:
    """A section's name stands before its steps, as it does on the page."""
    steps = _steps(recipe, recipe.values("recipeInstructions step"), 0)
    return _by_numbers(steps[0]) if len(steps) == 1 else without_numbering(_once(steps))


def marked_list(document: Document, syntax: str, properties: str) -> list[str]:
    """The same from the elements that microdata or RDFa marks, whose markup says where an entry ends."""
    view = page_view(document)
    test = "itemprop~" if syntax == "microdata" else "property$"
    selector = ", ".join(f"[{test}={name}]" for name in properties.split())
    marked: list[Element] = [e for e in document.tree.select(selector) if not e.select_one(selector)]
    if any(view.size(element) for element in marked):  # a page may repeat them in meta elements
        marked = [element for element in marked if view.size(element)]
    found: list[str] = []
    for element in marked:
        if content := element.attr("content"):
            found += _lines(content)
        elif texts := element.select("[itemprop=text]"):
            found += map(view.text, texts)
        elif len(marked) == 1 or element.select_one("li"):
            found += (entry.text for entry in entries(view, view.lines_in(*view.span(element))) if not entry.is_title)
        else:
            found.append(view.text(element))
    return without_numbering(_once(list(filter(None, found))))
