import os
import signal
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from databases import Sql
from distributed import LocalCluster
from servers import program, wait_until
from synced_shops import synced_shops

from icdl import Registry
from registry.runs.sync import cluster as on_cluster


def test_a_killed_worker_loses_nothing_and_nothing_comes_twice(tmp_path, monkeypatch):
    settings = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    db, held, released = Sql(tmp_path / "p.sqlite"), [], threading.Event()
    with (
        synced_shops(6, 6, 6, 6) as shops,
        LocalCluster(n_workers=2, threads_per_worker=1, local_directory=str(tmp_path), **settings) as cluster,
        Registry() as registry,
        ThreadPoolExecutor() as threads,
    ):

        def sync():
            return registry.sync(db=db.target, scheduler=cluster.scheduler_address)

        def stored():
            return sorted((host, float(price)) for host, price in db("SELECT _host, price FROM item"))

        def wanted():
            return sorted((shop.host, price) for shop in shops for price in shop.prices.values())

        assert sync().ok and stored() == wanted()
        assert [shop.items_asked() for shop in shops] == [[*range(6)]] * 4

        for shop in shops:
            shop.prices[1] += 1
            shop.hold = lambda path: path == "/item/5" and (held.append(path), released.wait(120))
        running = threads.submit(sync)
        wait_until(lambda: len(held) == 4)  # so every host is under way, on two threads
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        released.set()
        assert (done := running.result()).ok and stored() == wanted()
        assert sorted(change.url for change in done.changes) == sorted(f"{shop.url}/item/1" for shop in shops)
        assert sorted(shop.items_asked().count(5) for shop in shops) == [1, 1, 2, 2]
        assert [len(site.values("item.price")) for site in registry.status()] == [1] * 4

        monkeypatch.setattr(on_cluster, "FIRST_TURN_SECONDS", 0.5)
        shops[0].declare("delay: 0.3, concurrency: 1")
        shops[0].prices[5] += 1
        assert registry.sync(shops[0].host, scheduler=cluster.scheduler_address).ok and stored() == wanted()
        assert Counter(shops[0].asked)["/robots.txt"] > 1  # once in each turn

        asked = threading.Event()
        shops[0].declare("delay: 40")
        shops[0].hold = lambda path: asked.set()
        command = [program("icdl"), "sync", shops[0].host, "--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command) as process:
            wait_until(asked.is_set)
            [copy] = tmp_path.rglob("crawl.sqlite")
            process.kill()
        wait_until(lambda: not copy.exists(), 50)  # the worker gives the site up before its turn ends
