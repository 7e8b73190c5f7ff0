"""Words in a teacher's task that bear on marking, in en, pl, fi, de, es, sv and uk, in that order."""

import re


def _any_of(*languages: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(languages)})", re.IGNORECASE)


#: The printed answer is one of many, or is to be spoken, drawn or shown. A false alarm only costs a button press.
OPEN_TASK = _any_of(
    r"(?:name|give|say|tell|list|find|write|think of|suggest|make up)(?: me| us| down)? (?:an?|one"
    r"|two|three|any|some\w*)\b"
    r"(?! (?:decimal|percent|mixed|improper))|example|why\b|explain|describe|favou?rite"
    r"|do you (?:think|like|feel|prefer)"
    r"|your (?:own|name|age|opinion)|are you\b|rhym|synonym|another word|aloud|out loud|pronounce"
    r"|draw\b|estimate|capital letter",
    r"wymień|przykład|dowoln|jak[aiąe]+ś|podaj (?:liczbę|słowo|wyraz|nazwę|jed[en]|dw[ai]|trzy)|dlaczego|wyjaśnij|opisz"
    r"|ulubion|twoim zdaniem|rym|na głos|narysuj|oszacuj|wielk\w+ liter",
    r"mainitse|nimeä|luettele|keksi|kerro (?![0-9])|jokin|joku|esimerkki|miksi|selitä|kuvaile|lempi|mielestäsi|riim"
    r"|synonyym|ääneen|piirrä|arvioi|iso\w* alkukirjai",
    r"(?:nenne?|finde|sage?) (?:ein|zwei|drei)|beispiel|warum|erklär|beschreib|lieblings|reim"
    r"|laut vor|lies laut|zeichne|schätze",
    r"(?:nombra|di|dime|escribe|menciona|busca) (?:una?|dos|tres|alg\w+)\b|ejemplo|por qué|explica"
    r"|favorit|rim[ae]|sinónimo"
    r"|voz alta|dibuja|estima|mayúscula",
    r"nämn\b|(?:säg|ge|skriv|hitta) (?:en|ett|två|tre|någo\w)\b|exempel|varför|förklara|beskriv|rimm|läs högt|rita\b"
    r"|uppskatta|stor bokstav",
    r"назв[иі](?:ть)?\b|наведи|приклад\b|будь-як|чому(?! дорівню)|поясни|опиши|улюблен|рим[ау]"
    r"|синонім|вголос|намалюй|велик\w+ літер",
)
#: An answer that only stands for the right ones.
OPEN_ANSWER = _any_of(
    r"e\.? ?g\b|etc\b|any \w|own \w|for example|vary|varies|various|open answer|opinion|free answer|or\b(?<=\sor)",
    r"np\b|itp\b|itd\b|dowoln|własn\w+ odp|odpowied\w+ \w|różne|lub\b|albo\b",
    r"esim\b|jne\b|oma vastaus|vapaa vastaus|vaihtelee|mikä tahansa|tai\b",
    r"z\. ?b\b|usw\b|beliebig|individuell|eigene \w|freie antwort|oder\b(?<=\soder)",
    r"p\. ?ej\b|por ejemplo|cualquier|respuesta \w",
    r"t\. ?ex\b|osv\b|valfri|eget svar|egna svar|eller\b",
    r"напр\b|наприклад|тощо|будь-як|власна відп|або\b",
)
FORMS = {
    "lowest": _any_of(
        "simplif|simplest|lowest terms|reduce|cancel",
        "skróć|uprość|nieskracaln|najprostsz",
        "supist|sievenn",
        "kürze|gekürzt|vereinfach",
        "irreducible",
        "förkorta|förenkla|enklaste",
        "скороти|скороті|спрости|спрості|нескоротн",
    ),
    "mixed": _any_of(
        r"mixed (?:number|fraction)\b",
        r"liczb[aęy] mieszan(?:a|ą|ej)\b|wyłącz całości",
        r"sekalu[kv]u(?:na|ksi)?\b",
        r"gemischte[rn]? (?:zahl|bruch)\b",
        r"número mixto\b",
        "blandad form",
        r"мішан(?:е|ого|им) числ|виділ\w+ цілу",
    ),
    "improper": _any_of(
        "improper|top-heavy", "niewłaściw", "epämurto", "unecht", "impropia", "bråkform", "неправильн"
    ),
    "decimal": _any_of(
        r"decimal\b",
        r"dziesiętn(?:y|ej|ego|ie)\b",
        r"desimaali(?:lu[kv]u|muodo)(?:na|ksi|ssa)\b",
        r"dezimal(?:zahl|bruch)\b",
        "decimalform|decimaltal",
        r"десятков(?:ий|им|ого)\b",
    ),
    "fraction": _any_of(
        r"(?:as|to|into) a fraction",
        r"ułam\w+ zwykł|(?:jako|na|postaci) ułam",
        r"murtolu[kv]u(?:na|ksi)",
        r"(?:als|in einen) bruch",
        r"(?:como|en|a|de) fracción",
        r"(?:som|till) (?:ett )?bråk",
        r"звичайн\w+ др[іо]б|(?:як|вигляді) др[іо]б",
    ),
}
PERCENT = _any_of("per ?cent", "procent", "prosent", "prozent", "porcentaje|por ciento", "відсот")
TIME_OF_DAY = _any_of("time|clock", "godzin", r"kello|klo\b", "uhr", "hora", r"klockan|kl\b", "годин")
CLOCK_READING = _any_of(r"o['’]clock|(?:half|quarter) (?:past|to)\b")
#: The two halves of the day are told apart.
WHOLE_DAY = re.compile(r"(?i)(?<![0-9:.])(?:12|24)[ -]?[^\W\d]|(?<![a-z])[ap]\.?m\b")

#: Answers that are buttons, whatever the marking.
CLOSED_SETS = [
    each.split("|")
    for each in (
        *("true|false", "yes|no", "prawda|fałsz", "tak|nie", "tosi|epätosi", "totta|tarua", "kyllä|ei"),
        *("oikein|väärin", "wahr|falsch", "richtig|falsch", "ja|nein", "verdadero|falso", "sí|no"),
        *("sant|falskt", "ja|nej", "правда|неправда", "так|ні", "<|=|>"),
    )
]
ARTICLES = re.compile(r"(?i)(?:an?|the|to|der|die|das|eine?|el|la|los|las|una?|en|ett|att) (?=\w)")
UNITS = re.compile(
    r"(?i)(?:[kcdm]?m[²³23]?|[kmd]?g|dag|[mcdh]?l|t|h|s|min|sec|km/h|m/s|mph|ha|°[cf]?|%|[£$€₴¥]|p|c|ct|zł|gr|kr|snt|r"
    r"|[кмсд]?м[²³]?|[км]?г|м?л|грн|коп|хв|год|с|degrees|stopni[ae]?|astetta|minutes|hours|days|years|euros?|euroa|cents?)\.?"
)
