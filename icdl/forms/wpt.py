"""The 2009 form, Website Parse Template, rewritten as the draft's. Its elements keep their lines."""

import re

from lxml import etree

from icdl.forms.names import EXTENSIONS
from pml.errors import expected
from pml.xmlfile import XmlTag

NAMESPACE = "http://www.omfica.org/schemas/ow/0.9"
_REPEATS = ("repeatable", "repeat", "repeatable_block")
_REFERS = ("reference", "template-reference", "template_reference", "template")
_BLOCK = ("tagid", "xpath", "pattern", "content", "name", *_REPEATS, *_REFERS)


def as_draft(root: XmlTag) -> XmlTag:
    for element in root.element.iter(f"{{{NAMESPACE}}}*"):
        element.tag = etree.QName(element).localname
        for name in [name for name in element.attrib if name.startswith(f"{{{NAMESPACE}}}")]:
            element.set(etree.QName(name).localname, element.attrib.pop(name))
    root.element.tag = "icdl"
    for own, wanted in (("inherit", "concept"), ("has", "object")):
        for element in root.element.iterfind(f"ontology/concept/{own}"):
            if name := element.attrib.pop("name", "") or (element.text or "").strip():
                element.set(wanted, name)
    for url in root.element.iterfind("urls/url"):
        url.set("url", url.get("url") or (url.text or "").strip())
    for template in root.element.findall("template"):
        _sample_url(root.element, template)
        for block in list(template.iter("block")):
            _block(XmlTag(block, root.file))
    return root


def _sample_url(root: etree._Element, template: etree._Element) -> None:
    """A template's `url` is a page that it fits. It is the only one, unless `urls` give others."""
    if not (url := template.attrib.pop("url", None)):
        return
    listed = [urls.get("template") for urls in root.iterfind("urls")]
    if template.get("name") in listed or (listed and len(root.findall("template")) == 1):
        etree.SubElement(template, f"{{{EXTENSIONS}}}example", url=url)
    else:
        urls = etree.SubElement(root, "urls", template=template.get("name") or "")
        urls.sourceline = etree.SubElement(urls, "url", url=url).sourceline = template.sourceline  # type: ignore[misc]


def _block(tag: XmlTag) -> None:
    element, given = tag.element, dict(tag.element.items())
    if stray := next((name for name in given if name not in _BLOCK and name[0] != "{"), None):
        raise tag.error(f"<ow:block> has no attribute '{stray}'; {expected(stray, _BLOCK)}")
    for name in _BLOCK:
        element.attrib.pop(name, None)
    content, xpath = given.get("content") or (element.text or "").strip(), given.get("xpath")
    reference = next(filter(None, map(given.get, _REFERS)), None)
    repeats = any(given.get(name, "").lower() in ("true", "yes", "1") for name in _REPEATS)
    if element.find("block") is not None:
        if "pattern" in given:
            raise tag.error("a pattern gives text, so a block that has one can hold no blocks")
        element.tag = "repeatable_block" if repeats else "container"
        selector = {"block_xpath" if repeats else "container_xpath": xpath} if xpath else {"tagid": given.get("tagid")}
        element.attrib.update({name: value for name, value in selector.items() if value})
        if content or reference:
            element.insert(0, own := etree.Element("html_tag", xpath="."))
            own.sourceline = element.sourceline  # type: ignore[misc]
            own.attrib.update({k: v for k, v in (("content", content), ("reference", reference)) if v})
        return
    element.tag, tagid, pattern = "html_tag", given.get("tagid"), given.get("pattern")
    if pattern and (re.search(r"<[/\w]", pattern) or not (xpath or tagid)):
        where = xpath or (f"id('{tagid}')" if tagid and "'" not in tagid else "descendant-or-self::*[1]")
        xpath, tagid = (f"x:markup({where})" if "<" in pattern else where), None
    attributes = {"xpath": xpath, "tagid": tagid, "content": content, "reference": reference}
    attributes |= {f"{{{EXTENSIONS}}}regex": pattern, f"{{{EXTENSIONS}}}many": "true" if repeats else None}
    element.attrib.update({name: value for name, value in attributes.items() if value})
