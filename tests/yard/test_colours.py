"""A user's own paints. Contrast is measured here, and colour differences by Pillow's colour engine."""

import math
import random
from dataclasses import replace
from functools import cache

import pytest
from PIL import Image, ImageCms

import boardgen
from boardgen._api.job import prepare
from boardgen._api.look_options import look_for
from boardgen._common.messages import LANGUAGES
from boardgen._common.wording import load_wording
from boardgen._ground.painting.colour_list import ral_classic
from boardgen._ground.painting.palette import ASPHALT
from boardgen._markings.snakes.colours.colour_choice import colour_warnings, scheme_for
from boardgen._markings.snakes.colours.parts import read_colours
from boardgen._markings.snakes.colours.schemes import STYLES, USUAL_SCHEMES
from boardgen._markings.snakes.marking import paint
from boardgen._markings.snakes.wishes import Artwork

TO_LAB = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")


def contrast(*colours):
    def brightness(colour):
        levels = (each / 255 for each in bytes.fromhex(colour[1:]))
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    return max(map(brightness, colours)) / min(map(brightness, colours))


@cache
def lab(colour):
    light, a, b = TO_LAB.apply(Image.new("RGB", (1, 1), colour)).getpixel((0, 0))
    return light / 2.55, a, b


def unlike(one, other):
    return contrast(one.hex, other.hex) >= 2 or math.dist(lab(one.hex), lab(other.hex)) >= 28


def parse_colours(text):
    return read_colours(text).paints


def codes(text):
    return [each.ral or each.hex for each in parse_colours(text)]


@cache
def designed(shape):
    request = boardgen.PdfRequest(seed=1, squares=36, shape=shape)
    job = prepare(request)
    return job.board, look_for(request, job)


def painted(text, style, shape="grid"):
    board, look = designed(shape)
    return paint(board, look, 500, 50, Artwork(style, text))


@pytest.mark.parametrize(
    "text",
    [
        "6018,3020,1023",
        " RAL 6018; ral3020 / RAL-1023. ",
        "RAL\xa06018 RAL 3020\n1023",
        "6018+3020 & 1023,",
        "“6018”, “3020” and “1023”",
        "Green red yellow",
        "zielona, CZERWONY i zolty",
        "vihreä, punainen ja keltainen",
        "green (RAL 6018), 3020 red, yellow - 1023",
    ],
)
def test_a_list_is_read_as_people_type_it(text):
    assert codes(text) == ["6018", "3020", "1023"]


def test_hex_and_names_of_two_words():
    assert codes("#1F7FC1 003366 #f00#0f0") == ["#1f7fc1", "#003366", "#ff0000", "#00ff00"]
    assert codes("light blue navy blue dark-green white") == ["5012", "5002", "6002", "9016"]
    assert codes("blue 5010") == ["5010"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (" , ", "no colour is given"),
        ("6018,6023", "no colour 6023; next to it in the list: 6022 and 6024"),
        ("601", "“601” is not a colour"),
        ("#12345", "“#12345” is not a colour"),
        ("white, bleu", "“bleu” is not a colour"),
        ("RAL 210 50 15", "no colour 210"),
        ("RAL 6018 yellow green", "could be one colour or several"),
        ("white 6018", "could be one colour or several"),
        ("white, RAL 9016", "“white” and “RAL 9016” are the same colour"),
        ("#f00 ff0000", "are the same colour"),
        (" ".join(map(str, range(3011, 3019))) + " 9016", "at most 8 colours, not 9"),
        ("6018," * 1000, "at most 400 characters"),
    ],
)
def test_a_slip_is_named(text, told):
    with pytest.raises(boardgen.BoardgenError) as refused:
        parse_colours(text)
    assert told in str(refused.value)
    assert refused.value.field == "colours"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_printed_name_can_be_typed_and_every_colour_has_one(language):
    words = load_wording(language)
    for key, word in words.raw("colours").items():
        (colour,) = parse_colours(word)
        assert (colour.name, colour.short_label(words)) == (key, word)
    some = ["#" + random.Random(seed).randbytes(3).hex() for seed in range(300)]
    assert len(ral_classic()) == 216
    assert {parse_colours(code)[0].name for code in [*ral_classic(), *some]} == set(words.raw("colours"))


def test_colours_that_would_share_a_name_are_told_apart():
    colours, words = parse_colours("5015, #1060c0, 5012, #f00"), load_wording()
    assert [each.name for each in colours] == ["blue-5015", "blue-1060c0", "light-blue", "red"]
    assert [each.short_label(words) for each in colours] == ["blue 5015", "blue #1060c0", "light blue", "red"]
    assert [each.label(words) for each in colours[:2]] == ["blue, RAL 5015", "blue, #1060c0"]


