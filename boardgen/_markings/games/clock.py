"""A clock as a smiling sun. It has no hands: children are the hands."""

from boardgen._ground.painting.palette import BLUE, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Figure, Sketch


def _sketch(wish: Wish) -> Sketch:
    step, middle = wish.width / 30, complex(1, 1) * wish.width / 2
    inner, outer = 7.5 * step, 11.5 * step
    sketch = Sketch(wish.width, wish.width, outer - inner, aids.disc(middle, wish.width / 2))
    sketch.guides += [Arc(middle, inner), Arc(middle, outer)]
    sketch.guides += [aids.spoke(middle, -outer, outer, angle) for angle in range(15, 180, 30)]
    ray = aids.blunt(aids.area(-2 * step, 2 * step, 3.3j * step))
    spark = aids.stroke((0, 1.4j * step), 0.6 * step)
    tick = aids.stroke((0, 0.7j * step), 0.4 * step)
    for hour in range(1, 13):
        angle = (90 - 30 * hour) % 360
        out, between = heading(angle), heading(angle + 15)
        colour = BLUE if hour % 3 else RED
        sketch.fields.append(Field(f"hour-{hour}", aids.ring(middle, inner, outer, angle - 15, 30), colour))
        sketch.letterings.append(aids.number(hour, middle + 9.5 * step * out, 1.6 * step))
        sketch.figures += [
            Figure(f"ray-{hour}", "ray", ray, middle + 11.7 * step * out, YELLOW, angle - 90),
            Figure(f"spark-{hour}", "spark", spark, middle + 12.2 * step * between, RED, angle - 75),
            Figure(f"tick-{hour}", "tick", tick, middle + 5.9 * step * out, WHITE, angle - 90),
        ]
    aids.add_head(sketch, middle, 4.5 * step, YELLOW, RED)
    return sketch


