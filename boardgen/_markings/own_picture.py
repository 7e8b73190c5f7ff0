"""A user's SVG as a marking."""

from boardgen._common.files import File
from boardgen._markings.marking import Marking


def picture_marking(file: File) -> Marking:
    raise NotImplementedError
