"""A compass rose of eight points, in a ring with a disc to stand on for each."""

import shapely

from boardgen._common.errors import BoardgenError
from boardgen._common.messages import Message
from boardgen._drawing.shapes import polygons
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Sketch, Straight

_POINTS = {"north": 1j, "east": 1, "south": -1j, "west": -1}
#: The left half of the east point, in thirtieths of the width: its tip, and the valley beside it;
#: then where the short point behind it comes out, and that one's tip.
_HALF = (10, 2.5 + 2.5j, 5.5 + 1.5j, 7 + 7j)


def _add_rose(sketch: Sketch, middle: complex, step: float) -> None:
    for name, way in _POINTS.items():
        dark = RED if name == "north" else BLUE
        for half, corners, colour, short_colour in (
            ("left", _HALF, WHITE, GREEN),
            ("right", [each.conjugate() for each in _HALF], dark, YELLOW),
        ):
            tip, valley, foot, short_tip = (middle + step * way * each for each in corners)
            sketch.fields.append(Field(f"{name}-{half}", aids.area(middle, tip, valley), colour))
            sketch.fields.append(
                Field(f"{name}-short-{half}", aids.area(valley, foot, short_tip), short_colour)
            )
            sketch.guides += Straight(tip, valley), Straight(foot, short_tip)
    for end in (10, 10j, 7 + 7j, -7 + 7j):
        sketch.guides += aids.straights(middle - end * step, middle + end * step)


def _sketch(wish: Wish) -> Sketch:
    step, middle = wish.width / 30, complex(1, 1) * wish.width / 2
    sketch = Sketch(wish.width, wish.width, 5 * step, aids.disc(middle, wish.width / 2), faces_north=True)
    letters = wish.words("language.compass").split()
    if len(letters) != len(_POINTS) or max(map(len, letters)) > aids.LONGEST_LETTER:
        raise BoardgenError(Message("games.compass", longest=aids.LONGEST_LETTER), "lang")
    for (name, way), letter in zip(_POINTS.items(), letters, strict=True):
        at = middle + 12.5 * step * way
        aids.add_disc(sketch, name, at, 2.5 * step, RED if name == "north" else BLUE)
        aids.add_disc(sketch, f"after-{name}", middle + 12.5 * step * way * heading(-45), 1.5 * step, YELLOW)
        sketch.letterings.append(aids.letters(name, letter, at, 2 * step))
    band = aids.ring(middle, 12 * step, 13 * step) - shapely.union_all([each.shape for each in sketch.fields])
    sketch.fields += [Field(f"ring-{index}", each, WHITE) for index, each in enumerate(polygons(band), 1)]
    sketch.guides += [Arc(middle, 12 * step), Arc(middle, 13 * step)]
    _add_rose(sketch, middle, step)
    return sketch


