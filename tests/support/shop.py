"""A made-up shop with as many pages as a test needs."""

import json
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from servers import serving

EXAMPLES = Path(__file__).parents[2] / "examples"
TEMPLATE = EXAMPLES / "shop.yaml"


def item(number, name=None, reviews=1):
    review = "<article data-stars=4><b>fan</b><p>It pours “well”.</p></article>"
    name = name or f"Kettle {number}"
    return f"<meta charset=utf-8><main><h1>{name}</h1><p class=price>€{number}.50<div id=reviews>{review * reviews}"


def url(number):
    return f"https://shop.example/item/{number}"


def write_shop(folder, count, **pages):
    """Gives the manifest. `p7="…"` replaces page 7."""
    folder.mkdir(exist_ok=True)
    for number in range(count):
        (folder / f"{number}.html").write_text(pages.get(f"p{number}") or item(number), encoding="utf-8")
    lines = (json.dumps({"url": url(n), "path": f"{n}.html", "time": "2026-03-01"}) + "\n" for n in range(count))
    (manifest := folder / "pages.jsonl").write_text("".join(lines))
    return manifest


@contextmanager
def shop_proxy():
    """The example shop behind a proxy. Gives the proxy's address, and a list of the URLs that are asked for."""
    asked = []

    def answer(request):
        asked.append(request.path)
        page = EXAMPLES / "site" / (urlsplit(request.path).path.strip("/").replace("/", "-") + ".html")
        return (200, {}, page.read_bytes()) if page.is_file() else (404, {}, "")

    with serving(answer) as proxy:
        yield proxy, asked
