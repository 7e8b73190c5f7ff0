"""An action square's effect, as a teacher types it."""

import re
from collections.abc import Mapping

from boardgen._rules.effects import MISS_A_TURN, ROLL_AGAIN, Effect
from boardgen._tasks.readers.headers import folded_words

#: Words that change nothing. Any other is refused, since "back to 3" is not "back 3".
_IDLE = """
    go move jump hop you your the by please next dice die space spaces square squares step steps place places
    idź przesuń się o pole pola pól krok kroki kroków kostką
    mene siirry hyppää ruutu ruutua ruudun askel askelta noppaa
    gehe rücke feld felder casilla casillas gå flytta steg ruta rutor клітинку клітинки клітинок
"""
_NUMBERS = (
    "one jeden jedno jedną yksi yhden",
    "two dwa kaksi",
    "three trzy kolme",
    "four cztery neljä",
    "five pięć viisi",
    "six sześć kuusi",
)


def typed_effect(text: str, phrases: Mapping[str, str]) -> Effect | None:
    """`phrases` gives the meaning of each folded phrase: forward, back, again or miss."""
    if not text:
        return None
    if len(text) > 100:
        return None
    if bare := re.fullmatch(r"([-+−–]?) ?0*([1-9][0-9]{0,2})", text.strip()):
        # A spreadsheet drops the sign of +2.
        return Effect("move", int(bare[2]) * (1 if bare[1] in "+" else -1))
    digits = {word: str(value) for value, names in enumerate(_NUMBERS, 1) for word in folded_words(names)}
    idle = folded_words(_IDLE)
    rest, meanings = f" {' '.join(folded_words(text))} ", set()
    for phrase in sorted(phrases, key=len, reverse=True):
        if f" {phrase} " in rest:
            rest = rest.replace(f" {phrase} ", " ")
            meanings.add(phrases[phrase])
    left = " ".join(digits.get(word, word) for word in rest.split() if word not in idle)
    if not left:
        return ROLL_AGAIN if meanings == {"again"} else MISS_A_TURN if meanings == {"miss"} else None
    if not re.fullmatch("[1-9][0-9]{0,2}", left):
        return None
    if meanings == {"back"}:
        return Effect("move", -int(left))
    is_forward = meanings == {"forward"} or (not meanings and "+" in text)
    if re.search(r"(?<!\w)[-−–][0-9]", text):
        return None if meanings else Effect("move", -int(left))
    return Effect("move", int(left)) if is_forward else None
