"""Promises about the source's shape that import-linter can't hold."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
PACKAGES = ("pml", "patterning", "icdl", "registry")


def test_no_import_cycle_even_inside_functions_or_for_types():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
