"""Words that tell an instruction or a question from an answer, in English, Polish and Finnish."""

import re


def _starting(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?i)\W*+(?:{'|'.join(words.split())})\b")


_MOVES = (
    "hop jump clap stand sit turn touch run walk spin dance sing stamp skip stretch shout whisper mime pretend"
    " move roll miss swap podskocz skacz klaśnij wstań usiądź obróć dotknij zaśpiewaj idź cofnij rzuć"
    " hyppää hypi taputa nouse istu pyörähdä kosketa laula siirry heitä"
)
#: Asks for a movement, which has no answer.
MOVE = _starting(_MOVES)
#: Asks for a movement, or for work on what follows.
DEED = _starting(
    f"{_MOVES} solve check prove simplify correct compare translate spell read repeat copy true"
    " rozwiąż sprawdź uprość popraw porównaj przetłumacz przeliteruj przeczytaj powtórz prawda"
    " ratkaise tarkista sievennä korjaa vertaa käännä tavaa lue toista totta"
)
_REQUEST = _starting(
    "name say tell explain describe give show draw write count list find use make think talk discuss ask choose"
    " pick circle guess try justify answer round calculate work complete fill look point act share spell put add"
    " estimate take go do don't be please if why how hint"
    " podaj wymień nazwij powiedz opowiedz wyjaśnij opisz pokaż narysuj napisz zapisz policz oblicz znajdź użyj"
    " zrób wybierz uzasadnij odpowiedz uzupełnij zaokrąglij jeśli dlaczego podpowiedź"
    " nimeä sano kerro selitä kuvaile näytä piirrä kirjoita laske etsi käytä tee valitse perustele vastaa"
    " täydennä pyöristä luettele jos miksi vihje"
)
QUESTION = _starting(
    "what which who where when why how is are does do can co kto gdzie kiedy dlaczego jak jaki jaka jakie ile"
    " który która które czy mikä mitä kuka missä milloin miksi miten kuinka montako paljonko onko"
)
REPLY = _starting("it they he she because yes no the a an to bo ponieważ tak nie se ne hän koska kyllä ei")
GOES_ON = re.compile(r"(?i)(?:then|and|but|or|now|potem|a(?= potem)|i|ale|sitten|ja|mutta) \w")


def is_instruction(text: str) -> bool:
    return bool(DEED.match(text) or _REQUEST.match(text))
