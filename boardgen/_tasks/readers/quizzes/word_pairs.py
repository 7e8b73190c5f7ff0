"""Lines such as `frog - żaba`, told apart from sums and from sentences that hold a dash."""

import re
from collections.abc import Sequence

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.maths_markup import FORMULA
from boardgen._tasks.readers.headers import Vocabulary
from boardgen._tasks.readers.inline_markup import held_formulas
from boardgen._tasks.readers.quizzes.quizlet import TIGHT_COMMA, with_whole_answers
from boardgen._tasks.readers.table import Row, SheetCell
from boardgen._tasks.readers.written_tasks import WrittenTask, left_out, written_tasks
from boardgen._tasks.readings import Readings, refuse_all
from boardgen._tasks.task_list import TaskList

#: Each separator as a user would give it, with the ways in which it is typed. The least ambiguous come first.
_MARKS = {
    **{mark: re.compile(re.escape(mark)) for mark in ("::", "=>", "->", "→", ";;", "||", "##", " | ")},
    " = ": re.compile(r"(?<![<>!=])=(?![=>])"),
    " - ": re.compile(r"(?<=\s)(?:--?|[–—])(?=\s)"),
    ": ": re.compile(r":(?=\s)"),
}
_LOOSE_DASH = re.compile(r"(?<=\s)[-–—]|[-–—](?=\s)|[–—]")
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve twenty hundred",
    "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć dwanaście dwadzieścia sto",
    "nolla yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän kymmenen sata",
)
_GOES_ON = re.compile(r"(?i)(?:then|and|but|or|now|potem|a|i|ale|sitten|ja|mutta) \w")
_BLANK = re.compile(r"[□☐▢_…]|\.\.\.|(?<!\w)(?<!\w )\?")
_OPERAND = re.compile(r"[-−(]*+(?:[^\W\d]?[\d½¼¾□☐_?π√$€£].*|[^\W\d][²³]?\)?[?.]?)")
_WORKED = re.compile(r"[-−(]*+\d[\d\s.,()]*+(?:[-+−–×x*·÷:/][\d\s.,()]++)++")
_RESULT = re.compile(r"[-−]?\d[\d\s.,/]*+")
_SURE_SHARE = 0.7


def _sides(text: str, mark: str) -> list[str]:
    text, with_formulas = held_formulas(text)
    sides = _MARKS[mark].split(text) if mark in _MARKS else text.split(mark)
    if len(sides) == 1 and mark == " - ":
        sides = _LOOSE_DASH.split(text)
    if mark == "," and len(tight := TIGHT_COMMA.split(text)) == 2:
        sides = tight
    return [with_formulas(side.strip()) for side in sides]


def is_sum(left: str, right: str) -> bool:
    """Whether a sign between the two is an operator: `12 - 5`, `What is x - 3?`, `5 cm - 2 cm`."""
    if not left or not right:
        return True
    left, right = FORMULA.sub("0", left), FORMULA.sub("0", right)
    last, first = left.split()[-1], right.split()[0]
    if left.endswith("?") and len(last) > 1:
        return False
    if any({last.lower(), first.lower().rstrip("?.")} <= set(words.split()) for words in _NUMBER_WORDS):
        return True
    if first.isalpha() and last.isalpha() and len(left + right) > 6 and "=" not in right and "?" not in right:
        return False
    wordless = not re.search(r"[^\W\d]{3}", left + " " + right) and re.search(r"\d", left + right)
    return bool(
        wordless or (_OPERAND.fullmatch(first) and (_OPERAND.fullmatch(last) or re.search(r"\d", left)))
    )


def _is_pair(left: str, right: str, mark: str) -> bool:
    if mark == " = " and _WORKED.fullmatch(left) and _RESULT.fullmatch(right):
        return True
    if is_sum(left, right) or _BLANK.match(right):
        return False
    if mark not in (" - ", ": ", " = ") or (left.endswith("?") and not right.endswith("?")):
        return True
    if mark == " = " and re.search(r"[+×*·÷]| [-−–] ", left):
        return False
    if right[-1] in ".!?" and left[-1] not in ".!?":
        return False
    goes_on = _GOES_ON.match(right) and left[0].isupper()
    return not goes_on and (len(left.split()) <= 4 or left[-1] in ".!?")


