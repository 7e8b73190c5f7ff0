"""What the board gives to the plan, the quote and kit.json."""

from dataclasses import dataclass

import shapely
from shapely.affinity import affine_transform

from boardgen._board.board_writer import board_id
from boardgen._documents.flow import Flow
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import A4
from boardgen._ground.description import Description, Instruction
from boardgen._ground.plan.drafting import centimetres, dimensions, metres
from boardgen._ground.site.fit import Fit
from boardgen._ground.timetable.steps import Step
from boardgen._markings.snakes.painting.board_painting import BoardPainting
from boardgen._markings.snakes.painting.board_picture import picture
from boardgen._markings.snakes.plan.board_project import BoardProject
from boardgen._markings.snakes.plan.jump_pages import jump_pages
from boardgen._markings.snakes.plan.method import method
from boardgen._markings.snakes.plan.number_map import number_map
from boardgen._markings.snakes.plan.part_names import part_names
from boardgen._paper.board_facts import board_facts, print_name
from boardgen._paper.pack.rules_page import rules_page
from boardgen._themes.look import Look


def _cells_on_site(painting: BoardPainting, fit: Fit) -> list[list[list[float]]]:
    def corners(square: int) -> list[list[float]]:
        left, bottom, right, top = painting.cell(square)
        ring = shapely.LineString([(left, bottom), (right, bottom), (right, top), (left, top)])
        return [[round(x, 1), round(y, 1)] for x, y in affine_transform(ring, fit.transform).coords]

    return [corners(square) for square in painting.board.track.numbers]


def describe(project: BoardProject, look: Look, minutes: float, turn_seconds: float) -> Description:
    """`minutes` is the mean length of a game."""
    words, painting, board = look.words, project.painting, project.painting.board
    squares = words(
        painting.squares_text,
        step=centimetres(painting.step_width, words),
        side=centimetres(painting.side, words),
        line=centimetres(painting.line_width, words),
    )
    extent = painting.extent
    pace = words("report.turn", seconds=words.short(turn_seconds))
    return Description(
        subject=words("quote.subject_repaint" if project.repaint else "quote.subject"),
        style=words(f"styles.{painting.style}"),
        print_name=print_name(board, look),
        stencil_caption=board_id(board) if project.kit.order.kind == "full" else f"□ {painting.side:.0f} mm",
        measures=[(words("plan.fact_squares"), squares)],
        game=[(words("plan.fact_game"), f"{board_facts(board, look, minutes)}. {pace}")],
        picture=picture(painting),
        kit_keys={
            "board": board_id(board),
            "style": painting.style,
            "method": "on-top" if painting.is_on_top else "gaps",
            "edition": painting.artwork.edition,
        },
        site_keys={"cells_mm": _cells_on_site(painting, project.fit)} if project.fit else {},
        sizes=[
            (words("plan.fact_size"), dimensions(painting.width, painting.height, words)),
            (words("plan.fact_ground"), f"{metres(extent.width, words)} × {metres(extent.height, words)} m"),
        ],
    )


@dataclass(frozen=True)
class BoardSections:
    """The board's `PlanSections`."""

    project: BoardProject
    look: Look

    @property
    def fills_the_plan(self) -> bool:
        return self.project.is_alone

    def part_names(self, step: Step) -> str:
        return part_names(self.project.painting, step, self.look.words)

    def tools(self) -> list[str]:
        """Among other games, their brushes serve."""
        return [self.look.words("plan.brushes", count=self.project.painters)] * self.project.is_alone

    def method(self) -> list[Instruction]:
        return list(method(self.project, self.look.words))

    def setting_out(self, flow: Flow) -> None:
        self.project.painting.write_setting_out(flow, on_site=self.project.fit is not None)

    def details(self, flow: Flow) -> None:
        jump_pages(flow, self.project)
        number_map(flow, self.project)

    def handover_pages(self) -> list[Page]:
        board, look = self.project.painting.board, self.look
        name = look.words("board.id" if self.project.is_alone else "playground.id", id=board_id(board))
        return [rules_page(board, look, A4, name, cards=True, on_ground=True)]
