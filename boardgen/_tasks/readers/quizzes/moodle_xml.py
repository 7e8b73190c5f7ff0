"""Moodle XML, the default export of its question bank."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from boardgen._common.errors import shorten
from boardgen._common.messages import Listed, Message
from boardgen._tasks.readers.inline_markup import SOUND, from_html, from_markdown
from boardgen._tasks.readers.quizzes.moodle_keys import TRUE_OR_FALSE, is_key_given_away, right_choices
from boardgen._tasks.readers.table import refusal, within
from boardgen._tasks.readers.written_tasks import (
    WrittenTask,
    check_length,
    left_out,
    or_fault,
    written_tasks,
)
from boardgen._tasks.readings import Readings
from boardgen._tasks.task_list import TaskList

_START = r"(?is)\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--.*?-->\s*+|<!doctype quiz[^<>]*+>\s*+)*+<quiz[\s>]"
_READ_TYPES = {
    "multichoice",
    "truefalse",
    "shortanswer",
    "numerical",
    "matching",
    "match",
    "essay",
    "description",
}
_MOST_NAMED = 10


def is_moodle_xml(text: str) -> bool:
    return bool(re.match(_START, text))


def _text(element: Element | None, place: Message, markup: str = "html") -> str:
    inner = None if element is None else element.find("text")
    if element is None or inner is None:
        return ""
    if len(inner):  # HTML that was typed in without CDATA.
        raise refusal(place, Message("texts.unescaped_html"))
    text = re.sub(r"(?<=[\"'])data:[^\"']*+", "", inner.text or "").strip()
    check_length(text, place)
    markup = element.get("format", markup) if markup else "plain_text"
    if markup == "plain_text":
        return text
    if markup == "markdown":
        return from_markdown(text)
    return from_html(" ".join(text.split()) if markup == "html" and "<pre" not in text else text)


def _share(answer: Element, place: Message) -> float:
    given = answer.get("fraction") or answer.findtext("fraction") or "0"
    try:
        return float(given.replace(",", "."))
    except ValueError:
        raise refusal(place, Message("texts.no_full_marks")) from None


def _number(question: Element, answer: Element, place: Message) -> str:
    margin = (answer.findtext("tolerance") or "").strip()
    unit = (question.findtext("units/unit/unit_name") or "").strip()
    value = _text(answer, place, "") + (f" ± {margin}" if margin.strip("0.,") else "")
    return (f"{unit} {value}" if question.findtext("unitsleft") == "1" else f"{value} {unit}").strip()


def _tasks(question: Element, place: Message) -> Iterator[WrittenTask]:
    kind, text = question.get("type"), _text(question.find("questiontext"), place)
    if kind == "essay":
        yield WrittenTask(place, text)
        return
    if kind in ("matching", "match"):
        pairs = [
            (_text(one, place), _text(one.find("answer"), place, "")) for one in question.iter("subquestion")
        ]
        if not any(asked for asked, _ in pairs):
            raise refusal(place, Message("texts.empty_part"))
        yield from (WrittenTask(place, f"{text}\n{asked}", match) for asked, match in pairs if asked)
        return
    answers = question.findall("answer")
    shares = [_share(answer, place) for answer in answers]
    if max(shares, default=0) <= 0:
        raise refusal(place, Message("texts.no_full_marks"))
    best = [answer for answer, share in zip(answers, shares, strict=True) if share == max(shares)]
    if kind == "multichoice":
        is_single = (question.findtext("single") or "").strip().lower() in ("true", "1")
        right = [answers.index(answer) for answer in best] if is_single else right_choices(shares)
        yield WrittenTask(place, text, choices=[_text(answer, place) for answer in answers], right=right)
    elif kind == "truefalse":
        said = _text(best[0], place, "").lower()
        if len(best) > 1 or said not in ("true", "false"):
            raise refusal(place, Message("texts.no_full_marks"))
        yield WrittenTask(place, text, choices=TRUE_OR_FALSE, right=[int(said == "false")])
    elif kind == "numerical":
        yield WrittenTask(place, text, " / ".join(_number(question, answer, place) for answer in best))
    else:
        yield WrittenTask(place, text, " / ".join(_text(answer, place, "") for answer in best))


def _shuffles(questions: list[Element], found: TaskList, name: str, readings: Readings) -> bool:
    stated = {
        flag.strip().lower() in ("true", "1")
        for question in questions
        if question.get("type") == "multichoice" and (flag := question.findtext("shuffleanswers"))
    }
    if len(stated) == 1:
        return stated.pop()
    is_given_away = is_key_given_away(found.tasks)
    if stated and is_given_away:
        ways = {"shuffle-choices": Message("texts.as_shuffled"), "keep-order": Message("texts.as_ordered")}
        return readings.choose(name, Message("texts.some_shuffled"), ways) == "shuffle-choices"
    return is_given_away


def read_moodle_xml(text: str, name: str, readings: Readings) -> TaskList:
    try:
        quiz = fromstring(text.strip())
    except (ParseError, DefusedXmlException) as error:
        raise refusal(name, Message("texts.damaged_xml", detail=shorten(error))) from None
    questions = [question for question in quiz.findall("question") if question.get("type") != "category"]
    warnings: list[Message] = []
    if others := [question for question in questions if question.get("type") not in _READ_TYPES]:
        named = Listed(
            (
                f"{shorten(one.findtext('name/text') or '', 30)} ({shorten(one.get('type', '?'), 30)})"
                for one in others[:_MOST_NAMED]
            ),
            None,
        )
        doubt = Message("texts.other_types", count=len(others), questions=named)
        readings.choose(name, doubt, {"skip-other-types": Message("texts.as_skipped")})
        warnings.append(doubt.at(name))

    def written() -> Iterator[WrittenTask | Message]:
        descriptions = []
        for number, question in enumerate(questions, 1):
            place = within(name, Message("texts.question", number=number))
            if SOUND.search(question.findtext("questiontext/text") or ""):
                warnings.append(Message("texts.media").at(place))
            if question.get("type") == "description":
                descriptions.append(_text(question.find("questiontext"), place))
            elif question.get("type") in _READ_TYPES:
                yield from or_fault(_tasks(question, place))
        warnings.extend(left_out(name, descriptions))

    found = written_tasks(name, written(), warnings, Message("texts.moodle_xml"))
    return replace(found, shuffles_choices=_shuffles(questions, found, name, readings))
