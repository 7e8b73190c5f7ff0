"""A snail whose shell winds from 1 to 20, in half circles about two centres."""

from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Sketch, Straight

#: From the mouth inwards, clockwise: the inner radius in track widths, the first angle, a field's sweep, the fields.
_BANDS = ((2.5, 300, 30, 1), (2, 270, 30, 6), (1.5, 90, 30, 6), (1, 270, 45, 4), (0.5, 90, 60, 3))
_COLOURS = (RED, YELLOW, BLUE)
#: The spiral wall takes this share of the track, along its outer edge.
_WALL = 0.15


def _add_squares(sketch: Sketch, left: complex, right: complex) -> None:
    """`left` and `right` are the centres of the arcs on those sides."""
    side, number = sketch.side, 0
    for radius, first, sweep, count in _BANDS:
        centre = right if radius % 1 else left
        inner, outer = radius * side, (radius + 1 - _WALL) * side
        for start in range(first - sweep, first - sweep * (count + 1), -sweep):
            number += 1
            shape = aids.ring(centre, inner, outer, start, sweep)
            sketch.fields.append(Field(f"square-{number}", shape, _COLOURS[(number - 1) % 3]))
            middle = centre + (inner + outer) / 2 * heading(start + sweep / 2)
            sketch.letterings.append(aids.number(number, middle, 0.375 * side))
            if start % 180 != 90:
                sketch.guides.append(aids.spoke(centre, inner, outer, start))
    sketch.guides.append(aids.spoke(right, 2.5 * side, 3.5 * side, 300))
    sketch.guides.append(Straight(left - 3j * side, left + 3j * side))


def _add_spiral(sketch: Sketch, left: complex, right: complex) -> None:
    """The wall that shows the way, and the home at its end."""
    side = sketch.side
    outside = [Arc(left if n % 2 else right, (n + 1) * side / 2, 90 if n % 2 else 270, 180) for n in range(7)]
    outside[-1] = outside[-1]._replace(sweep=30)
    inside = [each._replace(radius=each.radius - _WALL * side) for each in outside]
    back = [each._replace(start=each.start + each.sweep, sweep=-each.sweep) for each in inside[::-1]]
    sketch.guides += outside + inside
    sketch.fields.append(Field("spiral", aids.area(*outside, *back), WHITE))
    sketch.fields.append(Field("home", aids.area(*inside[:2]), GREEN))
    aids.add_stars(sketch, [left + complex(-0.3, 0.27) * side], 0.45 * side, WHITE)


def _add_body(sketch: Sketch, left: complex, right: complex) -> None:
    side = sketch.side
    head, back = right + 3.5 * side, left + 3 * side * heading(240)
    chest = Arc(right, 4 * side, 270, 90)
    body = aids.area(
        back,
        0,
        chest,
        Arc(right, 2.5 * side, 360, -60),
        Arc(right, 3.5 * side, 300, -30),
        Arc(left, 3 * side, 270, -30),
    )
    sketch.fields.append(Field("body", body - aids.disc(head, side), GREEN))
    sketch.guides += [*aids.straights(back, 0, complex(left.real)), chest]
    aids.add_head(sketch, head, side, GREEN, WHITE)
    aids.add_feelers(sketch, head, side, YELLOW)


def _sketch(wish: Wish) -> Sketch:
    side = wish.width / 7.5
    left, right = complex(3, 3.5) * side, complex(3, 4) * side
    sketch = Sketch(wish.width, 6.5 * side, side)
    sketch.start = aids.start_below(complex(3.5, 0.5) * side, side)
    _add_squares(sketch, left, right)
    _add_spiral(sketch, left, right)
    _add_body(sketch, left, right)
    return aids.hugged(sketch)


