"""Steps that tests of the player share."""

#: Presses buttons by their ids, with none of a pointer's waiting.
_PRESS = """async (ids) => {
    for (const id of ids) (document.getElementById(id).click(), await null);
}"""


def press(page, *ids):
    page.evaluate(_PRESS, ids)


def start_judged(page):
    """Starts a game in which a person presses Right or Wrong, and opens the faces of the die."""
    # A board with no answers offers no other way.
    press(page, *["mark-person"] * page.locator("#mark-person").count(), "start")
    page.locator("#own-die").evaluate("(faces) => (faces.open = true)")
