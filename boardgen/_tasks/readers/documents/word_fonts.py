"""Fonts that draw signs in the place of letters."""

import re

from boardgen._common.messages import Message
from boardgen._tasks.readers.documents.word_xml import UnreadableError

_SYMBOL_LOW = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
)
_SYMBOL_HIGH = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√·¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪"
_SIGNS = {
    "symbol": {
        **dict(enumerate(_SYMBOL_LOW, 0x20)),
        **dict(enumerate(_SYMBOL_HIGH, 0xA0)),
        **dict(enumerate("⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭", 0xF1)),
    },
    # The faces and arrows of Word's AutoCorrect, and the usual bullets, boxes and ticks.
    "wingdings": dict(
        zip(
            b"JLlnoqv\x9f\xa7\xa8\xd8\xdf\xe0\xe7\xe8\xf3\xfb\xfc\xfd\xfe",
            "☺☹●■□□❖•▪□➢←→←→⇔✗✓☒☑",
            strict=True,
        )
    ),
}
_SIGN_FONT = re.compile(
    r"symbol( mt)?$|wingdings|webdings|.*dingbats|mt extra|marlett|monotype sorts|bookshelf"
)
_PRIVATE = range(0xE000, 0xF900)


def is_sign_font(font: str) -> bool:
    return bool(_SIGN_FONT.match(font.casefold()))


def _sign(letter: str, font: str) -> str:
    code = ord(letter)
    is_private = code in _PRIVATE
    if letter in " \xa0\t\n" or not (is_private or (code < 0x100 and is_sign_font(font))):
        return letter
    signs = {0x20: " "} | _SIGNS.get(font.casefold().removesuffix(" mt"), {})
    if sign := signs.get(code - 0xF000 if is_private else code):
        return sign
    raise UnreadableError(Message("word.sign", font=font or "?"))


def shown_letters(text: str, font: str) -> str:
    """Word stores a sign under its code in the font, or under that code plus F000."""
    if text.isascii() and not is_sign_font(font):
        return text
    return "".join(_sign(letter, font) for letter in text)
