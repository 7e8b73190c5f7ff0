"""The editions of the painted look. None changes once it is released, since boards are on the ground in it."""

from typing import Literal

Method = Literal["gaps", "on-top"]

#: The first is that of boards that were stored with no edition.
FIRST_EDITION, EDITION = 1, 2


def usual_method(style: object, edition: object) -> Method:
    return "gaps" if style == "lines" or edition == FIRST_EDITION else "on-top"
