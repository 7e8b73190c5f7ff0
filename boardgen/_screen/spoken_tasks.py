"""What a voice says for a task, where that is not what the card shows."""

from typing import Any

from boardgen._common.templates import template_names
from boardgen._common.wording import Wording, load_wording
from boardgen._screen.spoken_sums import spoken_sums
from boardgen._tasks.task import Task

#: Here the task is to read, so to say its text would be to answer it.
_READING_PROMPTS = ("read_the_word", "missing_sound")


def _base(code: str) -> str:
    return code.replace("_", "-").partition("-")[0].lower()


def _wording(task: Task, words: Wording) -> Wording | None:
    if not task.lang or _base(task.lang) == _base(words("language.code")):
        return words
    return load_wording(_base(task.lang)) if _base(task.lang) in template_names("languages") else None


def _one_answer(prompt: str | None, text: str, answer: str) -> str:
    """A deck's answer without what is only for the eye: a hint, a lone sound, or money written a second way."""
    said = {
        "read_the_word": text,
        "missing_sound": answer.split(", ")[-1],
        "how_much_money": answer.split(" / ")[0],
    }
    return said.get(prompt or "", answer)


def spoken_task(task: Task, words: Wording) -> dict[str, Any]:
    """The card's `spoken`, if it needs one. In a language that has no file, the signs are left to the voice."""
    own = _wording(task, words)

    def said(text: str) -> str:
        return spoken_sums(text, own) if own else text

    text, answer = task.as_read(task.text), task.as_read(task.answer or "")
    choices = [task.as_read(choice) for choice in task.choices]
    shown = {"text": text, "answer": answer, "choices": choices}
    spoken = {
        "text": "" if task.prompt in _READING_PROMPTS else said(text),
        "answer": said(_one_answer(task.prompt, text, answer)),
        "choices": [said(choice) for choice in choices],
    }
    differing = {key: value for key, value in spoken.items() if value != shown[key]}
    return {"spoken": differing} if differing else {}
