"""The example prices' currency and the crew's speeds, in the browser."""

from playwright.sync_api import expect

from tests.support.pdf_reading import Pdf


def test_the_example_follows_the_language_until_a_price_is_typed(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.choose("#lang", "pl")
    user.choose("#speeds", "volunteers")
    expect(user("#price-currency")).to_have_value("zł")
    expect(user("[id='price-speeds.tape_m_per_hour']")).to_have_value("")
    user.type("[id='price-rates.labour_per_day']", "600")
    user.type("#price-round_price_up_to", "1000")
    user.choose("#lang", "en")
    kit = user.kit()
    assert "volunteers’" in Pdf(kit.read("plan.pdf")).text()
    quote = Pdf(kit.read("quote.pdf")).text()
    assert ("zł" in quote, ",000.00" in quote, "EUR" in quote) == (True, True, False)
