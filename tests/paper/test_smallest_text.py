"""No glyph is under 6 pt, off its page, or lost. Sizes are read back with pdfium."""

import json
import math
import re
import tomllib

import pypdfium2
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdfium2 import raw

import boardgen
from tests.support.making import ROOT, as_file, by_name, make, saved_board
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.sweeps import sweep

LONG = "Pohjoisen sisäänkäynnin vieressä oleva polkupyöräteline i bardzo długa ławka pod kasztanowcem " * 3
WIDE = "W" * 200


def glyphs(page):
    """Each glyph's letter, its size in points as printed, and its box."""
    text, matrix = page.get_textpage(), raw.FS_MATRIX()
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if letter.strip() and not raw.FPDFText_IsGenerated(text, index):
            raw.FPDFText_GetMatrix(text, index, matrix)
            size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
            yield letter, size, text.get_charbox(index)


def readable_glyphs(file, clipped=False):
    """How many glyphs there are, once all have passed. `clipped` is for a poster's sheets."""
    count = 0
    for number, page in enumerate(pypdfium2.PdfDocument(file.data), 1):
        width, height = page.get_size()
        for letter, size, (left, bottom, right, top) in glyphs(page):
            count += 1
            assert size >= 6, (file.name, number, letter)
            on_page = left > 20 and bottom > 20 and right < width - 20 and top < height - 20
            assert on_page or clipped, (file.name, number, letter)
    return count


def assert_readable(result, clipped=False):
    assert sum(readable_glyphs(file, clipped) for file in result.files if file.name.endswith(".pdf"))


def text_of(data):
    return squeezed(Pdf(data).text())


def wordy_language(extra):
    """English, with a long word after every printed text."""

    def longer(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f'"{key}" = {longer(each)}' for key, each in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(longer, value)) + "]"
        return json.dumps(f"{value} {extra}", ensure_ascii=False)

    english = tomllib.loads((ROOT / "templates/languages/en.toml").read_text(encoding="utf-8"))
    areas = (
        "board",
        "rules",
        "pack",
        "tiles",
        "mat",
        "report",
        "plan",
        "styles",
        "colours",
        "paper_stencils",
    )
    return as_file("\n".join(f"{area} = {longer(english[area])}" for area in areas), "wordy.toml")


@sweep(
    "options",
    [
        {"size": "A5", "pack": True, "tasks": "add:20", "lang": "fi", "groups": 2, "title": LONG[:120]},
        {"size": "A5", "pack": True, "tasks": "add:20", "lang": "pl", "duplex": True, "title": WIDE[:120]},
        {"size": "105x148mm", "squares": 25, "title": WIDE[:120]},
        {"size": "A4", "squares": 1000, "lang": "pl"},
        {"size": "A5", "squares": 600},
    ],
    quick=[2],
)
def test_paper(options):
    result = make("pdf", seed=1, **options)
    assert_readable(result)
    assert squeezed(options.get("title", "1")) in squeezed(Pdf(result.files[0].data).text(0))


@sweep(
    "options",
    [
        {"square": "10mm", "squares": 25, "size": "A5", "title": LONG[:120]},
        {"width": "1m", "size": "A5", "lang": "fi", "groups": 2},
        {"width": "1.2m", "size": "100x100mm", "lang": "pl"},
    ],
    quick=[0],
)
def test_posters(options):
    assert_readable(make("pdf", seed=1, **options), clipped=True)


@pytest.mark.slow
@pytest.mark.parametrize(("squares", "size"), [(1000, "A4"), (600, "A5")])
def test_enlarged_numbers_are_all_there_and_apart(squares, size):
    page = pypdfium2.PdfDocument(make("pdf", seed=1, squares=squares, size=size).files[0].data)[0]
    digits = [(letter, box) for letter, _, box in glyphs(page) if letter.isdigit()]
    wanted = "".join(map(str, range(1, squares + 1)))
    assert len(digits) >= len(wanted)
    # Digits within a point of each other read as one number.
    ink = shapely.union_all([shapely.box(*box).buffer(0.55, join_style="mitre") for _, box in digits])
    assert len(shapely.get_parts(ink)) >= squares


@sweep(
    ("options", "key"),
    [
        ({"squares": 1000, "size": "100x140mm"}, "pages.small_paper"),
        ({"squares": 144, "size": "100x106mm", "title": WIDE[:120]}, "pages.small_paper_for_title"),
        (
            {"size": "A5", "lang": as_file(f'[board]\nstart = "{WIDE[:90]}"', "own.toml")},
            "pages.small_paper_for_word",
        ),
    ],
    quick=[1, 2],
)
def test_paper_that_is_too_small_names_one_that_works(options, key):
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("pdf", seed=1, **options)
    assert refused.value.message.key == key
    assert_readable(make("pdf", seed=1, **options | refused.value.message.advice[0]))


@pytest.mark.slow
def test_too_many_tiles_names_a_paper_that_needs_fewer():
    with pytest.raises(boardgen.BoardgenError) as refused:
        make("pdf", seed=1, squares=25, width="4m", size="100x100mm")
    values = refused.value.message.values
    poster = make("pdf", seed=1, squares=25, width="4m", size=values["larger"])
    assert len(Pdf(poster.files[0].data)) == values["fewer"] + 2


