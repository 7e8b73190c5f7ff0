"""A task's picture in a board file: a file as Base64, and an emoji or a drawing as readable text."""

import base64

from boardgen._base.errors import BoardgenError
from boardgen._base.files import File
from boardgen._base.messages import Message
from boardgen._base.pictures import open_picture, picture_bytes
from boardgen._drawing.picture_specs import parse_spec, picture_format


def picture_text(picture: bytes) -> str:
    return (picture if picture_format(picture) == "spec" else base64.b64encode(picture)).decode()


def saved_picture(text: str) -> bytes:
    """Checked, so that it can be drawn."""
    if spec := parse_spec(text):
        return str(spec).encode()
    try:
        picture = base64.b64decode(text, validate=True)
    except ValueError:
        raise BoardgenError(Message("board_file.damaged_picture")) from None
    if picture_format(picture) == "svg":
        from boardgen._drawing.svg_pictures import svg_picture

        svg_picture(picture)
    elif picture_format(picture) == "spec":
        return picture_bytes(open_picture(File("", picture)))  # WebP or HEIC, put in by hand.
    else:
        open_picture(File("", picture))
    return picture
