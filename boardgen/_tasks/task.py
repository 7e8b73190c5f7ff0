"""A row of a lesson: a question, a movement, a jump's label or an action square."""

from dataclasses import dataclass, field
from typing import Literal

from boardgen._drawing.text.latex import in_one_line
from boardgen._rules.effects import Effect

MOST_TASKS = 5000
LONGEST_TASK = 600
#: Each choice has a letter, which also limits how many there can be.
LETTERS = "ABCDEFGH"
#: Parts the right choices in an answer that has several.
AND_ALSO = "; "
_SHORT_CHOICE = 3

Kind = Literal["question", "movement", "ladder", "snake", "action"]


@dataclass(frozen=True)
class Task:
    """`square` is None for a task that is only on a card. `picture` holds a picture file's bytes.

    A task with neither text nor picture is a blank, to be written in by hand. A label stands where its jump
    starts: its `text` is the deed, and its `answer` what comes of it. With `choices`, the `answer` is the right
    one's text.
    """

    text: str
    answer: str | None = None
    square: int | None = None
    kind: Kind = "question"
    level: str | None = None
    picture: bytes | None = field(default=None, repr=False)
    effect: Effect | None = None
    choices: tuple[str, ...] = ()
    #: Whether what stands between `\(` and `\)` is LaTeX. In a board of an earlier release it is text.
    has_formulas: bool = False
    #: What to do, where the task itself does not say: a key under `prompts` in the language files.
    prompt: str | None = None
    #: The code of the language of its words, if that is known.
    lang: str | None = None
    #: From a stored board, so no formulas are looked for in it.
    is_verbatim: bool = field(default=False, compare=False)
    #: A square that the layout search has kept clear for it. It goes on doing so, and so finds the same jumps.
    cleared_square: int | None = field(default=None, compare=False)
    #: Where each part came from, such as "sheet.xlsx, cell B6", for messages. Never saved.
    text_place: str = field(default="", compare=False)
    answer_place: str = field(default="", compare=False)
    square_place: str = field(default="", compare=False)

    @property
    def is_label(self) -> bool:
        return self.kind in ("ladder", "snake")

    @property
    def is_exercise(self) -> bool:
        """Whether a child does it. Labels and actions take no time, and have no right answer."""
        return self.kind in ("question", "movement")

    def as_read(self, text: str) -> str:
        """One of its texts with formulas as they would be typed, for messages and for judging its length."""
        return in_one_line(text) if self.has_formulas else text

    @property
    def right_choices(self) -> list[int]:
        """The indexes of the right choices; empty if the answer is none of them."""
        if self.answer in self.choices:
            return [self.choices.index(self.answer)]
        rest, right = f"{self.answer}{AND_ALSO}", list[int]()
        for index, choice in enumerate(self.choices):
            if rest.startswith(choice + AND_ALSO):
                rest, right = rest.removeprefix(choice + AND_ALSO), [*right, index]
        return [] if rest else right

    @property
    def lettered_choices(self) -> str:
        """The choices with their letters, one to a line, or two if all are short."""
        lettered = [
            f"{letter})\xa0{' '.join(choice.split())}"
            for letter, choice in zip(LETTERS, self.choices, strict=False)
        ]
        across = 2 if all(len(self.as_read(choice)) <= _SHORT_CHOICE for choice in self.choices) else 1
        return "\n".join("    ".join(lettered[at : at + across]) for at in range(0, len(lettered), across))

    @property
    def with_choices(self) -> str:
        """The text followed by its lettered choices."""
        return f"{self.text}\n{self.lettered_choices}".strip("\n") if self.choices else self.text

    @property
    def keyed_answer(self) -> str:
        """The answer as the answer key prints it, with its letter if it is a choice."""
        lettered = (f"{LETTERS[index]})\xa0{self.choices[index]}" for index in self.right_choices)
        return AND_ALSO.join(lettered) or self.answer or ""
