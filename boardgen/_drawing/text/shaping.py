"""From characters to placed glyphs, each from the first font that draws it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from boardgen._drawing.pictures.openmoji import AS_PICTURE, Layer, artwork, is_emoji
from boardgen._drawing.shapes import placed
from boardgen._drawing.text.bundled_fonts import bundled_faces
from boardgen._drawing.text.direction import reads_leftward, visual_stretches
from boardgen._drawing.text.formula_setting import FormulaSetter
from boardgen._drawing.text.formulas import formulas_in
from boardgen._drawing.text.latex import STORED_FORMULA
from boardgen._drawing.text.line_breaks import graphemes, is_wide
from boardgen._drawing.text.runs import Cluster, EmojiRun, Glyph, GlyphRun, Run
from boardgen._drawing.text.signs import BOX, SIGNS, sign_run
from boardgen._drawing.text.system_fonts import system_faces
from boardgen._drawing.text.typeface import BOLD, Typeface
from boardgen._drawing.text.underlines import is_ruled, ruled_runs

_JOINER = "\u200d"
_EMOJI_HEIGHT, _EMOJI_WIDEST, _EMOJI_MIDDLE, _EMOJI_SIDE = 1.06, 1.3, 0.34, 0.06

# Nothing is kerned across a place where a line may break, so a line is as wide as the sum of its pieces.
_WORDS = re.compile(r" +|[^ \-‐–—־/]*[-‐–—־/]|[^ \-‐–—־/]+")
_LANGUAGE_SIGNS = (
    ("ja", "[\u3041-\u30fa]"),
    ("ko", "[\uac00-\ud7a3]"),
)


class FontStack(NamedTuple):
    """`first` is tried before the bundled fonts and the system's, which are taken at `weight`."""

    first: Typeface
    weight: int
    #: Emoji are line art.
    mono: bool = False
    #: Fractions, powers and roots are set as in a schoolbook.
    maths: bool = False
    #: Stored formulas are set.
    latex: bool = False


class Undrawable(Exception):
    def __init__(self, letter: str) -> None:
        self.letter = letter


def _shaped(text: str, face: Typeface, leftward: bool = False, language: str = "") -> GlyphRun | None:
    """The text shaped in one face, or None if the face lacks a glyph for it."""
    if text.isascii() and text.isdigit():
        return _digits(text, face)
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.direction = "rtl" if leftward else "ltr"
    buffer.language = language or "und"  # Otherwise the computer's locale would choose the forms.
    buffer.guess_segment_properties()
    # A child who is learning to read needs to see both letters of "fi".
    hb.shape(face.font_for(text), buffer, {"liga": leftward, "ss04": face.single_storey})
    infos = buffer.glyph_infos
    if not all(info.codepoint for info in infos):
        return None
    ends = dict(pairwise([*sorted({info.cluster for info in infos}), len(text)]))
    clusters, pen, units = [], 0, face.units
    for start, members in groupby(
        zip(infos, buffer.glyph_positions or (), strict=True), lambda m: m[0].cluster
    ):
        left, glyphs = pen, []
        for info, place in members:
            glyphs.append(Glyph(info.codepoint, (pen + place.x_offset) / units, place.y_offset / units))
            pen += place.x_advance
        if face.single_storey and len(glyphs) > 1:
            glyphs = _with_accent_placed(text[start], glyphs, face)
        clusters.append(Cluster(text[start : ends[start]], tuple(glyphs), left / units, (pen - left) / units))
    return GlyphRun(face, tuple(clusters), pen / units, leftward)


def _with_accent_placed(letter: str, glyphs: list[Glyph], face: Typeface) -> list[Glyph]:
    """Fira's letters for beginners have no anchor for the tail of ą, or for the comma of ģ."""
    if letter not in "ąģ":
        return glyphs
    base, accent, *more = glyphs
    left, _, right, top = face.outline(base.number).bounds
    start, foot, end, _ = face.outline(accent.number).bounds
    if letter == "ą":
        return [base, Glyph(accent.number, base.x + right - end + 0.02, 0), *more]
    return [base, Glyph(accent.number, base.x + (left + right - start - end) / 2, top + 0.06 - foot), *more]


