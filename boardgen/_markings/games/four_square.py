"""A court for four square. Players rise clockwise, by one, two and three stars, to the crown."""

import shapely
from shapely.geometry.base import BaseGeometry

from boardgen._drawing.shapes import ellipse
from boardgen._ground.painting.palette import BLUE, GREEN, RED, WHITE, YELLOW
from boardgen._ground.pose import heading
from boardgen._markings.marking import Marking, Texts, Widths, Wish
from boardgen._markings.sketched import drawing_aids as aids
from boardgen._markings.sketched.sketch import Arc, Field, Figure, Sketch

#: Each square's colour, and the angle at which it begins, seen from the middle of the court.
_SQUARES = ((GREEN, 180), (BLUE, 90), (RED, 0), (YELLOW, 270))
_STARS = ((0,), (-1 - 0.8j, 1 + 0.8j), (-1.3 + 1.1j, 1.2 + 0.4j, -0.6 - 1.4j))


def _crown(width: float) -> BaseGeometry:
    tips = (0.43 + 0.2j, 0.34j, -0.43 + 0.2j)
    outline = (-0.34 - 0.2j, 0.34 - 0.2j, tips[0], 0.18 + 0.02j, tips[1], -0.18 + 0.02j, tips[2])
    pearls = [ellipse(each.real * width, each.imag * width, 0.075 * width, corners=20) for each in tips]
    band = aids.stroke(((-0.3 - 0.3j) * width, (0.3 - 0.3j) * width), 0.09 * width)
    return shapely.union_all([aids.area(*(each * width for each in outline)), *pearls, band])


def _sketch(wish: Wish) -> Sketch:
    step, middle = wish.width / 24, complex(1, 1) * wish.width / 2
    sketch = Sketch(wish.width, wish.width, 4 * step, apart=2000, lines=aids.grid(12 * step, 2, WHITE))
    sketch.start = aids.start_below(6 * step, 4 * step)
    sketch.guides.append(Arc(middle, 7 * step))
    for number, (colour, start) in enumerate(_SQUARES, 1):
        out, facing = complex(1, 1) * heading(start), (start + 180) % 360
        corner, badge = middle + 12 * step * out, middle + 3 * step * out
        sketch.fields.append(Field(f"square-{number}", aids.ring(middle, 0, 7 * step, start, 90), colour))
        sketch.fields.append(
            Field(f"corner-{number}", aids.ring(corner, 4 * step, 5.5 * step, facing, 90), colour)
        )
        sketch.guides += [Arc(corner, radius * step, facing, 90) for radius in (4, 5.5)]
        sketch.letterings.append(aids.number(number, corner - 1.75 * step * out, step * 4 / 3))
        if number <= len(_STARS):
            aids.add_stars(sketch, [badge + each * step for each in _STARS[number - 1]], 1.15 * step, WHITE)
        else:
            sketch.figures.append(Figure("crown", "crown", _crown(min(4 * step, 680)), badge, RED))
    return sketch


