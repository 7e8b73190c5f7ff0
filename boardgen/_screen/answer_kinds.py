"""What kind of answer a task has, and what counts as right. The player only reads what was typed, and compares.

A right answer must never be marked wrong, so whatever is in doubt is left to a person.
"""

import re
import unicodedata
from dataclasses import dataclass, replace

from boardgen._drawing.pictures.coins import CURRENCIES, HUNDRED
from boardgen._screen import task_cues as cues
from boardgen._screen.written_numbers import NUMBER, Amount, Marks, amounts, tidied
from boardgen._tasks.decks.deck_words import OR_ELSE
from boardgen._tasks.task import Task

HALF_DAY = 12 * 60
#: Beyond these, a teacher's answer could as well be put in other words.
_MOST_WORDS, _MOST_LETTERS, _MOST_IDEOGRAPHS = 2, 30, 4
#: A unit is known by this many letters, since its ending may differ from that in the question.
_STEM = 3
#: The most words in an order such as "Write 1/2 with a denominator of 8".
_LONGEST_ORDER = 6
_TIME = re.compile(
    r"(?i)((?:klo|kl\.?|godz\.) )?([0-9]{1,2})([:.])([0-5][0-9])(?: ?(uhr|h|[ap]\.?m\.?))?(?:, [^\W\d].*)?"
)


@dataclass(frozen=True)
class Choices:
    """The task's own."""


@dataclass(frozen=True)
class OneOf:
    """Such as true or false."""

    options: tuple[str, ...]
    right: int


@dataclass(frozen=True)
class Number:
    accepted: tuple[Amount, ...]
    marks: Marks
    forms: tuple[str, ...] = ()
    #: The one right spelling, where the question sets the denominator.
    exactly: str | None = None
    #: The spelling that only repeats the question.
    retyped: str | None = None


@dataclass(frozen=True)
class Time:
    #: Since midnight, the printed one first.
    minutes: tuple[int, ...]
    separator: str


@dataclass(frozen=True)
class Words:
    accepted: tuple[str, ...]
    #: Whether the accents are the task, so that there is no "nearly".
    is_strict: bool = False
    #: Whether an article may be typed before it.
    is_bare: bool = False


Answer = Choices | OneOf | Number | Time | Words


