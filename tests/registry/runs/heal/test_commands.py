"""Healing through the commands, on shops that are served on loopback."""

import json
import re
from pathlib import Path

from changing_shop import TEMPLATE, running_shop, stored_prices
from synced_shops import synced_shops


def test_a_crawl_is_repaired_by_hand_or_healed(icdl, tmp_path):
    with running_shop(tmp_path, 6) as shop:
        host, first = shop.url.removeprefix("http://"), Path("t.yaml").read_text()
        assert "no crawl has a verdict" in icdl("repair", host).err
        icdl("crawl", f"{shop.url}/list", "--template", "t.yaml", "--store", "store")
        shop.trouble, shop.prices[1] = "redesign", 12
        assert icdl("refresh").code == 1

        shop.asked.clear()
        proposed = icdl("repair", host, "-o", "new.icdl")
        assert (proposed.code, shop.asked, Path("t.yaml").read_text()) == (0, [], first)
        assert "mends 6 of 6" in proposed.err and "p.cost" in proposed.out and icdl("check", "new.icdl").code == 0

        data = icdl("repair", host, "--to", "json").json()
        assert [data[key] for key in ("broken", "mended", "diff", "applied")] == [6, 6, proposed.out, []]

        healed = icdl("refresh", "--heal", "--to", "jsonl", "--summary", "summary.json")
        assert (healed.code, stored_prices("store")) == (0, shop.prices)
        assert [json.loads(line)["url"] for line in healed.out.splitlines()] == [f"{shop.url}/item/1"]
        assert json.loads(Path("summary.json").read_text())["repairs"][0]["diff"] == proposed.out
        assert shop.asked.count("/item/1") == 1
        assert [old.read_text() for old in tmp_path.glob("t.yaml.*.bak")] == [first]

        shop.trouble, shop.prices[1] = None, 11
        assert (icdl("refresh").code, stored_prices("store")) == (0, shop.prices)
        assert "nothing is broken" in icdl("repair", host).err


def test_a_shared_template_is_healed_in_a_copy_that_keeps_the_sites_history(icdl, tmp_path):
    with synced_shops(5, 5) as (shared, emptied):
        (tmp_path / "theirs").mkdir()
        shared.file.rename(tmp_path / "theirs/shop.yaml")
        icdl("register", "theirs")
        (original,) = shared.file.parent.parent.glob("@shared/*/*/shop.yaml")
        first = original.read_text()
        assert icdl("sync", shared.host, emptied.host).code == 0

        shared.trouble, emptied.trouble = "redesign", "soft error"
        done = icdl("sync", shared.host, emptied.host, "--heal")
        assert (done.code, "p.cost" in done.out, original.read_text()) == (1, True, first)
        assert f"`icdl repair {emptied.host}` says why" in done.err
        assert ["p.cost" in shop.file.read_text() for shop in (shared, emptied)] == [True, False]
        states = {one["host"]: one["state"] for one in icdl("status", "--to", "json").json()}
        assert states == {shared.host: "ok", emptied.host: "doubtful"}
        refused = icdl("repair", emptied.host, "--apply")
        assert (refused.code, refused.out, "no repair is sure" in refused.err) == (1, "", True)

        shared.trouble = None
        icdl("crawl", f"{shared.url}/list", "--template", original, "--state", "own")
        shared.trouble = "redesign"
        named = icdl("refresh", "--state", "own", "--heal")
        assert (named.code, "is never changed" in named.err, original.read_text()) == (1, True, first)


def test_a_template_that_finds_nothing_is_sent_to_repair(icdl):
    with synced_shops(5) as (shop,):
        icdl("sync")
        shop.declare(template=re.sub(r"(item\.\w+): [^,\]}\n]+", r"\1: .gone", TEMPLATE))
        assert icdl("sync").code == 1
        (site,) = icdl("status", "--to", "json").json()
        assert (site["state"], site["command"]) == ("failed", f"icdl repair {shop.host}")
