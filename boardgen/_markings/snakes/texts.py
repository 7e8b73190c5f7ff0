"""The board's name, lesson ideas and the rules that every variant shares. The rest have a page of their own."""

from boardgen._markings.marking import Texts

TEXTS = {
    "en": Texts(
        "Snakes and Ladders",
        rules=(
            "You are your own playing piece. Take turns to roll, and walk along the numbers.",
            "If you stop at the foot of a ladder, go to its top. If you stop on a snake's head, go to its tail.",
            "Race to the last square.",
        ),
        lessons=(
            "Before you move, add your roll to your number and say where you will land. Then walk to check.",
            "Work out how many squares each ladder gains and each snake loses. Which changes the most?",
            "Keep a tally of every roll in a game, and draw a bar chart. Does any number really come up more often?",
        ),
    ),
    "pl": Texts(
        "Węże i drabiny",
        rules=(
            "Pionkiem jesteś ty. Rzucajcie po kolei i idźcie po kolejnych liczbach.",
            "Gdy staniesz u dołu drabiny, idź na jej szczyt. Gdy staniesz na głowie węża, idź na jego ogon.",
            "Ścigajcie się do ostatniego pola.",
        ),
        lessons=(
            "Zanim ruszysz, dodaj wynik rzutu do swojej liczby i powiedz, gdzie staniesz. Potem sprawdź to, idąc.",
            "Oblicz, ile pól daje każda drabina i ile zabiera każdy wąż. Gdzie zmiana jest największa?",
            "Zapisuj wszystkie rzuty w jednej grze i narysuj wykres słupkowy. "
            "Czy któraś liczba naprawdę wypada częściej?",
        ),
    ),
    "fi": Texts(
        "Käärmeet ja tikapuut",
        rules=(
            "Olet itse pelinappula. Heittäkää vuorotellen ja kulkekaa numeroita pitkin.",
            "Jos pysähdyt tikapuiden juurelle, siirry niiden yläpäähän. "
            "Jos pysähdyt käärmeen päähän, siirry sen hännälle.",
            "Kilpailkaa viimeiseen ruutuun.",
        ),
        lessons=(
            "Lisää heittosi ruutusi lukuun ennen kuin liikut, ja sano, mihin päädyt. Tarkista kävelemällä.",
            "Laske, montako ruutua kutkin tikapuut vievät eteen ja kukin käärme taakse. Missä muutos on suurin?",
            "Kirjaa pelin kaikki heitot ja piirrä pylväskuvio. Tuleeko jokin luku todella muita useammin?",
        ),
    ),
    "sv": Texts(
        "Ormar och stegar",
        rules=(
            "Du är din egen spelpjäs. Turas om att slå och gå längs talen.",
            "Stannar du vid foten av en stege går du till toppen. Stannar du på en orms huvud går du till svansen.",
            "Tävla till den sista rutan.",
        ),
        lessons=(
            "Lägg ihop ditt slag och din ruta innan du går, och säg var du hamnar. Gå sedan och kontrollera.",
            "Räkna ut hur många rutor varje stege ger och varje orm tar. Var är skillnaden störst?",
            "Anteckna alla slag under ett spel och rita ett stapeldiagram. Kommer något tal verkligen oftare?",
        ),
    ),
    "de": Texts(
        "Schlangen und Leitern",
        rules=(
            "Du bist deine eigene Spielfigur. Würfelt reihum und geht die Zahlen entlang.",
            "Landest du am Fuß einer Leiter, geh an ihr oberes Ende. "
            "Landest du auf einem Schlangenkopf, geh zum Schwanz.",
            "Spielt um die Wette bis zum letzten Feld.",
        ),
        lessons=(
            "Addiere vor dem Gehen deinen Wurf zu deiner Zahl und sag, wo du landest. Geh dann los und prüfe es.",
            "Rechne aus, wie viele Felder jede Leiter bringt und jede Schlange kostet. "
            "Wo ist der Unterschied am größten?",
            "Notiere alle Würfe eines Spiels und zeichne ein Säulendiagramm. Kommt eine Zahl wirklich öfter vor?",
        ),
    ),
    "es": Texts(
        "Serpientes y escaleras",
        rules=(
            "Tú eres tu propia ficha. Tira cuando te toque y avanza por los números.",
            "Si caes al pie de una escalera, sube hasta arriba. "
            "Si caes en la cabeza de una serpiente, baja hasta su cola.",
            "La carrera acaba en la última casilla.",
        ),
        lessons=(
            "Antes de moverte, suma tu tirada a tu número y di dónde caerás. Luego camina para comprobarlo.",
            "Calcula cuántas casillas da cada escalera y cuántas quita cada serpiente. ¿Dónde es mayor el cambio?",
            "Anota todas las tiradas de una partida y dibuja un gráfico de barras. "
            "¿De verdad sale más algún número?",
        ),
    ),
    "uk": Texts(
        "Змії та драбини",
        rules=(
            "Фішка — це ти. Кидайте по черзі та йдіть за числами.",
            "Якщо зупинишся біля підніжжя драбини, іди на її верх. Якщо зупинишся на голові змії, іди до її хвоста.",
            "Змагайтеся, хто дістанеться останньої клітинки.",
        ),
        lessons=(
            "Перш ніж іти, додай свій кидок до свого числа і скажи, де зупинишся. Потім пройди й перевір.",
            "Обчисли, скільки клітинок додає кожна драбина й забирає кожна змія. Де зміна найбільша?",
            "Запиши всі кидки однієї гри й побудуй стовпчикову діаграму. Чи справді якесь число випадає частіше?",
        ),
    ),
}