def folded_word(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def unaccented(text: str) -> str:
    return folded_word(unicodedata.normalize("NFD", text.lower().replace("ł", "l")))


def _time(answer: str, question: str, is_clock: bool, marks: Marks) -> Time | None:
    found = _TIME.fullmatch(answer)
    if not found or int(found[2]) > 24:
        return None
    # Where a point is the decimal mark, the time that something takes may well be 3.30.
    cue = cues.CLOCK_READING if marks.decimal == "." else cues.TIME_OF_DAY
    is_timely = found[1] or cue.search(question)
    half = (found[5] or " ")[0].lower()
    if found[3] == "." and not (is_clock or is_timely or half in "uap"):
        return None
    printed = int(found[2]) * 60 + int(found[4])
    # After 12:30 am or 24:00, the day starts again.
    twins = [printed % HALF_DAY + turn * HALF_DAY for turn in range(3 if printed % HALF_DAY == 0 else 2)]
    if half in "ap":
        twins = [] if cues.WHOLE_DAY.search(question) else [twins[half == "p"]]
    elif cues.WHOLE_DAY.search(question):
        twins = []
    asked = {int(hour) * 60 + int(minute) for hour, minute in re.findall(r"(\d\d?)[:.](\d\d)", question)}
    return Time(tuple(dict.fromkeys([printed, *(each for each in twins if each not in asked)])), found[3])


def _has_unit(amount: Amount, question: str) -> bool:
    """Or none at all. Anything else after the number is algebra, or a part of the answer."""
    unit = amount.after.strip()
    is_counted = amount.after.startswith(" ") and unit.isalpha() and len(unit) >= _STEM
    return (
        not unit
        or bool(cues.UNITS.fullmatch(unit))
        or (is_counted and unit[:_STEM].lower() in question.lower())
    )


def _with_small_coins(printed: list[Amount], small_sign: str | None) -> list[Amount]:
    """£4.02 is 402p as well."""
    whole = printed[0]
    if len(printed) > 1 or not small_sign:
        return printed
    return [whole, Amount(whole.value * HUNDRED, str(whole.value * HUNDRED), "", small_sign)]


def _small_sign(task: Task, amount: Amount, marks: Marks) -> str | None:
    signs = {sign: " " * sign.isalpha() + small for sign, small, _ in CURRENCIES.values()} | {
        "€": marks.cents
    }
    return signs.get((amount.before + amount.after).strip()) if task.prompt == "how_much_money" else None


def _asked_number(question: str, marks: Marks) -> Amount | None:
    """The question's first number, taking 12 ÷ 4 as 12/4, unless that is a part of a longer sum."""
    question = re.sub(r"(?<=[0-9]) ?[÷:/] ?(?=[0-9])", "/", question)
    numbers = re.findall(rf"-?(?:{NUMBER})", question)
    is_sum = len(numbers) > 1 and re.search(r"[-+×·*÷:] ?\(?[0-9]", question.partition(numbers[0])[2])
    return next(iter(amounts(numbers[0], marks)), None) if numbers and not is_sum else None


def _number(task: Task, answer: str, question: str, marks: Marks) -> Number | None:
    # Both "3 or 4" and three quarters are written so.
    if re.fullmatch("-?[0-9 ]+ / [0-9]+", answer):
        return None
    answer = re.sub(r"(?<=[0-9])\.$", "", answer)
    readings = [amounts(part, marks) for part in re.split(r" / |(?<!^[a-zA-Z]) = ", answer)]
    printed = [amount for reading in readings for amount in reading]
    if not all(readings) or not (task.prompt or all(_has_unit(each, question) for each in printed)):
        return None
    printed = _with_small_coins(printed, _small_sign(task, printed[0], marks))
    if cues.PERCENT.search(question):
        printed = [each for each in printed if "%" in each.after] or printed
    forms: list[str] = []
    for form, cue in cues.FORMS.items():
        # The form that is named may be the one to start from.
        if cue.search(question) and (suiting := [each for each in printed if form in each.forms]):
            printed, forms = suiting, [*forms, form]
    answer_as_printed = Number(tuple(printed), marks, tuple(forms))
    asked = _asked_number(question, marks)
    # In a story, the answer may by chance be the number that it began with.
    is_story = not forms and len(re.findall(r"[^\W\d]+", question)) > _LONGEST_ORDER
    if not asked or is_story or asked.value != printed[0].value:
        return answer_as_printed
    return _rewritten(answer_as_printed, asked, question)


def _rewritten(answer: Number, asked: Amount, question: str) -> Number:
    """The question's own value is wanted in another spelling, so the printed one shows the form."""
    spellings = [each.spelling for each in answer.accepted]
    if asked.spelling in spellings or "/" not in asked.spelling + spellings[0]:
        return answer
    shared = set.intersection(*(each.forms for each in answer.accepted))
    forms = shared - asked.forms - {"lowest"}
    if "fraction" not in asked.forms:
        forms -= {"mixed", "improper"}
    bottom = spellings[0].partition("/")[2]
    is_set = (
        len(spellings) == 1 and bottom and re.search(rf"(?<![0-9]/)(?<![0-9]){bottom}(?![0-9/])", question)
    )
    return replace(
        answer,
        forms=tuple(sorted(forms.union(answer.forms))),
        exactly=spellings[0] if is_set else None,
        retyped=asked.spelling,
    )


def _is_word(text: str, most_words: int) -> bool:
    letters = re.sub("[-'’ʼ ]", "", text)
    is_wide = any(unicodedata.east_asian_width(each) == "W" for each in letters)
    return (
        0 < len(letters) <= (_MOST_IDEOGRAPHS if is_wide else _MOST_LETTERS)
        and all(unicodedata.category(each)[0] in "LM" for each in letters)
        and len(text.split()) <= most_words
        and " - " not in text
    )


def _gap_fillings(word: str, question: str) -> list[str]:
    """For ż_łw, both ó and żółw are right, whichever is printed."""
    gaps = re.findall(r"([^\W_]*)(?:_+|…|\.{3,}|□)([^\W_]*)", question.replace("-", ""))
    if len(gaps) != 1 or not any(gaps[0]):
        return []
    before, after = gaps[0]
    inside = re.fullmatch(f"(?i){before}(.+){after}", word)
    return [inside[1] if inside else before + word + after]


def _words(task: Task, answer: str, question: str) -> Words | None:
    if task.prompt == "missing_sound":
        return Words(tuple(answer.split(", ")))
    is_sentence = " " in cues.ARTICLES.sub("", answer, count=1)
    printed = (answer if is_sentence else answer.rstrip(".!")).split(OR_ELSE)
    if halves := re.fullmatch(r"(\w{3,})/(\w{3,})", answer):
        printed = list(halves.groups())
    if not all(_is_word(each, _MOST_LETTERS if task.prompt else _MOST_WORDS) for each in printed):
        return None
    # Either it is to be read aloud, or only capitals and spaces tell it from the question.
    if folded_word(question.rpartition(":")[2]) in map(folded_word, printed):
        return None
    asked = re.findall(r"[\w'’]+", question.lower())
    nouns = [each[found.end() :] for each in printed if (found := cues.ARTICLES.match(each))]
    accepted = [
        *printed,
        *(each for each in nouns if each.lower() not in asked),
        *(filling for each in printed for filling in _gap_fillings(each, question)),
        *([answer] if halves else []),
    ]
    is_strict = any(
        unaccented(each) == unaccented(printed[0]) and each != printed[0].lower() for each in asked
    )
    return Words(tuple(dict.fromkeys(accepted)), is_strict, is_bare=not nouns)


def _one_of(answer: str, question: str, language: str) -> OneOf | None:
    word = answer.lower().rstrip(".!")
    sets = [each for each in cues.CLOSED_SETS if word in each]
    # A lone word is one to translate, and some of these words belong to two languages.
    if not sets or (word.isalpha() and " " not in question):
        return None
    options = sets[-1] if language in ("es", "sv") else sets[0]
    return OneOf(tuple(each.capitalize() for each in options), options.index(word))


def answer_of(task: Task, marks: Marks, language: str, is_clock: bool = False) -> Answer | None:
    """None if a person must judge."""
    if task.kind != "question" or not task.answer or task.prompt == "read_the_word":
        return None
    if task.choices:
        return Choices() if task.right_choices else None
    written = task.as_read(task.answer)
    if task.prompt == "what_time":
        written = written.partition(", ")[0]
    answer, question = tidied(written), tidied(task.as_read(task.text))
    is_open = cues.OPEN_TASK.search(question) or cues.OPEN_ANSWER.search(answer)
    if "\n" in written.strip() or (is_open and not task.prompt):
        return None
    return (
        _time(answer, question, is_clock or task.prompt == "what_time", marks)
        or _number(task, answer, question, marks)
        or _one_of(answer, question, language)
        # The letters of a formula are algebra.
        or (None if task.as_read(task.answer) != task.answer else _words(task, answer, question))
    )
