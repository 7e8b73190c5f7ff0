"""A yard's offer for the customer, and its costs for the firm."""

from boardgen._api.jobs.yard_survey import Survey
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._export.pdf_writer import write_pdf
from boardgen._export.xlsx_writer import write_workbook
from boardgen._ground.quote.quote import Offer, require_discount_within_price
from boardgen._ground.quote.quote_pages import quote_pages
from boardgen._ground.quote.quote_sheets import WIDTHS, cost_rows, quote_rows

#: In a folder of its own, so that it is not sent along with the quote.
COSTS = "firm-only/costs.xlsx"


def quote_files(survey: Survey) -> list[File]:
    project, offer, look, words = survey.project, survey.offer, survey.look, survey.look.words
    if offer.bill:
        require_discount_within_price(offer.bill)
    pages, title = quote_pages(project, offer, survey.prices, survey.photo, look), words("quote.title")
    return [
        File("quote.pdf", write_pdf(pages, title, words("language.code"))),
        File("quote.xlsx", write_workbook(quote_rows(project, offer, look), WIDTHS, title)),
        File(COSTS, write_workbook(cost_rows(project, offer, look), WIDTHS, words("quote.costs"))),
    ]


def price_note(offer: Offer) -> Message:
    if offer.bill is None:
        return Message("prices.costs_only", file=COSTS)
    if offer.prices.example:
        return Message("yard.example_total", total=offer.bill.total, currency=offer.prices.currency)
    return Message("yard.total", total=offer.bill.total, currency=offer.prices.currency)
