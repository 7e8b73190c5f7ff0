"""How each kind of work is done, said once for all the games."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from boardgen._documents.flow import Flow
from boardgen._ground.description import Instruction

#: For several games, whose own orders may differ.
_TOPICS = (
    "repaint",
    "prepare",
    "prime",
    "measure",
    "fields",
    "lines",
    "trace",
    "shapes",
    "grit",
    "texts",
    "finish",
)


def _paragraph(flow: Flow, lead: str, instructions: Sequence[Instruction]) -> None:
    flow.text(lead + " ".join(each.text for each in instructions), gap=3.5)
    for each in instructions:
        if each.sequel:
            each.sequel(flow)


def method_pages(flow: Flow, of_games: Sequence[tuple[str, Sequence[Instruction]]]) -> None:
    """By the games' titles. What holds for only some of them is led by their titles."""
    words = flow.look.words
    topics: dict[str, dict[Instruction, list[str]]] = {}
    for title, own in of_games:
        for each in own:
            topics.setdefault(each.topic, {}).setdefault(each, []).append(title)
    flow.new_page()
    flow.heading(words("plan.method"))
    for topic in topics if len(of_games) == 1 else sorted(topics, key=_TOPICS.index):
        flow.need(20)
        flow.text(words(f"plan.{topic}_title"), flow.look.bold(flow.points * 1.08), 0.8)
        leads = _leads(topics[topic])
        for lead, alike in groupby(sorted(leads, key=lambda each: bool(leads[each])), leads.__getitem__):
            _paragraph(flow, lead, list(alike))


def _leads(titles: Mapping[Instruction, list[str]]) -> dict[Instruction, str]:
    everyone = {title for own in titles.values() for title in own}
    return {
        each: "" if set(own) == everyone or each.is_general else ", ".join(own) + ": "
        for each, own in titles.items()
    }