def random_list(seed):
    dice = random.Random(seed)
    pool = [*dice.sample(sorted(ral_classic()), 16), *("#" + dice.randbytes(3).hex() for _ in range(8))]
    return ",".join(
        dice.sample(sorted({parse_colours(code)[0].hex: code for code in pool}.values()), 1 + seed % 8)
    )


def assert_legible(artwork, is_plain):
    scheme, colours = scheme_for(artwork, is_plain), parse_colours(artwork.colours)
    is_covered = artwork.style == "full" and artwork.is_on_top and is_plain
    fills = [each for each in scheme.fills if each]
    on_asphalt = [*filter(None, (scheme.lines, scheme.walls, scheme.steps))]
    on_asphalt += [] if is_covered else [scheme.ladders, scheme.tops]
    used = {
        *fills,
        *on_asphalt,
        scheme.ladders,
        scheme.tops,
        *scheme.inks.values(),
        scheme.eyes,
        scheme.signs,
        scheme.arrows,
        scheme.pad,
    }
    assert used.union(*scheme.skins) - {None} <= set(colours)
    for fill in scheme.fills:
        assert contrast(scheme.inks[fill].hex, fill.hex if fill else ASPHALT) >= 3
    assert all(contrast(each.hex, ASPHALT) >= 1.4 for each in on_asphalt + fills * (not scheme.lines))
    assert all(unlike(fill, scheme.lines) for fill in fills if scheme.lines)
    for body, pattern in scheme.skins:
        assert unlike(body, pattern) or all(contrast(body.hex, each.hex) < 2 for each in colours)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("edition", [1, 2])
def test_any_list_is_legible_or_refused_with_advice_that_works(style, edition):
    refusals = 0
    for seed in range(120):
        artwork, is_plain = Artwork(style, random_list(seed), edition=edition), seed % 3 > 0
        try:
            scheme = scheme_for(artwork, is_plain)
        except boardgen.BoardgenError as error:
            refusals += 1
            assert error.message.advice[0]["colours"]
            for way in error.message.advice:
                assert_legible(replace(artwork, **way), is_plain)
        else:
            assert_legible(artwork, is_plain)
            backwards = ",".join(artwork.colours.split(",")[::-1])
            assert scheme_for(replace(artwork, colours=backwards), is_plain).skins == scheme.skins
    assert 5 < refusals < 60


@pytest.mark.parametrize("shape", ["grid", "trail"])
@pytest.mark.parametrize("style", STYLES)
def test_three_paints_from_the_van_are_all_used_and_snakes_stand_apart(style, shape):
    painting = painted("6018,3020,1023", style, shape)
    assert {patch.colour.ral for patch in painting.patches} == {"6018", "3020", "1023"}
    snakes = {each.colour for each in painting.patches if each.stage == "shapes" and "snake" in each.owner}
    others = {
        each.colour
        for each in painting.patches
        if each.stage in ("shapes", "fills") and "snake" not in each.owner
    }
    assert snakes
    assert not snakes & others
    assert colour_warnings(painting) == []


@pytest.mark.parametrize(
    ("text", "style", "told"),
    [
        ("navy, black", "lines", "The clearest colour, black, has a contrast of 1.7:1"),
        ("navy, 7016", "full", "the squares would not show"),
        ("white, yellow", "full", "add blue (RAL 5015) or choose --style lines"),
        ("white", "chequer", "a chequer needs a colour for its squares"),
        ("5002 5003 5004 5011 5013 6005 7016 3005", "lines", "take white (RAL 9016) in place of 3005"),
    ],
)
def test_colours_that_cannot_work_are_refused_with_the_reason(text, style, told):
    with pytest.raises(boardgen.BoardgenError) as refused:
        scheme_for(Artwork(style, text), True)
    assert told in str(refused.value)
    assert refused.value.field == "colours"


def test_snakes_like_ladders_are_told_with_a_colour_that_mends_it():
    (warning,) = colour_warnings(painted("navy, yellow", "lines"))
    assert warning.key == "colours.snakes_like_ladders"
    assert colour_warnings(painted(warning.advice[0]["colours"], "lines")) == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("7003 1011 6003 6017", "stand out"),
        ("9016 1023 6018 5015 3020 9005 2004 4008", "too few snakes"),
    ],
)
def test_a_paint_with_no_work_is_named(text, reason):
    painting = painted(text, "lines", "trail")
    told = " ".join(colour_warnings(painting))
    left = set(text.split()) - {patch.colour.ral for patch in painting.patches}
    assert left
    assert {ral for ral in text.split() if ral in told} == left
    assert reason in told


def test_with_no_list_the_usual_scheme_is_kept_in_silence():
    painting = painted(None, "lines")
    assert painting.scheme is USUAL_SCHEMES["lines"]
    assert colour_warnings(painting) == []
