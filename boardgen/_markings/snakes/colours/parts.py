"""The parts of a board that can be given paints of their own, and the words for them."""

from boardgen._ground.painting.colour_list import ColourList, parse_colour_list

#: In English, Polish and Finnish, with the forms that people use.
PART_WORDS = {
    "squares": "square fills fields pola pole kwadraty kratki ruudut ruutu",
    "lines": "line grid linie linia siatka viivat viiva ruudukko",
    "numbers": "number digits numerals liczby numery cyfry numerot numero luvut",
    "snakes": "snake węże wąż käärmeet käärme",
    "ladders": "ladder drabiny drabina drabinki tikkaat tikapuut",
    "signs": "sign arrows znaki znak strzałki merkit merkki nuolet",
}


def read_colours(text: str) -> ColourList:
    return parse_colour_list(text, {part: words.split() for part, words in PART_WORDS.items()})
