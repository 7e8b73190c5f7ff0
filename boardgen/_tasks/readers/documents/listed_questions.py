"""Questions in a document's paragraphs, with lettered choices, `Answer:` lines and a key at the end.

Moodle's Aiken format is such a list without numbers.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from boardgen._common.errors import BoardgenError, shorten
from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.labelled_rows import choices_apart, entries_apart
from boardgen._tasks.readers.documents.outline import Paragraph
from boardgen._tasks.readers.headers import Vocabulary, fold
from boardgen._tasks.readers.inline_markup import UNDERLINE
from boardgen._tasks.readers.table import refusal
from boardgen._tasks.readers.written_tasks import WrittenTask
from boardgen._tasks.readings import refuse_all

_ANSWER_WORDS = {"answer", "ans", "correct", "correctanswer", "odp", "poprawnaodpowiedz", "oikeavastaus"}
_KEY_WORDS = {
    "answers",
    "answerkey",
    "key",
    "solutions",
    "odpowiedzi",
    "klucz",
    "kluczodpowiedzi",
    "vastaukset",
}
_TICK = re.compile(
    r"(?i)^(?:\[x\]|[☒☑✓✔])\s*+(?=\S)|^\*(?=[^\s*][^*]*+$)|(?:[✓✔✅]\ufe0f?|(?<!\*)\*|\((?:correct|poprawna|oikein)\))$"
)
_UNTICKED = re.compile(r"^[☐□✗✘]\s*+")
_LABELLED = re.compile(r"(?:^|(?<=[?.!=] )|(?<=[(\n\t]))([^\W\d]++(?: [^\W\d]++)?)\.? ?:")
#: With a capital and something after it, the label needs no full stop before it.
_LATE_LABEL = re.compile(r" (?:Correct [Aa]nswer|Answer|ANSWER|Ans|Odp|Odpowiedź|Vastaus)\.?: *+(?=[^\s_.…])")
_ORDERS = ("abcdefghijklmnopqrstuvwxyz", "абвгде")


@dataclass(slots=True)
class _Question:
    start: Paragraph
    text: str
    parts: list[Paragraph] = field(default_factory=list)
    answer: str | None = None
    #: Such an answer may stand before the choices.
    has_hidden_answer: bool = False


def split_answer(text: str, words: Vocabulary) -> tuple[str, str | None]:
    """What stands before and after `Answer:`."""
    for found in _LABELLED.finditer(text) if ":" in text else ():
        if (word := fold(found[1])) in _ANSWER_WORDS or words.columns.get(word) == "answer":
            before, answer = text[: found.start()], text[found.end() :].strip()
            if before.endswith("("):
                before, answer = before[:-1], answer.removesuffix(")")
            return before.strip(), answer if answer.strip("_.… ") else ""
    if late := _LATE_LABEL.search(text):
        return text[: late.start()].strip(), text[late.end() :].strip()
    return text, None


def key_start(paragraphs: Sequence[Paragraph], words: Vocabulary) -> int:
    """Where a heading such as `Answer key` stands, or else the end."""
    for at, paragraph in enumerate(paragraphs):
        if at and paragraph.role in ("plain", "heading") and not re.search(r":\s*+\S", paragraph.text):
            word = fold(paragraph.text)
            is_named = words.columns.get(word) == "answer" and paragraph.role == "heading"
            is_listed = any(other.role != "plain" for other in paragraphs[at : at + 2])
            if is_named or (word in _KEY_WORDS and (is_listed or word != "key")):
                return at
    return len(paragraphs)


def _right(question: _Question, choices: list[str], labels: list[str]) -> list[int]:
    answer = (question.answer or "").strip()
    texts = [
        at
        for at, choice in enumerate(choices)
        if choice.casefold().rstrip(".") == answer.casefold().rstrip(".")
    ]
    texts = [at for at in texts if choices[at] == answer] or texts
    letters = re.split(r"[\s,;&/]++(?:(?:and|oraz|ja) )?", re.sub(r"[().]", "", answer.lower()).strip())
    if all(letter in labels for letter in letters):
        right = list(map(labels.index, letters))
        # `ANSWER: A` is Aiken's own line, and always gives a letter. Among `a) an`, `b) a` another line may not.
        if texts and texts != right and choices[texts[0]] == answer and question.start.role != "plain":
            both = Message(
                "texts.letter_or_text", given=answer, lettered=choices[right[0]], letter=labels[right[0]]
            )
            raise refusal(question.start.place, both)
        return right
    if texts:
        return texts
    if (found := re.fullmatch(r"(?s)\(?(\w)(?:[.)]| [-–(])\s*+(.+)", answer)) and found[1].lower() in labels:
        at = labels.index(found[1].lower())
        if fold(found[2]) == fold(choices[at]) or found[2].casefold().startswith(choices[at].casefold()):
            return [at]
    raise refusal(question.start.place, Message("texts.no_such_choice", given=shorten(answer)))


def _written(question: _Question, unused: list[str], warnings: list[Message]) -> WrittenTask:
    place, parts = question.start.place, question.parts
    # Choices in two columns run A, C, B, D.
    if len({part.label.lower() for part in parts if part.role == "letter"}) == len(parts):
        parts = sorted(parts, key=lambda part: part.label.lower())
    choices = [_TICK.sub("", part.text).removeprefix("[ ]").strip() for part in parts]
    ticked = [at for at, part in enumerate(parts) if _TICK.search(part.text)]
    if ticked and all(at in ticked or _UNTICKED.match(choice) for at, choice in enumerate(choices)):
        is_boxed = parts[ticked[0]].text[0] in "☒☑✓✔"
        choices = [_UNTICKED.sub("", choice) if is_boxed else choice for choice in choices]
    labels = [part.label.lower() or _ORDERS[0][at % 26] for at, part in enumerate(parts)]
    if len(parts) > 1 and (question.answer or ticked):
        if not any(order.startswith("".join(labels)) for order in _ORDERS) and not labels[0].isdigit():
            raise refusal(place, Message("texts.letters_astray"))
        right = _right(question, choices, labels) if question.answer else ticked
        if ticked and ticked != sorted(right):
            raise refusal(
                place, Message("texts.two_keys", marked=choices[ticked[0]], given=choices[right[0]])
            )
        if [at for at, choice in enumerate(choices) if UNDERLINE in choice] == right:
            choices = [choice.replace(UNDERLINE, "") for choice in choices]
        return WrittenTask(place, question.text, choices=choices, right=right)
    if len(parts) > 1 and all(part.role == "letter" for part in parts):
        warnings.append(Message("texts.no_answer_line").at(place))
        if sum(UNDERLINE in choice for choice in choices) == 1:  # Likely the key.
            choices = [choice.replace(UNDERLINE, "") for choice in choices]
        lettered = (f"{part.label}) {choice}" for part, choice in zip(parts, choices, strict=True))
        return WrittenTask(place, "\n".join([question.text, *lettered]))
    unused += [part.text for part in parts]  # A lone line under a question may well be its answer.
    return WrittenTask(place, question.text, question.answer or "")


def _add_key(questions: list[_Question], key: Sequence[Paragraph], unused: list[str]) -> None:
    entries = [entry for entry in key if entry.role == "number"]
    # The first is the key's heading, which has been of use if anything stands under it.
    unused += [entry.text for entry in key[bool(entries) :] if entry.role != "number"]
    if not entries:
        return
    labels = [question.start.label for question in questions]
    if len(entries) < len(labels):
        entries = [one for entry in entries for one in entries_apart(entry)]
    if len(set(labels)) == len(labels):
        order = {label: at for at, label in enumerate(labels)}
        entries.sort(key=lambda entry: order.get(entry.label, -1))
    if labels != [entry.label for entry in entries] or any(question.answer for question in questions):
        raise refusal(key[0].place, Message("texts.key_astray"))
    for question, entry in zip(questions, entries, strict=True):
        question.answer = entry.text


def _is_part(paragraph: Paragraph, last: _Question) -> bool:
    if paragraph.role == "letter":
        return last.start.role != "letter" and (bool(last.parts) or paragraph.label.lower() in "aа")
    if paragraph.role == "plain" or last.start.role == "plain":
        return False
    return paragraph.indent > last.start.indent + 1 or (paragraph.role, last.start.role) == (
        "bullet",
        "number",
    )


def listed_questions(
    paragraphs: Sequence[Paragraph], words: Vocabulary, unused: list[str], warnings: list[Message]
) -> list[WrittenTask]:
    """Adds to `unused` the texts that are no tasks."""
    end = key_start(paragraphs, words)
    lines = [line for paragraph in paragraphs[:end] for line in _lines(paragraph, words)]
    body, splits = [paragraph for paragraph, _ in lines], [split for _, split in lines]
    faults: list[Message] = []
    has_items = any(paragraph.role in ("number", "bullet") for paragraph in body)
    is_lettered = not has_items and not any(answer for _, answer in splits)
    is_lettered &= sum(p.role == "letter" for p in body) > 1 == sum(p.label.lower() == "a" for p in body)
    questions: list[_Question] = []
    last: _Question | None = None
    for at, (paragraph, (text, answer)) in enumerate(zip(body, splits, strict=True)):
        following = body[at + 1] if at + 1 < len(body) else None
        leads = following is not None and (
            (following.role == "letter" and following.label.lower() in "aа" and not is_lettered)
            or (not splits[at + 1][0] and bool(splits[at + 1][1]))
        )
        is_open = last is not None and last.answer is None
        if paragraph.role == "heading" and not leads:
            unused.append(paragraph.text)
            last = None
            continue
        if not text:
            if answer and (last is None or last.answer):
                faults.append(Message("sheets.lone_answer", answer=shorten(answer)).at(paragraph.place))
                continue
        elif (
            last
            and (is_open or (last.has_hidden_answer and paragraph.role == "letter"))
            and _is_part(paragraph, last)
        ):
            last.parts.append(paragraph if text == paragraph.text else replace(paragraph, text=text))
        elif paragraph.role == "plain" and last and is_open and _goes_on(paragraph, last, leads):
            last.text += ("\n" if last.text[-1] in ".?!:" else " ") + text
        elif paragraph.role == "plain" and (has_items or is_lettered) and not leads and not answer:
            unused.append(paragraph.text)
            continue
        else:
            keeps_letter = paragraph.role == "letter" and not is_lettered
            last = _Question(paragraph, split_answer(paragraph.typed, words)[0] if keeps_letter else text)
            questions.append(last)
        if last and answer is not None:
            last.answer, last.has_hidden_answer = answer, paragraph.answer is not None
    written = []
    try:
        _add_key(questions, paragraphs[end:], unused)
    except BoardgenError as fault:
        faults.append(fault.message)
    for question in questions:
        try:
            written.append(_written(question, unused, warnings))
        except BoardgenError as fault:
            faults.append(fault.message)
    refuse_all(faults)
    return written


def _lines(paragraph: Paragraph, words: Vocabulary) -> list[tuple[Paragraph, tuple[str, str | None]]]:
    """The paragraph, or each choice that it holds, with its text and answer. The answer comes last."""
    text, answer = split_answer(paragraph.text, words)
    answer = paragraph.answer or answer
    *first, last = choices_apart(paragraph, text)
    return [*((one, (one.text, None)) for one in first), (last, (last.text if first else text, answer))]


def _goes_on(paragraph: Paragraph, last: _Question, leads: bool) -> bool:
    """Whether a plain line is the rest of the question above it."""
    if last.parts or paragraph.follows_gap:
        return False
    if last.start.role == "plain":
        return leads and last.start.follows_gap
    return leads or (paragraph.indent > last.start.indent and last.text[-1] not in ".?!=")
