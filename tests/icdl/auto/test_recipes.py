import pytest
from made_up_pages import OF_KIND, PROSE, STATED_RECIPE, json_ld, page

INGREDIENTS = ["200 g oats", "100 g butter", "2 tbsp syrup"]
STEPS = ["Melt the butter with the syrup in a pan.", "Stir in the oats, and bake until golden."]


def listed(entries, tag="ul", attribute=""):
    return f"<{tag}>{''.join(f'<li {attribute}>{entry}' for entry in entries)}</{tag}>"


SHOWN = f"<h2>Ingredients</h2>{listed(INGREDIENTS)}<h2>Method</h2>{listed(STEPS, 'ol')}"


def recipe(body, **stated):
    return page("Oat biscuits", f"<h1>Oat biscuits</h1>{body}", json_ld(STATED_RECIPE | stated) if stated else "")


def test_a_stated_recipe(read):
    wanted = {"name": "Oat biscuits", "author": "Ada Fern", "cook_time": "PT1H15M", "total_time": "PT1H30M"}
    wanted |= {"ingredients": INGREDIENTS, "steps": ["Melt the butter.", "Stir in the oats & bake."]}
    assert read(OF_KIND["recipe"])[0].items() >= wanted.items()


@pytest.mark.parametrize(
    "given",
    ["\n".join(STEPS), listed(STEPS).replace("<li", "</li><li"), f"1. {STEPS[0]} 2. {STEPS[1]}", STEPS * 2, [STEPS]],
)
def test_steps_however_they_are_packed(read, given):
    assert read(recipe("", recipeInstructions=given))[0]["steps"] == STEPS


def test_a_sections_name_stands_before_its_steps(read):
    section = {"@type": "HowToSection", "name": "The dough", "itemListElement": [{"text": step} for step in STEPS]}
    assert read(recipe("", recipeInstructions=[section]))[0]["steps"] == ["The dough", *STEPS]


@pytest.mark.parametrize(
    "html",
    [
        recipe(f"<p>{PROSE}</p>{SHOWN}<h2>Notes</h2><ul><li>They keep for a week in a tin with a lid.</ul>"),
        recipe(f"<p><b>Zutaten:</b><br>{'<br>'.join(INGREDIENTS)}<p><b>Zubereitung:</b><p>{'<p>'.join(STEPS)}"),
        recipe(
            f"<aside><h3>Ingredients</h3><p>Serves 4 hungry walkers</p>{listed(INGREDIENTS)}</aside>"
            f"<div class=method>{listed(STEPS)}</div>"
        ),
        recipe(
            f"<h2>Ingredients</h2>{listed(['For 2 people', 'under 30 minutes', 'easy'])}<p>{INGREDIENTS[0]}</p>"
            f"{listed(INGREDIENTS[1:])}<h2>Method</h2>{listed(STEPS)}"
        ),
        recipe(SHOWN, recipeInstructions=" ".join(STEPS), recipeIngredient=["oats", "butter", "syrup"]),
        recipe(
            f"""<div itemscope itemtype="https://schema.org/Recipe">{listed(INGREDIENTS, "ul", "itemprop=ingredients")}
            <div itemprop=recipeInstructions><p>{"<p>".join(STEPS)}</div></div>"""
        ),
    ],
)
def test_the_lists_that_are_shown(read, html):
    entity, _ = read(html)
    assert (entity["name"], entity["ingredients"], entity["steps"]) == ("Oat biscuits", INGREDIENTS, STEPS)


@pytest.mark.parametrize(
    ("facts", "wanted"),
    [("<p>Total time: 1 hr 5 mins", "PT1H5M"), ("<dl><dt>Prep<dd>10 min<dt>Cook<dd>20 min</dl>", "PT30M"), ("", None)],
)
def test_the_time_that_is_shown(read, facts, wanted):
    assert read(recipe(facts + SHOWN))[0]["total_time"] == wanted


def test_a_sections_steps_under_another_key(read):
    section = {"@type": "HowToSection", "item": [{"text": "Boil it."}, {"text": "Pour it."}]}
    entity, _ = read(json_ld({"@type": "Recipe", "name": "Tea", "recipeInstructions": [section]}))
    assert entity["steps"] == ["Boil it.", "Pour it."]
