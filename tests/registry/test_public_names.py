"""`icdl` and `registry` offer the same names, from one list."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import icdl
import registry


def test_both_packages_offer_every_name_that_type_checkers_see():
    stub = ast.parse(Path(registry.__file__).with_suffix(".pyi").read_text())
    listed = sorted(alias.asname for line in stub.body for alias in line.names)
    assert icdl.__all__ == registry.__all__ == dir(icdl) == listed
    assert all(getattr(icdl, name) is getattr(registry, name) for name in listed)
    with pytest.raises(AttributeError, match="'icdl' has no attribute 'Registery'"):
        icdl.Registery  # noqa: B018


def test_a_name_loads_only_its_own_module():
    code = "import sys; from icdl import Limits; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in loaded if name.startswith(("registry.", "icdl."))] == []
