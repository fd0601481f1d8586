import io
import shutil
import subprocess
import tarfile
import zipfile

import pytest
from servers import serving
from shop import EXAMPLES, TEMPLATE, url

from registry import Registry


@pytest.fixture
def folder(icdl, tmp_path):
    icdl("register", TEMPLATE, "--registry", "theirs")
    icdl("test", "--add", url(7), "--html", EXAMPLES / "site/item-7.html", "--registry", "theirs")
    (tmp_path / "theirs/config.yaml").write_text("name: not a template")
    return tmp_path / "theirs"


@pytest.mark.parametrize("kind", ["folder", "zip", "gztar", "url", "git"])
def test_each_kind_of_source(icdl, folder, kind):
    archive = shutil.make_archive("bundle", "gztar" if kind == "gztar" else "zip", folder)
    for command in ("init -q", "add .", "-c user.name=x -c user.email=x@example.org commit -qm x"):
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    with serving(lambda _: (200, {"Content-Type": "application/zip"}, (folder.parent / archive).read_bytes())) as site:
        source = {"folder": folder, "url": f"{site}/latest", "git": f"git+file://{folder}"}.get(kind, archive)
        assert icdl("register", source).code == 0
        assert icdl("update").out.endswith("up to date\n")
    assert (Registry().lookup(url(7)).layer, icdl("test", "shop.example").code) == ("shared", 0)


def test_update_shows_and_applies_and_the_users_own_wins(icdl, folder):
    icdl("register", folder)
    stored = folder / "shop.example/shop.yaml"
    stored.write_text(stored.read_text().replace("urls: /items", "urls: /all"))
    assert ("+    urls: /all" in icdl("update", "--dry-run").out, Registry().lookup("https://shop.example/all")) == (
        True,
        None,
    )
    assert (icdl("update").code, Registry().lookup("https://shop.example/all").template) == (0, "Catalogue")
    stored.write_text("host: shop.example\ntemplates: [")
    assert (icdl("update").code, Registry().lookup(url(7)).layer) == (1, "shared")
    icdl("register", EXAMPLES / "item.yaml")
    assert Registry().lookup(url(7)).layer == "user"
    assert (icdl("update", "--forget", folder).code, Registry().lookup("https://shop.example/all")) == (0, None)


def test_no_name_writes_outside_the_registry(icdl, tmp_path):
    with zipfile.ZipFile("a.zip", "w") as archive:
        archive.writestr("../../escape.yaml", TEMPLATE.read_bytes())
    with tarfile.open("b.tar", "w") as archive:
        link = tarfile.TarInfo("link.yaml")
        link.type, link.linkname = tarfile.SYMTYPE, str(TEMPLATE)
        archive.addfile(link, io.BytesIO())
    (tmp_path / "c").mkdir()
    (tmp_path / "c/t.yaml").write_text("host: ../../escape")
    causes = {"a.zip": "leads outside", "b.tar": "no template", "c": "not a host name"}
    assert [name for name, cause in causes.items() if cause not in icdl("register", name, "--registry", "r").err] == []
    assert not (tmp_path / "r").exists()