_TEXTS = {
    "en": Texts(
        "Compass",
        rules=(
            "One player is the captain. The others stand round the star in the middle.",
            "The captain calls a direction, such as “North!” Everyone runs to that side of the ring.",
            "The small discs lie between the letters: north-east, south-east, south-west and north-west.",
            "Whoever goes the wrong way helps the captain. The last player left is the next captain.",
        ),
        lessons=(
            "Stand in the middle and name what you see in each direction. "
            "Draw a map of the yard with north at the top.",
            "Hide a treasure and write the way to it from the middle, such as ten steps north and four steps east.",
            "Stand in the middle in the morning, at noon and in the afternoon, and have your shadow chalked. "
            "Which way does it point?",
        ),
    ),
    "pl": Texts(
        "Róża wiatrów",
        rules=(
            "Jedna osoba jest kapitanem. Pozostali stają wokół gwiazdy na środku.",
            "Kapitan woła kierunek, na przykład „Północ!”. Wszyscy biegną na tę stronę okręgu.",
            "Małe kółka między literami to północny wschód, południowy wschód, południowy zachód i północny zachód.",
            "Kto pobiegnie w złą stronę, pomaga kapitanowi. Ostatnia osoba w grze zostaje nowym kapitanem.",
        ),
        lessons=(
            "Stań na środku i powiedz, co widzisz w każdym kierunku. Narysuj plan podwórka z północą u góry.",
            "Ukryj skarb i zapisz drogę do niego od środka, na przykład dziesięć kroków na północ i "
            "cztery na wschód.",
            "Stań na środku rano, w południe i po południu, a ktoś niech obrysuje twój cień. W którą stronę pada?",
        ),
    ),
    "fi": Texts(
        "Kompassi",
        rules=(
            "Yksi on kapteeni. Muut seisovat keskellä olevan tähden ympärillä.",
            "Kapteeni huutaa ilmansuunnan, esimerkiksi ”Pohjoinen!” Kaikki juoksevat sille puolelle kehää.",
            "Kirjainten välissä olevat pienet ympyrät ovat koillinen, kaakko, lounas ja luode.",
            "Väärään suuntaan juossut siirtyy kapteenin apulaiseksi. Viimeisestä pelaajasta tulee uusi kapteeni.",
        ),
        lessons=(
            "Seiso keskellä ja kerro, mitä näet kussakin suunnassa. "
            "Piirrä pihasta kartta, jossa pohjoinen on ylhäällä.",
            "Piilota aarre ja kirjoita reitti sille keskeltä, esimerkiksi kymmenen askelta pohjoiseen "
            "ja neljä itään.",
            "Seiso keskellä aamulla, keskipäivällä ja iltapäivällä, ja anna kaverin piirtää varjosi. "
            "Mihin se osoittaa?",
        ),
    ),
    "sv": Texts(
        "Kompass",
        rules=(
            "En spelare är kapten. De andra står runt stjärnan i mitten.",
            "Kaptenen ropar ett väderstreck, till exempel ”Norr!” Alla springer till den sidan av ringen.",
            "De små cirklarna mellan bokstäverna är nordost, sydost, sydväst och nordväst.",
            "Den som springer fel hjälper kaptenen. Den som är sist kvar blir ny kapten.",
        ),
        lessons=(
            "Stå i mitten och berätta vad du ser åt varje håll. Rita en karta över gården med norr uppåt.",
            "Göm en skatt och skriv vägen dit från mitten, till exempel tio steg norrut och fyra steg österut.",
            "Stå i mitten på morgonen, mitt på dagen och på eftermiddagen och låt någon rita av din skugga. "
            "Vart pekar den?",
        ),
    ),
    "de": Texts(
        "Windrose",
        rules=(
            "Ein Kind ist Kapitän. Die anderen stehen um den Stern in der Mitte.",
            "Der Kapitän ruft eine Himmelsrichtung, etwa „Norden!“ Alle laufen zu dieser Seite des Rings.",
            "Die kleinen Kreise zwischen den Buchstaben sind Nordosten, Südosten, Südwesten und Nordwesten.",
            "Wer falsch läuft, hilft dem Kapitän. Wer übrig bleibt, ist der nächste Kapitän.",
        ),
        lessons=(
            "Stell dich in die Mitte und sag, was du in jeder Richtung siehst. "
            "Zeichne einen Plan des Hofs mit Norden oben.",
            "Verstecke einen Schatz und schreib den Weg von der Mitte auf, etwa zehn Schritte nach "
            "Norden und vier nach Osten.",
            "Stell dich morgens, mittags und nachmittags in die Mitte und lass deinen Schatten nachzeichnen. "
            "Wohin zeigt er?",
        ),
    ),
    "es": Texts(
        "Rosa de los vientos",
        rules=(
            "Una persona hace de capitán. Los demás se ponen alrededor de la estrella del centro.",
            "El capitán grita una dirección, como «¡Norte!». Todos corren a ese lado del anillo.",
            "Los círculos pequeños entre las letras son el noreste, el sureste, el suroeste y el noroeste.",
            "Quien se equivoca ayuda al capitán. La última persona que queda es el nuevo capitán.",
        ),
        lessons=(
            "Ponte en el centro y di qué ves en cada dirección. Dibuja un plano del patio con el norte arriba.",
            "Esconde un tesoro y escribe el camino desde el centro, por ejemplo diez pasos al norte y "
            "cuatro al este.",
            "Ponte en el centro por la mañana, a mediodía y por la tarde, y pide que dibujen tu sombra. "
            "¿Hacia dónde apunta?",
        ),
    ),
    "uk": Texts(
        "Компас",
        rules=(
            "Один гравець — капітан. Решта стають навколо зірки в центрі.",
            "Капітан називає напрямок, наприклад «Північ!». Усі біжать на той бік кола.",
            "Малі кружечки між літерами — це північний схід, південний схід, південний захід і північний захід.",
            "Хто побіжить не туди, допомагає капітанові. Останній гравець стає новим капітаном.",
        ),
        lessons=(
            "Стань у центрі й назви, що бачиш у кожному напрямку. Намалюй план подвір’я так, щоб північ була вгорі.",
            "Сховай скарб і запиши шлях до нього від центру, наприклад десять кроків на північ і чотири на схід.",
            "Стань у центрі вранці, опівдні й після обіду, а хтось нехай обведе твою тінь. Куди вона вказує?",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(2000, 3000, 6000), _TEXTS, snug_width=2000)
