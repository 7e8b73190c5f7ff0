"""Putting a print together: boards or posters, cards, the class pack and the key, in printing order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from boardgen._board.board import GameBoard
from boardgen._common.errors import bad_option
from boardgen._common.messages import Message
from boardgen._common.progress import Progress
from boardgen._documents.captions import footer
from boardgen._drawing.box import Box
from boardgen._drawing.items import Page
from boardgen._drawing.paper_sizes import A4, MARGIN, PAPERS, Orientation, Paper
from boardgen._paper.board.paper_board import layout_of
from boardgen._paper.board_facts import has_spare_cards, print_name
from boardgen._paper.board_page import BoardPage, board_page
from boardgen._paper.pack.print_parts import PrintPart, numbered_parts, page_ranges
from boardgen._paper.page_head import Extras
from boardgen._rules.figures import GameFigures
from boardgen._tasks.task import Task
from boardgen._themes.look import Look

#: Smaller squares hold no pawn.
_SMALL_SIDE = 11.0
_MOST_COPIED_PAGES = 1000


@dataclass(frozen=True)
class PrintOptions:
    #: The board's page, as the user named it.
    paper: Paper
    orientation: Orientation | None
    #: Smaller sheets to print the board on.
    tile: Paper | None
    #: A poster's square, in millimetres. None fits the board to `paper`.
    side: float | None
    extras: Extras
    pack: bool
    duplex: bool
    cards_only: bool
    #: Whether the teacher's pages, with the key, come first in the pupils' file.
    one_file: bool
    copies: int
    #: With `cards_only`: the id of a board that is already made, if the cards' own board has another.
    cards_for: str | None

    @property
    def sheet(self) -> Paper:
        """What goes through the printer."""
        return self.tile or self.paper

    @property
    def desk_paper(self) -> Paper:
        """For cards and rules: the board's paper, if an office printer takes it."""
        fits = PAPERS["a5"].width <= self.sheet.width <= PAPERS["a3"].width and self.sheet.height < 440
        return self.sheet if fits else A4


@dataclass(frozen=True)
class PrintRun:
    """The pages before they are written, and what to tell the user about them."""

    look: Look
    pages: list[Page]
    keys: list[Page]
    is_duplex: bool
    first_board: BoardPage | None
    notes: list[Message]
    warnings: list[Message]


def _board_pages(
    options: PrintOptions, board: GameBoard, look: Look, minutes: float, group: int | None
) -> tuple[BoardPage, list[Page]]:
    paper, extras = options.paper.turned(options.orientation), options.extras
    if not (options.side or options.tile):
        whole = board_page(board, look, paper, minutes, group, extras)
        return whole, [whole.page]
    from boardgen._paper.poster import board_alone, poster_pages
    from boardgen._paper.rules.rules_sheet import rules_sheet

    sheet, name = options.sheet, print_name(board, look, group)
    if options.side:
        whole = board_alone(board, look, options.side)
        tiles = poster_pages(whole.page, look, sheet, name, "size")
        return whole, [*tiles, rules_sheet(board, look, paper, minutes, group, extras, whole.on_cards)]
    whole = board_page(board, look, paper, minutes, group, extras)
    if sheet.width >= paper.width and sheet.height >= paper.height:
        too_large = Message("requests.tile_too_large", tile=sheet.name, size=paper.name)
        raise bad_option("tile", too_large.advising(tile=None))
    return whole, poster_pages(whole.page, look, sheet, name, "tile")


def _one_sided(pages: Sequence[Page], look: Look, name: str) -> list[Page]:
    """An empty back for each page, so that a two-sided print keeps the cards' fronts and backs together."""
    backs = (
        Page(
            page.width,
            page.height,
            footer(
                look.words("pack.empty_back"), name, Box(0, 0, page.width, page.height).inset(MARGIN), look, 8
            ),
        )
        for page in pages
    )
    return [side for sheet in zip(pages, backs, strict=True) for side in sheet]


def _has_content(task: Task) -> bool:
    return bool(task.text or task.picture)


def _two_sided(part: PrintPart, look: Look, name: str) -> PrintPart:
    return (
        part
        if part.is_two_sided
        else replace(part, pages=_one_sided(part.pages, look, name), is_two_sided=True)
    )


def _board_parts(
    options: PrintOptions, board: GameBoard, look: Look, minutes: float, group: int | None
) -> tuple[list[PrintPart], BoardPage]:
    whole, pages = _board_pages(options, board, look, minutes, group)
    parts = [PrintPart("boards", "cut_and_glue" if len(pages) > 1 else "ready", pages)]
    if whole.rules_apart:
        from boardgen._paper.rules.rules_sheet import rules_sheet

        sheet = rules_sheet(board, look, options.desk_paper, minutes, group, options.extras, whole.on_cards)
        parts.append(PrintPart("rules", "ready", [sheet]))
    if options.extras.own_game:
        from boardgen._paper.pack.cut_outs import cut_out_pages

        parts.append(PrintPart("cards", "cut", cut_out_pages(board.track, look, options.paper, whole.side)))
    if look.player_names and not options.pack:
        from boardgen._paper.pack.pieces import pawn_pages

        pawns = pawn_pages(board, look, options.desk_paper, print_name(board, look, group), whole.side)
        parts.append(PrintPart("pawns", "cut_and_glue", pawns))
    return parts, whole


