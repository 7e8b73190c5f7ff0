"""Markup within a line of HTML or Markdown, as plain text that keeps its meaning."""

import html
import re
from collections.abc import Callable
from html.entities import html5

from boardgen._tasks.maths_markup import FORMULA, stored_formula

UNDERLINE, STRIKE = "\u0332", "\u0336"
ENTITY = re.compile(r"&(?:#[0-9]{2,7}|#[xX][0-9a-fA-F]{2,6}|[A-Za-z][A-Za-z0-9]{1,30});")
#: Noncharacters that mark hidden text and a picture's place, until `unseen_parts` has asked about them.
HIDDEN_START, HIDDEN_END, PICTURE = "\ufdd0", "\ufdd1", "\ufdd2"
SOUND = re.compile(r"(?i)\[sound:[^\[\]]*+\]|<(?:audio|video)\b[^<>]*+>")
COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)|<!\[(?:end)?if[^<>]*+>|<\?xml[^<>]*+>")
_IMAGE = re.compile(r"(?i)<img\b[^<>]*+>|!\[[^\[\]]*+\]\([^()]*+\)")
#: A private plane, whose characters stand for formulas while markup is read.
_FIRST_HELD = 0x100000
_HELD = re.compile(f"([\U00100000-\U0010fffd])[{UNDERLINE}{STRIKE}]*+")
_RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
_BLOCKS = "br|div|p|li|tr|hr|ul|ol|dl|dt|dd|table|blockquote|section|article|figure|figcaption|caption|h[1-6]"
_TAG = re.compile(
    rf"(?i)<(/?)({_BLOCKS}|a|b|i|u|s|em|strong|span|font|sub|sup|del|ins|strike|mark|code|pre|small|big|center"
    r"|td|th|tbody|thead|tfoot|col|colgroup|ruby|rb|rp|rt|audio|video|source|track|style|script|details|summary"
    r"|html|head|body|meta|link|title|xml|abbr|cite|kbd|samp|var|tt|dfn|bdi|bdo|wbr|nobr|label|time|nolink"
    r"|[a-z][a-z0-9]*+:[a-z]\w*+)(\s[^<>=]*+=[^<>]*+|\s++(?:hidden|open)\s*+|\s*+/?)>"
)
_UNCLOSED = {"br", "hr", "col", "meta", "link", "source", "track", "wbr"}
_UNSHOWN = {"style", "script", "head", "title", "xml", "rp", "summary"}
_WHITE = r"(?:white|#fff(?:fff)?|rgba?\(\s*+255\s*+,\s*+255\s*+,\s*+255[^()]*+\)|transparent)(?!\w)"
_INVISIBLE = re.compile(
    r"(?i)display\s*+:\s*+none|visibility\s*+:\s*+hidden|mso-hide\s*+:\s*+all|\shidden(?=[\s=]|$)"
    r"|(?:font-size|opacity)\s*+:\s*+0(?![.\d]*[1-9])"
)
_WHITE_TEXT = re.compile(rf"(?i)(?<![\w-])color\s*+[:=][\s\"']*+{_WHITE}")
_BACKGROUND = re.compile(rf"(?i)(?:background(?:-color)?|bgcolor)\s*+[:=][\s\"']*+(?!{_WHITE})")
_STYLES = {
    "u": re.compile("underline"),
    "s": re.compile("line-through"),
    "sup": re.compile(r"vertical-align\s*+:\s*+super"),
    "sub": re.compile(r"vertical-align\s*+:\s*+sub"),
    "hidden": _INVISIBLE,
    "white": _WHITE_TEXT,
    "shaded": _BACKGROUND,
}
_DEEPEST = 100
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


def held_formulas(text: str, keep: Callable[[str], str] = str) -> tuple[str, Callable[[str], str]]:
    """The text with one character for each formula, and a function that puts them back as `keep` has them."""
    formulas: list[str] = []

    def hold(found: re.Match[str]) -> str:
        formulas.append(keep(found[0]))
        return chr(_FIRST_HELD + len(formulas) - 1)

    def formula(found: re.Match[str]) -> str:
        at = ord(found[1]) - _FIRST_HELD
        return formulas[at] if at < len(formulas) else found[0]

    return FORMULA.sub(hold, text), lambda shown: _HELD.sub(formula, shown)


def with_anki_formulas(text: str) -> str:
    def stored(found: re.Match[str]) -> str:
        latex = found[found.lastindex or 0]
        return latex if FORMULA.search(latex) else stored_formula(latex)

    tags = r"(?is)\[latex\](.*?)\[/latex\]|<anki-mathjax[^<>]*+>(.*?)</anki-mathjax>|\[\$\$?\](.+?)\[/\$\$?\]"
    return re.sub(tags, stored, text)


def _formula_in_html(formula: str) -> str:
    """An editor puts its line breaks and entities inside a formula too."""
    return without_entities(re.sub(r"(?i)<br ?/?>|</?(?:div|p|span)(?: [^<>]*+)?>|&nbsp;", " ", formula))


def _styled(text: str, inside: set[str]) -> str:
    piece = "" if inside & _UNSHOWN else without_entities(text)
    piece = raised(piece) if "sup" in inside else lowered(piece) if "sub" in inside else piece
    if piece.strip() and (inside & {"hidden", "details"} or ("white" in inside and "shaded" not in inside)):
        return HIDDEN_START + " ".join(piece.split("\n")) + HIDDEN_END
    piece = lined(piece, UNDERLINE) if inside & {"u", "ins"} else piece
    piece = lined(piece, STRIKE) if inside & {"s", "del", "strike"} else piece
    return f"({piece})" if piece and "rt" in inside else piece


def from_html(text: str) -> str:
    """Only tags that HTML and Office have are taken out, so `x<y and y>z` stays."""
    text, with_formulas = held_formulas(_IMAGE.sub(PICTURE, COMMENT.sub("", text)), _formula_in_html)
    parts = _TAG.split(SOUND.sub("", text))
    shown: list[str] = []
    opened: list[tuple[str, set[str]]] = []
    for at in range(0, len(parts), 4):
        inside = opened[-1][1] if opened else set()
        shown.append(_styled(parts[at], inside))
        if at + 1 < len(parts):
            closing, tag, attributes = parts[at + 1], parts[at + 2].lower(), parts[at + 3]
            if closing:
                starts = [depth for depth, (name, _) in enumerate(opened) if name == tag]
                del opened[starts[-1] if starts else len(opened) :]
            elif tag not in _UNCLOSED and not attributes.endswith("/") and len(opened) < _DEEPEST:
                styles = {style for style, sign in _STYLES.items() if sign.search(attributes)}
                # A colour of its own overrides the white round it.
                outer = inside - {"white"} if re.search(r"(?i)(?<![\w-])color\b", attributes) else inside
                opened.append((tag, {*outer, tag, *styles}))
            shown.append("\n" if re.fullmatch(_BLOCKS, tag) else " " if tag in ("td", "th") else "")
    lines = (" ".join(line.split()) for line in "".join(shown).split("\n"))
    return with_formulas("\n".join(filter(None, lines)))


def _unmarked(text: str) -> str:
    text = re.sub(r"\[([^\[\]]++)\]\((?:https?:|#|\.?/)[^()]*+\)", r"\1", text)
    text = re.sub(r"~~([^~]++)~~", lambda found: lined(found[1], STRIKE), text)
    text = re.sub(r"(?<![\w*)])\*\*(?![\s*])((?:[^*]|\*(?!\*))++)(?<!\s)\*\*(?!\d)", r"\1", text)
    text = _EMPHASIS.sub(r"\2", _BOLD_LETTERS.sub(r"\1", text))
    return re.sub(r"\\([*_#|.`~+<>-])", r"\1", text)


def from_markdown(text: str) -> str:
    """Stars with spaces round them or between digits are times signs, and code stays as typed."""
    codes = re.findall(r"`([^`]++)`", text)[::-1]
    held, with_formulas = held_formulas(re.sub(r"`[^`]++`", "\0", text))
    shown = _unmarked(_IMAGE.sub(PICTURE, held))
    tagged = re.search(r"</\w|<br|<!--|&\w+;|&#", shown) or SOUND.search(shown)
    shown = with_formulas(from_html(shown) if tagged else shown)
    return re.sub("\0", lambda _: codes.pop() if codes else "", shown)
