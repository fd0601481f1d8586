"""What the words in tags, classes, ids and roles suggest. A set of kinds is an integer with a bit for each."""

import re
from functools import lru_cache

MAX_NAMES = 40
# A word in brackets is a tag. Most sites name things in English, whatever their language; other words follow those.
KINDS = {
    "unseen": "unseen",
    "hidden": "hidden hide invisible",
    "menu": """[nav] [menu] nav navbar navigation subnav menu menus submenu megamenu mega menuitem menubar topbar
        toolbar hamburger burger flyout offcanvas drawer dropdown skip masthead switcher locale navi menue hauptmenu
        hauptnavigation navigatie navegacion daohang gnb lnb""",
    "trail": """breadcrumb breadcrumbs crumbs crumb pagination pager paging prev previous next brotkrumen ariane migas
        mianbaoxie""",
    "contents": "toc",
    "header": "[header] header banner",
    "footer": """[footer] footer foot contentinfo colophon copyright legal fuss fusszeile pied rodape pie stopka voet
        impressum""",
    "side": """[aside] aside sidebar complementary rail side secondary widgets seitenleiste randspalte marginal
        marginalspalte lateral""",
    "widget": "widget",
    "overlay": """[dialog] dialog modal popup popover overlay lightbox tooltip cookie cookies consent gdpr privacy
        notification toast announcement preference preferences""",
    "form": """[form] [fieldset] [label] [legend] form login signin signup register password search searchform input
        filter filters facet facets sort cart checkout wishlist quantity formular formulaire formulario suche recherche
        buscar busca szukaj""",
    "button": "[button] button buttons btn btns actions action toggle",
    "pitch": """newsletter subscribe subscription cta promo promotion donate feedback contact paywall abo abonnement
        spenden suscripcion kontakt""",
    "advert": """ad ads advert advertisement advertising adsbygoogle sponsor sponsored dfp outbrain taboola affiliate
        werbung anzeige anzeigen publicite publicidad publicidade pubblicita reklama reklam annons advertentie
        guanggao""",
    "social": """share sharing sharedaddy social socials facebook twitter linkedin pinterest follow like likes reactions
        teilen partage partager compartir compartilhar condividi shariff fenxiang""",
    "related": """related recommended recommendations popular trending recent latest more similar upsell upsells teaser
        verwandt verwandte relacionados relacionadas relacionado correlati gerelateerd powiazane xiangguan tuijian
        recommend""",
    "comment": """comment comments respond disqus commentlist replies kommentar kommentare commentaire commentaires
        comentario comentarios commenti reacties komentarze komentar yorum yorumlar pinglun""",
    "review": """review reviews testimonial testimonials rating ratings stars bewertung bewertungen avis opiniones
        recensioni""",
    "byline": """[address] byline author authors bio vcard avatar meta metadata date timestamp published updated tags
        categories signature user username profile autor autoren auteur autore datum fecha schlagworte""",
    "caption": """[figcaption] [figure] caption credit credits gallery figure bildunterschrift legende legenda
        didascalia""",
    "slider": "slider slide slides carousel swiper slick",
    "card": "card cards tile grid",
    "notice": "footnote footnotes disclaimer disclosure notice alert error loading",
    "main": "[main] main",
    "article": """[article] article story entry hentry artikel articulo articolo artigo artykul beitrag noticia materia
        haber""",
    "body": """body prose markdown rte rich richtext wysiwyg editor paragraph copy bodytext fliesstext texte texto testo
        tekst cuerpo corpo corps zhengwen""",
    "content": "content inhalt contenu contenido conteudo contenuto inhoud tresc icerik neirong",
    "post": "post postbody postcontent message cooked answer question bb",
    "product": "product products price produkt produit producto produto prodotto preis prix precio",
    "description": """description desc details detail specs specifications features overview summary intro excerpt
        beschreibung descripcion descricao descrizione""",
    "faq": "[details] faq faqs accordion",
    "hero": "hero",
    "title": "title headline heading titel titre titulo titolo tytul ueberschrift",
    "quote": "[blockquote] quote tweet embed",
    "section": "[section]",
    "item": "[li] [td]",
    "panel": "panel tabpanel tab tabs pane collapse",
}
# The words of an address that tell its kind of page.
ADDRESS_WORDS = {
    "thread": """forum forums thread threads showthread topic topics viewtopic t questions comments community discuss
        boards bbs foro foros foren viewthread""",
    "product": "product products p dp itm item ip produkt produit producto produto prodotto",
    "list": "collections collection category categories c shop browse tag search list kategorie categorie categoria",
    "article": """blog blogs news article articles story post posts guide guides artikel nachrichten actualites noticias
        notizie nieuws haber""",
    "manual": "docs doc documentation reference manual wiki api",
}
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# These classes name a post's topics, what an element is without, or a style for one state.
_MISLEADING = re.compile(r"(?<!\S)(?:(?:tag|category|has|no|with|text|overflow)-|[^\s:\[]*[:\[])\S*")
_FOR_SCREEN_READERS = re.compile(r"(?=[sv])(?:(?<!not-)sr-only|visually-?hidden|screen-?reader|show-for-sr)", re.I)
_BITS = {word: 1 << bit for bit, words in enumerate(KINDS.values()) for word in words.split()}
UNSEEN_KIND = _BITS["unseen"]


@lru_cache(16384)
def kinds_of(tag: str, names: str) -> int:
    """`names` are an element's classes, id and role. A custom element's tag counts as one."""
    return kinds_and_words(tag, names)[0]


def kinds_and_words(tag: str, names: str) -> tuple[int, list[str]]:
    """What `kinds_of` gives, and the words of several letters in the names."""
    kinds, words = _BITS.get(f"[{tag}]", 0), list[str]()
    for name in names.split()[-MAX_NAMES:]:
        own_kinds, own_words = _read_name(name)
        kinds |= own_kinds
        words += own_words
    return kinds | _read_name(tag)[0] if "-" in tag else kinds, words


@lru_cache(16384)
def _read_name(name: str) -> tuple[int, tuple[str, ...]]:
    kinds = UNSEEN_KIND if _FOR_SCREEN_READERS.search(name) else 0
    words = tuple([word.lower() for word in _NAME_WORD.findall(name) if len(word) > 1])
    if not (_BITS.keys().isdisjoint(words) or _MISLEADING.match(name)):
        for word in words:
            kinds |= _BITS.get(word, 0)
    return kinds, words


def bits_of(*kinds: str) -> int:
    """The set of these kinds."""
    return sum(1 << bit for bit, kind in enumerate(KINDS) if kind in kinds)