_TEXTS = {
    "en": Texts(
        "Snail",
        rules=(
            "Start at 1 and hop on one foot round the shell, landing once on each number.",
            "After 20, rest on the star with both feet. Then hop all the way back.",
            "If you step on the spiral or put your other foot down, it is the next player's turn.",
            "If you get there and back, chalk your mark on a number. "
            "You may rest there, and the others must jump over it.",
            "When nobody can reach the star any more, the player with the most marks wins.",
        ),
        lessons=(
            "Step on the even numbers on the way in and the odd numbers on the way out, and say them aloud.",
            "Call a sum such as 8 + 5. A child stands on 8, takes five steps and reads the answer.",
            "Guess how long the spiral is. Then lay a string along it and measure the string.",
        ),
    ),
    "pl": Texts(
        "Ślimak",
        rules=(
            "Zacznij od 1 i skacz na jednej nodze po muszli, raz na każde pole.",
            "Za polem 20 odpocznij obunóż na gwieździe. Potem wróć, skacząc tą samą drogą.",
            "Gdy nadepniesz na spiralę albo podeprzesz się drugą nogą, gra następna osoba.",
            "Jeśli uda ci się w obie strony, zaznacz kredą jedno pole. "
            "Możesz na nim odpoczywać, a inni muszą je przeskakiwać.",
            "Gdy nikt nie może już dotrzeć do gwiazdy, wygrywa ten, kto ma najwięcej pól.",
        ),
        lessons=(
            "Idź do środka po liczbach parzystych, a wracaj po nieparzystych. Mów je na głos.",
            "Podaj działanie, na przykład 8 + 5. Dziecko staje na 8, robi pięć kroków i odczytuje wynik.",
            "Oszacujcie długość spirali. Potem ułóżcie na niej sznurek i zmierzcie go.",
        ),
    ),
    "fi": Texts(
        "Etana",
        rules=(
            "Aloita ykkösestä ja hypi yhdellä jalalla kotiloa pitkin, kerran joka ruutuun.",
            "Ruudun 20 jälkeen saat levätä tähdellä kahdella jalalla. Hypi sitten takaisin.",
            "Jos astut kierteen päälle tai lasket toisen jalan maahan, vuoro vaihtuu.",
            "Jos pääset perille ja takaisin, merkitse liidulla yksi ruutu omaksesi. "
            "Sinä saat levätä siinä, muut hyppäävät sen yli.",
            "Kun kukaan ei enää pääse tähdelle, voittaja on se, jolla on eniten ruutuja.",
        ),
        lessons=(
            "Kulje sisään parillisia ja ulos parittomia lukuja pitkin. Sano luvut ääneen.",
            "Sano lasku, esimerkiksi 8 + 5. Lapsi asettuu ruutuun 8, ottaa viisi askelta ja lukee vastauksen.",
            "Arvioikaa kierteen pituus. Asettakaa sitten naru sen päälle ja mitatkaa naru.",
        ),
    ),
    "sv": Texts(
        "Snigel",
        rules=(
            "Börja på 1 och hoppa på ett ben genom skalet, en gång i varje ruta.",
            "Efter 20 får du vila med båda fötterna på stjärnan. Hoppa sedan tillbaka.",
            "Om du trampar på spiralen eller sätter ner den andra foten är det nästas tur.",
            "Klarar du dig fram och tillbaka får du märka en ruta med krita. "
            "Där får du vila, men de andra måste hoppa över den.",
            "När ingen längre kan nå stjärnan vinner den som har flest rutor.",
        ),
        lessons=(
            "Gå in på de jämna talen och ut på de udda, och säg dem högt.",
            "Säg en uppgift, till exempel 8 + 5. Ett barn ställer sig på 8, tar fem steg och läser svaret.",
            "Gissa hur lång spiralen är. Lägg sedan ett snöre längs den och mät snöret.",
        ),
    ),
    "de": Texts(
        "Schnecke",
        rules=(
            "Beginne bei 1 und hüpfe auf einem Bein durch das Schneckenhaus, einmal auf jedes Feld.",
            "Nach der 20 darfst du auf dem Stern mit beiden Füßen ausruhen. Hüpfe dann zurück.",
            "Trittst du auf die Spirale oder setzt den anderen Fuß ab, ist das nächste Kind dran.",
            "Schaffst du es hin und zurück, markiere ein Feld mit Kreide. "
            "Du darfst dort ausruhen, die anderen müssen darüber springen.",
            "Wenn niemand mehr den Stern erreicht, gewinnt, wer die meisten Felder hat.",
        ),
        lessons=(
            "Geh auf den geraden Zahlen hinein und auf den ungeraden hinaus. Sag sie laut.",
            "Eine Aufgabe wie 8 + 5 wird gerufen. "
            "Ein Kind stellt sich auf die 8, geht fünf Schritte und liest das Ergebnis ab.",
            "Schätzt die Länge der Spirale. Legt dann eine Schnur darauf und messt sie.",
        ),
    ),
    "es": Texts(
        "Caracol",
        rules=(
            "Empieza en el 1 y recorre la concha a la pata coja, con un salto en cada número.",
            "Después del 20, descansa con los dos pies en la estrella. Luego vuelve saltando.",
            "Si pisas la espiral o apoyas el otro pie, pasa el turno.",
            "Si consigues ir y volver, marca una casilla con tiza. "
            "Tú puedes descansar en ella y los demás deben saltarla.",
            "Cuando ya nadie pueda llegar a la estrella, gana quien tenga más casillas.",
        ),
        lessons=(
            "Entra por los números pares y sal por los impares, diciéndolos en voz alta.",
            "Di una suma, como 8 + 5. Alguien se pone en el 8, da cinco pasos y lee el resultado.",
            "Estima cuánto mide la espiral. Luego pon una cuerda encima y mide la cuerda.",
        ),
    ),
    "uk": Texts(
        "Равлик",
        rules=(
            "Почни з 1 і стрибай мушлею на одній нозі, по разу на кожне число.",
            "Після 20 відпочинь на зірці на обох ногах. Потім стрибай назад.",
            "Якщо наступиш на спіраль або опустиш другу ногу, хід переходить далі.",
            "Якщо пройдеш туди й назад, познач крейдою одну клітинку. "
            "Ти можеш на ній відпочивати, а інші її перестрибують.",
            "Коли ніхто вже не може дістатися зірки, перемагає той, у кого найбільше клітинок.",
        ),
        lessons=(
            "Іди до центру парними числами, а назад — непарними. Називай їх уголос.",
            "Назвіть приклад, як-от 8 + 5. Дитина стає на 8, робить п’ять кроків і читає відповідь.",
            "Оцініть довжину спіралі. Потім викладіть уздовж неї мотузку й виміряйте її.",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(2400, 3000, 4500), _TEXTS, snug_width=2400)
