"""A mat's quote: on the same pages and worksheets as a yard's."""

from boardgen._api.jobs.mat_subject import MatSubject
from boardgen._api.jobs.yard_options import require_printable_prices
from boardgen._common.files import File, Source
from boardgen._drawing.transform import fitted, page_of
from boardgen._export.page_pictures import page_png
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.xlsx_writer import write_workbook
from boardgen._ground.description import Description
from boardgen._ground.kit_files import price_note
from boardgen._ground.plan.drafting import centimetres, metres
from boardgen._ground.prices.prices import load_prices
from boardgen._ground.quote.mat_offer import mat_offer
from boardgen._ground.quote.proposal import Illustration, Proposal
from boardgen._ground.quote.quote import require_discount_within_price
from boardgen._ground.quote.quote_pages import quote_pages
from boardgen._ground.quote.quote_sheets import WIDTHS, cost_rows, quote_rows
from boardgen._paper.mat.order import mat_picture

_THUMBNAIL_PIXELS = 420


class MatQuote:
    """The prices are read and checked at once, and the pages are drawn only when they are asked for."""

    def __init__(self, source: Source, subject: MatSubject) -> None:
        mat, look, stem = subject.mat, subject.look, subject.stem
        self.subject, self.mat, self.look, self.stem = subject, mat, look, stem
        self.prices = load_prices(source, look.words("language.code"))
        require_printable_prices(look, self.prices)
        printed = sum(panel.inset(-mat.bleed).polygon().area for panel in mat.panels)
        self.offer = mat_offer(mat.trim.width * mat.trim.height / 1e6, printed / 1e6, self.prices)
        if self.offer.bill:
            require_discount_within_price(self.offer.bill)
        #: In a folder of its own, so that it is not sent along with the quote.
        self.costs_file = f"firm-only/{stem}-costs.xlsx"
        self.warnings = [*self.prices.warnings, *self.offer.warnings]
        self.note = price_note(self.offer, self.costs_file)

    def _proposal(self, material: str, has_rules: bool) -> Proposal:
        subject, mat, words, side = self.subject, self.mat, self.look.words, self.subject.square
        return Proposal(
            Illustration(mat_picture(mat, self.look), mat.trim),
            included=[
                words.counted("quote.with_mat", len(mat.panels)),
                *[words("quote.with_rules")] * has_rules,
                *[words("quote.with_cards")] * subject.has_cards,
            ],
            facts=[
                (
                    words("quote.size"),
                    f"{metres(mat.trim.width, words)} × {metres(mat.trim.height, words)} m",
                ),
                *(
                    [(words("mat.square"), f"{centimetres(side, words)} × {centimetres(side, words)} cm")]
                    if side
                    else []
                ),
                (words("mat.material"), material),
                (words("plan.fact_game"), subject.game),
            ],
        )

    def files(self, material: str, has_rules: bool) -> list[File]:
        look, words, offer, trim = self.look, self.look.words, self.offer, self.mat.trim
        proposal = self._proposal(material, has_rules)
        about = Description(words("quote.subject_mat"), look.title, self.subject.name, "", [], [], [])
        title, language = words("quote.title"), words("language.code")
        small = trim.scaled(100 / max(trim.width, trim.height))
        picture = write_pdf([page_of(fitted(proposal.picture.items, small, trim), small)], title, language)
        rows = quote_rows(about, offer, proposal, page_png(picture, _THUMBNAIL_PIXELS), look)
        pages = quote_pages(about, offer, self.prices, proposal, look)
        return [
            File(f"{self.stem}-quote.pdf", write_pdf(pages, title, language)),
            File(f"{self.stem}-quote.xlsx", write_workbook(rows, WIDTHS, title)),
            File(
                self.costs_file,
                write_workbook(cost_rows(None, about, offer, look), WIDTHS, words("quote.costs")),
            ),
        ]