def _card_parts(
    options: PrintOptions, boards: Sequence[GameBoard], wholes: Sequence[BoardPage], look: Look
) -> tuple[list[PrintPart], PrintPart]:
    """Each group's own cards, and the sheets that the groups share instead where that saves paper."""
    from boardgen._paper.pack.cards import CardPrinter, cards_of

    names = [print_name(board, look, group) for group, board in _groups(boards)]
    if options.cards_only and options.cards_for:
        names[0] += f"  ·  {look.words('pack.for_board', id=options.cards_for)}"
    everyone = [look.title] if len(boards) > 1 else []
    printer, decks = CardPrinter(look, options.desk_paper, options.duplex, names + everyone), []
    for index, board in enumerate(boards):
        is_whole = options.cards_only or (
            options.pack and layout_of(board).packs_whole_deck and any(map(_has_content, board.tasks))
        )
        cards = cards_of(board, look.words, None if is_whole else wholes[index].on_cards)
        if not (options.cards_only or has_spare_cards(board)):
            cards = [card for card in cards if card.task.square]
        decks.append(printer.sheets(cards, names[index]))
    apart = [sheet for deck in decks for sheet in deck]
    shared = printer.shared(apart)
    decks, shared = ([[] for _ in decks], shared) if len(shared) < len(apart) else (decks, [])

    def part(what: str, pages: list[Page]) -> PrintPart:
        return PrintPart(what, "cut" if options.duplex else "cut_and_fold", pages, 1, options.duplex)

    own = [part("cards", printer.pages(deck, name)) for deck, name in zip(decks, names, strict=True)]
    return own, part("shared_cards", printer.pages(shared, look.title))


def _groups(boards: Sequence[GameBoard]) -> list[tuple[int | None, GameBoard]]:
    """Each board with its group's number, which a lone board lacks."""
    return list(enumerate(boards, 1)) if len(boards) > 1 else [(None, boards[0])]


def _pupils_parts(
    options: PrintOptions,
    boards: Sequence[GameBoard],
    measured: Sequence[GameFigures],
    look: Look,
    progress: Progress,
) -> tuple[list[PrintPart], list[BoardPage]]:
    duplex = options.duplex and bool(boards[0].tasks)
    tables: list[list[PrintPart]] = [[] for _ in boards]
    wholes, shared_cards = [], []
    for index, (group, board) in enumerate([] if options.cards_only else _groups(boards)):
        progress(Message("summary.drawing"), index / len(boards))
        own, whole = _board_parts(
            options, board, look, measured[index].minutes_mean if measured else 0, group
        )
        tables[index] = (
            [_two_sided(part, look, print_name(board, look, group)) for part in own] if duplex else own
        )
        wholes.append(whole)
    if any(board.tasks for board in boards):
        decks, everyones = _card_parts(options, boards, wholes, look)
        tables, shared_cards = [[*own, deck] for own, deck in zip(tables, decks, strict=True)], [everyones]
    parts = [part for own in (*tables, shared_cards) for part in own * options.copies]
    if options.pack:
        from boardgen._paper.pack.shared_pages import shared_parts

        shared = shared_parts(
            boards,
            wholes,
            measured,
            look,
            options.desk_paper,
            options.copies,
            options.extras.own_game,
            options.extras.picture_rules,
        )
        shared = [_two_sided(part, look, look.title) for part in shared] if duplex else shared
        # A lone board's rules and pieces come straight after it.
        is_lone = len(boards) * options.copies == 1
        parts = [parts[0], *shared[:2], *parts[1:], *shared[2:]] if is_lone else parts + shared
    if options.copies > 1 and (count := sum(len(part.pages) for part in parts)) > _MOST_COPIED_PAGES:
        too_many = Message("pages.too_many_copies", pages=count, most=_MOST_COPIED_PAGES)
        raise bad_option("copies", too_many.advising(copies=1))
    return parts, wholes


def _teachers_pages(
    options: PrintOptions,
    boards: Sequence[GameBoard],
    measured: Sequence[GameFigures],
    parts: Sequence[PrintPart],
    look: Look,
) -> list[Page]:
    """The teacher's page, where there is one, and then the checkers' strips."""
    desk, strips = A4 if options.desk_paper.width > 250 else options.desk_paper, []
    if any(board.tasks for board in boards):
        from boardgen._paper.pack.answer_key import key_pages

        strips = key_pages(_groups(boards), look, desk, options.copies, options.extras.picture_rules)
    if not (options.one_file or strips):
        return []
    from boardgen._paper.pack.teacher_page import needs_the_teacher, teacher_pages

    if not (options.one_file or len(boards) > 1 or needs_the_teacher(boards[0])):
        return strips
    pages = [*teacher_pages(boards, measured, parts, len(strips), options.one_file, look, desk), *strips]
    has_backs = options.one_file and parts[0].is_two_sided
    return _one_sided(pages, look, look.words("pack.key_caption")) if has_backs else pages


def assemble(
    options: PrintOptions,
    boards: Sequence[GameBoard],
    measured: Sequence[GameFigures],
    look: Look,
    progress: Progress,
) -> PrintRun:
    """`measured` has each board's figures, or none for an empty track."""
    parts, wholes = _pupils_parts(options, boards, measured, look, progress)
    pages, duplex = [page for part in parts for page in part.pages], parts[0].is_two_sided
    keys = _teachers_pages(options, boards, measured, parts, look)
    if options.one_file:
        pages, keys = keys + pages, []
    notes = [
        Message("summary.pages_duplex", count=len(pages))
        if duplex
        else Message("summary.pages", count=len(pages))
    ]
    if not options.one_file and len(boards) * options.copies > 1:
        notes += [
            Message("summary.shared_pages", pages=page_ranges(numbers), copies=copies)
            for (_, _, copies), numbers in numbered_parts(parts).items()
            if copies > 1
        ]
    warnings = [
        Message("summary.small_squares", side=whole.side).about("size")
        for whole in wholes
        if whole.side < _SMALL_SIDE
    ]
    return PrintRun(look, pages, keys, duplex, wholes[0] if wholes else None, notes, warnings)
