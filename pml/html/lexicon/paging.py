"""How a list leads to its next page."""

import re

PAGERS = ":is([class*=pagina i], [class*=pager i], [class*=paging i], [class*=pagenav i], [aria-label*=pagina i])"
_NEXT = re.compile(
    r"(?i)\W*(?:(?:go to )?next(?: page| \d+| results| posts| entries)?|older(?: page| posts| entries)?"
    r"|(?:load|show) more(?: \w+)?|weiter|nächste(?: seite)?|(?:page )?suivante?|(?:página )?siguiente"
    r"|próxim[ao](?: página)?|seguinte|(?:pagina )?successiv[ao]|avanti|volgende(?: pagina)?|następna(?: strona)?|další"
    r"|nästa(?: sida)?|(?:næste|neste)(?: side)?|sonraki|далее|следующая|впер[её]д|下一?[页頁]|次へ|次のページ|다음)\W*"
)


def says_next(text: str) -> bool:
    """Whether a link's words say that it leads to the next page. An arrow alone does not."""
    return _NEXT.fullmatch(text) is not None
