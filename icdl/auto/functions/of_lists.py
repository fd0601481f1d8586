"""The functions that read the lists of recipes, threads and listings."""

from collections.abc import Callable

from icdl.auto import records
from icdl.auto.functions.calling import of_items, of_texts, one_of, read_at
from icdl.auto.page.stated import StatedThing, subject
from icdl.auto.recipes import shown_lists, stated_lists, times
from icdl.auto.rows import row
from icdl.auto.threads.posts import Post, shown_posts
from icdl.auto.threads.stated_posts import stated_posts
from pml.document import Document
from pml.nodes import Item, string_value
from pml.xpath import Function, Library


def _stated_list(read: Callable[[StatedThing], list[str]], properties: str) -> Function:
    def call(document: Document, syntax: str) -> list[str]:
        if syntax != "json-ld":
            return stated_lists.marked_list(document, syntax, properties)
        recipe = subject(document, syntax, "Recipe")
        return [read_at(text, recipe.node) for text in read(recipe)] if recipe else []

    return of_texts(call)


def _texts(items: list[Item]) -> list[str]:
    return list(map(string_value, items))


def _rows(posts: list[Post]) -> list[str]:
    return [row(post.node, **{name: text for name, text in vars(post).items() if name != "node"}) for post in posts]


LIBRARY: Library = {
    "auto:stated-ingredients": _stated_list(stated_lists.stated_ingredients, "recipeIngredient ingredients"),
    "auto:stated-steps": _stated_list(stated_lists.stated_steps, "recipeInstructions"),
    "auto:shown-ingredients": of_texts(shown_lists.shown_ingredients),
    "auto:shown-steps": of_texts(shown_lists.shown_steps),
    "auto:says-more": of_items(lambda _, shown, stated: shown_lists.says_more(_texts(shown), _texts(stated))),
    "auto:labelled-fact": of_texts(lambda d, name: times.labelled_fact(d, one_of(name, times.LABELS, "label"))),
    "auto:added": of_items(lambda document, durations: times.added(document, _texts(durations))),
    "auto:shown-posts": of_texts(lambda document: _rows(shown_posts(document))),
    "auto:stated-posts": of_texts(lambda document, syntax: _rows(stated_posts(document, syntax))),
    "auto:discovered-records": of_texts(records.discovered_records),
    "auto:card-records": of_texts(records.card_records),
    "auto:stated-records": of_texts(records.stated_records),
}
