import json

import pytest
from made_up_shop import Shop, products
from servers import serving

from icdl.learn.site.sampler import AddressSampler
from icdl.urls.page_url import page_url


def served(shop, asked=None, robots=""):
    def answer(request):
        (asked if asked is not None else []).append(request.path)
        if request.path == "/robots.txt":
            return 200, {"Content-Type": "text/plain"}, robots
        return (200, {}, shop.pages[request.path]) if request.path in shop.pages else (404, {}, "")

    return serving(answer)


def saved(shop, folder):
    for path, page in shop.pages.items():
        (folder / path[1:]).mkdir(parents=True, exist_ok=True)
        (folder / path[1:] / "index.html").write_text(page, encoding="utf-8")


@pytest.mark.parametrize("flat", [False, True], ids=["sections", "flat addresses"])
def test_a_crawl_gets_the_whole_shop_with_no_edit(icdl, tmp_path, flat):
    with served(shop := Shop(flat)) as start:
        done = icdl("learn", "--site", start, "--sample", "36", "--types", "--registry", "r")
        assert (done.code, "warning" in done.err) == (0, False)
        assert icdl("crawl", start, "--registry", "r", "-o", "all.jsonl").code == 0
        if not flat:
            synced = icdl("sync", "--registry", "r", "--to", "json")
            assert (synced.code, synced.json()[0]["pages"]) == (0, len(shop.pages))
    results = [json.loads(line) for line in (tmp_path / "all.jsonl").read_text("utf-8").splitlines()]
    pages = {result["url"].removeprefix(start): result for result in results}
    assert (sorted(pages), [p for result in results for p in result["problems"]]) == (sorted(shop.pages), [])
    for product in products():
        found = pages[shop.item_path(product)]["entities"][0]
        assert (found["name"], found["price"]["amount"], found["sku"], len(found["review"])) == (
            product["name"],
            float(product["price"][1:]),
            product["sku"],
            product["reviews"],
        )
    listing, item = pages[shop.list_path("mugs")], pages[shop.item_path(next(products()))]
    assert [entity["title"] for entity in listing["entities"][:3]] == ["Mugs", "Blue mug", "Amber mug"]
    assert sum(link["template"] == item["template"] for link in listing["links"]) == 4
    assert [link["url"] for link in listing["links"] if link.get("rel")] == [start + shop.list_path("mugs", 2)]
    tested = icdl("test", "--registry", "r")
    assert (tested.code, len(list((tmp_path / "r").rglob("*.html*"))) >= 6) == (0, True)


def test_sampling_obeys_robots_and_its_size(icdl):
    with served(Shop(), asked := [], "User-agent: *\nDisallow: /journal") as start:
        done = icdl("learn", "--site", start, "--sample", "8", "-o", "-")
    assert (done.code, len(asked), [path for path in asked if path.startswith(("/journal", "/basket"))]) == (0, 9, [])
    assert "/product/[^/]+" in done.out


def test_a_folder_needs_its_address_and_registered_templates_are_kept(icdl, tmp_path):
    saved(Shop(), tmp_path / "copy")
    assert "give --base-url" in icdl("learn", "--site", "copy", "--sample", "6", "-o", "t.yaml").err
    command = ("learn", "--site", "copy", "--base-url", "https://hob.example", "--sample", "12", "--registry", "r")
    assert icdl(*command).code == 0
    before = (tmp_path / "r/hob.example/learned.yaml").read_text("utf-8")
    assert "crawl:\n  start:\n    - https://hob.example/\n" in before
    again = icdl(*command)
    assert ("reference: Product" in before, again.code, "has templates already" in again.err) == (True, 2, True)


def test_an_archive_gives_its_main_host(icdl, tmp_path):
    from io import BytesIO

    from warcio import StatusAndHeaders, WARCWriter

    pages = {f"https://hob.example{path}": page for path, page in Shop().pages.items()}
    with (tmp_path / "site.warc.gz").open("wb") as file:
        writer = WARCWriter(file)
        for url, page in ({"https://ads.example/": "<p>Boats"} | pages).items():
            head = StatusAndHeaders("200 OK", [("Content-Type", "text/html")], "HTTP/1.1")
            writer.write_record(writer.create_warc_record(url, "response", BytesIO(page.encode()), http_headers=head))
    done = icdl("learn", "--site", "site.warc.gz", "--sample", "12", "-o", "t.yaml")
    assert (done.code, "hob.example has the most pages" in done.err) == (0, True)
    page = pages[url := "https://hob.example/product/jade-mug"].encode()
    assert (
        icdl("parse", url, "--html", "-", "--template", "t.yaml", stdin=page).json()["entities"][0]["weight"]
        == "1140 g"
    )


def test_a_sample_has_every_shape_of_address():
    sampler = AddressSampler()
    for path in [*(f"/item/{n}" for n in range(500)), "/list?page=2", "/about", "/news/2026/tide.html"]:
        sampler.add(page_url(f"https://s.example{path}"))
    first = [url.path for url, _ in zip(sampler, range(4), strict=False)]
    assert sorted(path[:6] for path in first) == ["/about", "/item/", "/list", "/news/"]