def pair_mark(texts: Sequence[str]) -> str:
    """The mark that surely parts tasks from answers, if any. `shown_answers` asks about the doubtful ones."""
    for mark in _MARKS:
        split = [_sides(text, mark) for text in texts]
        held = [sides for sides in split if len(sides) > 1]
        titled = len(split[0]) == 1 if split else False
        pairs = [sides for sides in held if _is_pair(sides[0], sides[1], mark)]
        if len(held) < 2 or len(held) < _SURE_SHARE * (len(texts) - titled):
            continue
        sums = [sides for sides in held if is_sum(*sides[:2]) and not _is_pair(sides[0], sides[1], mark)]
        # In `Spell: frog`, `Spell: duck` the first part is an instruction.
        varied = len({sides[0] for sides in held}) > len(held) * (0.8 if mark == ": " else 0.5)
        is_chained = sum(len(sides) > 2 for sides in held) > len(held) / 2
        if (
            len(pairs) >= _SURE_SHARE * len(held)
            and varied
            and not is_chained
            and not (sums and mark == " = ")
        ):
            return mark
    return ""


def quizlet_cards(text: str) -> tuple[list[str], str] | None:
    """Quizlet can put all cards on one line, with semicolons between them. Gives the cards and their mark."""
    cards = text.strip().removesuffix(";").split(";")
    if "\n" in text.strip() or len(cards) < 2:
        return None
    for mark in ("\t", *_MARKS, ","):
        split = (_sides(card, mark) for card in cards)
        if mark == "\t" and all(card.count(mark) == 1 for card in cards):
            return cards, mark
        if all(len(sides) == 2 and not is_sum(*sides) for sides in split) and (
            mark != "," or all(len(TIGHT_COMMA.findall(card)) == 1 for card in cards)
        ):
            return cards, mark
    return None


def read_pairs(
    name: str, lines: Sequence[WrittenTask], mark: str, words: Vocabulary, readings: Readings, given: bool
) -> TaskList:
    """`given` says that the user chose the mark."""
    split = [(line, _sides(line.text, mark)) for line in lines]
    unused = []
    if len(split) > 2 and len(split[0][1]) == 1 and not given:
        unused.append(split.pop(0)[0].text)
    named = words.roles(Row(1, dict(enumerate(map(SheetCell, split[0][1]))))) if len(split) > 1 else {}
    roles = [named[column] for column in sorted(named)]
    if roles in (["task", "answer"], ["answer", "task"]):
        unused.append(split[0][0].text)
        split = [(line, sides[::-1] if roles[0] == "answer" else sides) for line, sides in split[1:]]
    warnings = [] if given else [Message("texts.split_pairs", mark=mark.strip()).at(name)]
    warnings += left_out(name, unused)
    written, faults = [], []
    for line, sides in split:
        is_operator = mark.strip() in ("-", "–", "−") or (mark == ": " and not given)
        if len(sides) == 1 or (is_operator and len(sides) == 2 and sides[1] and is_sum(*sides)):
            written.append(line)
        elif len(sides) > 2:
            first, second = shorten(sides[0]), shorten(mark.join(sides[:-1]))
            twice = Message("texts.mark_twice", mark=mark.strip(), first=first, second=second)
            faults.append(twice.at(line.place))
        else:
            written.append(WrittenTask(line.place, sides[0], sides[1]))
    refuse_all(faults)
    written = with_whole_answers(written, readings)
    whole = (one for one in written if not one.answer)
    warnings += [Message("texts.not_a_pair", text=shorten(one.text)).at(one.place) for one in whole]
    return written_tasks(name, written, warnings, Message("texts.pairs"))
