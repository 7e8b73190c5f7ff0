"""Markup within a line of HTML or Markdown, as plain text that keeps its meaning."""

import html
import re
from html.entities import html5

UNDERLINE, STRIKE = "\u0332", "\u0336"
ENTITY = re.compile(r"&(?:#[0-9]{2,7}|#[xX][0-9a-fA-F]{2,6}|[A-Za-z][A-Za-z0-9]{1,30});")
MEDIA = re.compile(r"(?i)\[sound:[^\[\]]*+\]|<(?:img|audio|video)\b[^<>]*+>|!\[[^\[\]]*+\]\([^()]*+\)")
_RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_BLOCKS = "br|div|p|li|tr|hr|ul|ol|table|h[1-6]"
_TAG = re.compile(
    rf"(?i)<(/?)({_BLOCKS}|a|b|i|u|s|em|strong|span|font|sub|sup|del|ins|strike|mark|code|pre|small|big|center"
    r"|td|th|tbody|thead|ruby|rb|rt|audio|video|source|style|script)(\s[^<>=]*+=[^<>]*+|\s*+/?)>"
)
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3})(?![\s*_])([^*_]++)(?<![\s\\])\1(?![\w*])")
_BOLD_LETTERS = re.compile(r"\*\*(?![\s*])((?:[^\W\d]|[ '-])++)(?<! )\*\*")


def lined(text: str, line: str) -> str:
    """An underlined run of spaces is a gap to fill in."""
    if text.isspace():
        return "_" * len(text) if line == UNDERLINE and len(text) > 2 else text
    return "".join(letter if letter.isspace() else letter + line for letter in text)


def _shifted(text: str, letters: dict[str, str], sign: str) -> str:
    core = text.strip()
    if all(letter in letters for letter in core):
        return "".join(letters.get(letter, letter) for letter in text)
    return text.replace(core, sign + (core if len(core) == 1 else f"({core})"))


def raised(text: str) -> str:
    ending = text.strip() in ("st", "nd", "rd", "th", "er", "re", "e", "ème", "°", "º", "ª")
    return text if ending else _shifted(text, _RAISED, "^")


def lowered(text: str) -> str:
    return _shifted(text, _LOWERED, "_")


def is_entity(text: str) -> bool:
    return text[1] == "#" or text[1:] in html5 or (text.isupper() and text[1:].lower() in html5)


def _sign(entity: str) -> str:
    """The character for an HTML entity, which may have been put in capitals with its text."""
    return html.unescape(entity if entity[1:] in html5 else entity.lower())


def without_entities(text: str) -> str:
    return ENTITY.sub(lambda found: _sign(found[0]) if is_entity(found[0]) else found[0], text)


def from_html(text: str) -> str:
    """Only tags that HTML has are taken out, so `x<y and y>z` stays."""
    parts = _TAG.split(MEDIA.sub("", text))
    shown: list[str] = []
    inside: set[str] = set()
    for at in range(0, len(parts), 4):
        piece = "" if inside & {"style", "script"} else without_entities(parts[at])
        piece = raised(piece) if "sup" in inside else lowered(piece) if "sub" in inside else piece
        piece = lined(piece, UNDERLINE) if inside & {"u", "ins", "underlined span"} else piece
        piece = lined(piece, STRIKE) if inside & {"s", "del", "strike"} else piece
        shown.append(f"({piece})" if piece and "rt" in inside else piece)
        if at + 1 < len(parts):
            closing, tag = parts[at + 1], parts[at + 2].lower()
            if tag == "span" and (closing or "underline" in parts[at + 3]):
                tag = "underlined span"
            (inside.discard if closing else inside.add)(tag)
            shown.append("\n" if re.fullmatch(_BLOCKS, tag) else " " if tag in ("td", "th") else "")
    lines = (" ".join(line.split()) for line in "".join(shown).split("\n"))
    return "\n".join(filter(None, lines))


def _unmarked(text: str) -> str:
    text = re.sub(r"\[([^\[\]]++)\]\((?:https?:|#|\.?/)[^()]*+\)", r"\1", text)
    text = re.sub(r"~~([^~]++)~~", lambda found: lined(found[1], STRIKE), text)
    text = re.sub(r"(?<![\w*)])\*\*(?![\s*])((?:[^*]|\*(?!\*))++)(?<!\s)\*\*(?!\d)", r"\1", text)
    text = _EMPHASIS.sub(r"\2", _BOLD_LETTERS.sub(r"\1", text))
    return re.sub(r"\\([*_#|.`~+<>-])", r"\1", text)


def from_markdown(text: str) -> str:
    """Stars with spaces round them or between digits are times signs, and code stays as typed."""
    codes = re.findall(r"`([^`]++)`", text)[::-1]
    shown = _unmarked(re.sub(r"`[^`]++`", "\0", text))
    tagged = re.search(r"</\w|<br|&\w+;|&#", shown) or MEDIA.search(shown)
    return re.sub("\0", lambda _: codes.pop() if codes else "", from_html(shown) if tagged else shown)
