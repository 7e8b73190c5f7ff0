"""Moodle's GIFT format: questions parted by empty lines, with their answers in braces."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.maths_markup import FORMULA
from boardgen._tasks.readers.inline_markup import SOUND, from_html, from_markdown
from boardgen._tasks.readers.quizzes.moodle_keys import TRUE_OR_FALSE, right_choices
from boardgen._tasks.readers.table import refusal
from boardgen._tasks.readers.written_tasks import (
    GAP,
    LONGEST_LINE,
    WrittenTask,
    check_length,
    left_out,
    line_place,
    numbered_lines,
    or_fault,
    written_tasks,
)
from boardgen._tasks.task_list import TaskList

_ANSWERS = re.compile(
    r"(?m)(?<!\\)\{\s*+(?:[=~]|#\s*+[-=\d.]|(?:T|F|TRUE|FALSE)\s*+(?:#|\} *+$))|^::.{0,200}?::.*+\s*+"
)
#: Escaped signs are kept as lone surrogates, which no decoded text holds, until the question is taken apart.
_HIDDEN = {sign: chr(0xD800 + index) for index, sign in enumerate("~=#{}:\\n")}
_SHOWN = {ord(hidden): "\n" if sign == "n" else sign for sign, hidden in _HIDDEN.items()}
_FORMAT = re.compile(r"\s*+\[(html|moodle|plain|markdown)\]")
_TRUTH = {"T": True, "TRUE": True, "F": False, "FALSE": False}
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
#: Moodle's own export doubles every backslash, also those round a formula.
_MATHS = re.compile(rf"(\\\\[(\[].+?\\\\[)\]])|{FORMULA.pattern}")


def is_gift(text: str, name: str) -> bool:
    if name.lower().endswith((".gift", ".gift.txt")):
        return True
    if "{" not in text or name.lower().endswith((".csv", ".tsv")):
        return False
    # A list of tasks may hold a stray `{=`, so most lines must not be mere text.
    found = len(_ANSWERS.findall(text))
    loose = sum(bool(re.match(r"\s*+(?!//|\$CATEGORY)[^\s=~#}][^{]*+$", line)) for line in text.split("\n"))
    return found > 0 and loose <= 3 * found + text.count("\n\n")


def _escaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: _HIDDEN[found[1]], text)


def _hidden_formula(found: re.Match[str]) -> str:
    """Typed by hand, a formula may have bare braces and commands such as `\\neq`, which are not GIFT's."""
    formula = found[0]
    bare = re.sub(r"\\.", "", formula)
    is_money = formula[0] == "$" and re.search(r"\s[~=]\S|\{\s*+[~=#]", bare)
    if found[1] or is_money or bare.count("{") != bare.count("}"):
        return formula
    signs = "~=#:" if "{" in bare else "~=#:{}"
    formula = re.sub(rf"\\([{signs}]|\\(?=[a-zA-Z]))", r"\1", formula)
    return "".join(letter if letter == "n" else _HIDDEN.get(letter, letter) for letter in formula)


def _blocks(text: str, name: str) -> Iterator[tuple[int, str]]:
    hidden = "\n".join(
        _escaped(line if len(line) > LONGEST_LINE else _MATHS.sub(_hidden_formula, line))
        for _, line in numbered_lines(text, name)
    )
    lines = [
        (number, line.strip())
        for number, line in numbered_lines(hidden, name)
        if not line.lstrip().startswith(("//", "$CATEGORY:"))
    ]
    for filled, group in groupby(lines, lambda line: bool(line[1])):
        block = list(group)
        if all("{" in line and "}" in line for _, line in block):
            yield from block
        elif filled:
            yield block[0][0], " ".join(line for _, line in block)


def _plain(text: str, markup: str) -> str:
    if stated := _FORMAT.match(text):
        text, markup = text[stated.end() :], stated[1]
    text = text.translate(_SHOWN).strip()
    return text if markup == "plain" else from_markdown(text) if markup == "markdown" else from_html(text)


