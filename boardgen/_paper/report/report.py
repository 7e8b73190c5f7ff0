"""The report on how a board plays: two pages."""

from dataclasses import replace

from boardgen._board.board import GameBoard
from boardgen._common.progress import Progress
from boardgen._documents.flow import Flow
from boardgen._drawing.box import Box
from boardgen._drawing.colour import WHITE, mix
from boardgen._drawing.items import Item, Page, Shape
from boardgen._drawing.text.fitting import (
    as_picture,
    line_in,
    style_for,
)
from boardgen._drawing.text.typeset import centred, label
from boardgen._drawing.transform import fitted
from boardgen._paper.board.frame import extent
from boardgen._paper.board.paper_board import paper_board
from boardgen._paper.board.small_squares import holds_lettering, with_readable_lettering
from boardgen._paper.board_facts import print_name, who_plays
from boardgen._paper.lesson.lesson_content import effect_words
from boardgen._paper.report.histogram import histogram
from boardgen._rules.analysis.playability import problems
from boardgen._rules.analysis.square_statistics import ActionEffect, Insight, JumpEffect, insight
from boardgen._rules.figures import GameFigures, figures
from boardgen._rules.game import Game
from boardgen._rules.rules import PRESETS, with_preset
from boardgen._themes.look import Look

_MOST_JUMPS_LISTED = 28


def _headlines(flow: Flow, game: Game, found: GameFigures) -> None:
    look, words = flow.look, flow.look.words
    mean = words("report.min", minutes=words.number(found.minutes_mean, 1))
    if game.rules.play_for:
        facts = {
            "to_bell": words("report.min", minutes=game.rules.play_for),
            **({"tasks_to_bell": words.number(found.tasks_per_player, 1)} if game.has_tasks else {}),
            "stars": words.number(found.stars_per_player or 0, 1),
            "lap": mean,
        }
    else:
        facts = {
            "mean": mean,
            "p95": words("report.min", minutes=words.number(found.minutes_p95, 1)),
            "fewest": words.counted("report.rolls", found.fewest_rolls),
        }
    for box, (key, value) in zip(flow.figure(23).columns(len(facts), 4), facts.items(), strict=True):
        big, caption = look.bold(20, look.theme.title), words(f"report.{key}")
        flow.add(
            [
                Shape(box.polygon(2.5), look.theme.panel, flow.hairline),
                *line_in(value, box._replace(bottom=box.top - 12).inset(3, 0.5), big, baseline=box.top - 10),
            ]
        )
        below = box._replace(top=box.top - 12).inset(2, 1)
        flow.add(centred(caption, below, style_for(caption, below, look.regular(9.5))))


def _presets(flow: Flow, game: Game, found: GameFigures, dice_seed: int) -> None:
    words, rows, own = flow.look.words, [], []
    for name in PRESETS:
        other = replace(game, rules=with_preset(game.rules, name))
        if problems(other):
            rows.append([words(f"report.{name}"), words("report.unplayable"), "", ""])
            continue
        if other == game:
            own.append(len(rows))
        each = found if other == game else figures(other, dice_seed=dice_seed)
        times = (
            words("report.min", minutes=words.number(time, 1))
            for time in (each.minutes_mean, each.minutes_p95)
        )
        rows.append([words(f"report.{name}"), *times, words(f"report.method_{each.method}")])
    flow.heading(words("report.presets"))
    flow.table(words.lines("report.preset_columns"), rows, (5, 2, 2.4, 2), "lrrr", own)


def _heat_map(board: GameBoard, seen: Insight, box: Box, look: Look) -> list[Item]:
    hot = "#8c8c8c" if look.mono else "#f08a3c"
    most = max(seen.landings[1:-1]) or 1
    colours = {
        square: mix(WHITE, hot, min(1, seen.landings[square] / most)) for square in board.track.numbers
    }
    room, whole = box._replace(right=box.right - 22), extent(board.track)
    side = min(room.width / whole.width, room.height / whole.height)
    art = paper_board(board, look, side, markers_only=True, colours=colours)
    unmoved = art.extent
    if holds_lettering(board.track, look, side):
        art = with_readable_lettering(art, board.track, side)
    items = as_picture(fitted(art.items, room, unmoved))
    scale = Box(box.right - 18, box.centre[1] - 30, box.right - 12, box.centre[1] + 30)
    items += [Shape(band.polygon(), mix(hot, WHITE, index / 11)) for index, band in enumerate(scale.rows(12))]
    items.append(Shape(scale.polygon(), None, look.quiet, 0.2))
    for share, y in ((0, scale.bottom), (0.5, scale.centre[1]), (1, scale.top)):
        items.append(
            label(look.words.number(most * share, 2), scale.right + 1.5, y, look.regular(8), middle=True)
        )
    return items


