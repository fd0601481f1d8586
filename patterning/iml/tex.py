"""A page's TeX, made safe for each place where it is written."""

import re

from patterning.iml.meaning.delimiters import is_balanced
from patterning.iml.meaning.symbols import ACCENTS_ABOVE, ACCENTS_BELOW, FONTS, FUNCTIONS, SYMBOLS

_COMMANDS = (
    FUNCTIONS
    | {name[1:] for table in (SYMBOLS, ACCENTS_ABOVE, ACCENTS_BELOW, FONTS) for name in table.values()}
    | frozenset(
        """frac dfrac tfrac cfrac binom dbinom tbinom over atop choose sqrt left right middle big Big bigg Bigg
        bigl Bigl biggl Biggl bigr Bigr biggr Biggr bigm begin end text textrm textbf textit texttt textsf
        textnormal mbox mathrm mathit mathscr mathnormal mathop mathbin mathrel mathord mathopen mathclose
        operatorname rm bf it cal pmb displaystyle textstyle scriptstyle scriptscriptstyle limits nolimits quad
        qquad hspace phantom vphantom hphantom smash overset underset stackrel substack boxed widehat widetilde
        overrightarrow xrightarrow xleftarrow mathring to gets le ge ne lt gt land lor lnot iff implies
        impliedby not mod bmod pmod dots dotsc dotsb cdotp colon prime ast vert Vert lvert rvert lVert rVert
        lbrace rbrace lbrack rbrack varnothing varkappa imath jmath hslash bot Box blacksquare diamondsuit
        triangleleft triangleright asymp bowtie smile frown uplus sqcap sqsubseteq sqsupseteq biguplus nleq ngeq
        nsubseteq supsetneq leqq geqq Uparrow Downarrow nearrow searrow swarrow nwarrow leadsto
        longleftrightarrow rightleftarrows twoheadrightarrow complement intercal ltimes rtimes smallsetminus wr
        hline nonumber notag tag""".split()  # noqa: SIM905
    )
)
_SIGNS = frozenset(" ,;:!\\{}|%#&$_")
_ENVIRONMENTS = frozenset(
    """aligned alignedat gathered split cases array subarray matrix smallmatrix pmatrix bmatrix Bmatrix vmatrix
    Vmatrix""".split()  # noqa: SIM905
)
# These start a display of their own, so inside one they need their inner forms.
_INNER_FORMS = {"align": "aligned", "eqnarray": "aligned", "alignat": "alignedat", "gather": "gathered"}
_INNER_FORMS |= {"multline": "gathered", "equation": "gathered"}
_ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([^{}*]*)\*?\}")
_INNER_DOLLARS = re.compile(r"(?<!\\)\$((?:[^$\\]|\\.)*)\$")


def for_markdown(tex: str, in_table: bool) -> str:
    """The same formula, with nothing that ends it early, or that a reader with no maths takes for a tag or a link."""
    tex = _INNER_DOLLARS.sub(r"\\(\1\\)", tex)
    tex = re.sub(r"\\.|[$`]", lambda found: {"$": r"\$", "`": "'", "\\`": r"\grave "}.get(found[0], found[0]), tex)
    tex = re.sub(r"<(?=[A-Za-z/!?])|\](?=[(:])|\[(?=\^)", r"\g<0> ", tex)
    if in_table:
        tex = re.sub(r"\\.|\|", lambda found: {"|": r"\vert ", r"\|": r"\Vert "}.get(found[0], found[0]), tex)
    return tex.strip()


def for_pandoc(tex: str) -> str | None:
    """The formula as LaTeX can run it inside a document. None if it has a command that is not known as mathematics.

    Pandoc hands TeX on as it is, and other commands can read files.
    """
    tex = _ENVIRONMENT.sub(lambda found: f"\\{found[1]}{{{_INNER_FORMS.get(found[2], found[2])}}}", tex)
    tex = re.sub(r"\\label\{[^{}]*\}", "", tex)
    tex = re.sub(r"\\([lg]t)(?![A-Za-z])|<", lambda found: ">" if found[1] == "gt" else "< ", tex)
    tokens = re.findall(r"\\[A-Za-z]+|\\.|\^\^|[%#$]", _INNER_DOLLARS.sub(r"\1", tex))
    if not is_balanced(tex) or any(not _is_known(token) for token in tokens):
        return None
    environments = [name for _, name in _ENVIRONMENT.findall(tex)]
    is_each_named = len(environments) == sum(token in (r"\begin", r"\end") for token in tokens)
    return tex.strip() if is_each_named and _ENVIRONMENTS.issuperset(environments) else None


def _is_known(token: str) -> bool:
    return token.startswith("\\") and (token[1:] in _COMMANDS or token[1:] in _SIGNS)
