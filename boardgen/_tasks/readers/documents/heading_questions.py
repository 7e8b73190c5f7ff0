"""Markdown quizzes, in which a heading is the question, and `[x]` choices or an answer stand under it."""

import re
from dataclasses import replace
from itertools import groupby, takewhile

from boardgen._common.errors import shorten
from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.listed_questions import split_answer
from boardgen._tasks.readers.documents.outline import Paragraph
from boardgen._tasks.readers.headers import Vocabulary
from boardgen._tasks.readings import Readings

_BOX = re.compile(r"\[([ xX]?)\]\s++")
_NUMBER = re.compile(r"(?i)(?:Q|Question |Pytanie |Kysymys )?(\d{1,4})[.):]\s++(?=\S)")
#: Less than any typed indent, so that what follows is a part of the question.
_OUTERMOST = -2


def _as_question(paragraph: Paragraph) -> Paragraph:
    number = _NUMBER.match(paragraph.text)
    text, label = (paragraph.text[number.end() :], number[1]) if number else (paragraph.text, "")
    return replace(paragraph, text=text, role="bullet", label=label, indent=_OUTERMOST)


def _as_choice(paragraph: Paragraph, order: int) -> Paragraph:
    text = re.sub(r"^\[\]", "[ ]", paragraph.text)
    return replace(paragraph, text=text, role="letter", label=chr(ord("a") + order % 26))


def _is_question(paragraph: Paragraph, readings: Readings) -> bool:
    ways = {
        "heading-question": Message("texts.as_heading_question"),
        "heading-title": Message("texts.as_heading_title"),
    }
    doubt = Message("texts.heading_or_question", text=shorten(paragraph.text))
    return readings.choose(paragraph.place, doubt, ways) == "heading-question"


def _settle_boxes(paragraphs: list[Paragraph], readings: Readings) -> None:
    """Boxes under a question are its choices. Under a title they are a checklist of tasks."""
    boxed = groupby(range(len(paragraphs)), lambda at: bool(_BOX.match(paragraphs[at].text)))
    runs = [list(run) for has_box, run in boxed if has_box]
    for run in runs:
        start = run[0] - 1
        if start >= 0 and paragraphs[start].role not in ("plain", "heading"):
            continue
        top = start
        while top > 0 and paragraphs[top].role == "plain":
            top -= 1
        # Under `Which is a bird?`, the line `Pick one.` is not the question.
        if top < start and paragraphs[top].role == "heading" and "?" in paragraphs[top].text:
            lines = [paragraphs[at].text for at in range(top, start + 1)]
            paragraphs[top:start] = [replace(one, text="") for one in paragraphs[top:start]]
            paragraphs[start] = replace(paragraphs[start], text="\n".join(lines))
        is_ticked = any(paragraphs[at].text[1] in "xX" for at in run)
        is_quiz = (
            start >= 0
            and len(run) > 1
            and (
                "?" in paragraphs[start].text
                or (is_ticked and (len(runs) > 1 or _is_question(paragraphs[start], readings)))
            )
        )
        if is_quiz:
            paragraphs[start] = _as_question(paragraphs[start])
        for order, at in enumerate(run):
            one = paragraphs[at]
            if is_quiz:
                paragraphs[at] = _as_choice(one, order)
            else:
                paragraphs[at] = replace(one, text=_BOX.sub("", one.text, 1))


def _settle_answers(paragraphs: list[Paragraph], words: Vocabulary, readings: Readings) -> None:
    """Under a heading that asks, plain text may be its answer and bullets its choices."""
    starts = [at for at, paragraph in enumerate(paragraphs) if paragraph.role == "heading"]
    for start, end in zip(starts, [*starts[1:], len(paragraphs)], strict=False):
        heading, under = paragraphs[start], paragraphs[start + 1 : end]
        if not heading.text.endswith("?") or any(one.text.endswith("?") for one in under):
            continue
        bullets = list(takewhile(lambda one: one.role == "bullet" and one.indent >= 0, under))
        is_answered = any(split_answer(one.text, words)[1] for one in under[len(bullets) :][:1])
        if len(bullets) > 1 and (is_answered or _is_question(heading, readings)):
            paragraphs[start] = _as_question(heading)
            for order, one in enumerate(bullets):
                paragraphs[start + 1 + order] = _as_choice(one, order)
        is_prose = all(one.role == "plain" and split_answer(one.text, words)[1] is None for one in under)
        if is_prose and (not under or _is_question(heading, readings)):
            answer = "\n".join(one.text for one in under)
            paragraphs[start] = _as_question(heading)
            for at, one in enumerate(under, start + 1):
                paragraphs[at] = replace(one, text=f"Answer: {answer}" if at == start + 1 else "")


def with_heading_questions(typed: list[Paragraph], words: Vocabulary, readings: Readings) -> list[Paragraph]:
    """A paragraph that is merged into another is left empty, since tables are placed by counting paragraphs."""
    paragraphs = list(typed)
    _settle_boxes(paragraphs, readings)
    _settle_answers(paragraphs, words, readings)
    return paragraphs