def _weighed(answers: str, place: Message) -> list[tuple[str, float, str]]:
    """Each answer's sign, share of the marks and text, without its feedback."""
    if not answers.startswith(("=", "~")):
        answers = "=" + answers
    weighed = []
    for sign, weight, text in re.findall(r"([=~])\s*+(?:%(-?\d++(?:[.,]\d++)?)%)?([^=~]*+)", answers):
        share = float(weight.replace(",", ".")) if weight else 100.0 * (sign == "=")
        weighed.append((sign, share, text.partition("#")[0].strip()))
    if not any(share > 0 for _, share, _ in weighed):
        raise refusal(place, Message("texts.no_right_choice"))
    return weighed


def _number(text: str) -> str:
    value, _, margin = (part.strip() for part in text.partition(":"))
    return f"{value} ± {margin}" if margin.strip("0.,") else value.replace("..", " … ")


def _answered(text: str, answers: str, markup: str, place: Message) -> Iterator[WrittenTask]:
    truth = _TRUTH.get(answers.partition("#")[0].strip().upper())
    if not answers:
        yield WrittenTask(place, text)
        return
    if truth is not None:
        yield WrittenTask(place, text, choices=TRUE_OR_FALSE, right=[0 if truth else 1])
        return
    weighed = _weighed(answers.removeprefix("#").strip(), place)
    best = max(share for _, share, _ in weighed)
    if answers.startswith("#"):
        yield WrittenTask(place, text, " / ".join(_number(one) for _, share, one in weighed if share == best))
    elif any(sign == "~" for sign, _, _ in weighed):
        right = right_choices([share for _, share, _ in weighed])
        # An unescaped `=` inside a choice would cut it in two, and make the rest of it the right one.
        if sum(sign == "=" for sign, _, _ in weighed) > 1:
            raise refusal(place, Message("texts.two_equals"))
        yield WrittenTask(place, text, choices=[_plain(one, markup) for _, _, one in weighed], right=right)
    elif all("->" in one for _, _, one in weighed):
        for left, _, match in (one.partition("->") for _, _, one in weighed):
            if asked := _plain(left, markup):
                yield WrittenTask(place, f"{text}\n{asked}", _plain(match, markup))
    else:
        yield WrittenTask(
            place, text, " / ".join(_plain(one, markup) for _, share, one in weighed if share == best)
        )


def read_gift(text: str, name: str) -> TaskList:
    warnings: list[Message] = []
    descriptions: list[str] = []

    def question(block: str, place: Message) -> Iterator[WrittenTask]:
        check_length(block, place)
        title, block = found.groups() if (found := re.match("::(.*?)::(.*)", block)) else ("", block)
        markup = stated[1] if (stated := _FORMAT.match(block)) else "moodle"
        if "{" not in block and "}" not in block:
            descriptions.append(_plain(block or title, markup))
            return
        if not (parts := re.fullmatch(r"([^{}]*+)\{([^{}]*+)\}([^{}]*+)", block)):
            raise refusal(place, Message("texts.braces"))
        before, answers, after = parts.groups()
        answers = answers.partition("####")[0].strip()
        after = re.sub(r"(?:^|\s)//.*", "", after)
        asked = _plain(before + GAP + after if _plain(after, markup) else before, markup)
        asked = asked or _plain(title, markup)
        if SOUND.search(block.translate(_SHOWN)):
            warnings.append(Message("texts.media").at(place))
        if "->" in answers and "~" not in answers:
            warnings.append(Message("texts.matching", text=shorten(asked)).at(place))
        yield from _answered(asked, answers, markup, place)

    def questions() -> Iterator[WrittenTask | Message]:
        for number, block in _blocks(text, name):
            yield from or_fault(question(block, line_place(name, number)))
        warnings.extend(left_out(name, descriptions))

    return replace(written_tasks(name, questions(), warnings, Message("texts.gift")), shuffles_choices=True)
