"""A task's picture in a board file: a file as Base64, and an emoji or a drawing as readable text."""

import base64

from boardgen._common.errors import BoardgenError
from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._common.pictures import clean_raster
from boardgen._drawing.pictures.picture_specs import parse_spec, picture_format


def picture_text(picture: bytes) -> str:
    return (picture if picture_format(picture) == "spec" else base64.b64encode(picture)).decode()


def saved_picture(text: str) -> bytes:
    """A picture from a board file, checked so that it can be drawn, and with its metadata removed."""
    if spec := parse_spec(text):
        return str(spec).encode()
    try:
        picture = base64.b64decode(text, validate=True)
    except ValueError:
        raise BoardgenError(Message("board_file.damaged_picture")) from None
    if picture_format(picture) != "svg":
        return clean_raster(File("", picture))
    from boardgen._drawing.pictures.clean_pictures import clean_picture
    from boardgen._drawing.pictures.svg_pictures import svg_picture

    clean = clean_picture(File("", picture))
    svg_picture(clean)
    return clean
