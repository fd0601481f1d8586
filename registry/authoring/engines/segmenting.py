"""Rules and thresholds on a document."""

from icdl.urls.page_url import page_url
from icdl.xpath.functions import LIBRARY
from pml.document import read_xml
from pml.engine import Segmenter, generic
from pml.errors import InputError
from pml.markup import write_pml
from pml.pages import read_any
from pml.rules.reader import read_rules
from pml.rules.thresholds import read_thresholds
from registry.authoring.engines.input_file import InputFile
from registry.authoring.template_files import Written
from registry.catalog.catalog import Catalog


def segmenter_of(rules: InputFile | None, thresholds: InputFile | None) -> Segmenter:
    """With neither file, the generic rules."""
    if rules and thresholds:
        return Segmenter(
            read_rules(rules.content, rules.name, LIBRARY),
            read_thresholds(thresholds.content, thresholds.name, LIBRARY),
        )
    if rules or thresholds:
        raise InputError("give both --rules and --thresholds, or neither")
    return generic()


def segment(
    catalog: Catalog, file: InputFile, rules: InputFile | None, thresholds: InputFile | None, url: str | None, xml: bool
) -> Written:
    segmenter, address, limits = segmenter_of(rules, thresholds), page_url(url).iri if url else "", catalog.limits
    if (well_former := segmenter.rules.well_former) and not xml:
        document = well_former(file.content, address or file.name, limits)
        document.url = address
    elif xml or (file.suffix in (".xml", ".pml", ".svg") and not url):  # with a URL, it is a page
        document = read_xml(file.content, file.name, address, limits)
    else:
        document = read_any(file.content, address, limits=limits)
    text = write_pml(segmentation := segmenter.segment(document))
    return Written(text, segmentation.problems)
