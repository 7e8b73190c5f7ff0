"""The field of paints and its ticks say the same."""

from playwright.sync_api import expect


def test_ticks_keep_the_parts_that_were_typed(user):
    user.fill_in(squares=16)
    user.press("#view-yard")
    user.fill_in(colours="pola = RAL 1023 + 2004 ladders=9016; green (6018)")
    user.settle()
    for ral, left in (
        ("1023", "pola = 2004, ladders=9016, green (6018)"),
        ("9016", "pola = 2004, green (6018)"),
        ("6018", "pola = 2004"),
    ):
        expect(user(f"#colour-{ral}")).to_be_checked()
        user.press(f"#colour-{ral}")
        expect(user("#colours")).to_have_value(left)
    user.press("#colour-9016")
    expect(user("#colours")).to_have_value("pola = 2004, 9016")