_TEXTS = {
    "en": Texts(
        "Sun clock",
        rules=(
            "This clock has no hands: you are the hands! "
            "Two players stand on the sun's face, and a third calls a time.",
            "The hour hand takes a small step towards the hour. "
            "The minute hand runs out to the number that shows the minutes.",
            "The caller checks. If both are right, the pair wins a point.",
            "After three times, change places.",
        ),
        lessons=(
            "Walk round the numbers and count the minutes in fives. Chalk them beside the rays.",
            "Lay out a time with a short rope and a long one. Where are the hands 20 minutes later?",
            "Stand in the middle and face 12. Make a quarter, a half and a three-quarter turn. "
            "Which number do you face each time?",
        ),
    ),
    "pl": Texts(
        "Zegar-słoneczko",
        rules=(
            "Ten zegar nie ma wskazówek: to wy nimi jesteście! "
            "Dwie osoby stają na buzi słońca, a trzecia podaje godzinę.",
            "Wskazówka godzinowa robi mały krok w stronę godziny. "
            "Minutowa biegnie do liczby, która pokazuje minuty.",
            "Osoba, która podała godzinę, sprawdza. Jeśli obie wskazówki stoją dobrze, para dostaje punkt.",
            "Po trzech rundach zamieńcie się rolami.",
        ),
        lessons=(
            "Obejdź tarczę, licząc minuty piątkami. Zapisz je kredą obok promieni.",
            "Ułóż godzinę z krótkiej i długiej skakanki. Gdzie będą wskazówki 20 minut później?",
            "Stań na środku twarzą do 12. Zrób ćwierć, pół i trzy czwarte obrotu. "
            "Którą liczbę widzisz za każdym razem?",
        ),
    ),
    "fi": Texts(
        "Aurinkoinen kello",
        rules=(
            "Tässä kellossa ei ole viisareita: te olette viisarit! "
            "Kaksi seisoo auringon kasvoilla, ja kolmas sanoo kellonajan.",
            "Tuntiviisari ottaa pienen askeleen kohti tuntia. "
            "Minuuttiviisari juoksee luvulle, joka näyttää minuutit.",
            "Ajan sanonut tarkistaa. Jos molemmat ovat oikein, pari saa pisteen.",
            "Vaihtakaa osia kolmen kellonajan jälkeen.",
        ),
        lessons=(
            "Kierrä kellotaulu ja laske minuutit viiden välein. Kirjoita ne liidulla säteiden viereen.",
            "Tee kellonaika lyhyestä ja pitkästä narusta. Missä viisarit ovat 20 minuutin päästä?",
            "Seiso keskellä kasvot kohti lukua 12. Käänny neljännes, puoli ja kolme neljännestä kierrosta. "
            "Minkä luvun näet?",
        ),
    ),
    "sv": Texts(
        "Solig klocka",
        rules=(
            "Klockan har inga visare: det är ni som är visarna! "
            "Två står på solens ansikte, och en tredje ropar ett klockslag.",
            "Timvisaren tar ett litet steg mot timmen. Minutvisaren springer ut till talet som visar minuterna.",
            "Den som ropade kontrollerar. Om båda står rätt får paret en poäng.",
            "Byt roller efter tre klockslag.",
        ),
        lessons=(
            "Gå runt urtavlan och räkna minuterna fem i taget. Skriv dem med krita vid strålarna.",
            "Lägg ett klockslag med ett kort och ett långt rep. Var är visarna 20 minuter senare?",
            "Stå i mitten och titta mot 12. Vrid dig ett kvarts, ett halvt och tre kvarts varv. "
            "Vilket tal ser du varje gång?",
        ),
    ),
    "de": Texts(
        "Sonnige Uhr",
        rules=(
            "Diese Uhr hat keine Zeiger: Die Zeiger seid ihr! "
            "Zwei Kinder stehen auf dem Sonnengesicht, ein drittes ruft eine Uhrzeit.",
            "Der Stundenzeiger macht einen kleinen Schritt zur Stunde hin. "
            "Der Minutenzeiger läuft zu der Zahl, die die Minuten zeigt.",
            "Wer gerufen hat, prüft. Stehen beide richtig, bekommt das Paar einen Punkt.",
            "Tauscht nach drei Uhrzeiten die Rollen.",
        ),
        lessons=(
            "Geh um das Zifferblatt und zähle die Minuten in Fünferschritten. "
            "Schreib sie mit Kreide neben die Strahlen.",
            "Leg eine Uhrzeit mit einem kurzen und einem langen Seil. Wo stehen die Zeiger 20 Minuten später?",
            "Stell dich in die Mitte und schau zur 12. Mach eine Viertel-, eine halbe und eine Dreivierteldrehung. "
            "Welche Zahl siehst du jeweils?",
        ),
    ),
    "es": Texts(
        "Reloj soleado",
        rules=(
            "Este reloj no tiene agujas: ¡las agujas son dos jugadores! "
            "Se ponen en la cara del sol y otro dice una hora.",
            "La aguja de las horas da un paso corto hacia la hora. "
            "El minutero corre hasta el número que marca los minutos.",
            "Quien dijo la hora lo comprueba. Si las dos agujas están bien, la pareja gana un punto.",
            "Después de tres rondas se cambian los papeles.",
        ),
        lessons=(
            "Da la vuelta al reloj contando los minutos de cinco en cinco. Escríbelos con tiza junto a los rayos.",
            "Marca una hora con una cuerda corta y otra larga. ¿Dónde estarán las agujas 20 minutos después?",
            "Ponte en el centro mirando al 12. Da un cuarto, media y tres cuartos de vuelta. "
            "¿Qué número ves cada vez?",
        ),
    ),
    "uk": Texts(
        "Годинник-сонечко",
        rules=(
            "У цього годинника немає стрілок: стрілки — це ви! Двоє стають на обличчя сонця, а третій називає час.",
            "Годинна стрілка робить маленький крок до потрібної години. "
            "Хвилинна біжить до числа, яке показує хвилини.",
            "Ведучий перевіряє. Якщо обидві стрілки стоять правильно, пара отримує бал.",
            "Після трьох спроб поміняйтеся ролями.",
        ),
        lessons=(
            "Обійди циферблат, лічачи хвилини п’ятірками. Запиши їх крейдою біля променів.",
            "Виклади час короткою та довгою мотузками. Де будуть стрілки через 20 хвилин?",
            "Стань у центрі обличчям до 12. Зроби чверть, половину й три чверті оберту. Яке число ти бачиш щоразу?",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(2400, 3000, 4500), _TEXTS, snug_width=2400)
