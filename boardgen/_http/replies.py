"""Messages in a route's reply. With no language they are the terminal's; with one, the page's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from boardgen._api.message_json import messages_json
from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message, Option, Voice
from boardgen._common.templates import template_names
from boardgen._common.wording import Wording, has_part, load_wording
from boardgen._design.layout.conflicts import Conflict
from boardgen._tasks.readings import question_parts


@cache
def page_languages() -> Sequence[str]:
    return [name for name in template_names("languages") if has_part(name, "web")]


def _worded(message: str, language: str | None) -> str:
    return message.worded(page_voice(language)) if language and isinstance(message, Message) else str(message)


def _options_named(message: str) -> list[str]:
    named: dict[str, None] = {}

    def note(option: Option) -> str:
        named[option.field] = None
        return ""

    if isinstance(message, Message):
        message.worded(Voice(("en",), note))
    return list(named)


@dataclass(frozen=True)
class Replies:
    """A reply in a language holds each message's `texts` in all of them, so a page can switch without asking again."""

    language: str | None = None

    @classmethod
    def to_query(cls, query: Mapping[str, str]) -> "Replies":
        """For a refusal, which must be given even when the language is unknown."""
        return cls(query["language"] if query.get("language") in page_languages() else None)

    def _text(self, name: str, message: str) -> dict[str, Any]:
        told = {name: _worded(message, self.language)}
        if not self.language:
            return told
        texts = {language: _worded(message, language) for language in page_languages()}
        return told | {"texts": texts, "options": _options_named(message)}

    def refusal(self, error: BoardgenError) -> dict[str, Any]:
        message = error.message
        if not (self.language and (question := question_parts(message))):
            return error.as_json() | self._text("error", message)
        # The page shows each reading as a button, in the order of the advice.
        doubt, readings = question
        buttons = [self._text("text", reading) for reading in readings]
        return error.as_json() | self._text("error", doubt) | {"readings": buttons}

    def step(self, step: str, done: float) -> dict[str, Any]:
        key = {"key": step.key} if isinstance(step, Message) else {}
        return self._text("step", step) | {"done": done, **key}

    def _listed(self, kind: str, messages: Sequence[str]) -> list[dict[str, Any]]:
        listed = zip(messages_json(kind, messages), messages, strict=True)
        return [entry | self._text("text", message) for entry, message in listed]

    def with_messages(self, reply: dict[str, Any]) -> dict[str, Any]:
        """For a reply that has `warnings`, and perhaps `problems` and `notes`."""
        lists = {kind: reply[f"{kind}s"] for kind in ("problem", "note", "warning") if f"{kind}s" in reply}
        worded = {f"{kind}s": [_worded(each, self.language) for each in told] for kind, told in lists.items()}
        listed = [entry for kind, told in lists.items() for entry in self._listed(kind, told)]
        return reply | worded | {"messages": listed}

    def analysis(self, analysis: dict[str, Any]) -> dict[str, Any]:
        if not self.language:
            return analysis
        reply = self.with_messages(analysis)
        if trace := analysis.get("trace"):
            worded = cache(_worded)  # A long trace repeats its lines.
            traces = {language: [worded(line, language) for line in trace] for language in page_languages()}
            reply |= {"trace": traces[self.language], "traces": traces}
        return reply

    def conflicts(self, conflicts: Sequence[Conflict]) -> list[dict[str, Any]]:
        return [
            {"at": [each.at.real, -each.at.imag]} | each.reason.as_json() | self._text("reason", each.reason)
            for each in conflicts
        ]


def _first(words: Wording, *keys: str) -> str | None:
    for key in keys:
        try:
            return words(key)
        except KeyError:
            continue
    return None


def option_label(words: Wording, field: str) -> str | None:
    return _first(words, f"web.option_names.{field}", f"web.fields.{field}")


def choice_label(words: Wording, field: str, choice: str) -> str | None:
    return _first(words, f"styles.{choice}" if field == "style" else f"web.{field}_names.{choice}")


@cache
def page_voice(language: str) -> Voice:
    words = load_wording(language)
    quotes = words if _first(words, "web.quoted.option") else load_wording("en")

    def name_option(option: Option) -> str:
        name = option_label(words, option.field) or option.field.replace("_", " ")
        # The games are rows on the page, so their list cannot be typed there.
        if not option.choice or option.field == "markings":
            return quotes("web.quoted.option", name=name)
        # A choice with no label, such as a paper size, is typed as it stands.
        choice = choice_label(words, option.field, option.choice) or option.choice
        return quotes("web.quoted.choice", name=name, choice=choice)

    return Voice((language, "en"), name_option)
