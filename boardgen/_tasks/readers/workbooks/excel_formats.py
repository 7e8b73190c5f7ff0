"""Stored numbers, dates and times as a spreadsheet shows them."""

import datetime
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import takewhile

from boardgen._common.locales import find_locale
from boardgen._common.wording import Wording

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|(?i:general|am/pm|e[+-]|y+|m+|d+|h+|s+)|.', re.DOTALL)
_DIGITS = re.compile(r"([#0?,]*)(?:\.([#0?]*))?(?:[eE][+-](0+))?")
_FRACTION = re.compile(r"([#0?]+ +)?[#0?]+/(?:([#?]{1,5})|([1-9][0-9]{0,5}))")
_ROUNDING = Context(prec=700, rounding=ROUND_HALF_UP)
#: These stand for the short date of whichever country opens the file.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm", "General")


def _sections(code: str) -> list[list[str]]:
    """The formats for positive numbers, negative numbers and zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": "", "[": ""}.get(token[0], token)


def _fraction(size: Decimal, mixed: bool, marks: str | None, fixed: str | None) -> str:
    whole = int(size) if mixed else 0
    if fixed:
        above, below = int((size - whole) * int(fixed) + Decimal("0.5")), int(fixed)
    else:
        above, below = (
            Fraction(size - whole).limit_denominator(10 ** len(marks or "?") - 1).as_integer_ratio()
        )
    if above == 0 or (mixed and above == below):
        return str(whole + above // below)
    return f"{whole} {above}/{below}" if whole else f"{above}/{below}"


def _digits(size: Decimal, pattern: str, wording: Wording) -> str | None:
    point = wording("language.decimal")
    if pattern.lower() == "general":
        # Excel shows about ten digits of a fraction, which hides binary noise such as 0.30000000000000004.
        rounded = Context(prec=max(10, size.adjusted() + 3)).normalize(size)
        return f"{rounded:f}".replace(".", point)
    if fraction := _FRACTION.fullmatch(pattern):
        return _fraction(size, bool(fraction[1]), fraction[2], fraction[3])
    if not (match := _DIGITS.fullmatch(pattern)):
        return None
    before, after = match[1].rstrip(","), match[2] or ""
    if match[3]:
        mantissa, power = f"{float(size):.{len(after)}E}".split("E")
        return f"{mantissa.replace('.', point)}E{int(power):+0{len(match[3]) + 1}}"
    size = _ROUNDING.quantize(size.scaleb(3 * (len(before) - len(match[1]))), Decimal(1).scaleb(-len(after)))
    whole, _, decimals = f"{size:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if whole and "," in before:
        whole = f"{int(whole):,}".replace(",", wording("language.thousands"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return (whole + point + decimals if decimals else whole) or "0"


def _number_section(value: float, code: str) -> tuple[int, list[str]]:
    sections = _sections(code or "General")
    if "@" in sections[-1]:
        # The section for text serves a number only where there is no other.
        sections = sections[:-1] or [["General" if token == "@" else token for token in sections[0]]]
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    return index, sections[index]


def hides_number(value: float, code: str) -> bool:
    """Whether the format shows nothing for the number, as `;;;` does."""
    return not re.search(r"\[[<>=]", code) and not any(map(_literal, _number_section(value, code)[1]))


def text_pieces(code: str) -> list[str | None]:
    """What the format shows for a text, with None for the text itself. Empty if it hides the text."""
    sections = _sections(code)
    if len(sections) < 4 and "@" not in sections[-1]:
        return [None]
    return [None if token == "@" else _literal(token) for token in sections[-1] if _literal(token)]


def shown_number(value: float, code: str, wording: Wording) -> str | None:
    """The number as its format code shows it, or None for a code that is not supported."""
    if not math.isfinite(value):
        return str(value)
    if re.search(r"\[[<>=]", code):
        return None
    index, tokens = _number_section(value, code)
    places = [at for at, token in enumerate(tokens) if token.lower() in ("general", *"#?0123456789.,")]
    # An accountant's zero is a dash, and the question marks after it only keep room.
    is_dash = index == 2 and all(tokens[at] == "?" for at in places)
    if is_dash or not places:
        literal = "".join(_literal(token) for token in tokens if token != "?")
        is_plain = all(len(token) > 1 or not token.isalpha() for token in tokens)
        return (" ".join(literal.split()) or None) if is_dash or is_plain else None
    first, last = places[0], places[-1] + 1
    size = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    digits = _digits(size, "".join(tokens[first:last]).replace("\\ ", " ").replace('" "', " "), wording)
    if digits is None:
        return None
    sign = "-" if value < 0 and index == 0 and re.search("[1-9]", digits) else ""
    return sign + "".join([*map(_literal, tokens[:first]), digits, *map(_literal, tokens[last:])]).strip()


def is_weekday(code: str) -> bool:
    units = [token.lower() for token in _sections(code)[0] if re.fullmatch("(?i)[ymdhs]+", token)]
    return bool(units) and all(unit.startswith("ddd") for unit in units)


def _calendar_name(moment: datetime.datetime, pattern: str, wording: Wording) -> str:
    from babel.dates import format_date

    return format_date(moment, pattern, find_locale(wording("language.code")) or "en")


def _second_places(keys: list[str]) -> tuple[int, int]:
    """Where the point after the seconds stands, and how many digits follow it."""
    for at, key in enumerate(keys):
        if key.strip("[]") in ("s", "ss") and keys[at + 1 : at + 3] == [".", "0"]:
            return at + 1, len(list(takewhile("0".__eq__, keys[at + 2 :])))
    return 0, 0


def shown_moment(
    value: datetime.date | datetime.time | datetime.timedelta, code: str, wording: Wording
) -> str:
    start = datetime.datetime(1900, 1, 1)
    if isinstance(value, datetime.timedelta):
        moment = start + value
    elif isinstance(value, datetime.time):
        moment = datetime.datetime.combine(start, value)
    else:
        moment = datetime.datetime(*value.timetuple()[:6], getattr(value, "microsecond", 0))
    # openpyxl has Excel's own format for a stopwatch without its colon.
    code = "mm:ss.0" if code == "mmss.0" else code
    if code in _LOCAL_DATES:
        code = wording("task_sheet.date") + (" h:mm" if "h" in code else "")
    tokens = _sections(code)[0]
    keys = [token.lower() for token in tokens]
    point, places = _second_places(keys)
    if moment.microsecond and moment.year < datetime.MAXYEAR:
        step = 10 ** max(0, 6 - places)
        moment += datetime.timedelta(microseconds=step // 2 - (moment.microsecond + step // 2) % step)
    seconds = int((moment - start).total_seconds())
    hour = (moment.hour % 12 or 12) if "am/pm" in keys else moment.hour
    months = wording.raw("task_sheet.months")
    numbers = {"d": moment.day, "h": hour, "s": moment.second}
    elapsed = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}
    units = [(at, key.strip("[]")[0]) for at, key in enumerate(keys) if re.fullmatch(r"\[?[ymdhs]+\]?", key)]
    shown = [_literal(token) for token in tokens]
    for order, (at, unit) in enumerate(units):
        length = len(keys[at].strip("[]"))
        # An m means minutes after hours or before seconds, and otherwise the month.
        minutes = (order and units[order - 1][1] == "h") or "s" in dict(units[order + 1 : order + 2]).values()
        if keys[at].startswith("["):
            shown[at] = str(elapsed.get(unit, "")).zfill(length)
        elif unit == "y":
            shown[at] = str(moment.year)[-2 if length < 3 else 0 :]
        elif length > 2 and unit == "d":
            shown[at] = _calendar_name(moment, "ccc" if length == 3 else "cccc", wording)
        elif length == 4 and unit == "m":
            # Beside a day's number, many languages inflect the month.
            shown[at] = _calendar_name(moment, "MMMM" if {"d", "dd"} & {*keys} else "LLLL", wording)
        elif length > 2:
            shown[at] = months[(moment.month - 1) % len(months)] if unit == "m" and months else ""
        else:
            shown[at] = f"{numbers.get(unit, moment.minute if minutes else moment.month):0{length}}"
    if places:
        digits = f"{moment.microsecond:06}".ljust(places, "0")[:places]
        shown[point : point + places + 1] = [wording("language.decimal"), *digits]
    if "am/pm" in keys:
        shown[keys.index("am/pm")] = "AM" if moment.hour < 12 else "PM"
    return "".join(shown).strip(" ,")
