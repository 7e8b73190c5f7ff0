import subprocess
import sys

import pytest

import boardgen
from boardgen._common.decoding import decode
from boardgen._common.wording import load_wording
from boardgen._tasks.loading import load_tasks
from tests.support.making import ROOT, as_file

SHEETS = [
    ("Které zvíře štěká?;pes, ne kůň", "cp1250"),
    ("Gdzie mieszka żółw?;na łące", "cp1250"),
    ("żółć;żółw", "cp1250"),
    ("Πόσα πόδια έχει η γάτα?;τέσσερα", "cp1253"),
    ("Скільки буде два і два?;чотири", "cp1251"),
    ("frog;лягушка", "cp1251"),
    ("СКОЛЬКО ЛЕТ;СТО", "cp1251"),
    ("Größe der Übung;süße Äpfel", "cp1252"),
    ("¿qué año es?;¡Sí! él", "cp1252"),
    ("Vad är en å?;ö, sjö", "cp1252"),
    ("pää ja yö;hääyö", "cp1252"),
]


def load(data, **options):
    return load_tasks(as_file(data, "sheet.csv"), load_wording(), 1, **options)


def sheet(row):
    return f"task;answer\r\n{row}\r\n"


def first_row(found):
    return f"{found.tasks[0].text};{found.tasks[0].answer}"


def refusal_of(data, **options):
    with pytest.raises(boardgen.BoardgenError) as refused:
        load(data, **options)
    return refused.value.message


@pytest.mark.parametrize(("row", "code_page"), SHEETS)
def test_a_code_page_is_detected_and_each_of_its_letters_is_shown(row, code_page):
    found = load(sheet(row).encode(code_page))
    [warning] = found.warnings
    assert (first_row(found), warning.values["encoding"]) == (row, code_page)
    assert {letter for letter in row if not letter.isascii()} <= set(warning.values["sample"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("row", ["Hop;1", "3 × 4;12", "Żółw;черепаха"])
def test_unicode_is_read_without_a_warning(row, encoding):
    found = load(sheet(row).encode(encoding))
    assert (first_row(found), found.warnings) == (row, ())


@pytest.mark.parametrize(("row", "code_page"), [*SHEETS, ("3 × 4;12", "cp1252")])
def test_the_right_reading_is_made_or_advised(row, code_page):
    data = sheet(row).encode(code_page)
    assert row in [first_row(load(data, **advice)) for advice in ({}, *load(data).warnings[0].advice)]


@pytest.mark.parametrize(("row", "encoding"), [("Скільки?;два", "koi8-u"), ("wąż;śledź", "iso8859-2")])
def test_any_other_encoding_can_be_stated(row, encoding):
    found = load(sheet(row).encode(encoding), encoding=encoding)
    assert (first_row(found), found.warnings) == (row, ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_stated_code_page_never_garbles_a_file_that_is_marked_as_unicode(encoding):
    message = refusal_of(sheet("żółw;1").encode(encoding), encoding="cp1252")
    assert (message.key, message.advice) == ("files.not_in_encoding", ({"encoding": None},))


@pytest.mark.parametrize("row", ["żółw;wąż", "жаба;чотири"])
def test_one_bad_byte_in_utf8_is_refused_at_its_line(row):
    message = refusal_of(sheet(row).encode() + b"caf\xe9;1")
    assert (message.key, message.place[1].values) == ("files.damaged_letter", {"number": 3})


def test_a_lone_sign_that_two_code_pages_read_differently_is_asked_about():
    data = sheet("£5 + £2;£7").encode("cp1252")
    ways = refusal_of(data).advice
    assert [first_row(load(data, **way)) for way in ways] == ["£5 + £2;£7", "Ł5 + Ł2;Ł7"]


def test_a_dos_end_of_file_mark_is_passed_over():
    assert first_row(load(sheet("żółw;łąka").encode("cp1250") + b"\x1a")) == "żółw;łąka"


def test_binary_data_is_refused():
    with pytest.raises(boardgen.BoardgenError, match="not plain text"):
        decode(as_file(bytes(range(256))))


def test_starting_and_reading_utf8_load_neither_chardet_nor_babel():
    script = (
        "import sys, boardgen, boardgen._cli.main; from boardgen._common.decoding import decode;"
        "decode(boardgen.File('a', bytes([197, 188]))); print({'chardet', 'babel'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).strip() == "set()"


@pytest.mark.parametrize("rows", ["3 × 4;12", "3×4;12\n12 ÷ 4;3", "task;answer\n6 × 7;42\n7 × 8;56"])
def test_times_tables_from_a_western_excel_keep_their_signs(rows):
    assert decode(boardgen.File("sums.csv", rows.encode("cp1252"))).text == rows
