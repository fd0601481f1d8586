"""The rule sets that come with the package. Each is NAME.rules.xml and NAME.thresholds.xml in `generic/`."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("generic")


@cache
def set_names() -> tuple[str, ...]:
    return tuple(sorted(path.name.partition(".")[0] for path in FOLDER.glob("*.rules.xml")))
