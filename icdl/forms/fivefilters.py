"""A site configuration of FiveFilters' Full-Text RSS, as a template."""

import re
from collections import defaultdict
from collections.abc import Callable
from difflib import get_close_matches

from icdl.model.requests import Header
from icdl.model.template import Concept, Has, IcdlFile, Replacement, Tag, Template, Url
from icdl.urls.page_url import host_key
from icdl.xpath.paths import selector
from pml.errors import InputError, Problem
from pml.text import decode_text, xml_safe
from pml.xpath import syntax as s
from pml.xpath.parser import parse
from pml.xpath.writer import write

_LINE = re.compile(r"(?P<name>\w+)(?:\((?P<argument>.*?)\))?\s*:\s*(?P<value>.*)")
_MARKS = {"body": "Content", "strip": "Clutter", "next_page_link": "Next Page", "single_page_link": "Single Page"}
_FIELDS = {"title": "article.title", "author": "article.author", "date": "article.published"}
# What we do anyway, with the value that says so.
_ALREADY = {"prune": "no", "tidy": "no", "autodetect_on_failure": "yes", "convert_double_br_tags": "yes", "parser": ""}
_OTHERS = """test_contains strip_attr post_strip_attr wrap_in dissolve move_into insert_detected_image native_ad_clue
    skip_json_ld footnotes autodetect_next_page strip_comments src_lazy_load_attr requires_login
    login_uri login_username_field login_password_field login_extra_fields not_logged_in_xpath""".split()  # noqa: SIM905
_LINKS = ("next_page_link", "single_page_link")
_TESTS_A_TAG = 25
_MAX_SHOWN = 50
_LIKENESS = 0.7
_ARTICLE = Concept(
    iri="https://schema.org/Article",
    has={
        "title": Has(iri="https://schema.org/headline"),
        "author": Has(iri="https://schema.org/author"),
        "published": Has(type="date", iri="https://schema.org/datePublished"),
    },
)


def read_config(content: bytes, file: str, stem: str) -> tuple[IcdlFile, list[Problem]]:
    """`stem` is the host, with a leading dot for its subdomains. Each line that isn't carried over gets a warning."""
    host, reader, problems = host_key("*" * stem.startswith(".") + stem), _ConfigReader(), []
    for number, line in enumerate(re.split(r"\r\n?|\n", decode_text(content)), start=1):
        try:
            if (line := xml_safe(line).strip()) and line[0] != "#":
                reader.read(line)
        except InputError as error:
            problems.append(Problem("warning", "not-imported", f"{file}:{number}: {error}"))
    if len(reader.finds) != len(reader.replacements):
        problems.append(Problem("warning", "not-imported", f"{file}: find_string and replace_string don't pair up"))
    name = "Article" + " (www)" * stem.startswith("www.")
    urls = {name: {"": [Url(pattern="/.*")]}}
    return IcdlFile(host=host, concepts={"article": _ARTICLE}, templates={name: reader.template()}, urls=urls), problems


def _checked(xpath: str) -> s.Expr:
    return selector(Tag(content="Content", xpath=xpath))


def _as_argument(xpath: str) -> str:
    return f"({xpath})" if isinstance(parse(xpath), s.Sequence) else xpath


