import re
import tomllib

import fontpkg_fira_sans
import numpy as np
import pytest

from tests.support.making import ROOT, as_file, make, refusal
from tests.support.pdf_reading import Pdf, squeezed
from tests.support.sweeps import sweep


def printed(**options):
    return Pdf(make("pdf", **options).files[0].data)


@sweep(
    ("size", "millimetres"),
    [
        ("A5", (148, 210)),
        ("a4", (210, 297)),
        ("A3", (297, 420)),
        ("A0", (841, 1189)),
        ("Letter", (215.9, 279.4)),
        ("Tabloid", (279.4, 431.8)),
        ("50x70cm", (500, 700)),
    ],
    quick=[1],
)
def test_one_vector_page_of_the_right_size_with_clear_margins(size, millimetres):
    pdf = printed(size=size)
    assert len(pdf) == 1
    assert sorted(pdf.size()) == pytest.approx(millimetres, abs=0.01)
    assert pdf.margin() >= 10
    assert pdf.fonts_are_embedded()
    assert not pdf.structure.pages[0].images
    assert set(map(str, range(1, 101))) <= set(pdf.text().split())


def test_the_page_names_its_board_and_keeps_a_title_as_text():
    title = "<b>Żółć & (co)</b> =1+1"
    made = make("pdf", title=title)
    text = Pdf(made.files[0].data).text()
    assert title in " ".join(text.split())
    assert made.board.name.removeprefix("board-").removesuffix(".json") in text


@sweep("lang", ["en", "pl", "fi"], quick=[0])
@pytest.mark.parametrize(
    ("preset", "present", "absent"),
    [
        ("classic", "finish_reach", "capture"),
        ("bounce", "finish_bounce", "finish_reach"),
        ("exact", "finish_exact", "finish_bounce"),
        ("finnish", "capture", "entry_free"),
    ],
)
def test_the_printed_rules_are_those_of_the_variant(lang, preset, present, absent):
    words = tomllib.loads((ROOT / f"templates/languages/{lang}.toml").read_text(encoding="utf-8"))
    words, start = words["rules"], words["board"]["start"]
    text = squeezed(printed(lang=lang, rules=preset, squares=25).text())
    assert squeezed(words[present].format(last=25, start=start)) in text
    assert squeezed(words[absent].format(last=25, start=start)) not in text


def test_mono_is_grey_and_saves_ink():
    mono, colour = printed(mono=True).pixels(per_mm=6), printed().pixels(per_mm=6)
    assert np.ptp(mono, axis=2).max() <= 2
    assert (255 - mono.min(2)).mean() < 0.5 * (255 - colour.min(2)).mean()


def test_themes_differ_plainly():
    meadow, carnival, night = (
        printed(theme=theme).pixels(per_mm=1) for theme in ("meadow", "carnival", "night")
    )
    assert min(abs(meadow - carnival).mean(), abs(meadow - night).mean(), abs(carnival - night).mean()) > 8


def test_own_theme_font_and_wording():
    font = next((ROOT / fontpkg_fira_sans.ROOT).rglob("FiraSans-Italic.ttf"))
    wording = as_file('[board]\ntitle = "Schlangen und Leitern"', "de.toml")
    pdf = printed(theme=as_file('frame = "#123456"', "mine.toml"), font=font, lang=wording)
    assert (abs(pdf.pixels() - (0x12, 0x34, 0x56)).max(2) <= 1).mean() > 0.02
    assert "Schlangen und Leitern" in pdf.text()
    assert "Italic" in str(
        [each.get_object() for each in pdf.structure.pages[0]["/Resources"]["/Font"].values()]
    )


def test_a_theme_whose_numbers_could_not_be_read_is_refused():
    assert "contrast" in refusal("pdf", theme=as_file('squares = ["#222222"]', "dark.toml"))


def flat(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict) and "one" not in value:
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@pytest.mark.parametrize("lang", ["pl", "fi"])
def test_a_language_has_every_text_with_the_same_blanks(lang):
    english, other = (
        dict(flat(tomllib.loads((ROOT / f"templates/languages/{name}.toml").read_text(encoding="utf-8"))))
        for name in ("en", lang)
    )
    assert other.keys() == english.keys()
    for key in english:
        assert set(re.findall(r"\{\w+\}", str(other[key]))) == set(
            re.findall(r"\{\w+\}", str(english[key]))
        ), key


@sweep(
    "options",
    [
        {},
        {"squares": 300, "lang": "fi", "rules": "finnish", "players": 12},
        {"lang": "pl", "tasks": "yard", "task_squares": 20, "mono": True},
    ],
    ids=str,
    quick=[0],
)
def test_the_report_has_two_pages_and_the_checked_figures(options):
    found = make("check", report=True, **options)
    pdf = Pdf(found.report.files[0].data)
    assert len(pdf) == 2
    assert f"{found.figures['minutes_p95']:.1f} min" in pdf.text(0).replace(",", ".")
    assert pdf.text(1).count("→") == (28 if "squares" in options else 16)
    assert min(pdf.margin(0), pdf.margin(1)) >= 10
