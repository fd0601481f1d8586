"""The written forms of ICDL. Each reads into the model's shape as plain data, with a `line` in every part.

Looking up a URL needs only that data, so nothing here imports the model.
"""

from collections.abc import Callable

from icdl.forms.names import Data
from icdl.messages import ReadingNotes
from pml.errors import InputError, Problem


def is_xml(source: bytes) -> bool:
    return source.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n").startswith(b"<")


def made_whole(source: bytes, file: str, beside: Callable[[str], bytes]) -> bytes:
    """The file with the OWL files that it names written into it, so that it can be stored alone."""
    if not is_xml(source) or b"owl" not in source.lower():
        return source
    from icdl.forms.ontologies import inlined

    return inlined(source, file, beside)


def read_data(source: bytes, file: str, notes: ReadingNotes) -> Data:
    """If `notes` gets mistakes, the data lacks their keys. It is empty if the reader couldn't go on after them."""
    try:
        return _read(source, file, notes)
    except InputError as error:
        if not notes.mistakes:
            raise
        notes.mistakes[:] = dict.fromkeys([*notes.mistakes, Problem("error", "bad-template", str(error))])
        return {}


def _read(source: bytes, file: str, notes: ReadingNotes) -> Data:
    """The form is told by the content, so a file can have any name."""
    if is_xml(source):
        from icdl.forms.xml_reader import read_xml_form

        return read_xml_form(source, file, notes)
    from icdl.forms.yaml_reader import read_yaml_form

    return read_yaml_form(source, file, notes)
