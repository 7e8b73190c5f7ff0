"""A target for beanbags, whose rings score 1, 2, 5 and 10."""

from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Lettering, Sketch

_RINGS = ((5, RED), (2, WHITE), (1, BLUE))
_SIDES = {"": -1j, "-right": 1, "-top": 1j, "-left": -1}


def _sketch(wish: Wish) -> Sketch:
    side, middle = wish.width / 9, complex(1, 1) * wish.width / 2
    sketch = Sketch(wish.width, wish.width, side, apart=2000)
    sketch.start = aids.start_below(complex(middle.real), 2 * side)
    aids.add_disc(sketch, "ring-10", middle, side, YELLOW)
    sketch.letterings.append(aids.number(10, middle, side * 2 / 3))
    for index, (score, colour) in enumerate(_RINGS, 1):
        sketch.fields.append(
            Field(f"ring-{score}", aids.ring(middle, index * side, (index + 1) * side), colour)
        )
        sketch.guides.append(Arc(middle, (index + 1) * side))
        for name, way in _SIDES.items():
            at = middle + (index + 0.5) * side * way
            sketch.letterings.append(Lettering(f"number-{score}{name}", str(score), at, side / 2))
    places = [middle + 3.5 * side * heading(angle) for angle in range(0, 360, 30) if angle % 90]
    aids.add_stars(sketch, places, 0.4 * side, YELLOW)
    sketch.guides.append(Arc(middle, 4.5 * side))
    sketch.guides += [aids.spoke(middle, -4.5 * side, 4.5 * side, angle) for angle in range(15, 180, 30)]
    for index in range(12):
        piece = aids.ring(middle, 4 * side, 4.5 * side, 15 + 30 * index, 30)
        sketch.fields.append(Field(f"rim-{index + 1}", piece, (GREEN, YELLOW)[index % 2]))
    return aids.hugged(sketch)


