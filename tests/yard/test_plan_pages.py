"""The plan's pages for each day, and its words in other languages, read back from the PDF."""

import re
from collections import Counter
from itertools import groupby

import numpy as np
import pypdfium2
import pytest
import shapely

from boardgen._common.wording import load_wording
from boardgen._ground.stencils.stencil_names import full_name
from tests.support.making import by_name, make
from tests.support.pdf_reading import Pdf
from tests.support.yard_kits import Yard, cases, slow, yard_kit


def clock(hours):
    return "{:02}:{:02}".format(*divmod(round((8 + hours) * 60), 60))


def days_of(yard):
    return {day: list(steps) for day, steps in groupby(yard.kit["schedule"], lambda step: step["day"])}


def page_texts(pdf):
    """Through pdfium, which is many times quicker on pages of maps."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf.document]


def day_pages(pdf):
    """By day: the index and the text of its page."""
    texts = enumerate(page_texts(pdf))
    return {int(day[1]): (page, text) for page, text in texts if (day := re.match(r"Day (\d+) of", text))}


@pytest.mark.parametrize("case", cases("usual", "trail"))
def test_each_day_on_site_has_one_page_with_all_its_steps_and_paint(case):
    yard = yard_kit(case)
    pages, days = day_pages(Pdf(yard.files["plan.pdf"])), days_of(yard)
    assert list(pages) == list(days)
    for day, steps in days.items():
        head, *rows = pages[day][1].split("□ ")
        assert f"arrive at {clock(steps[0]['from_h'])}, leave at {clock(steps[-1]['to_h'])}" in head
        needed, left = Counter(), list(steps)
        for row in rows:
            assert row[:5] == clock(left[0]["from_h"])
            own = [step for step in left if clock(step["to_h"]) <= row[6:11]]
            left = left[len(own) :]
            assert f"{max(step['painters'] for step in own)} painter" in row
            assert len(re.findall(r"\d+, ", row)) < 12
            painted = [step for step in own if step["work"] == "paint"]
            colours = re.findall(r"((?:light |dark )?\w+), (?:roller|brush|stencil)", row)
            assert colours == [step["colour"].replace("-", " ") for step in painted]
            assert re.findall(r"(?:Mix|Take) (\d+)", row) == [
                str(s["base_ml"]) for s in painted if "base_ml" in s
            ]
            for step in painted:
                assert f"coat {step['coat']}" in row
                needed[step["colour"].replace("-", " ")] += step.get("base_ml", 0)
        assert not left
        for colour, millilitres in needed.items():
            amount, unit = re.search(rf"(?<!light )(?<!dark ){colour} ([\d.]+) (ml|L)", head).groups()
            assert 0 <= round(float(amount) * (1000 if unit == "L" else 1)) - millilitres < 100


def test_a_batch_lasts_until_its_last_step_and_each_band_has_its_tape():
    yard = yard_kit("usual")
    pages, batches, tapes = day_pages(Pdf(yard.files["plan.pdf"])), 0, 0
    for day, steps in days_of(yard).items():
        ends, last_batch, text = [], {}, pages[day][1]
        for step in (each for each in steps if each["work"] == "paint"):
            if "base_ml" in step:
                last_batch[step["colour"]] = len(ends)
                ends.append(None)
            ends[last_batch[step["colour"]]] = clock(step["to_h"])
        assert re.findall(r"to last until (\S+)", text) == ends
        lengths = [int(each) for each in re.findall(r"Tape: (\d+) m", text)]
        assert len(lengths) == sum(step["work"] == "tape" for step in steps)
        if lengths:
            brought = int(re.search(r"Masking tape, \d+ mm: (\d+) m", text)[1])
            assert 0 <= sum(lengths) - brought < len(lengths)
        batches, tapes = batches + len(ends), tapes + len(lengths)
    assert batches
    assert tapes


def test_the_list_of_materials_gives_the_tape_the_plans_width():
    files = yard_kit("usual").files
    tape = re.search(r"Masking tape, \d+ mm", " ".join(page_texts(Pdf(files["plan.pdf"]))))[0]
    assert tape in files["materials.csv"].decode()


@pytest.mark.parametrize("case", cases("usual", "trail"))
def test_the_method_tells_the_work_in_the_timetables_order(case):
    yard = yard_kit(case)
    method = next(
        text for text in page_texts(Pdf(yard.files["plan.pdf"])) if text.startswith("How it is done")
    )
    titles = {
        "fill": "Fill the squares",
        "lines": "Paint the lines",
        "walls": "Paint the lines",
        "number": "Paint the numbers",
    }
    parts = (part for step in yard.kit["schedule"] if step["work"] == "paint" for part in step["parts"])
    order = [*dict.fromkeys(titles.get(part.split("-")[0], "Paint the snakes and ladders") for part in parts)]
    assert len(order) > 2
    assert sorted(order, key=method.index) == order


@pytest.mark.slow
def test_the_overview_lists_the_days_on_which_nobody_comes(tmp_path):
    paint = tmp_path / "slow.toml"
    paint.write_text(
        'name = "Slow"\ncoverage = 6\nrecoat_hours = 60\nwalk_hours = 60\nlongest_recoat_hours = 200\n'
    )
    pdf = Pdf(by_name(make("yard", width="2m", squares=16, seed=1, paint=paint))["plan.pdf"])
    text, on_site = " ".join(page_texts(pdf)), list(day_pages(pdf))
    drying = [int(day) for day in re.findall(r"(\d+) – Nobody comes", text)]
    assert drying
    assert sorted(on_site + drying) == list(range(1, on_site[-1] + 1))
    assert text.count(f"{on_site[-1]} dry days ({len(on_site)} days on site)") == 3
    assert "treads or kneels on paint for 60 h" in text
    assert "more than 200 h old must be scuffed" in text
    assert "Masking tape, 50 mm" in text


@pytest.mark.slow
def test_a_colours_strip_shows_just_its_squares_in_black():
    yard = Yard({"width": "3m", "squares": 36, "seed": 1, "style": "full"})
    pdf, colours = Pdf(yard.files["plan.pdf"]), set()
    for day, (page, _) in day_pages(pdf).items():
        steps = [step for step in days_of(yard)[day] if step["work"] == "paint"]
        forms = pdf.document[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1)
        boxes = (np.array(form.get_bounds()) * 25.4 / 72 for form in forms)
        strips, pixels = (
            [box for box in boxes if box[2] - box[0] > 1.5 * (box[3] - box[1])],
            pdf.pixels(page, 4),
        )
        if all(step["method"] == "fills" for step in steps):
            for step, (left, bottom, right, top) in zip(steps, strips, strict=True):
                zone = shapely.box(*step["zone_mm"])
                for square in range(1, 37):
                    if zone.contains(middle := yard.board.area(f"square-{square}").centroid):
                        share = (middle.x - zone.bounds[0]) / (zone.bounds[2] - zone.bounds[0])
                        x, y = left + share * (right - left), 297 - (bottom + top) / 2
                        is_black = pixels[round(y * 4), round(x * 4)].max() < 60
                        assert is_black == (f"fill-{square}" in step["parts"])
                        colours.add(step["colour"])
    assert len(colours) > 1


@pytest.mark.parametrize(
    ("name", "language", "expected"),
    [
        ("rails-long", "pl", "boki długie [rails-long]"),
        ("snake-34-12-part-2", "fi", "käärme 34 12 osa 2 [snake-34-12-part-2]"),
        ("rails-long-part-2", "en", "rails-long-part-2"),
        ("hoop-3", "pl", "hoop-3"),
    ],
)
def test_a_stencil_is_named_in_the_crews_language_beside_its_engraved_name(name, language, expected):
    assert full_name(name, load_wording(language)) == expected


def leaves(value):
    if isinstance(value, str):
        return [value]
    return [leaf for each in (value.values() if isinstance(value, dict) else value) for leaf in leaves(each)]


def vocabulary(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"\{\w+\}", "", text).lower()))


def foreign_words(files, language):
    """English words and parts of file names that no text of the language has. Engraved names stand in brackets."""
    text = " ".join(page for name in ("plan.pdf", "stencils-A4.pdf") for page in page_texts(Pdf(files[name])))
    text = re.sub(r"\[[^\]]+\]", "", text)
    english, own = (vocabulary(" ".join(leaves(load_wording(each).table))) for each in ("en", language))
    stencils = vocabulary(" ".join(name for name in files if name.startswith("stencils/")))
    identifiers = re.findall(r"\b[a-z]+_[a-z_]+\b|\b[a-z]{3,}-\d+\b", text)
    return (vocabulary(text) & (english | stencils)) - own | set(identifiers)


@pytest.mark.parametrize("case", cases("drain", "small"))
def test_no_english_is_left_in_the_crews_papers(case):
    yard = yard_kit(case)
    assert foreign_words(yard.files, yard.options["lang"]) == set()


@pytest.mark.parametrize(
    ("language", "options"),
    [
        slow("pl", {"stencils": "full", "sheet": "900x600mm", "style": "full"}),
        slow("fi", {"stencils": "none", "style": "chequer", "method": "gaps"}),
    ],
)
def test_no_english_is_left_in_other_ways_to_paint(language, options):
    files = by_name(make("yard", square="40cm", squares=25, seed=4, lang=language, **options))
    assert foreign_words(files, language) == set()
