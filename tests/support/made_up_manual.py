"""The pages of a made-up manual, whose frame has no telling names, so that only its other pages give it away."""

import random

_WORDS = "tide pier gauge water chart boat shed river storm sand ferry harbour reading level bolt wave".split()  # noqa: SIM905
FRAME_WORDS = ("Tide Tools", "Download", "volunteers")


def prose(number):
    chance = random.Random(number)
    return " ".join(f"The {' '.join(chance.choices(_WORDS, k=11))}." for _ in range(3))


def manual_page(number, links=""):
    return f"""<title>Gauge {number}</title><div id=a><b>Tide Tools</b> <a href=/0.html>Download</a></div>
    <div id=b><h1>Gauge {number}</h1><p>{prose(number)} {links}</p><pre>tide read {number}</pre>
    <div class=part><h2>Parameters</h2><p>None.</p></div>
    <div class=part><h2>Tide</h2><p>Part of the tide suite</p></div>
    </div><p>This manual is kept by the volunteers of the boat shed, who meet on the first Saturday.</p>"""
