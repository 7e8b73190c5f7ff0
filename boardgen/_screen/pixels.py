"""Pages as pictures for the player, within a size."""

from collections.abc import Sequence
from dataclasses import replace

from boardgen._common.files import data_url
from boardgen._drawing.items import Group, Page
from boardgen._drawing.pictures.credit import CREDIT_ID

_FEWEST_PIXELS = 96


def as_pixels(pages: Sequence[Page], most_bytes: int, longest: int) -> list[str]:
    """Pages as WebP data URLs, as large as `most_bytes` allows.

    The player gives the emoji's credit in words, so the pictures carry none."""
    # Most games need no pixels, and these are slow to import.
    from boardgen._export.page_pictures import pages_webp
    from boardgen._export.pdf_writer import write_pdf

    pdf = write_pdf([replace(page, items=[*page.items, Group([], CREDIT_ID)]) for page in pages], "", "en")
    while True:
        pictures = pages_webp(pdf, longest)
        size = sum(map(len, pictures))
        if size <= most_bytes or longest <= _FEWEST_PIXELS:
            return [data_url("image/webp", each) for each in pictures]
        longest = max(_FEWEST_PIXELS, int(longest * 0.9 * (most_bytes / size) ** 0.7))
