"""Hopscotch from 1 to 10, as a rocket whose nose is home."""

from boardgen._drawing.box import Box
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Figure, Sketch, Straight

_ROWS = ((1,), (2, 3), (4,), (5, 6), (7,), (8, 9), (10,))
_COLOURS = (BLUE, RED, YELLOW, BLUE, YELLOW, RED, BLUE, RED, YELLOW, BLUE)


def _add_hull(sketch: Sketch, base: float) -> None:
    side, middle = sketch.side, sketch.width / 2
    for row, numbers in enumerate(_ROWS):
        bottom, top = base + row * side, base + (row + 1) * side
        left = middle - len(numbers) * side / 2
        whole = Box(left, bottom, 2 * middle - left, top)
        for number, box in zip(numbers, whole.columns(len(numbers)), strict=True):
            sketch.fields.append(Field(f"square-{number}", box.polygon(), _COLOURS[number - 1]))
            sketch.letterings.append(aids.number(number, complex(*box.centre), side * 4 / 9))
        for x in (middle,) if len(numbers) == 2 else (whole.left, whole.right):
            sketch.guides.append(Straight(complex(x, bottom), complex(x, top)))
        sketch.guides.append(Straight(complex(middle - side, top), complex(middle + side, top)))
        if row and len(numbers) == 1:
            for name, x in (("left", middle - side), ("right", whole.right)):
                panel = Box(x, bottom, x + side / 2, top)
                sketch.fields.append(Field(f"panel-{name}-{row // 2}", panel.polygon(), WHITE))
                aids.add_stars(sketch, [complex(*panel.centre)], 0.2 * side, RED, "small-star")
    for x in (middle - side, middle + side):
        sketch.guides.append(Straight(complex(x, base + side), complex(x, base + len(_ROWS) * side)))


def _add_tail(sketch: Sketch, base: float) -> None:
    side, middle = sketch.side, sketch.width / 2
    for name, way in (("left", -1), ("right", 1)):
        root, hull, tip = (middle + way * each for each in (side / 2, side, middle))
        edge = (complex(hull, base + 2 * side), complex(tip, base + side), complex(tip), complex(root, base))
        fin = aids.area(*edge, complex(root, base + side), complex(hull, base + side))
        sketch.fields.append(Field(f"fin-{name}", fin, GREEN))
        sketch.guides += aids.straights(*edge)
    sketch.guides.append(Straight(complex(middle - side / 2, base), complex(middle + side / 2, base)))
    tongues = (0.42, 0.66 - 0.46j, 0.22 - 0.3j, -0.58j, -0.22 - 0.3j, -0.66 - 0.46j, -0.42)
    flame = aids.blunt(aids.area(*(each * 0.9 * side for each in tongues)))
    sketch.figures.append(Figure("flame", "flame", flame, complex(middle, base - 10), YELLOW))


def _add_nose(sketch: Sketch, bottom: float) -> None:
    side, foot = sketch.side, complex(sketch.width / 2, bottom)
    arcs = Arc(foot - side, 2 * side, 0, 60), Arc(foot + side, 2 * side, 120, 60)
    sketch.guides += arcs
    sketch.fields.append(Field("home", aids.area(*arcs), RED))
    aids.add_stars(sketch, [foot + 0.68j * side], 0.55 * side, YELLOW)


def _sketch(wish: Wish) -> Sketch:
    side = wish.width * 3 / 8
    base = side * 5 / 9  # The fins and the flame lie below the first square.
    sketch = Sketch(wish.width, 3.5 * wish.width, side)
    sketch.start = aids.start_below(complex(wish.width / 2, base), side)
    _add_hull(sketch, base)
    _add_tail(sketch, base)
    _add_nose(sketch, base + len(_ROWS) * side)
    return aids.hugged(sketch)


