"""Users' text without what comes along unseen when it is pasted."""

import re
import unicodedata

from boardgen._drawing.pictures.openmoji import AS_PICTURE, is_emoji
from boardgen._drawing.text.line_breaks import graphemes

_PLAIN = {
    **dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff")),
    **dict.fromkeys(map(ord, "\r\v\f\u2028\u2029"), "\n"),
    **dict.fromkeys((*map(ord, "\t\u1680\u202f\u205f\u3000"), *range(0x2000, 0x200B)), " "),
}
#: Text copied from the web may have no breakable space at all. Only a number such as 10 000 needs to hold.
_HARD_SPACE = re.compile(r"(?<!\d)\xa0|\xa0(?!\d)")


def tidied(text: str) -> str:
    """With accents joined to their letters, invisible marks dropped, and odd spaces made plain. Emoji stay whole."""
    text = _HARD_SPACE.sub(" ", unicodedata.normalize("NFC", text.replace("\r\n", "\n").translate(_PLAIN)))
    if AS_PICTURE not in text:
        return text
    return "".join(each if is_emoji(each) else each.replace(AS_PICTURE, "") for each in graphemes(text))
