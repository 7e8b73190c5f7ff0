"""The text of a Word paragraph: its runs, fields and equations, and what stands apart from them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from xml.etree.ElementTree import Element

from boardgen._common.messages import Message
from boardgen._tasks.maths_markup import stored_formula
from boardgen._tasks.readers.documents.word_equations import (
    BOX,
    Equation,
    latex_letters,
    latex_words,
    run_latex,
)
from boardgen._tasks.readers.documents.word_fonts import shown_letters
from boardgen._tasks.readers.documents.word_styles import Look, Styles
from boardgen._tasks.readers.documents.word_xml import (
    UnreadableError,
    contents,
    is_on,
    is_placeholder,
    unknown,
    value,
)
from boardgen._tasks.readers.inline_markup import UNDERLINE, lined, lowered, raised
from boardgen._tasks.readers.written_tasks import GAP, LONGEST_LINE

#: XML cannot hold these, so they are free to mark where hidden text and a footnote start and end.
HIDDEN, NOTE, END = "\x01", "\x02", "\x03"
_FORMULA_START, _FORMULA_END, _PLACEHOLDER = "\x04", "\x05", "\x06"
_SPACING = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_BLANK = r"(?:[^\S\n]{2,}+|\t)"
#: Word works these out as it draws them, so the file holds no result.
_DRAWN_FIELDS = {"EQ", "AUTONUM", "AUTONUMLGL", "AUTONUMOUT", "LISTNUM", "FORMDROPDOWN", "SYMBOL"}

_Piece = tuple[Look, str]


@dataclass
class Extras:
    """What a paragraph holds beside its text."""

    has_picture: bool = False
    has_struck_text: bool = False
    has_comment: bool = False
    text_boxes: list[Element] = field(default_factory=list)


@dataclass
class _Field:
    start: Element
    code: str = ""
    has_result: bool = False


def _formula(latex: str) -> str:
    if re.fullmatch(r"\d*", latex):
        return latex
    return f"{_FORMULA_START}{latex}{_FORMULA_END}"


def _drawn_field(one: _Field) -> str:
    code = one.code.strip()
    name = code.partition(" ")[0].upper()
    if found := re.fullmatch(r"(?i)EQ\s*\\f\s*\(([\w +-]+)[,;]([\w +-]+)\)", code):
        return _formula(rf"\frac{{{latex_letters(found[1].strip())}}}{{{latex_letters(found[2].strip())}}}")
    if found := re.match(r'(?i)SYMBOL\s+(\d{2,3})\s+\\f\s+"([^"]+)"', code):
        return shown_letters(chr(int(found[1])), found[2])
    if name.partition("\\")[0] in _DRAWN_FIELDS:
        raise UnreadableError(Message("word.field", name=name.partition("\\")[0]))
    if name == "FORMCHECKBOX":
        box = one.start.find("ffData/checkBox")
        return "☒" if is_on(value(box, "checked") or value(box, "default")) else "□"
    return _PLACEHOLDER if name == "MACROBUTTON" else ""


def _shifted(text: str, shift: int) -> str:
    """Raised or lowered letters where Unicode has them, and else a formula."""
    core, mark = text.strip(), "^" if shift > 0 else "_"
    plain = raised(text) if shift > 0 else lowered(text)
    if core in ("®", "™", "©", "*"):
        return text
    if (mark not in plain and "\\(" not in plain and core != "e") or not core:
        return plain
    latex = latex_words(core) if re.fullmatch(r"[^\W\d]{3,}", core) else latex_letters(core)
    return text.replace(core, _formula(f"{{}}{mark}{{{latex.strip()}}}"))


def _styled(text: str, look: Look) -> str:
    if text.startswith((_FORMULA_START, NOTE, _PLACEHOLDER)):
        return text
    text = text.upper() if look.is_capitals else text
    if look.shift and _FORMULA_START in (text := _shifted(text, look.shift)):
        return text
    if not look.is_underlined or look.is_hidden:
        return text
    if re.fullmatch(rf"{_BLANK}\S.*?{_BLANK}", text):  # A gap that has been filled in.
        return f"{HIDDEN}{text}{END}"
    parts = enumerate(re.split(f"({_BLANK})", text))
    return "".join(GAP if at % 2 else lined(part, UNDERLINE) for at, part in parts)


def _with_formulas(text: str) -> str:
    """The 2 of 2½ and the base of a power are often typed outside the equation."""
    text = re.sub(rf"(?<![\d.,])(\d++){_FORMULA_START}(?=\\frac)", rf"{_FORMULA_START}\1", text)
    text = re.sub(
        rf"((?<![\d.])\d++(?:\.\d++)?|(?<![^\W\d])[a-zA-Z]){_FORMULA_START}\{{\}}",
        rf"{_FORMULA_START}\1",
        text,
    )
    text = text.replace(_FORMULA_END + _FORMULA_START, " ")
    return re.sub(f"(?s){_FORMULA_START}(.*?){_FORMULA_END}", lambda found: stored_formula(found[1]), text)


class TextReader:
    """Reads a document's paragraphs in order, since a field may span several."""

    def __init__(self, styles: Styles, notes: dict[tuple[str, str | None], Element]) -> None:
        self.styles, self.notes = styles, notes
        self.fields: list[_Field] = []
        self.extras = Extras()
        self.owners: list[Element] = []
        self.paper = ""

    def text(self, paragraph: Element, paper: str, extras: Extras) -> str:
        """Hidden text and footnotes come between their marks. `paper` is the colour behind the paragraph."""
        self.owners, self.paper, self.extras = self.styles.of(paragraph), paper, extras
        pieces = [piece for piece in self._pieces(paragraph) if piece[1]]
        if sum(len(text) for _, text in pieces) > LONGEST_LINE:
            raise UnreadableError(Message("texts.long_line", most=LONGEST_LINE))
        extras.has_struck_text |= any(look.is_struck and text.strip() for look, text in pieces)
        is_level = len({look.shift for look, text in pieces if text.strip()}) < 2
        kept = (
            (replace(look, font="", shift=0 if is_level else look.shift), text)
            for look, text in pieces
            if not look.is_struck
        )
        shown = []
        for is_hidden, stretch in groupby(kept, lambda piece: piece[0].is_hidden):
            runs = groupby(stretch, lambda piece: (piece[0], piece[1][0] < "\t"))
            text = "".join(_styled("".join(text for _, text in same), look) for (look, _), same in runs)
            if is_hidden:
                lines = re.sub(f"[{HIDDEN}{NOTE}{END}{_PLACEHOLDER}]", "", text).split("\n")
                text = "\n".join(f"{HIDDEN}{line}{END}" if line.strip() else line for line in lines)
            shown.append(text)
        text = re.sub(rf"(?m)^\s*{_PLACEHOLDER}+\s*$|(?<=[:?])\s*{_PLACEHOLDER}+ *$", "", "".join(shown))
        text = re.sub(f"{_PLACEHOLDER}+", GAP, text)
        return _with_formulas(re.sub(r"(?<=\S) {2}(?=\S)", " ", text) if extras.has_struck_text else text)

    def _look(self, run: Element) -> Look:
        return self.styles.look(run, self.owners, self.paper)

    def _pieces(self, parent: Element) -> Iterator[_Piece]:
        stops = [one for owner in self.owners for one in owner.findall("pPr/tabs/tab")]
        is_ruled = bool(stops) and stops[-1].get("leader") in ("underscore", "heavy")
        pieces = [piece for child in contents(parent) for piece in self._inline(child)]
        tabs = [at for at, (_, text) in enumerate(pieces) if text == "\t"]
        for at in tabs[len(stops) - 1 :] or tabs[-1:] if is_ruled else ():
            pieces[at] = replace(pieces[at][0], is_underlined=True), "\t"
        return iter(pieces)

    def _inline(self, element: Element) -> Iterator[_Piece]:
        match element.tag:
            case "r":
                yield from self._run(element, self._look(element))
            case "oMath":
                yield from self._equation(element)
            case "oMathPara":
                for at, child in enumerate(contents(element)):
                    yield Look(), "\n" if at else ""
                    yield from self._inline(child)
            case "fldSimple":
                drawn = _drawn_field(_Field(element, element.get("instr", "")))
                runs = [piece for child in contents(element) for piece in self._inline(child)]
                yield from [(runs[0][0] if runs else Look(), drawn)] if drawn else runs
            case _ if is_placeholder(element):
                yield Look(), _PLACEHOLDER
            case _:
                raise unknown(element)

    def _run(self, run: Element, look: Look) -> Iterator[_Piece]:
        for child in contents(run):
            if child.tag == "fldChar":
                yield look, self._field_mark(child)
            elif self.fields and not self.fields[-1].has_result:
                self.fields[-1].code += child.text or ""
            elif not all(one.has_result for one in self.fields):
                continue
            elif child.tag == "ruby":
                base, reading = (self._within(child, part) for part in ("rubyBase", "rt"))
                yield from (*base, (look, "("), *reading, (look, ")"))
            elif look.is_placeholder:
                yield Look(), _PLACEHOLDER
            else:
                text = self._letters(child, look)
                is_empty_form = self.fields and "FORMTEXT" in self.fields[-1].code and text.isspace()
                yield look, _PLACEHOLDER if is_empty_form and text != " " else text

    def _within(self, parent: Element, tag: str) -> list[_Piece]:
        return [
            piece for part in parent.findall(tag) for run in contents(part) for piece in self._inline(run)
        ]

    def _field_mark(self, mark: Element) -> str:
        kind = mark.get("fldCharType")
        if kind == "begin":
            self.fields.append(_Field(mark))
        elif self.fields and kind == "separate":
            # The stored result of a field that Word draws is not what it shows.
            name = self.fields[-1].code.strip().partition(" ")[0].upper()
            self.fields[-1].has_result = name not in _DRAWN_FIELDS
            self.fields[-1].code += "\0"
        elif self.fields:
            ended = self.fields.pop()
            return _drawn_field(replace(ended, code=ended.code.partition("\0")[0]))
        return ""

    def _letters(self, child: Element, look: Look) -> str:
        match child.tag:
            case "t":
                return shown_letters((child.text or "").replace("\n", " "), look.font)
            case "sym":
                return shown_letters(chr(int(child.get("char", "0"), 16)), child.get("font", ""))
            case "footnoteReference" | "endnoteReference":
                note = self.notes[child.tag.removesuffix("Reference"), child.get("id")]
                reader = TextReader(self.styles, {})
                text = " ".join(reader.text(one, self.paper, self.extras) for one in note.iter("p"))
                return NOTE + " ".join(re.sub(f"{HIDDEN}[^{END}]*{END}", "", text).split()) + END
            case "commentReference":
                self.extras.has_comment = True
            case "object" if any(re.search("Equation|Math", one.get("ProgID", "")) for one in child.iter()):
                raise UnreadableError(Message("word.equation_object"))
            case "drawing" | "pict" | "object" | "contentPart":
                boxes = list(child.iter("txbxContent"))
                is_rule = any(one.get("hr") for one in child.iter())
                has_image = any(one.tag in ("blip", "imagedata") for one in child.iter())
                if not look.is_hidden:
                    self.extras.text_boxes += boxes
                    self.extras.has_picture |= has_image or not (boxes or is_rule)
            case tag if tag in _SPACING:
                return _SPACING[tag]
            case _:
                raise unknown(child)
        return ""

    def _equation(self, equation: Element) -> Iterator[_Piece]:
        """Hidden terms are cut out of the formula. One within a fraction or a root leaves a box."""
        cut_out: list[str] = []

        def read_run(run: Element, is_shown: bool = True) -> str:
            look = self._look(run)
            latex = run_latex(run, text) if (text := "".join(one for _, one in self._run(run, look))) else ""
            self.extras.has_struck_text |= look.is_struck
            if look.is_struck or _PLACEHOLDER in text:
                return ""
            if is_shown and look.is_hidden and text.strip():
                cut_out.append(latex)
                return BOX
            return latex

        def is_hidden(term: Element) -> bool:
            looks = [self._look(run).is_hidden for run in term.iter("r")]
            return bool(looks) and all(looks)

        for hidden, terms in groupby(contents(equation), is_hidden):
            reader = Equation((lambda run: read_run(run, is_shown=False)) if hidden else read_run)
            yield Look(is_hidden=hidden), _formula(reader.joined(terms))
        if cut_out:
            yield Look(is_hidden=True), "; ".join(map(_formula, cut_out))
