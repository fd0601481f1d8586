from pathlib import Path

import pytest

from registry.files import is_replaceable


@pytest.mark.parametrize("name", ["/dev/null", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"])
def test_devices_and_descriptors_are_written_in_place(name):
    assert not is_replaceable(Path(name))


def test_a_file_in_shared_memory_is_a_plain_one():
    assert is_replaceable(Path("/dev/shm/icdl/out.jsonl"))