def _digits(text: str, face: Typeface) -> GlyphRun | None:
    """Never kerned or swapped: a painted number is made of one stencil for each digit."""
    clusters, x = [], 0.0
    for digit in text:
        if not (glyph := face.glyph_for(digit)):
            return None
        clusters.append(Cluster(digit, (Glyph(glyph, x, 0),), x, face.advance(glyph)))
        x += face.advance(glyph)
    return GlyphRun(face, tuple(clusters), x, False)


def _faces(stack: FontStack, text: str, language: str) -> Iterator[Typeface]:
    kinds = set(map(unicodedata.category, text))
    if kinds & {"Cc", "Cs"}:
        return
    yield stack.first
    # A private character means something else in every font.
    if "Co" not in kinds:
        yield from bundled_faces(stack.weight)
        yield from system_faces(stack.weight, language)


def _accents_sit_on_letter(run: GlyphRun) -> bool:
    """A font that lacks ż may have z and a dot, yet put the dot over the next letter."""
    glyphs = (glyph for cluster in run.clusters for glyph in cluster.glyphs)
    inks = ((glyph.x, run.face.outline(glyph.number)) for glyph in glyphs)
    middles = (x + (ink.bounds[0] + ink.bounds[2]) / 2 for x, ink in inks if not ink.is_empty)
    return all(0.15 * run.width < middle < 0.85 * run.width for middle in middles)


@lru_cache(maxsize=16384)
def _face_for(text: str, stack: FontStack, language: str) -> Typeface | None:
    base = unicodedata.normalize("NFD", text)[0]
    for face in _faces(stack, text, language):
        # The look-up spares shaping with each of a computer's fonts.
        likely = not face.installed or face.glyph_for(text[0]) or face.glyph_for(base)
        run = _shaped(text, face) if likely else None
        if run and (len(text) > 1 or face.glyph_for(text) or _accents_sit_on_letter(run)):
            return face
    return None


def _face_or_fail(grapheme: str, stack: FontStack, language: str) -> Typeface:
    if face := _face_for(grapheme, stack, language):
        return face
    raise Undrawable(next((each for each in grapheme if not _face_for(each, stack, language)), grapheme[-1]))


def _asks_for_a_picture(grapheme: str) -> bool:
    """Unicode makes ⭐ a picture, but ♥ and © text, unless a selector or a skin tone follows."""
    if len(grapheme) > 1:
        return any(each in (AS_PICTURE, _JOINER, "\u20e3") or each >= "\U0001f000" for each in grapheme)
    return "\U0001f000" <= grapheme <= "\U0001faff" or ("⌚" <= grapheme <= "⭕" and is_wide(grapheme))


@lru_cache(maxsize=1024)
def _emoji_run(text: str, mono: bool) -> EmojiRun:
    layers, width, height = artwork(text, mono)
    scale = min(_EMOJI_HEIGHT / height, _EMOJI_WIDEST)
    advance = width * scale + 2 * _EMOJI_SIDE
    x, y = (advance - scale) / 2, _EMOJI_MIDDLE - scale / 2
    return EmojiRun(
        text, tuple(Layer(placed(ink, x, y, scale=scale), colour) for ink, colour in layers), advance
    )


@lru_cache(maxsize=16384)
def _drawn(grapheme: str, stack: FontStack, language: str) -> tuple[Run, ...]:
    """The drawing of a sign or an emoji; nothing for a character that comes from a font."""
    if grapheme.isascii():
        return ()
    if grapheme[0] == BOX or (
        grapheme[0] in SIGNS and len(grapheme) == 1 and not stack.first.glyph_for(grapheme)
    ):
        return sign_run(grapheme[0]), *_word_runs(grapheme[1:], stack, False, language)
    if _asks_for_a_picture(grapheme):
        if is_emoji(grapheme):
            return (_emoji_run(grapheme, stack.mono),)
        # Emoji that are joined in a way that Unicode does not know stand side by side.
        if all(map(is_emoji, parts := grapheme.split(_JOINER))):
            return tuple(_emoji_run(part, stack.mono) for part in parts)
    elif "‼" <= grapheme <= "㊙" and not _face_for(grapheme, stack, language) and is_emoji(grapheme):
        return (_emoji_run(grapheme, stack.mono),)
    return ()