_TEXTS = {
    "en": Texts(
        "Hopscotch",
        rules=(
            "Stand behind the flame and toss a beanbag onto square 1.",
            "Hop up the rocket: one foot on a single number, both feet on a pair. "
            "Never land in the beanbag's square.",
            "Rest and turn on the big star, which is home. "
            "Pick up the beanbag on your way back, then throw for the next number.",
            "If you miss or step on an edge, it is the next player's turn. "
            "The first to finish all ten numbers wins.",
        ),
        lessons=(
            "Count down for lift-off: start at home, hop from 10 to 1 and call out each number.",
            "Throw a beanbag onto a number. Say how many more make 10, then hop on to check.",
            "Add the pairs 2 and 3, 5 and 6, 8 and 9. How do the sums grow, and what would the next one be?",
        ),
    ),
    "pl": Texts(
        "Gra w klasy",
        rules=(
            "Stań za płomieniem i rzuć woreczek na pole 1.",
            "Skacz w górę rakiety: na pojedyncze pole jedną nogą, na parę pól obiema. Omijaj pole z woreczkiem.",
            "Duża gwiazda to niebo: tu odpocznij i zawróć. "
            "Wracając, podnieś woreczek, a potem rzuć go na następną liczbę.",
            "Gdy nie trafisz albo nadepniesz na brzeg pola, gra następna osoba. "
            "Wygrywa ten, kto pierwszy zaliczy wszystkie dziesięć pól.",
        ),
        lessons=(
            "Odliczanie do startu: zacznij od nieba, skacz od 10 do 1 i głośno mów liczby.",
            "Rzuć woreczek na liczbę. Powiedz, ile brakuje do 10, i sprawdź to, skacząc.",
            "Dodaj pary 2 i 3, 5 i 6, 8 i 9. O ile rosną sumy i jaka byłaby następna?",
        ),
    ),
    "fi": Texts(
        "Ruutuhyppely",
        rules=(
            "Seiso liekin takana ja heitä hernepussi ruutuun 1.",
            "Hypi rakettia ylös: yksittäiseen ruutuun yhdellä jalalla, ruutupariin kahdella. "
            "Älä astu ruutuun, jossa pussi on.",
            "Iso tähti on koti: lepää ja käänny siinä. "
            "Poimi pussi paluumatkalla ja heitä se sitten seuraavaan numeroon.",
            "Jos heität ohi tai astut reunalle, vuoro vaihtuu. "
            "Se voittaa, joka selvittää ensin kaikki kymmenen ruutua.",
        ),
        lessons=(
            "Lähtölaskenta: aloita kodista, hypi kymmenestä yhteen ja sano luvut ääneen.",
            "Heitä pussi johonkin ruutuun. Sano luvun kymppipari ja tarkista hyppimällä.",
            "Laske yhteen parit 2 ja 3, 5 ja 6 sekä 8 ja 9. Miten summat kasvavat, ja mikä olisi seuraava?",
        ),
    ),
    "sv": Texts(
        "Hoppa hage",
        rules=(
            "Stå bakom lågan och kasta en ärtpåse i ruta 1.",
            "Hoppa uppför raketen: en fot i en ensam ruta, båda fötterna i ett par. Landa aldrig i rutan med påsen.",
            "Vila och vänd på den stora stjärnan, som är boet. "
            "Ta upp påsen på vägen tillbaka och kasta sedan på nästa tal.",
            "Om du missar eller trampar på en kant är det nästas tur. Den som först klarar alla tio rutor vinner.",
        ),
        lessons=(
            "Räkna ner till start: börja i boet, hoppa från 10 till 1 och säg talen högt.",
            "Kasta påsen på ett tal. Säg talets tiokompis och hoppa vidare för att kontrollera.",
            "Addera paren 2 och 3, 5 och 6, 8 och 9. Hur växer summorna, och vilken skulle komma sedan?",
        ),
    ),
    "de": Texts(
        "Hüpfkästchen",
        rules=(
            "Stell dich hinter die Flamme und wirf ein Säckchen auf Feld 1.",
            "Hüpfe die Rakete hinauf: auf ein einzelnes Feld mit einem Bein, auf ein Paar mit beiden. "
            "Lass das Feld mit dem Säckchen aus.",
            "Der große Stern ist der Himmel: Ruh dich aus und dreh um. "
            "Heb das Säckchen auf dem Rückweg auf und wirf es auf die nächste Zahl.",
            "Wirfst du daneben oder trittst auf einen Rand, ist das nächste Kind dran. "
            "Wer zuerst alle zehn Felder schafft, gewinnt.",
        ),
        lessons=(
            "Countdown: Beginne im Himmel, hüpfe von 10 bis 1 und rufe jede Zahl.",
            "Wirf das Säckchen auf eine Zahl. Sag, wie viel bis 10 fehlt, und prüfe es hüpfend.",
            "Addiere die Paare 2 und 3, 5 und 6, 8 und 9. Wie wachsen die Summen, und welche käme als nächste?",
        ),
    ),
    "es": Texts(
        "Rayuela",
        rules=(
            "Ponte detrás de la llama y lanza un saquito a la casilla 1.",
            "Sube por el cohete: a la pata coja en las casillas sueltas y con los dos pies en las dobles. "
            "No pises la del saquito.",
            "La estrella grande es el cielo: descansa y da la vuelta. "
            "Recoge el saquito al volver y lánzalo al número siguiente.",
            "Si fallas o pisas un borde, pasa el turno. Gana quien complete antes los diez números.",
        ),
        lessons=(
            "Cuenta atrás: empieza en el cielo, salta del 10 al 1 y di cada número en voz alta.",
            "Lanza el saquito a un número. Di cuánto falta para 10 y compruébalo saltando.",
            "Suma las parejas 2 y 3, 5 y 6, 8 y 9. ¿Cómo crecen las sumas y cuál sería la siguiente?",
        ),
    ),
    "uk": Texts(
        "Класики",
        rules=(
            "Стань за полум’ям і кинь мішечок на клітинку 1.",
            "Стрибай угору ракетою: на одну клітинку однією ногою, на пару — двома. Оминай клітинку з мішечком.",
            "Велика зірка — це дім: відпочинь і розвернися. "
            "Дорогою назад підніми мішечок, а тоді кинь його на наступне число.",
            "Якщо не влучиш або наступиш на край, хід переходить далі. "
            "Перемагає той, хто першим пройде всі десять чисел.",
        ),
        lessons=(
            "Зворотний відлік: почни з дому, стрибай від 10 до 1 і називай числа вголос.",
            "Кинь мішечок на число. Скажи, скільки бракує до 10, і перевір стрибками.",
            "Додай пари 2 і 3, 5 і 6, 8 і 9. Як зростають суми і якою була б наступна?",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(900, 1200, 1600), _TEXTS, snug_width=1100)
