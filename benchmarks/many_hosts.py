"""A crawl's memory on many hosts, as it goes. Each host is an address on loopback, which takes Linux.

python benchmarks/many_hosts.py [HOSTS [PAGES_OF_EACH]]
"""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

TEMPLATE = """host: "*"
concepts: {item: {has: [name]}}
templates: {Item: {urls: "/item/(item.id[0-9]+)", tags: [{item.name: h1}]}}
"""


async def main(hosts=1000, pages=200):
    served = 0

    async def answer(reader, writer):
        nonlocal served
        site = "http://{}:{}".format(*writer.get_extra_info("sockname"))
        while line := await reader.readline():
            while (await reader.readline()).strip():
                pass
            path, body = line.split()[1].decode(), ""
            if path == "/sitemap.xml":
                body = "\n".join(f"{site}/item/{number}" for number in range(pages))
            elif path != "/robots.txt":
                served, body = served + 1, f"<h1>{site}{path}</h1>" + "<p>A pot." * 20
            writer.write(f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        writer.close()

    servers = [await asyncio.start_server(answer, f"127.0.{1 + n // 250}.{1 + n % 250}", 0) for n in range(hosts)]
    starts = ["http://{}:{}/item/0".format(*server.sockets[0].getsockname()) for server in servers]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "t.yaml").write_text(TEMPLATE)
        flags = f"--template t.yaml --state state -o out.jsonl --sitemaps --max-pages {hosts * pages}".split()
        with subprocess.Popen([Path(sys.executable).with_name("icdl"), "crawl", *starts, *flags], cwd=folder) as crawl:
            process, shown, most, files = psutil.Process(crawl.pid), 0, 0, 0
            while crawl.poll() is None:
                most, files = max(most, process.memory_info().rss), max(files, process.num_fds())
                if served >= shown + hosts * pages // 10:
                    shown += hosts * pages // 10
                    print(f"{shown:>9,} pages: at most {most / 2**20:.0f} MB and {files} open files", flush=True)
                await asyncio.sleep(0.2)
            print(f"to the end: at most {most / 2**20:.0f} MB")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