_TEXTS = {
    "en": Texts(
        "Four square",
        rules=(
            "One player stands in each square. The others queue beside square 1.",
            "The player with the crown, in square 4, bounces the ball and hits it into another square "
            "with an open hand.",
            "Let the ball bounce once in your square, then hit it into someone else's.",
            "You are out if you miss, catch the ball or hit it out of the court. Go to the back of the queue.",
            "The others move up towards the crown, and a new player steps into square 1.",
        ),
        lessons=(
            "Name a topic, such as animals. Each player says a new word for it with every hit.",
            "Count the hits of a rally together in twos, fives or tens, and try to beat the class record.",
            "Show a quarter, a half and three quarters by standing on the circle. "
            "Then measure one square and work out the court's area.",
        ),
    ),
    "pl": Texts(
        "Cztery kwadraty",
        rules=(
            "W każdym kwadracie stoi jedna osoba. Pozostali czekają w kolejce przy kwadracie 1.",
            "Osoba z koroną, w kwadracie 4, odbija piłkę od ziemi i otwartą dłonią posyła ją do innego kwadratu.",
            "Pozwól piłce odbić się raz w twoim kwadracie i odbij ją do kogoś innego.",
            "Odpadasz, gdy nie trafisz w piłkę, złapiesz ją albo wybijesz poza boisko. Idź na koniec kolejki.",
            "Pozostali przesuwają się w stronę korony, a do kwadratu 1 wchodzi nowa osoba.",
        ),
        lessons=(
            "Wybierzcie temat, na przykład zwierzęta. Przy każdym odbiciu trzeba podać nowe słowo.",
            "Liczcie razem odbicia dwójkami, piątkami lub dziesiątkami i spróbujcie pobić rekord klasy.",
            "Stańcie na kole tak, by pokazać ćwierć, połowę i trzy czwarte. "
            "Potem zmierzcie jeden kwadrat i obliczcie pole boiska.",
        ),
    ),
    "fi": Texts(
        "Neliöpallo",
        rules=(
            "Joka ruudussa seisoo yksi pelaaja. Muut jonottavat ruudun 1 vieressä.",
            "Kruunuruudun 4 pelaaja pompauttaa palloa ja lyö sen kämmenellä toiseen ruutuun.",
            "Anna pallon pompata kerran omassa ruudussasi ja lyö se sitten jonkun muun ruutuun.",
            "Putoat, jos et osu palloon, otat sen kiinni tai lyöt sen ulos kentältä. Mene jonon hännille.",
            "Muut siirtyvät kohti kruunua, ja ruutuun 1 tulee uusi pelaaja.",
        ),
        lessons=(
            "Valitkaa aihe, vaikkapa eläimet. Joka lyönnillä sanotaan uusi aiheeseen sopiva sana.",
            "Laskekaa lyönnit yhdessä kahden, viiden tai kymmenen välein ja yrittäkää rikkoa luokan ennätys.",
            "Näyttäkää ympyrällä seisten neljäsosa, puolet ja kolme neljäsosaa. "
            "Mitatkaa sitten yksi ruutu ja laskekaa kentän pinta-ala.",
        ),
    ),
    "sv": Texts(
        "Kingruta",
        rules=(
            "En spelare står i varje ruta. De andra köar vid ruta 1.",
            "Spelaren med kronan, i ruta 4, studsar bollen och slår den med öppen hand till en annan ruta.",
            "Låt bollen studsa en gång i din ruta och slå den sedan till någon annans.",
            "Du åker ut om du missar, fångar bollen eller slår den utanför planen. Ställ dig sist i kön.",
            "De andra flyttar upp mot kronan, och en ny spelare går in i ruta 1.",
        ),
        lessons=(
            "Välj ett ämne, till exempel djur. Vid varje slag säger spelaren ett nytt ord som passar.",
            "Räkna slagen tillsammans med två, fem eller tio i taget och försök slå klassens rekord.",
            "Visa en fjärdedel, en halv och tre fjärdedelar genom att stå på cirkeln. "
            "Mät sedan en ruta och räkna ut planens area.",
        ),
    ),
    "de": Texts(
        "Vierfelderball",
        rules=(
            "In jedem Feld steht ein Kind. Die anderen stellen sich bei Feld 1 an.",
            "Das Kind mit der Krone in Feld 4 lässt den Ball aufspringen und schlägt ihn mit der "
            "flachen Hand in ein anderes Feld.",
            "Lass den Ball einmal in deinem Feld aufspringen und schlag ihn dann in ein anderes.",
            "Du bist raus, wenn du den Ball verfehlst, fängst oder ins Aus schlägst. Stell dich hinten an.",
            "Die anderen rücken zur Krone auf, und ein neues Kind kommt in Feld 1.",
        ),
        lessons=(
            "Wählt ein Thema, etwa Tiere. Bei jedem Schlag wird ein neues Wort dazu genannt.",
            "Zählt die Schläge gemeinsam in Zweier-, Fünfer- oder Zehnerschritten und jagt den Klassenrekord.",
            "Zeigt auf dem Kreis ein Viertel, die Hälfte und drei Viertel. "
            "Messt dann ein Feld und berechnet die ganze Fläche.",
        ),
    ),
    "es": Texts(
        "Cuatro cuadrados",
        rules=(
            "En cada cuadrado se pone una persona. Los demás hacen fila junto al cuadrado 1.",
            "Quien tiene la corona, en el cuadrado 4, bota la pelota y la manda a otro cuadrado con la "
            "mano abierta.",
            "Deja que la pelota bote una vez en tu cuadrado y mándala a otro.",
            "Sales si no le das, si la atrapas o si la mandas fuera de la pista. Ponte al final de la fila.",
            "Los demás avanzan hacia la corona y entra alguien nuevo en el cuadrado 1.",
        ),
        lessons=(
            "Elige un tema, como los animales. Con cada golpe hay que decir una palabra nueva.",
            "Cuenta los golpes de dos en dos, de cinco en cinco o de diez en diez e intenta batir el "
            "récord de la clase.",
            "Muestra en el círculo un cuarto, la mitad y tres cuartos. "
            "Luego mide un cuadrado y calcula el área de la pista.",
        ),
    ),
    "uk": Texts(
        "Чотири квадрати",
        rules=(
            "У кожному квадраті стоїть один гравець. Решта чекають у черзі біля квадрата 1.",
            "Гравець із короною, у квадраті 4, б’є м’ячем об землю й долонею спрямовує його в інший квадрат.",
            "Дай м’ячу один раз відскочити у твоєму квадраті й відбий його до когось іншого.",
            "Ти вибуваєш, якщо не влучиш по м’ячу, зловиш його або виб’єш за майданчик. Стань у кінець черги.",
            "Інші просуваються до корони, а у квадрат 1 заходить новий гравець.",
        ),
        lessons=(
            "Оберіть тему, наприклад тварини. З кожним ударом треба назвати нове слово.",
            "Разом лічіть удари двійками, п’ятірками чи десятками та спробуйте побити рекорд класу.",
            "Покажіть на крузі чверть, половину й три чверті. "
            "Потім виміряйте один квадрат і обчисліть площу майданчика.",
        ),
    ),
}

MARKING = Marking(_sketch, Widths(2400, 3600, 6000), _TEXTS)
