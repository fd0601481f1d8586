"""Small random changes to a text, of the kinds that get past a parser's first checks."""

import html
import json
import re

_TOKEN = re.compile(r"\w+|\s+|.", re.S)
_VALUE = re.compile(r'(?<==")[^"]+|(?<=: )[\w./]+(?=[,}\n])')
_ODD = [*"()[]{}<>&*|?+\\/:,.'\"@$#%!=-^~\n\t\0é𝄞\ufffe٣²0", "", "-1", "1e999", "9" * 30, "(" * 200]
_ODD += ["null", "true", "[]", "{}", "&a ", "*a", "<<: ", "? ", "&#0;", "{99}", "text()", "@type", "id", ".."]


def mutated(seeds, random, other_values):
    tokens, others = (_TOKEN.findall(random.choice(seeds)) for _ in range(2))
    for _ in range(random.choice((1, 1, 1, 2, 2, 4))):
        words = [place for place, token in enumerate(tokens) if token.isalnum()]
        start, source = random.randrange(len(tokens) + 1), random.randrange(len(others))
        match random.randrange(9):
            case 0 if words:
                tokens[random.choice(words)] = random.choice([token for token in others if token.isalnum()] + _ODD)
            case 1:
                tokens[start : start + random.randrange(2)] = [random.choice(_ODD)]
            case 2:
                tokens[start : start + random.randrange(4)] = others[source : source + random.randrange(12)]
            case 3:
                lines = "".join(tokens).splitlines(keepends=True) or [""]
                lines[random.randrange(len(lines))] = random.choice(lines) * random.randrange(3)
                tokens = _TOKEN.findall("".join(lines))
            case 4:
                del tokens[start : start + random.randrange(1, 8)]
            case _ if values := list(_VALUE.finditer(text := "".join(tokens))):
                # Damage inside one value keeps the file well-formed, so it gets past the first reader.
                value = random.choice(values)
                new = random.choice(
                    [mutated([value[0]], random, other_values), random.choice(values)[0], random.choice(other_values)]
                )
                new = html.escape(new, quote=False) if text[0] == "<" else json.dumps(new)
                tokens = _TOKEN.findall(text[: value.start()] + new + text[value.end() :])
    return "".join(tokens)
