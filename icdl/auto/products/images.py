"""The pictures of a product, each once, without those of its neighbours, its extras and its videos."""

import re
from collections.abc import Iterable
from itertools import islice
from math import inf

from turbohtml import Element

from icdl.auto.page.headline import headline, headline_text, resemblance
from pml.document import Document
from pml.html import zones
from pml.html.images import image_address
from pml.html.lexicon import names as lexicon
from pml.html.structured_data.view import structured_data
from pml.html.view import page_view
from pml.nodes import Excerpt

_MAX_IMAGES, _LEVELS = 30, 8
_LIKE_NAME = 0.6
_GALLERY = (
    ":is([class*=gallery i], [class*=product-image i], [class*=product__media i], [class*=product-media i])"
    ":not(html, body, main, :has(h1))"
)
_OTHER_WORDS = lexicon.sure_words("related", "review", "comment", "menu", "footer") | frozenset(
    """video gift giftwrap wrapping swatch swatches addon addons bundle accessories logo badge payment
    avatar""".split()  # noqa: SIM905
)
_NO_PICTURE = re.compile(
    r"(?i)^data:|\.svg\b|\.(?:mp4|webm)\b|ytimg\.com|img\.youtube|vimeocdn|/preview_images/|\.thumbnail\.\d{6}"
    r"|[/_-](?:spinner|loader|(?:grey|gray|transparent)-pixel|spacer|video[-_]?(?:thumb\w*|poster|preview)|play[-_]?(?:button|icon))[._-]"
)
_EXTRA = re.compile(r"(?i)gift[-_ ]?(?:wrap|box|bag|card)|size[-_ ]?(?:chart|guide)|\b(?:play|load) video")
# How servers and shops' software name the sizes of one picture.
_SIZE = re.compile(
    r"(?i)(?:[-_](?:\d{2,4}x\d{0,4}|x\d{2,4})(?:_crop_\w+)?(?:@\dx)?|-scaled|\._[A-Z]{2}[\w,]*_"
    r"|_(?:pico|icon|thumb|small|compact|medium|large|grande|master))+(?=\.\w+$)|/\d{2,4}(?:x\d{2,4}|w)(?=/)"
)
_IMAGE_FILE = re.compile(r"(?i)\.(?:jpe?g|png|webp|avif|gif)\b")


def _picture(address: str) -> str:
    """What the addresses of one picture's sizes share."""
    path = address.partition("?")[0]
    return _SIZE.sub("", path).rpartition("//")[2] if _IMAGE_FILE.search(path) else address


def _width(address: str) -> float:
    """An address that names no size is the original's."""
    size = _SIZE.search(address.partition("?")[0])
    if number := re.search(r"\d+", size[0]) if size else re.search(r"(?<=[?&]width=)\d+", address):
        return int(number[0][:5])
    return 0 if size and size[0] not in ("_master", "-scaled") else inf


def distinct_pictures(document: Document, addresses: Iterable[str]) -> list[str]:
    """Each in its largest size."""
    name, found = headline_text(document), dict[str, str]()
    for address in addresses:
        if address and not _NO_PICTURE.search(address) and (not _EXTRA.search(address) or _EXTRA.search(name)):
            picture = _picture(address)
            found[picture] = max(found.get(picture, address), address, key=_width)
    return list(found.values())


def _is_own(document: Document, image: Element, around_headline: set[object]) -> bool:
    link = image.closest("a[href]:not([href^='#'], [href^=javascript])")
    if link is not None and not _IMAGE_FILE.search(link.attr("href") or ""):
        return False
    if _EXTRA.search(image.attr("alt") or "") and not _EXTRA.search(headline_text(document)):
        return False
    for holder in (image, *islice(image.ancestors, _LEVELS)):
        if holder in around_headline or type(holder) is not Element:
            break
        names = f"{holder.attr('class') or ''} {holder.attr('id') or ''} {holder.attr('data-media-type') or ''}"
        if holder.tag in ("video", "label", "nav", "footer") or zones.name_words(names) & _OTHER_WORDS:
            return False
    return True


def _own_gallery(document: Document, around_headline: set[object]) -> list[Element]:
    """The images of the gallery that has the page's main picture, or else of the one that is nearest the headline."""
    view, galleries = page_view(document), dict[Element, list[Element]]()
    line, main = headline(document), _picture(structured_data(document).meta("og:image")).rpartition("/")[2]
    held: set[Element] = set()
    for gallery in document.tree.select(_GALLERY):
        if images := [image for image in gallery.select("img") if image not in held]:
            held.update(images)
            if own := [image for image in images if _is_own(document, image, around_headline)]:
                # Slides that have no named holder share their parent.
                galleries.setdefault(gallery.parent if type(gallery.parent) is Element else gallery, []).extend(own)

    def rank(holder: Element) -> tuple[bool, int]:
        has_main = main and any(_picture(image_address(image)).endswith(main) for image in galleries[holder])
        return not has_main, abs(view.span(galleries[holder][0])[0] - (line.start if line else 0))

    return galleries[min(galleries, key=rank)] if galleries else []


def shown_images(document: Document) -> list[str]:
    """Those of the gallery, or else those that are described by the product's name."""
    name, line = headline_text(document), headline(document)
    around: set[object] = {line.parent, *line.parent.ancestors} if line else set()
    described = (
        image
        for image in document.tree.select("img[alt]")
        if name and resemblance(image.attr("alt") or "", name) > _LIKE_NAME and _is_own(document, image, around)
    )
    for images in (_own_gallery(document, around), described):
        if found := distinct_pictures(document, (Excerpt.of(image_address(image), image) for image in images)):
            return found[:_MAX_IMAGES]
    return []
