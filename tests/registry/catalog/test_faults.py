"""A registry opens whole, whatever happened while it was written, and whoever shares it."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from servers import program

from registry import InputError, Registry

# Runs `icdl register`, and is killed just before its nth change to the disk.
KILLED = """
import os, sys
from registry.cli import main
left = int(sys.argv.pop(1))
def step(event, arguments):
    global left
    if event in ("os.rename", "os.mkdir") or (event == "open" and "x" in str(arguments[1])):
        if (left := left - 1) < 0:
            os.kill(os.getpid(), 9)
sys.addaudithook(step)
main()
"""
# A limit on the size of files fails a write half way, as a full disk does.
FULL = """
import resource
from registry.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))
main()
"""


def template(file, host="a.example", name="T", css="h1", concept="c"):
    text = f"host: {host}\nconcepts: {{{concept}: {{has: [f]}}}}\n"
    Path(file).write_text(text + f"templates: {{{name}: {{urls: /{name}, tags: [{concept}.f: {css}]}}}}\n")
    return file


def value(registry, url="https://a.example/T"):
    return registry.parse(url, "<h1>old</h1><h2>new</h2>").entities[0]["f"]


def at_once(files):
    commands = [[program("icdl"), "register", file, "--registry", "r"] for file in files]
    return [process.wait() for process in [subprocess.Popen(command) for command in commands]]


def test_eight_processes_register_at_once(icdl):
    files = [template(f"{n}.yaml", f"h{n % 2}.example", f"T{n}", concept=f"c{n}") for n in range(8)]
    assert at_once(files) == [0] * 8
    assert [value(Registry("r"), f"https://h{n % 2}.example/T{n}") for n in range(8)] == ["old"] * 8


def test_of_eight_that_clash_one_wins(icdl):
    assert sorted(at_once([template(f"{n}.yaml", concept=f"c{n}") for n in range(8)])) == [0] + [2] * 7
    assert value(Registry("r")) == "old"


def test_a_kill_at_any_step_leaves_the_old_template_or_the_new(icdl):
    seen = []
    for steps in range(9):
        Registry(folder := f"r{steps}").register(template("t.yaml"))
        command = [sys.executable, "-Bc", KILLED, str(steps), "register", template("t.yml", css="h2")]
        status = subprocess.run([*command, "--registry", folder], capture_output=True).returncode
        seen.append((status, value(Registry(folder))))
        assert icdl("list", "--registry", folder).out.count("a.example") in (1, 2)
        if status == 0:
            break
    assert (seen[0], seen[-1]) == ((-9, "old"), (0, "new"))


def test_a_full_disk_leaves_the_old_template(icdl):
    Registry("r").register(template("t.yaml"))
    before = sorted(Path("r").rglob("*"))
    command = [sys.executable, "-Bc", FULL, "register", template("t.yaml", css="h2"), "--registry", "r"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "t.yaml: can't be written" in done.stderr) == (2, True)
    assert (value(Registry("r")), sorted(Path("r").rglob("*"))) == ("old", before)


def test_a_corrupt_template_costs_its_host_alone(icdl):
    Registry("r").register(template("a.yaml"), template("b.yaml", "b.example"))
    Path("r/b.example/b.yaml").write_bytes(b"\0\xff: [")
    assert value(Registry("r")) == "old"
    assert "a.example" in icdl("list", "--registry", "r").out
    with pytest.raises(InputError, match=r"b\.yaml"):
        Registry("r").lookup("https://b.example/T")


@pytest.mark.parametrize("from_files", [False, True])
def test_threads_share_a_registry_and_its_pickle(icdl, from_files):
    Registry("r").register(template("t.yaml"))
    registry = Registry.from_templates("t.yaml") if from_files else Registry("r")
    copy = pickle.loads(pickle.dumps(registry))

    def work(n):
        result = (registry, copy)[n % 2].parse("https://a.example/T", f"<h1>{n}</h1><p>Page {n} is here.")
        return result.entities[0]["f"], f"Page {n} is here." in result.text()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as threads:
            assert list(threads.map(work, range(200))) == [(str(n), True) for n in range(200)]
    finally:
        sys.setswitchinterval(interval)
    assert value(pickle.loads(pickle.dumps(registry))) == "old"


@pytest.mark.parametrize("url", ["https://a.example/T", "https://a.example/none", "ftp://a", ""])
@pytest.mark.parametrize("folder", ["r", "missing", "t.yaml"])
def test_the_quick_lookup_answers_as_the_plain_one(icdl, url, folder):
    Registry("r").register(template("t.yaml"))
    assert icdl("lookup", url, "--registry", folder) == icdl("lookup", "--registry", folder, url)
