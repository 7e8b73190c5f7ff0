"""What a teacher's file is about, as its title or its name tells."""

import re
from pathlib import PureWindowsPath

from boardgen._common.messages import Message
from boardgen._drawing.text.tidy_text import tidied
from boardgen._tasks.readers.headers import fold, folded_words

_LONGEST_TOPIC = 60
#: What programs and people call any file or heading, in each bundled language.
_BLAND_WORDS = """
    task tasks question questions answer answers sheet sheets book workbook worksheet spreadsheet document doc
    file list table data export quiz test lesson cards flashcards pictures images photos untitled new my copy
    final draft template example sample input upload download pasted stdin text temp tmp part section level
    exercise exercises and of with the a v microsoft excel word csv tsv txt xlsx docx
    zadanie zadania pytanie pytania odpowiedzi arkusz zeszyt skoroszyt dokument plik lista tabela dane lekcja
    karty obrazki zdjęcia bez tytułu nazwy nowy nowa kopia szablon wklejone część poziom tekstowy kalkulacyjny
    programu i z
    tehtävä tehtävät tehtäviä kysymys kysymykset kysymyksiä vastaukset taul taulukko työkirja kirja asiakirja
    tiedosto luettelo oppitunti kortit kuvat nimetön uusi kopio malli liitetty osa taso laskentataulukko
    tekstitiedosto ja
    aufgabe aufgaben frage fragen antworten tabelle mappe arbeitsblatt blatt datei liste bilder unbenannt
    unbenannte unbenanntes neu neue neues kopie von vorlage teil textdokument und
    tarea tareas pregunta preguntas respuestas ejercicios hoja libro documento archivo tabla imágenes sin título
    nuevo nueva copia de cálculo plantilla parte y
    uppgift uppgifter fråga frågor svar blad bok kalkylark kalkylblad fil namnlös namnlöst ny nytt av mall del och
    завдання питання запитання відповіді аркуш лист книга документ файл список таблиця зображення без назви
    новий нова копія шаблон частина і та
"""
_BLAND = frozenset(map(fold, _BLAND_WORDS.split()))
#: A name that a program made up, such as `tmp8f3k_a` or a checksum.
_MADE_UP = re.compile(r"(?i)^(?:tmp|~|\.)|[a-z][0-9]+[a-z]+[0-9]|(?=[a-f]*[0-9])[0-9a-f]{8}")
_COPY_MARK = re.compile(
    r"(?i)^(?:copy of|kopia|kopio:?|kopie von|copia de) |(?: ?\([0-9]+\)| - (?:copy|[kc]opi[aoe]))+$"
)


def title_topic(title: str) -> str:
    """Empty for a bland title, and for a line that is no title: an instruction, a formula or a gap to fill."""
    title = " ".join(tidied(title).split())
    is_bland = all(word in _BLAND or word.isdecimal() for word in folded_words(title))
    is_other = (
        len(title) > _LONGEST_TOPIC or not title.isprintable() or re.search(r"__|\.{4}|……|\\\(|:$", title)
    )
    return "" if is_bland or is_other else title


def name_topic(name: str, has_suffix: bool = True) -> str:
    """`water_cycle.xlsx` is about "Water cycle"."""
    path = PureWindowsPath(name)
    stem = _COPY_MARK.sub("", path.stem if has_suffix else path.name)
    if isinstance(name, Message) or _MADE_UP.search(stem):
        return ""
    # Hyphens stand for spaces in a name that has no other, but not within a range such as 2-9.
    words = stem if re.search("[ _]", stem) else re.sub(r"(?<![0-9])-|-(?![0-9])", " ", stem)
    topic = title_topic(words.replace("_", " "))
    return topic[:1].upper() + topic[1:]