class _ConfigReader:
    """Collects a configuration's directives line by line. `last_link` names the rule that a condition would go to."""

    def __init__(self) -> None:
        self.paths: dict[str, list[str]] = defaultdict(list)
        self.names: list[str] = []
        self.images: list[str] = []
        self.finds: list[str] = []
        self.replacements: list[str] = []
        self.pairs: list[Replacement] = []
        self.headers: list[Header] = []
        self.examples: list[str] = []
        self.last_link: str | None = None

    def read(self, line: str) -> None:
        if not (found := _LINE.fullmatch(line)):
            raise InputError(f"found '{line[:_MAX_SHOWN]}', expected a directive such as body: //article")
        name, argument, value = found["name"].lower(), found["argument"], found["value"]
        lists: dict[str, Callable[[str], None]] = {
            "strip_id_or_class": lambda text: self.names.append(text.strip("'\"")),
            "strip_image_src": lambda text: self.images.append(text.strip("'\"")),
            "find_string": self.finds.append,
            "test_url": self.examples.append,
        }
        if name in _LINKS:
            self.last_link = None  # if this line fails, its condition must not go to an earlier rule
        if name == "replace_string" and argument:
            self.pairs.append(Replacement(find=argument, replace=value))
        elif name == "replace_string":
            self.replacements.append(value)
        elif name == "http_header":
            self.headers.append(Header(name=argument or "", value=value))
        elif name == "if_page_contains":
            self._add_condition(value)
        elif name in (*lists, *_MARKS, *_FIELDS) and not value.strip("'\""):
            raise InputError(f"{name} has no value")
        elif name in lists:
            lists[name](value)
        elif name in _MARKS or name in _FIELDS:
            self._add_path(name, value)
        elif name in _OTHERS or (name in _ALREADY and not value.lower().startswith(_ALREADY[name])):
            raise InputError(f"{name} has no counterpart in a template")
        elif name not in _ALREADY:
            known = [
                *lists,
                *_MARKS,
                *_FIELDS,
                "replace_string",
                "http_header",
                "if_page_contains",
                *_ALREADY,
                *_OTHERS,
            ]
            nearest = "".join(f"; did you mean '{other}'?" for other in get_close_matches(name, known, 1, _LIKENESS))
            raise InputError(f"there is no directive '{name}'{nearest}")

    def _add_path(self, name: str, xpath: str) -> None:
        tree = _checked(xpath)
        last = tree.steps[-1] if isinstance(tree, s.Path) else tree
        if name == "strip" and isinstance(last, s.Step) and last.axis == "attribute":
            raise InputError("an attribute can't be stripped")
        self.paths[name].append(xpath)
        if name in _LINKS:
            self.last_link = name

    def _add_condition(self, test: str) -> None:
        """It belongs to the link rule before it, which is better left out than applied to every page."""
        if self.last_link is None:
            raise InputError("if_page_contains needs a single_page_link or next_page_link before it")
        rules, self.last_link = self.paths[self.last_link], None
        link = rules.pop()
        try:
            _checked(test)
            _checked(conditional := f"if ({test}) then ({link}) else ()")
        except InputError as error:
            raise InputError(f"{error}; so its link rule is left out too") from None
        rules.append(conditional)

    def _strips(self) -> list[str]:
        """One pass over the page tries many names."""
        tests = [f"contains(concat(@id, ' ', @class), {write(s.Literal(name))})" for name in dict.fromkeys(self.names)]
        groups = (tests[start : start + _TESTS_A_TAG] for start in range(0, len(tests), _TESTS_A_TAG))
        images = [f"//img[contains(@src, {write(s.Literal(part))})]" for part in self.images]
        return [*(f"/html/body//*[@id or @class][{' or '.join(group)}]" for group in groups), *images]

    def template(self) -> Template:
        """Where a rule finds nothing, the generic rules' value follows, as in the format itself."""

        def first(xpath: str) -> str:
            return xpath if isinstance(parse(xpath), (s.Call, s.Literal)) else f"({xpath})[normalize-space()][1]"

        readers: dict[str, Callable[[str], str]] = {"title": first, "author": str, "date": "x:date({})".format}
        tags: list[Tag] = []
        for name, field in _FIELDS.items():
            paths = [*map(readers[name], self.paths[name]), f"x:metadata('{field.partition('.')[2]}')"]
            tags += [Tag(content=field, xpath=path, many=name == "author") for path in paths]
        strips = self.paths["strip"] + self._strips()
        # The format strips before it looks for the body, and after it has read the other fields.
        stripped = "".join(f", {_as_argument(strip)}" for strip in strips)
        bodies = [f"x:outside({_as_argument(body)}{stripped})" if strips else body for body in self.paths["body"]]
        marked = self.paths | {"strip": strips, "body": bodies}
        tags += [Tag(content=mark, xpath=path) for name, mark in _MARKS.items() for path in marked[name]]
        pairs = [Replacement(find=find, replace=new) for find, new in zip(self.finds, self.replacements, strict=False)]
        paired = pairs if len(self.finds) == len(self.replacements) else []
        options = {"headers": self.headers, "replace": paired + self.pairs, "examples": self.examples, "tags": tags}
        return Template(lenient=True, **options)  # type: ignore[arg-type]
