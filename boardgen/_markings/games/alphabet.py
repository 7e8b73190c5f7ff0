"""The alphabet as a caterpillar, a disc to each letter, from its head to its tail."""

import unicodedata

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._common.wording import Wording
from boardgen._drawing.box import Box
from boardgen._ground.painting.layout import Start
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Figure, Sketch

_COLOURS = (RED, YELLOW, BLUE, WHITE)
#: Lengths are in discs: the game's width, the step from row to row, and the head's radius.
_ACROSS, _RISE, _HEAD = 8, 1.75, 0.875
_FEWEST, _MOST = 15, 60


def _letters(words: Wording) -> list[str]:
    text = unicodedata.normalize("NFC", words("language.alphabet")).strip()
    letters = text.split() if len(text.split()) > 1 else list(text)
    if not _FEWEST <= len(letters) <= _MOST or max(map(len, letters)) > aids.LONGEST_LETTER:
        fault = Message("games.alphabet", least=_FEWEST, most=_MOST, longest=aids.LONGEST_LETTER)
        raise BoardgenError(fault, "lang")
    return letters


def _spine(count: int) -> list[complex]:
    """The centres of the head and of each disc behind it: rows of seven, with one disc in each bend."""
    places, row = [1.625 + 0.25j], 0
    while len(places) <= count:
        columns = range(7, 0, -1) if row % 2 else range(1 if row else 3, 8)
        places += [complex(x, (0 if x % 2 else 0.125) - row * _RISE) for x in columns]
        places.append(complex(0.5 if row % 2 else 7.5, -(row + 0.5) * _RISE))
        row += 1
    places = places[: count + 1]
    floor = min(each.imag for each in places) - 0.75
    return [each - floor * 1j for each in places]


def _add_legs(sketch: Sketch, discs: list[complex]) -> None:
    side = sketch.side
    leg = [each * side for each in (0.06j, -0.09j, -0.1 - 0.09j)]
    front, back = (aids.stroke([each + x * side for each in leg], 0.09 * side) for x in (-0.11, 0.16))
    legs = front | back
    for index, at in enumerate(discs, 1):
        hip = at - 0.6j * side
        if all(abs(hip - other) > 0.9 * side for other in discs if other != at):
            sketch.figures.append(Figure(f"legs-{index}", "legs", legs, hip, GREEN))


def _sketch(wish: Wish) -> Sketch:
    side, letters = wish.width / _ACROSS, _letters(wish.words)
    head, *discs = (each * side for each in _spine(len(letters)))
    sketch = Sketch(wish.width, head.imag + 1.875 * side, side)
    face = Box(head.real, head.imag, head.real, head.imag).inset(-_HEAD * side)
    sketch.start = Start(face, head - _HEAD * side, head.imag * 1j, -1, side)
    for index, (letter, at) in enumerate(zip(letters, discs, strict=True), 1):
        aids.add_disc(sketch, f"disc-{index}", at, side / 2, _COLOURS[(index - 1) % 4])
        sketch.letterings.append(aids.letters(str(index), letter, at, 0.4 * side))
    _add_legs(sketch, discs)
    aids.add_head(sketch, head, _HEAD * side, GREEN, WHITE)
    aids.add_feelers(sketch, head, _HEAD * side, YELLOW)
    return aids.hugged(sketch)