def _effect_table(flow: Flow, effects: tuple[JumpEffect | ActionEffect, ...]) -> None:
    words = flow.look.words
    shown = sorted(effects, key=lambda effect: -abs(effect.minutes or 0))[:_MOST_JUMPS_LISTED]

    def name(effect: JumpEffect | ActionEffect) -> str:
        if isinstance(effect, ActionEffect):
            return f"{effect.square}: {effect_words(effect.effect, words)}"
        kind = "ladder" if effect.end > effect.start else "snake"
        return words(f"board.{kind}", start=effect.start, end=effect.end)

    def order(effect: JumpEffect | ActionEffect) -> tuple[int, int]:
        """Ladders, snakes, and then actions."""
        return (
            (2, effect.square)
            if isinstance(effect, ActionEffect)
            else (effect.end < effect.start, effect.start)
        )

    def cells(effect: JumpEffect | ActionEffect) -> list[str]:
        change = words("report.needed")
        if effect.minutes is not None:
            change = words(
                f"report.{'adds' if effect.minutes > 0 else 'saves'}",
                minutes=words.number(abs(effect.minutes), 2),
            )
        return [name(effect), words.number(effect.taken, 2), change]

    listed = [cells(effect) for effect in sorted(shown, key=order)]
    half = (len(listed) + 1) // 2
    rows = [[*listed[row], "", *[*listed, ["", "", ""]][row + half]] for row in range(half)]
    columns = words.lines("report.jump_columns")
    flow.table([*columns, "", *columns], rows, (4.2, 2, 4.4, 1.2, 4.2, 2, 4.4), "lrrllrr")
    if len(shown) < len(effects):
        flow.note(words("report.largest_only", count=len(shown), all=len(effects)))


def report_pages(
    board: GameBoard, game: Game, found: GameFigures, look: Look, dice_seed: int, progress: Progress
) -> list[Page]:
    words = look.words
    flow = Flow(look, look.title, print_name(board, look), points=9.5)
    flow.title(
        words("report.title"), f"{words.counted('board.squares', game.squares)}  ·  {who_plays(board, look)}"
    )
    _headlines(flow, game, found)
    if game.rules.play_for:
        source = words("report.bell_simulated", games=words.number(found.bell_games or 0))
        flow.note(f"{source} {words('report.one_lap')}" if found.bell_games else words("report.one_lap"))
        game = replace(game, rules=game.rules.model_copy(update={"play_for": None}))
    flow.heading(words("report.length"))
    flow.add(histogram(found, flow.figure(72), look))
    method = (
        words("report.simulated", games=words.number(found.games))
        if found.games
        else words("report.calculated")
    )
    pace = [words("report.turn", seconds=words.short(game.turn_seconds))]
    if game.has_tasks:
        pace.append(
            words(
                "report.task_time" if board.rules.play_for else "report.tasks",
                seconds=words.number(game.task_seconds),
                tasks=words.number(found.tasks_per_player, 1),
            )
        )
    if found.unfinished_share:
        pace.append(
            words(
                "report.unfinished", share=words.number(found.unfinished_share * 100, 1), cap=found.round_cap
            )
        )
    flow.note(" ".join([method, *pace]))
    if game.seats > 1:
        flow.heading(words("report.chances"))
        chances = [
            words("report.percent", number=words.number(chance * 100, 1)) for chance in found.win_chance
        ]
        flow.table(
            [f"{seat}." for seat in range(1, game.seats + 1)], [chances], [1] * game.seats, "c" * game.seats
        )
    _presets(flow, game, found, dice_seed)

    seen = insight(game, progress=progress)
    effects: tuple[JumpEffect | ActionEffect, ...] = (*seen.jumps, *seen.actions)
    flow.new_page()
    flow.heading(words("report.landings"))
    flow.note(words("report.landings_note"))
    table_height = 48 + 6.1 * ((min(len(effects), _MOST_JUMPS_LISTED) + 1) // 2)
    flow.add(_heat_map(board, seen, flow.figure(min(160, max(70, flow.room - table_height))), look))
    if effects:
        flow.heading(words("report.jumps"))
        flow.note(
            words("report.jumps_note") + (" " + words("report.approximate") if seen.approximate else "")
        )
        _effect_table(flow, effects)
    return flow.pages()
