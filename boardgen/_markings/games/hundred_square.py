"""The numbers to 100. Odd and even ones differ in colour, and the fives and tens are filled."""

from boardgen._drawing.box import Box
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Field, Sketch


def _sketch(wish: Wish) -> Sketch:
    side = wish.width / 10
    sketch = Sketch(wish.width, wish.width, side, lines=aids.grid(side, 10, GREEN))
    for name, column, colour in (("fives", 4, BLUE), ("tens", 9, RED)):
        strip = Box(column, 0, column + 1, 10).scaled(side)
        sketch.fields.append(Field(name, strip.polygon(), colour, is_under_lines=True))
    for number in range(1, 101):
        row, column = divmod(number - 1, 10)
        at = complex(column + 0.5, 9.5 - row) * side
        sketch.letterings.append(aids.number(number, at, 0.3 * side, WHITE if number % 2 else YELLOW))
    return sketch


_TEXTS = {
    "en": Texts(
        "Hundred square",
        rules=(
            "One player thinks of a secret number from 1 to 100. The others each stand on a number.",
            "They take turns to ask a question that is answered yes or no, such as “Is it even?” or "
            "“Is it more than 50?”",
            "If your number cannot be the secret one, move to a number that still can.",
            "Whoever stands on the secret number first thinks of the next one.",
        ),
        lessons=(
            "Walk down the two filled columns. What do their numbers end in? Use them to count in fives and tens.",
            "A step to the right adds 1 and a step down adds 10. Walk 34 + 25, then find a way to take 19 away.",
            "Put a beanbag on every third number and describe the pattern. Try the other times tables.",
        ),
    ),
    "pl": Texts(
        "Tablica stu liczb",
        rules=(
            "Jedna osoba wymyśla tajną liczbę od 1 do 100. Pozostali stają na wybranych liczbach.",
            "Po kolei zadają pytania, na które odpowiada się „tak” lub „nie”, na przykład „Czy jest parzysta?”.",
            "Jeśli twoja liczba już odpada, przejdź na taką, która wciąż pasuje.",
            "Kto pierwszy stanie na tajnej liczbie, wymyśla następną.",
        ),
        lessons=(
            "Przejdź po dwóch zamalowanych kolumnach. Na jakie cyfry kończą się ich liczby? "
            "Licz po nich piątkami i dziesiątkami.",
            "Krok w prawo dodaje 1, a krok w dół 10. Przejdź działanie 34 + 25, a potem znajdź sposób, by odjąć 19.",
            "Połóż woreczek na co trzeciej liczbie i opisz wzór. Sprawdź też wielokrotności innych liczb.",
        ),
    ),
    "fi": Texts(
        "Satataulu",
        rules=(
            "Yksi keksii salaisen luvun väliltä 1–100. Muut asettuvat kukin jonkin luvun päälle.",
            "He kysyvät vuorotellen kysymyksiä, joihin vastataan kyllä tai ei, esimerkiksi ”Onko se parillinen?”",
            "Jos lukusi ei voi olla oikea, siirry luvulle, joka vielä voi olla.",
            "Se, joka seisoo ensimmäisenä salaisen luvun päällä, keksii seuraavan.",
        ),
        lessons=(
            "Kävele kahta maalattua saraketta pitkin. Mihin numeroihin niiden luvut päättyvät? "
            "Luettele viiden ja kymmenen välein.",
            "Askel oikealle lisää yhden ja askel alas kymmenen. "
            "Kävele lasku 34 + 25 ja keksi sitten tapa vähentää 19.",
            "Pane hernepussi joka kolmannelle luvulle ja kuvaile kuviota. Kokeile muitakin kertotauluja.",
        ),
    ),
    "sv": Texts(
        "Hundraruta",
        rules=(
            "En spelare tänker på ett hemligt tal från 1 till 100. De andra ställer sig på var sitt tal.",
            "De turas om att ställa frågor som besvaras med ja eller nej, till exempel ”Är det jämnt?”",
            "Om ditt tal inte kan vara det rätta flyttar du till ett som fortfarande kan vara det.",
            "Den som först står på det hemliga talet hittar på nästa.",
        ),
        lessons=(
            "Gå längs de två fyllda kolumnerna. Vad slutar talen på? Räkna med femhopp och tiohopp.",
            "Ett steg åt höger lägger till 1 och ett steg nedåt 10. "
            "Gå 34 + 25 och hitta sedan ett sätt att dra bort 19.",
            "Lägg en ärtpåse på vart tredje tal och beskriv mönstret. Prova de andra tabellerna.",
        ),
    ),
    "de": Texts(
        "Hundertertafel",
        rules=(
            "Ein Kind denkt sich eine geheime Zahl von 1 bis 100. Die anderen stellen sich auf je eine Zahl.",
            "Reihum stellen sie Fragen, auf die man mit Ja oder Nein antwortet, etwa „Ist sie gerade?“",
            "Kann deine Zahl nicht die geheime sein, geh auf eine, die noch passt.",
            "Wer zuerst auf der geheimen Zahl steht, denkt sich die nächste aus.",
        ),
        lessons=(
            "Geh die beiden ausgemalten Spalten entlang. Worauf enden ihre Zahlen? "
            "Zähle in Fünfer- und Zehnerschritten.",
            "Ein Schritt nach rechts ist plus 1, einer nach unten plus 10. "
            "Geh 34 + 25 und finde dann einen Weg für minus 19.",
            "Leg auf jede dritte Zahl ein Säckchen und beschreibe das Muster. Probiere auch die anderen Reihen.",
        ),
    ),
    "es": Texts(
        "Tabla del cien",
        rules=(
            "Alguien piensa un número secreto del 1 al 100. Los demás se ponen cada uno en un número.",
            "Por turnos hacen preguntas de sí o no, como «¿Es par?» o «¿Es mayor que 50?».",
            "Si tu número ya no puede ser el secreto, cámbiate a otro que aún pueda serlo.",
            "Quien pise primero el número secreto piensa el siguiente.",
        ),
        lessons=(
            "Recorre las dos columnas rellenas. ¿En qué acaban sus números? "
            "Cuenta de cinco en cinco y de diez en diez.",
            "Un paso a la derecha suma 1 y un paso abajo suma 10. Camina 34 + 25 y busca luego cómo restar 19.",
            "Pon un saquito cada tres números y describe el patrón. Prueba con las demás tablas.",
        ),
    ),
    "uk": Texts(
        "Таблиця сотні",
        rules=(
            "Один гравець загадує число від 1 до 100. Решта стають кожен на якесь число.",
            "Вони по черзі ставлять запитання з відповіддю «так» або «ні», наприклад «Воно парне?».",
            "Якщо твоє число вже не підходить, перейди на те, яке ще може бути загаданим.",
            "Хто першим стане на загадане число, загадує наступне.",
        ),
        lessons=(
            "Пройди двома зафарбованими стовпцями. На які цифри закінчуються їхні числа? "
            "Лічи п’ятірками й десятками.",
            "Крок праворуч додає 1, а крок униз — 10. Пройди приклад 34 + 25, а тоді знайди спосіб відняти 19.",
            "Поклади мішечок на кожне третє число й опиши візерунок. Спробуй кратні інших чисел.",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(3000, 4000, 6000), _TEXTS, snug_width=3000)
