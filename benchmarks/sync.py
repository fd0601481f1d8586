"""`icdl sync` of many shops into SQLite, beside one Scrapy process with a spider for all of them.

python benchmarks/sync.py [HOSTS [PAGES [LATENCY_SECONDS]]]

Each host is an address on loopback, which takes Linux, and the first refuses connections. Both tools obey robots.txt,
ask a host for 4 pages at once and all for 256, and keep each item's name and price in a table. Between the two rounds,
two prices of each shop change. The server sends ETags. Scrapy is a peer to install for this alone.
"""

import asyncio
import multiprocessing
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

TEMPLATE = """host: {host}
crawl: {{start: "http://{host}/items"}}
concepts: {{item: {{has: {{name: text, price: price}}}}}}
templates:
  List: {{urls: /items, tags: [{{css: li a, reference: Item}}]}}
  Item: {{urls: "/item/(item.id[0-9]+)", tags: [{{item.name: h1}}, {{item.price: .price}}]}}
"""
SPIDER = """
import sqlite3, sys, scrapy
from scrapy.crawler import CrawlerProcess

db = sqlite3.connect("scrapy.sqlite")
db.execute("CREATE TABLE IF NOT EXISTS item (url PRIMARY KEY, name, price)")

class Shops(scrapy.Spider):
    name, start_urls = "shops", sys.argv[1:]

    def parse(self, response):
        yield from response.follow_all(css="li a", callback=self.item)

    def item(self, response):
        row = response.url, response.css("h1::text").get(), response.css(".price::text").get().lstrip("€")
        db.execute("INSERT OR REPLACE INTO item VALUES (?, ?, ?)", row)

process = CrawlerProcess({
    "ROBOTSTXT_OBEY": True, "CONCURRENT_REQUESTS": 256, "CONCURRENT_REQUESTS_PER_DOMAIN": 4, "LOG_LEVEL": "CRITICAL",
    "SCHEDULER_PRIORITY_QUEUE": "scrapy.pqueues.DownloaderAwarePriorityQueue",
    "TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False,
})
process.crawl(Shops)
process.start()
db.commit()
"""
MENU = "<nav>" + "".join(f"<a href=/about/{n}>About {n}</a>" for n in range(20)) + "</nav>"
TEXT = "<p>It boils a litre of water in three minutes, and its handle stays cool.</p>" * 20


def price(number, day):
    return 10 + number + (day if number % 20 == 0 else 0)


def serve(hosts, pages, latency, day, addresses):
    async def answer(reader, writer):
        while line := await reader.readline():
            head = await reader.readuntil(b"\r\n\r\n")
            path, status, body = line.split()[1].decode(), "200 OK", ""
            if path == "/items":
                body = "<ul>" + "".join(f"<li><a href=/item/{n}>Kettle {n}</a>" for n in range(1, pages)) + "</ul>"
            elif path.startswith("/item/"):
                body = f"<h1>Kettle {path[6:]}</h1><p class=price>€{price(int(path[6:]), day.value)}</p>{TEXT}"
            body = body and f"<!doctype html><meta charset=utf-8><title>Shop</title>{MENU}<main>{body}</main>"
            if (tag := f'"{hash(body):x}"').encode() in head:
                status, body = "304 Not Modified", ""
            await asyncio.sleep(latency)
            headers = f"Content-Type: text/html\r\nETag: {tag}\r\nContent-Length: {len(body.encode())}"
            writer.write(f"HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}".encode())
        writer.close()

    async def run():
        servers = [await asyncio.start_server(answer, f"127.0.{1 + n // 250}.{1 + n % 250}", 0) for n in range(hosts)]
        names = ["{}:{}".format(*server.sockets[0].getsockname()) for server in servers]
        servers[0].close()
        addresses.put(names)
        await asyncio.Event().wait()

    asyncio.run(run())


def measure(name, command, folder, wanted):
    """CPU time counts the workers too. The memory is that of the largest process."""
    started, environment = time.monotonic(), os.environ | {"XDG_DATA_HOME": folder}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.monotonic() - started
    with closing(sqlite3.connect(Path(folder, f"{name}.sqlite"))) as db:
        found = db.execute("SELECT count(*), sum(price) FROM item").fetchone()
    assert found == wanted, f"{name} has {found} as its rows and their prices' sum, not {wanted}"
    costs = f"{seconds:6.1f} s, {usage.ru_utime + usage.ru_stime:6.1f} s of CPU, {usage.ru_maxrss / 1024:4.0f} MB"
    print(f"  {name:<7}{costs}, {found[0]:,} right rows, exit status {os.waitstatus_to_exitcode(status)}", flush=True)


def main(hosts=200, pages=50, latency=0.1):
    day, addresses = multiprocessing.Value("i", 0), multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(hosts, pages, latency, day, addresses), daemon=True).start()
    names, icdl = addresses.get(), Path(sys.executable).with_name("icdl")
    with tempfile.TemporaryDirectory() as folder:
        for host in names:
            (file := Path(folder, "icdl", "registry", host.replace(":", "+"), "shop.yaml")).parent.mkdir(parents=True)
            file.write_text(TEMPLATE.format(host=host))
        for day.value, title in enumerate(["first run", "next run"]):
            print(title)
            wanted = (hosts - 1) * (pages - 1), (hosts - 1) * sum(price(n, day.value) for n in range(1, pages))
            measure("icdl", [icdl, "sync", "--db", "icdl.sqlite"], folder, wanted)
            measure("scrapy", [sys.executable, "-c", SPIDER, *(f"http://{h}/items" for h in names)], folder, wanted)
        environment = os.environ | {"XDG_DATA_HOME": folder}
        shown = subprocess.run([icdl, "status"], cwd=folder, env=environment, capture_output=True, text=True).stdout
        print("icdl status:", shown.partition("\n\n")[2], sep="\n")


if __name__ == "__main__":
    main(*(kind(given) for kind, given in zip((int, int, float), sys.argv[1:], strict=False)))
