"""Wording that calls the jumps what a theme draws them as."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from boardgen._common.messages import Listed, Message
from boardgen._common.templates import template_names
from boardgen._common.wording import Wording, load_wording

#: The text that each key of a kind's table, such as `jumps.vine`, stands in for.
_UP = {
    "name": "board.ladder",
    "heading": "rules.ladder_heading",
    "rule": "rules.ladder",
    "gate": "rules.ladder_gate",
    "end": "rules.ladder_top",
    "any_way": "rules.ladder_any_way",
}
_DOWN = {
    "name": "board.snake",
    "heading": "rules.snake_heading",
    "rule": "rules.snake",
    "gate": "rules.snake_gate",
    "end": "rules.snake_tail",
}
#: These name both kinds. Nouns inflect, so their stand-ins name neither.
_BOTH = {
    "capture_more": "rules.capture_more",
    "task_gate_pile": "rules.task_gate_pile",
    "task_gate_own": "rules.task_gate_own",
    "finish_bounce_more": "rules.finish_bounce_more",
    "report": "report.jumps",
}


def _stand_ins(words: Wording, up: str, down: str) -> dict[str, Any]:
    def of_both(key: str) -> dict[str, str]:
        return {"up": words(f"jumps.{up}.{key}"), "down": words(f"jumps.{down}.{key}")}

    texts: dict[str, Any] = {
        "board.title": words("jumps.title", **of_both("title")),
        "own_game.steps": words.lines("jumps.own_game", **of_both("lay")),
    }
    for table, keys in ((f"jumps.{up}", _UP), (f"jumps.{down}", _DOWN), ("jumps", _BOTH)):
        if table not in ("jumps.ladder", "jumps.snake"):
            texts |= {usual: words.raw(f"{table}.{key}") for key, usual in keys.items()}
    return texts


def _with_texts(words: Wording, texts: Mapping[str, Any]) -> Wording:
    table = dict(words.table)
    for key, text in texts.items():
        part, name = key.split(".")
        table[part] = {**table[part], name: text}
    return replace(words, table=table)


def themed_words(words: Wording, up: str, down: str) -> tuple[Wording, list[Message]]:
    """The wording with the theme's names for its jumps, and warnings.

    A sentence that the user wrote is kept, with a warning, unless their file also has the themed version.
    """
    if (up, down) == ("ladder", "snake"):
        return words, []
    code = words("language.code").strip().lower()
    english, native = load_wording("en"), load_wording(code if code in template_names("languages") else "en")
    own, in_english, in_native = (_stand_ins(each, up, down) for each in (words, english, native))
    texts, kept = {}, []
    for key, text in own.items():
        if text != in_english[key]:
            texts[key] = text
        elif words.raw(key) == native.raw(key):
            texts[key] = in_native[key]
        elif words.raw(key) == english.raw(key):
            texts[key] = text
        else:
            kept.append(key)
    tables = Listed(["[jumps]", f"[jumps.{up}]", f"[jumps.{down}]"])
    warning = Message("themes.own_wording", count=len(kept), keys=Listed(kept[:3], None), tables=tables)
    return _with_texts(words, texts), [warning.about("lang")] if kept else []
