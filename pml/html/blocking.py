"""Telling a challenge, a refusal or a maintenance notice from the page that was asked for."""

import re
from itertools import islice
from typing import NamedTuple

from pml.document import Document
from pml.html.reading import seen_text
from pml.text import collapse

# A notice that stands alone has few elements and little text. One inside the site's own frame has a few more words.
_FEW_ELEMENTS = 150
_BARE_TEXT, _SHORT_TEXT, _FRAMED_TEXT = 300, 900, 2000
_TITLE_PARTS = re.compile(r"\s+[-–—·•/:]+\s+|\s*[|｜]\s*|[!.:…]+\s+")


class _Signs(NamedTuple):
    """A heading is matched whole, in lower case. A sentence may stand anywhere in the text."""

    headings: str
    sentences: str


_SIGNS = {
    "a challenge for robots": _Signs(
        r"just a moment|one (?:more step|moment,? please)|attention required"
        r"|(?:human|bot|security|browser) (?:verification|check(?:point)?)|robot (?:check|or human)"
        r"|are you (?:a )?(?:robot|human)|(?:re|h)?captcha|client challenge|checking your browser.*"
        r"|verif(?:y|ying|ication)(?: required| (?:that )?you are .*)|pardon our interruption"
        r"|making sure you're not a bot|ddos[- ](?:guard|protection)|you are being redirected"
        r"|einen moment(?: bitte)?|sicherheits(?:über)?prüfung|un (?:instant|momento)|вы не робот|安全验证|人机验证"
        r"|请稍候",
        r"checking (?:your browser|if the site connection is secure)"
        r"|enable (?:javascript|js) and (?:cookies to continue|disable any ad ?blocker)"
        r"|(?:verif\w+|confirm|prove|make sure) (?:that )?you(?: are|'re) (?:a )?(?:human|not a (?:ro)?bot)"
        r"|complete the (?:security check|captcha)|unusual traffic from your|think you were a bot"
        r"|review the security of your connection|press (?:&|and) hold|dass sie (?:ein mensch|kein roboter) sind"
        r"|que vous (?:êtes (?:un )?humain|n'êtes pas un robot)|que (?:eres|usted es) (?:un )?(?:ser )?humano"
        r"|что вы не робот",
    ),
    "a refusal": _Signs(
        r"(?:error )?(?:40[13] )?(?:access (?:to this page has been )?"
        r"(?:denied|blocked|forbidden|restricted)|forbidden|unauthorized)|request (?:rejected|blocked|unsuccessful)"
        r"|(?:sorry, )?you(?: have|'ve) been (?:temporarily )?(?:blocked|banned)|(?:429 )?too many requests"
        r"|rate limit(?:ed| exceeded)|zugriff verweigert|accès refusé|acceso denegado|accesso negato|acesso negado"
        r"|toegang geweigerd|доступ (?:запрещ[её]н|ограничен)|访问被拒绝|拒绝访问|アクセスが拒否されました",
        r"(?:don't|do not) have permission to access|requested url was rejected"
        r"|your (?:ip(?: address)?|access|request) (?:has been|was|is) (?:temporarily )?"
        r"(?:blocked|banned|denied|limited)|why have i been blocked|incident id"
        r"|access to this (?:page|site|website) (?:has been|is) (?:denied|blocked|restricted)|sent too many requests",
    ),
    "a maintenance notice": _Signs(
        r"(?:(?:the |our |this )?(?:web ?)?(?:site|shop|store) (?:is )?)?(?:(?:currently |temporarily )?"
        r"(?:down for|under(?:going)?|closed for|in) )?(?:scheduled |planned )?maintenance(?: mode| in progress)?"
        r"|(?:we(?:'ll| will) )?be (?:right back|back (?:soon|shortly))"
        r"|(?:503 )?(?:(?:service|site) )?temporarily unavailable|(?:503 )?service unavailable"
        r"|50[24] (?:bad gateway|gateway time-?out)|wartungs(?:arbeiten|modus)|(?:site )?en maintenance"
        r"|(?:sitio )?en mantenimiento|(?:sito )?in manutenzione|em manutenção|технические работы"
        r"|(?:系统|网站)维护中?|メンテナンス中",
        r"(?:down|closed|unavailable|offline) for (?:\w+ )?maintenance"
        r"|(?:undergoing|performing|doing|carrying out) (?:\w+ ){0,2}maintenance"
        r"|(?:is|are) (?:currently )?under maintenance"
        r"|(?:we(?:'ll| will)|should) be back (?:online )?(?:soon|shortly)|(?:wegen|aufgrund von) wartungsarbeiten"
        r"|(?:est|actuellement) en maintenance|(?:está|estamos) en mantenimiento|ведутся технические работы",
    ),
}
_ANY_HEADING = "|".join(signs.headings for signs in _SIGNS.values())
# What a challenge's own script is hung on. Scripts that ordinary pages of a protected site load too are not here.
_CHALLENGE_PARTS = (
    "#challenge-form, #challenge-running, #challenge-error-text, #cf-challenge-running, .cf-browser-verification, "
    "#px-captcha, #sec-if-cpt-container, #anubis_challenge, iframe[src*='captcha-delivery.'], "
    "script[src*='captcha-delivery.'], iframe[src*='_Incapsula_Resource'], form[action*='validateCaptcha']"
)


class Obstacle(NamedTuple):
    """What stands in the page's place. It isn't sure if it rests on one sign, which a real page could show too."""

    kind: str
    sign: str
    is_sure: bool


def _plain(text: str) -> str:
    return collapse(text).lower().replace("’", "'")


def obstacle(document: Document) -> Obstacle | None:
    """A page with much text is never one, whatever it is about."""
    tree = document.tree
    headings = [element.text for element in map(tree.select_one, ("title", "h1")) if element is not None]
    parts = [part.strip("!?.…。 ") for text in headings for part in _TITLE_PARTS.split(_plain(text[:200]))]
    is_small = next(islice(tree.iter_elements(), _FEW_ELEMENTS, None), None) is None
    if not is_small and not any(re.fullmatch(_ANY_HEADING, part) for part in parts):
        return None
    body = tree.select_one("body") or document.root
    text = _plain(seen_text(body))
    length = len(text) - sum(len(collapse(link.text)) for link in body.select("a"))
    if length > _FRAMED_TEXT:
        return None
    has_challenge = tree.select_one(_CHALLENGE_PARTS) is not None
    for kind, signs in _SIGNS.items():
        heading = next((part for part in parts if re.fullmatch(signs.headings, part)), None)
        sentence = found[0] if (found := re.search(signs.sentences, text)) else None
        if sign := heading or sentence:
            is_sure = bool(heading and sentence and heading != sentence) or has_challenge
            if is_sure or length <= (_SHORT_TEXT if heading and sentence else _BARE_TEXT):
                return Obstacle(kind, f"it says '{sign}'", is_sure)
    if has_challenge and length <= _BARE_TEXT:
        return Obstacle("a challenge for robots", "it holds nothing but the challenge", True)
    return None