_TEXTS = {
    "en": Texts(
        "Target",
        rules=(
            "Take two big steps back from the rim, and mark the place. Everyone throws from there.",
            "Take turns to throw three beanbags. Fetch them only when all three have landed.",
            "A beanbag scores its ring's number: 1, 2, 5 or 10. On two rings it scores the higher one. "
            "The rim scores nothing.",
            "Add up your points. The first to reach 50 wins.",
        ),
        lessons=(
            "Find all the scores that three beanbags can make. Which numbers up to 30 cannot be made?",
            "Start at 50 and take each throw away. Can you finish on exactly 0?",
            "Throw 20 times, keep a tally for each ring and draw a bar chart. Step further back and compare.",
        ),
    ),
    "pl": Texts(
        "Tarcza",
        rules=(
            "Odejdź dwa duże kroki od obwódki i zaznacz to miejsce. Stąd rzucają wszyscy.",
            "Po kolei rzucajcie trzema woreczkami. Zbierajcie je dopiero po trzecim rzucie.",
            "Woreczek daje tyle punktów, ile pokazuje pierścień: 1, 2, 5 lub 10. "
            "Na granicy liczy się większa liczba. Obwódka nie daje punktów.",
            "Dodawaj swoje punkty. Wygrywa ten, kto pierwszy zdobędzie 50.",
        ),
        lessons=(
            "Znajdź wszystkie wyniki, jakie mogą dać trzy woreczki. Których liczb do 30 nie da się uzyskać?",
            "Zacznij od 50 i odejmuj każdy rzut. Czy uda ci się skończyć dokładnie na 0?",
            "Rzuć 20 razy, zlicz trafienia w każdy pierścień i narysuj wykres słupkowy. Odejdź dalej i porównaj.",
        ),
    ),
    "fi": Texts(
        "Tarkkuusheitto",
        rules=(
            "Ota reunuksesta kaksi pitkää askelta taaksepäin ja merkitse paikka. Kaikki heittävät siitä.",
            "Heittäkää vuorotellen kolme hernepussia. Hakekaa ne vasta, kun kaikki kolme on heitetty.",
            "Pussista saa renkaan pisteet: 1, 2, 5 tai 10. Rajalla lasketaan suurempi luku. "
            "Reunuksesta ei saa pisteitä.",
            "Laske pisteesi yhteen. Ensimmäisenä 50 pistettä saanut voittaa.",
        ),
        lessons=(
            "Etsi kaikki tulokset, jotka kolmella pussilla voi saada. Mitä lukuja väliltä 1–30 ei voi saada?",
            "Aloita luvusta 50 ja vähennä jokainen heitto. Pääsetkö tasan nollaan?",
            "Heitä 20 kertaa, pidä osumista tukkimiehen kirjanpitoa ja piirrä pylväskuvio. "
            "Siirry kauemmas ja vertaa.",
        ),
    ),
    "sv": Texts(
        "Måltavla",
        rules=(
            "Ta två stora steg bakåt från ytterkanten och märk ut platsen. Alla kastar därifrån.",
            "Turas om att kasta tre ärtpåsar. Hämta dem först när alla tre har landat.",
            "En påse ger ringens poäng: 1, 2, 5 eller 10. På gränsen gäller det högre talet. Ytterkanten ger inget.",
            "Lägg ihop dina poäng. Den som först når 50 vinner.",
        ),
        lessons=(
            "Hitta alla summor som tre påsar kan ge. Vilka tal upp till 30 går inte att få?",
            "Börja på 50 och dra bort varje kast. Kan du sluta på exakt 0?",
            "Kasta 20 gånger, räkna träffarna i varje ring och rita ett stapeldiagram. Backa och jämför.",
        ),
    ),
    "de": Texts(
        "Zielscheibe",
        rules=(
            "Geh vom Rand zwei große Schritte zurück und markiere die Stelle. Von dort werfen alle.",
            "Werft reihum drei Säckchen. Holt sie erst, wenn alle drei gelandet sind.",
            "Ein Säckchen zählt so viel wie sein Ring: 1, 2, 5 oder 10. Auf der Grenze gilt die höhere Zahl. "
            "Der Rand zählt nichts.",
            "Zähle deine Punkte zusammen. Wer zuerst 50 erreicht, gewinnt.",
        ),
        lessons=(
            "Finde alle Summen, die mit drei Säckchen möglich sind. Welche Zahlen bis 30 gehen nicht?",
            "Beginne bei 50 und zieh jeden Wurf ab. Landest du genau bei 0?",
            "Wirf 20-mal, führe für jeden Ring eine Strichliste und zeichne ein Säulendiagramm. "
            "Geh weiter zurück und vergleiche.",
        ),
    ),
    "es": Texts(
        "Diana",
        rules=(
            "Aléjate dos pasos grandes del borde y marca el sitio. Todos lanzan desde ahí.",
            "Cada uno lanza tres saquitos por turno. Se recogen cuando han caído los tres.",
            "Un saquito vale lo que su anillo: 1, 2, 5 o 10. Entre dos anillos cuenta el mayor. El borde no puntúa.",
            "Suma tus puntos. Gana quien llegue antes a 50.",
        ),
        lessons=(
            "Busca todos los totales posibles con tres saquitos. ¿Qué números hasta el 30 no se pueden conseguir?",
            "Empieza en 50 y resta cada lanzamiento. ¿Puedes acabar justo en 0?",
            "Lanza 20 veces, anota los aciertos de cada anillo y dibuja un gráfico de barras. "
            "Aléjate más y compara.",
        ),
    ),
    "uk": Texts(
        "Мішень",
        rules=(
            "Відійди від обідка на два великі кроки й познач це місце. Звідти кидають усі.",
            "По черзі кидайте по три мішечки. Забирайте їх лише після третього кидка.",
            "Мішечок дає стільки балів, скільки вказано на кільці: 1, 2, 5 або 10. "
            "На межі зараховується більше число. Обідок балів не дає.",
            "Додавай свої бали. Перемагає той, хто першим набере 50.",
        ),
        lessons=(
            "Знайди всі суми, які можуть дати три мішечки. Яких чисел до 30 отримати не можна?",
            "Почни з 50 і віднімай кожен кидок. Чи вдасться закінчити рівно на 0?",
            "Кинь 20 разів, порахуй влучання в кожне кільце й побудуй стовпчикову діаграму. "
            "Відійди далі та порівняй.",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(1800, 2700, 4500), _TEXTS, snug_width=2000)