_TEXTS = {
    "en": Texts(
        "Alphabet caterpillar",
        rules=(
            "Start on the caterpillar's head. Hop from letter to letter, and say each one aloud.",
            "A friend calls “Stop!” Say a word that has the letter you are standing on.",
            "If you find a word, hop on. If you cannot, or you miss a letter, it is the next player's turn.",
            "Next time, go on from where you stopped. The first to reach the tail wins.",
        ),
        lessons=(
            "Spell your name or a word of the week by walking from letter to letter. The others guess the word.",
            "Give each child a word card. "
            "They stand on its first letter, and so put the words in alphabetical order.",
            "Cover a few letters with beanbags. Which are hidden, and which letters come before and after them?",
        ),
    ),
    "pl": Texts(
        "Gąsienica z alfabetem",
        rules=(
            "Zacznij na głowie gąsienicy. Skacz z litery na literę i mów każdą na głos.",
            "Ktoś woła „Stop!”. Podaj słowo, w którym jest litera, na której stoisz.",
            "Jeśli znajdziesz słowo, skacz dalej. Jeśli nie albo jeśli ominiesz literę, gra następna osoba.",
            "W następnej kolejce ruszasz z tego samego miejsca. Wygrywa ten, kto pierwszy dotrze do ogona.",
        ),
        lessons=(
            "Przeliteruj swoje imię albo nowe słowo, chodząc od litery do litery. Pozostali je odgadują.",
            "Każde dziecko dostaje kartkę z wyrazem i staje na jego pierwszej literze. "
            "Tak powstaje kolejność alfabetyczna.",
            "Zakryj kilka liter woreczkami. Które się schowały? Jakie litery są przed nimi, a jakie po nich?",
        ),
    ),
    "fi": Texts(
        "Aakkostoukka",
        rules=(
            "Aloita toukan päästä. Hypi kirjaimelta toiselle ja sano jokainen ääneen.",
            "Kaveri huutaa ”Seis!” Sano sana, jossa on se kirjain, jonka päällä seisot.",
            "Jos keksit sanan, jatka matkaa. Jos et keksi tai hyppäät kirjaimen ohi, vuoro vaihtuu.",
            "Jatka seuraavalla vuorolla samasta kohdasta. Ensimmäisenä hännän päähän päässyt voittaa.",
        ),
        lessons=(
            "Kirjoita nimesi tai viikon sana kävelemällä kirjaimelta toiselle. Muut arvaavat sanan.",
            "Jokainen saa sanakortin ja asettuu sen alkukirjaimelle. Näin sanat tulevat aakkosjärjestykseen.",
            "Peitä muutama kirjain hernepusseilla. "
            "Mitkä ovat piilossa, ja mitkä tulevat ennen niitä ja niiden jälkeen?",
        ),
    ),
    "sv": Texts(
        "Alfabetslarv",
        rules=(
            "Börja på larvens huvud. Hoppa från bokstav till bokstav och säg varje bokstav högt.",
            "En kompis ropar ”Stopp!” Säg ett ord som innehåller bokstaven du står på.",
            "Kommer du på ett ord hoppar du vidare. Om inte, eller om du missar en bokstav, är det nästas tur.",
            "Nästa gång fortsätter du där du stannade. Den som först når svansen vinner.",
        ),
        lessons=(
            "Stava ditt namn eller veckans ord genom att gå från bokstav till bokstav. De andra gissar ordet.",
            "Varje barn får ett ordkort och ställer sig på första bokstaven. Då hamnar orden i alfabetisk ordning.",
            "Täck några bokstäver med ärtpåsar. Vilka är gömda, och vilka kommer före och efter dem?",
        ),
    ),
    "de": Texts(
        "Abc-Raupe",
        rules=(
            "Beginne auf dem Kopf der Raupe. Hüpfe von Buchstabe zu Buchstabe und sag jeden laut.",
            "Ein Kind ruft „Stopp!“ Nenne ein Wort mit dem Buchstaben, auf dem du stehst.",
            "Findest du ein Wort, hüpfe weiter. "
            "Wenn nicht, oder wenn du einen Buchstaben auslässt, ist das nächste Kind dran.",
            "Beim nächsten Mal machst du an derselben Stelle weiter. Wer zuerst das Ende erreicht, gewinnt.",
        ),
        lessons=(
            "Buchstabiere deinen Namen oder ein Lernwort, indem du die Buchstaben abläufst. "
            "Die anderen raten das Wort.",
            "Jedes Kind bekommt eine Wortkarte und stellt sich auf den Anfangsbuchstaben. "
            "So ordnen sich die Wörter nach dem Abc.",
            "Verdecke einige Buchstaben mit Säckchen. Welche fehlen, und welche kommen davor und danach?",
        ),
    ),
    "es": Texts(
        "Oruga del abecedario",
        rules=(
            "Empieza en la cabeza de la oruga. Salta de letra en letra y di cada una en voz alta.",
            "Alguien grita «¡Alto!». Di una palabra que lleve la letra que pisas.",
            "Si encuentras una, sigue saltando. Si no, o si te saltas una letra, pasa el turno.",
            "En tu próximo turno sigues desde el mismo sitio. Gana quien llegue antes a la cola.",
        ),
        lessons=(
            "Deletrea tu nombre o la palabra de la semana andando de letra en letra. Los demás la adivinan.",
            "Cada uno recibe una palabra y se pone en su inicial. Así quedan las palabras en orden alfabético.",
            "Tapa algunas letras con saquitos. ¿Cuáles son, y cuáles van antes y después?",
        ),
    ),
    "uk": Texts(
        "Гусінь-абетка",
        rules=(
            "Почни з голови гусені. Стрибай з літери на літеру й називай кожну вголос.",
            "Хтось гукає «Стоп!». Назви слово, у якому є літера, на якій ти стоїш.",
            "Якщо знайдеш слово, стрибай далі. Якщо ні або якщо пропустиш літеру, хід переходить далі.",
            "Наступного разу продовжуй з того самого місця. Перемагає той, хто першим дістанеться хвоста.",
        ),
        lessons=(
            "Склади своє ім’я або нове слово, переходячи від літери до літери. Інші його відгадують.",
            "Кожна дитина отримує картку зі словом і стає на його першу літеру. Так слова шикуються за абеткою.",
            "Накрий кілька літер мішечками. Які сховалися? Які літери стоять перед ними й після них?",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(2800, 3200, 4800), _TEXTS)