def _script(grapheme: str) -> str:
    """A name shared by the characters that are shaped together."""
    letter = grapheme[0]
    if "0" <= letter <= "9":
        return "digit"
    if letter < "\u0370":
        return "LATIN"
    if is_wide(letter):
        return "wide"
    return unicodedata.name(letter, "?").split()[0] if unicodedata.category(letter)[0] in "LM" else "LATIN"


def _script_runs(
    letters: list[str], script: str, stack: FontStack, leftward: bool, language: str
) -> Iterator[Run]:
    if script == "drawn":
        yield from (run for letter in letters for run in _drawn(letter, stack, language))
        return
    language = language if script == "wide" else ""
    faces = [_face_or_fail(letter, stack, language) for letter in letters]
    # Letters join only within one font.
    if script == "ARABIC" and len(set(faces)) > 1 and (whole := _face_for("".join(letters), stack, language)):
        faces = [whole] * len(letters)
    for face, pairs in groupby(zip(faces, letters, strict=True), lambda pair: pair[0]):
        own = [letter for _, letter in pairs]
        for text in own if script == "wide" else ["".join(own)]:
            yield _run(text, face, leftward, language)


@lru_cache(maxsize=32768)
def _run(text: str, face: Typeface, leftward: bool, language: str) -> Run:
    if run := _shaped(text, face, leftward, language):
        return run
    raise Undrawable(text[0])


@lru_cache(maxsize=32768)
def _word_runs(word: str, stack: FontStack, leftward: bool, language: str) -> tuple[Run, ...]:
    """The runs of one word, in logical order."""
    if word.isascii() and word.isalpha():
        return tuple(_script_runs(list(word), "LATIN", stack, leftward, language))
    return tuple(
        run
        for script, letters in groupby(
            graphemes(word), lambda each: "drawn" if _drawn(each, stack, language) else _script(each)
        )
        for run in _script_runs(list(letters), script, stack, leftward, language)
    )


@lru_cache(maxsize=8192)
def _formula_run(latex: str, stack: FontStack) -> Run:
    from boardgen._drawing.text.latex_setting import formula_run

    plain = stack._replace(latex=False)
    return formula_run(latex, lambda text: shaped_line(text, plain), stack.first, stack.weight == BOLD)


@lru_cache(maxsize=16384)
def shaped_line(text: str, stack: FontStack, paragraph: str = "") -> tuple[Run, ...]:
    """The runs in visual order. A wrapped line takes its direction and language from its `paragraph`."""
    paragraph = paragraph or text
    # Chinese, Japanese and Korean share characters, but write some of them differently.
    signs = () if paragraph.isascii() else _LANGUAGE_SIGNS
    language = next((code for code, sign in signs if re.search(sign, paragraph)), "zh")

    def plain(stretch: str, leftward: bool = False) -> list[Run]:
        words = _WORDS.findall(stretch)
        return [run for word in words for run in _word_runs(word, stack, leftward, language)]

    formulas = [(each.start, each.end) for each in formulas_in(text)] if stack.maths else []
    stored = [found.span() for found in STORED_FORMULA.finditer(text)] if stack.latex else []
    line: list[Run] = []
    for stretch, leftward in visual_stretches(text, reads_leftward(paragraph), stored or formulas):
        if stored and not leftward:
            for at, part in enumerate(STORED_FORMULA.split(stretch)):
                line += [_formula_run(part, stack)] if at % 2 else ruled_runs(part, False, plain)
        elif is_ruled(stretch):
            line += ruled_runs(stretch, leftward, plain)
        elif leftward:
            line += reversed(plain(stretch, True))
        elif formulas:
            height = stack.first.outline(stack.first.glyph_for("7")).bounds[3]
            line += FormulaSetter(plain, height, 0.085 if stack.weight == BOLD else 0.06).runs(stretch)
        else:
            line += plain(stretch)
    return tuple(line)


@lru_cache(maxsize=32768)
def line_width(text: str, stack: FontStack) -> float:
    return sum(run.width for run in shaped_line(text, stack))
