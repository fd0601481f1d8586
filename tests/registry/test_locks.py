import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from pml.errors import InputError
from registry.locks import locked, sole_writer

HOLDER = """
import pathlib, sys
from registry.locks import sole_writer
with sole_writer(pathlib.Path(sys.argv[1]), "out"):
    print(flush=True)
    input()
"""


def test_a_second_writer_waits_is_refused_and_takes_a_dead_holders_lock(tmp_path):
    lock, told = tmp_path / ".out.lock", []
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER, lock], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        holder.stdout.readline()
        refusal = pytest.raises(InputError, match="out: another process is using it; wait for that to end")
        with refusal, sole_writer(lock, "out", 0.1, told.append):
            pass
        holder.kill()
    assert told == ["out: another process is using it; waiting for up to 0.1 seconds"]
    with sole_writer(lock, "out"):
        assert lock.exists()
    assert not lock.exists()


def test_writers_in_a_folder_take_turns(tmp_path):
    (counter := tmp_path / "counter").write_text("0")

    def count(_):
        with locked(tmp_path):
            counter.write_text(str(int(counter.read_text()) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count, range(100)))
    assert (counter.read_text(), list(tmp_path.iterdir())) == ("100", [counter])
