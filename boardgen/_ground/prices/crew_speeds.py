"""The speeds of a job, from the kind of crew, the price list and `--speeds`."""

from typing import Annotated

from boardgen._common.files import Source
from boardgen._common.format_versions import Versioned, read_versioned
from boardgen._common.messages import LANGUAGES, Listed, Message
from boardgen._common.model import AnyCase
from boardgen._common.templates import read_template
from boardgen._ground.prices.price_names import SettingName, sheet_words, usual_speed
from boardgen._ground.supplies.speeds import CrewKind, Speeds, hand_speeds

#: Nobody types more of the usual figures than this. A list that has more was saved with them filled in.
_MOST_TYPED_AS_USUAL = 7


class SpeedsFile(Speeds, Versioned):
    #: Sets all the work by hand that the file does not name.
    based_on: Annotated[CrewKind, AnyCase] | None = None


def _given(speeds: Speeds) -> dict[str, float]:
    return {name: getattr(speeds, name) for name in Speeds.model_fields if name in speeds.model_fields_set}


def _chosen(source: Source) -> dict[str, float]:
    file = read_versioned(SpeedsFile, read_template("speeds", source, "speeds"), "speeds")
    return (hand_speeds(file.based_on) if file.based_on else {}) | _given(file)


def crew_speeds(usual: CrewKind, listed: Speeds, source: Source | None) -> tuple[Speeds, list[Message]]:
    """`source` wins over the price list's speeds, and those over the usual crew's. Warnings tell what lost."""
    given, chosen = _given(listed), {} if source is None else _chosen(source)
    filled_in = [name for name, value in given.items() if value == Speeds.model_fields[name].default]
    if len(filled_in) <= _MOST_TYPED_AS_USUAL:
        filled_in = []
    own = {name: value for name, value in given.items() if name not in filled_in}
    used, warnings = hand_speeds(usual) | own | chosen, []
    if beaten := [SettingName.of(f"speeds.{name}") for name in own if used[name] != own[name]]:
        warnings.append(Message("costing.speeds_replaced", names=Listed(beaten)))
    if any(name not in chosen and used.get(name, given[name]) != given[name] for name in filled_in):
        warnings.append(Message("costing.usual_speeds_unused"))
    return Speeds(**used), [each.about("speeds") for each in warnings]


def speeds_starter(language: str) -> str:
    """A speeds file in which every line is a comment, so that it sets only what the user takes up."""
    words, language = sheet_words(), language if language in LANGUAGES else "en"
    lines = [*(f"# {line}" for line in words["speeds_file"][language]), "", '# based_on = "volunteers"']
    for name, field in Speeds.model_fields.items():
        lines += ["", f"# {words['speeds'][name][language][0]}. {usual_speed(name, language)}"]
        lines.append(f"# {name} = {field.default}")
    return "\n".join(lines) + "\n"
