"""Two editors of one file, of whom one renames, converts or removes it."""

import pytest
from shop import TEMPLATE

from pml.limits import Limits
from registry.net.access import Access
from registry.workbench.drafts import Draft
from registry.workbench.service import RegistryService

SHOP = TEMPLATE.read_text(encoding="utf-8")
EDITED = SHOP.replace("Capacity:", "Volume:")
CHANGES = {
    "edit": lambda draft: draft.with_text("shop.yaml", EDITED),
    "rename": lambda draft: draft.with_text("shop.yaml", None).with_text("pots.yaml", SHOP),
    "remove": lambda draft: draft.with_text("shop.yaml", None),
}


@pytest.mark.parametrize(
    ("first", "second", "left"),
    [
        ("rename", "edit", "pots.yaml"),
        ("edit", "rename", "pots.yaml"),
        ("remove", "edit", "shop.yaml"),
        ("edit", "remove", "shop.yaml"),
    ],
)
def test_keeping_both_changes_leaves_one_file_with_the_edit(tmp_path, first, second, left):
    (folder := tmp_path / "r/shop.example").mkdir(parents=True)
    (folder / "shop.yaml").write_text(SHOP, encoding="utf-8")
    with RegistryService(tmp_path / "r", None, limits=Limits(), access=Access()) as service:
        workbench = service.workbench
        opened = workbench.refreshed(Draft(host="shop.example"))
        assert workbench.save(CHANGES[first](opened))["written"]
        (conflict,) = workbench.save(CHANGES[second](opened))["conflicts"]
        assert (conflict["clashes"], workbench.save(opened.with_files(conflict["merged"]))["conflicts"]) == (0, [])
    assert {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()} == {left: EDITED}