@sweep("options", [{"squares": 1000, "lang": "fi"}, {"squares": 36, "players": 12, "lang": "pl"}], quick=[1])
def test_the_report(options):
    board = as_file(saved_board(seed=1, **{name: value for name, value in options.items() if name != "lang"}))
    assert_readable(make("check", board=board, report=True, lang=options["lang"]).report)


@pytest.mark.slow
def test_a_mats_order_note():
    result = make("mat", seed=1, squares=400, roll="25cm", title=WIDE[:120], material=WIDE, tasks="add:20")
    assert_readable(result)
    assert WIDE in text_of(next(file.data for file in result.files if file.name.endswith("order.pdf")))


def test_an_answer_wider_than_the_page_is_printed_whole():
    tasks = as_file(f"question,answer\nHow many?,{'W' * 600}\n", "tasks.csv")
    result = make("pdf", seed=1, squares=25, size="A5", tasks=tasks)
    assert_readable(result)
    assert text_of(result.files[1].data).count("W") >= 600


@pytest.mark.slow
def test_every_long_name_in_a_yard_is_printed_whole():
    names = [f"{number} {LONG}"[:200] for number in range(6)] + [WIDE, "Bench", "Bin"]
    site = f'name = "{LONG[:200]}"\nwidth = 16\ndepth = 12\n'
    site += "".join(
        f'[[obstacle]]\nname = "{name}"\ncentre = [{1 + number * 0.4}, 11]\nradius = "15cm"\n'
        for number, name in enumerate(names)
    )
    site += "".join(f'[[fixed_point]]\nname = "{LONG[:200]}"\nat = [{x}, 0]\n' for x in (0, 16))
    prices = (ROOT / "templates/prices/example.toml").read_text(encoding="utf-8")
    prices = re.sub(r"\[(firm|customer)\].*?(?=\n\[[a-z]|\Z)", "", prices, flags=re.DOTALL).replace(
        "example = true", ""
    )
    prices += "".join(
        f'\n[{party}]\nname = "{WIDE}"\naddress = {[WIDE] * 8}' for party in ("firm", "customer")
    )
    paint = as_file(f'name = "{LONG[:200]}"\ncoverage = 6', "paint.toml")
    files = {"site": as_file(site, "site.toml"), "prices": as_file(prices, "prices.toml"), "paint": paint}
    result = make("yard", seed=1, squares=25, lang="fi", title=LONG[:120], **files)
    assert_readable(result)
    plan = text_of(by_name(result)["plan.pdf"])
    assert all(squeezed(name) in plan for name in names)
    assert text_of(by_name(result)["quote.pdf"]).count("W") >= 18 * 200


@pytest.mark.slow
def test_a_yard_of_many_rows():
    assert_readable(
        make(
            "yard",
            seed=1,
            squares=300,
            columns=5,
            ladders=1,
            snakes=1,
            lang="pl",
            sheet="400x500mm",
            width="2m",
        )
    )


@sweep(
    ("job", "options"),
    [
        ("pdf", {"pack": True, "tasks": "add:20", "size": "A4"}),
        ("mat", {"roll": "1m"}),
        ("yard", {"bridge": "5mm"}),
    ],
    quick=[0],
)
def test_a_language_with_long_words(job, options):
    assert_readable(make(job, seed=1, squares=25, lang=wordy_language("Donaudampfschifffahrt"), **options))


def test_words_that_fit_nowhere_are_named():
    language = as_file(f'[pack]\nsquare_card = "Card {WIDE}"', "own.toml")
    with pytest.raises(boardgen.BoardgenError, match=r"Card WWW.*Shorten it") as refused:
        make("pdf", seed=1, tasks="add:20", squares=100, pack=True, lang=language)
    assert refused.value.field == "lang"


@pytest.mark.slow
@settings(max_examples=15)
@given(
    st.fixed_dictionaries(
        {
            "squares": st.sampled_from([25, 49, 100, 150]),
            "size": st.sampled_from(["100x100mm", "100x300mm", "120x170mm", "A5", "A4"]),
            "title": st.text("Wil mäż-", min_size=1, max_size=120)
            .map("T{}".format)
            .map(lambda title: title[:120]),
            "lang": st.sampled_from(["en", "pl", "fi"])
            | st.integers(1, 60).map(lambda n: wordy_language("m" * n)),
            "pack": st.booleans(),
        },
        optional={"tasks": st.just("add:20")},
    )
)
def test_any_print_is_readable_or_refused_with_a_way_out(options):
    try:
        result = make("pdf", seed=2, **options)
    except boardgen.BoardgenError as error:
        message = error.message
    else:
        assert_readable(result)
        assert squeezed(options["title"]) in text_of(result.files[0].data)
        return
    if message.key == "pages.long_text":
        assert (message.field, "mmm" in message.values["text"] or "…" in message.values["text"]) == (
            "lang",
            True,
        )
    else:
        (advice,) = message.advice
        assert_readable(make("pdf", seed=2, **options | advice | {"pack": False}))
