"""What a yard's papers tell of all its games together."""

import math

from boardgen._common.files import File
from boardgen._drawing.items import Group, Item
from boardgen._drawing.transform import moved, page_of
from boardgen._export.svg_writer import write_svg
from boardgen._ground.description import Description, ListedGame, PlanSections
from boardgen._ground.painting.ground_picture import ground, picture_box
from boardgen._ground.plot import Plot
from boardgen._ground.project import Project
from boardgen._ground.quote.quote_texts import finish, size_in_metres
from boardgen._markings.catalogue import kinds
from boardgen._markings.sketched.painting import SketchedPainting
from boardgen._markings.sketched.picture import picture as sketched_picture
from boardgen._markings.sketched.sections import SketchedSections
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.board_picture import picture as board_picture
from boardgen._markings.snakes.plan.board_papers import BoardSections, describe
from boardgen._markings.snakes.plan.board_project import board_project
from boardgen._themes.look import Look


def own_picture(plot: Plot) -> list[Item]:
    """In its own frame. The first layer is its ground."""
    if isinstance(plot.painting, BoardPainting):
        return board_picture(plot.painting)
    assert isinstance(plot.painting, SketchedPainting)
    return sketched_picture(plot.painting)


def whole_picture(project: Project) -> list[Item]:
    """board.svg: every game where it lies, in the first one's frame."""
    first, *others = project.plots
    layers = [Group(ground(project.painting), "ground", layer=True), *own_picture(first)[1:]]
    for plot in others:
        (cos, _, x), (sin, _, y), _ = plot.seen_from(first).tolist()
        layers += moved(own_picture(plot)[1:], x, y, math.degrees(math.atan2(sin, cos)))
    return layers


def plan_sections(project: Project, look: Look) -> list[PlanSections]:
    return [
        BoardSections(board_project(project), look)
        if isinstance(plot.painting, BoardPainting)
        else SketchedSections(project, plot, look)
        for plot in project.plots
    ]


def _subject(project: Project, has_games: bool) -> str:
    """A user's own picture is no game."""
    if not has_games:
        return "quote.subject_artwork_repaint" if project.repaint else "quote.subject_artwork"
    if len(project.plots) > 1:
        return "quote.subject_games_repaint" if project.repaint else "quote.subject_games"
    return "quote.subject_repaint" if project.repaint else "quote.subject"


def describe_yard(
    project: Project, look: Look, name: str, minutes: float, turn_seconds: float
) -> Description:
    """`name` is what every sheet carries, and `minutes` the mean length of the board's game."""
    has_board = isinstance(project.plots[0].painting, BoardPainting)
    board = describe(board_project(project), look, minutes, turn_seconds) if has_board else None
    if board and len(project.plots) == 1:
        return board
    words, plots = look.words, project.plots
    games = [
        ListedGame(each.title, size_in_metres(each.painting.width, each.painting.height, words))
        for each in plots
    ]
    if board:
        told = [board.style, *(value for _, value in (*board.measures, *board.game))]
        sentences = " ".join(f"{each.removesuffix('.')}." for each in told)
        games[0] = games[0]._replace(details=f"{sentences} {finish(plots[0].painting, words)}")
    has_rules = any(each.kind in kinds() for each in plots)
    return Description(
        subject=words(_subject(project, has_rules)),
        style=", ".join(each.title for each in plots),
        print_name=name,
        stencil_caption=board.stencil_caption if board else "",
        measures=[],
        game=[],
        picture=whole_picture(project),
        kit_keys=board.kit_keys if board else {},
        site_keys=board.site_keys if board else {},
        games=games,
        handed_over=[words("quote.with_handover" if has_rules else "quote.with_care_sheet")],
    )


def game_files(project: Project) -> list[File]:
    """Each of several games by itself, upright and at true size."""
    return [
        File(
            f"markings/{plot.name}.svg",
            write_svg(page_of(own_picture(plot), picture_box(plot.painting)), plot.title),
        )
        for plot in project.plots
        if len(project.plots) > 1
    ]
