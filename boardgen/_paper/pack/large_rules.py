"""The full rules in large print, on as many pages as that takes."""

from collections.abc import Sequence

from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import Paper
from boardgen._drawing.text.typeset import wrapped_height
from boardgen._drawing.transform import fitted
from boardgen._paper.pack.headings import banner
from boardgen._paper.rules.icons import icon
from boardgen._paper.rules.rules_text import Rule
from boardgen._themes.look import Look


def large_rules_pages(rules: Sequence[Rule], look: Look, paper: Paper, name: str) -> list[Page]:
    flow, side = Flow(look, look.title, name, paper, max(look.min_text, paper.width / 16)), paper.width / 12
    heading, body = look.bold(flow.points * 1.15, look.theme.title), look.regular(flow.points)
    flow.add(banner(look.words("rules.title"), flow.figure(paper.height * 0.12), look, paper.height * 0.06))
    for rule in rules:
        width = flow.box.width - side - 5
        flow.need(wrapped_height(rule.heading, heading, width) + wrapped_height(rule.text, body, width))
        with flow.beside(side, side) as picture:
            flow.add(fitted(icon(rule.topic, look, rule.die), picture))
            flow.text(rule.heading, heading, 0)
            flow.text(rule.text, body, 4)
    return flow.pages()
