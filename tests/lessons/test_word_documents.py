import io
import math
import random
import re
import subprocess
import unicodedata
import zipfile

import pytest
from reportlab.pdfbase.rl_codecs import RL_Codecs

import boardgen
from boardgen._common.wording import load_wording
from boardgen._tasks.loading import load_tasks
from boardgen._tasks.readers.documents.word_fonts import shown_letters
from tests.support.making import as_file, partly_slow, program
from tests.support.word_files import (
    equation,
    field,
    item,
    maths,
    numbered_list,
    paragraph,
    run,
    table,
    term,
    word_file,
)

ENGLISH = load_wording()
HALF = maths("f", num="1", den="2")
HIDDEN, WHITE, UNDERLINED = "<w:vanish/>", '<w:color w:val="FFFFFF"/>', '<w:u w:val="single"/>'
RAISED, LOWERED = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'
SYMBOL = '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'
PLACEHOLDER = (
    f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Click')}</w:sdtContent></w:sdt>"
)
STYLES = (
    f'<w:style w:type="character" w:styleId="Pale"><w:rPr>{WHITE}</w:rPr></w:style>'
    '<w:style w:type="character" w:styleId="Key"><w:basedOn w:val="Pale"/></w:style>'
    f'<w:style w:type="paragraph" w:styleId="Secret"><w:rPr>{HIDDEN}</w:rPr></w:style>'
)
BIRD = [("Bird?", "heron", "newt", "heron", "otter", "eel")]


def read(data, read_as=None):
    tasks = load_tasks(as_file(data, "quiz.docx"), ENGLISH, 1, read_as=read_as).tasks
    return [(task.text, task.answer, *task.choices) for task in tasks]


def texts(*lines):
    rows = ((one, "yes") for one in lines)
    return [text for text, _ in read(word_file(table(("Question", "Answer"), *rows)))]


def refused(data):
    with pytest.raises(boardgen.BoardgenError) as refusal:
        read(data)
    return str(refusal.value)


def test_equations_keep_their_structure():
    matrix = f"<m:mr><m:e>{term('1')}</m:e><m:e>{term('2')}</m:e></m:mr>"
    tracked = "<m:r><w:del><m:t>3</m:t></w:del></m:r><w:ins>" + term("5") + "</w:ins>"
    cases = {
        run("2") + equation(HALF): r"2\frac{1}{2}",
        equation("2", HALF): r"2\frac{1}{2}",
        equation("2", maths("f", {"type": "lin"}, num="1", den="2")): r"2\frac{1}{2}",
        equation("2 1/2"): r"2\;1/2",
        equation(maths("sSup", e=HALF, sup="2")): r"\left(\frac{1}{2}\right)^{2}",
        equation(maths("rad", deg="3", e="8")): r"\sqrt[3]{8}",
        equation(maths("d", {"begChr": "{", "endChr": ""}, e="x")): r"\left\{x\right.",
        equation(maths("bar", {"pos": "top"}, e="AB")): r"\overline{AB}",
        equation(maths("acc", {"chr": "\u0307"}, e="3")): r"\dot{3}",
        equation(maths("nary", {"chr": "∑"}, sub="i=1", sup="4", e="i")): r"\sum_{i=1}^{4}{i}",
        equation(maths("func", fName="sin", e="x")): r"\sin{x}",
        equation(f"<m:m>{matrix * 2}</m:m>"): r"\begin{matrix}1 & 2 \\ 1 & 2\end{matrix}",
        equation(maths("f", num="", den="4")): r"\frac{\square }{4}",
        equation("7+", tracked): "7+5",
        equation("1,5+20%"): r"1{,}5+20\%",
        run("3") + field(r"EQ \f(1,2)"): r"3\frac{1}{2}",
        run("12") + run("x+1", RAISED): "12^{x+1}",
        run("a") + run("k", LOWERED): "a_{k}",
    }
    assert texts(*cases) == [rf"\({latex}\)" for latex in cases.values()]


def test_text_is_read_as_it_looks():
    cases = {
        run("6 ") + run("´ p \uf0b3 a", SYMBOL): "6 × π ≥ α",
        run("5 ") + '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>': "5 →",
        run("A cat ") + run("\t", UNDERLINED) + run(" here."): "A cat _____ here.",
        run("A dog ") + run(" ", UNDERLINED) * 4 + run(" here."): "A dog _____ here.",
        run("A ") + PLACEHOLDER + run(" hops."): "A _____ hops.",
        run("Name: ") + PLACEHOLDER: "Name:",
        run("Hop ") + run("once", "<w:dstrike/>") + run(" twice"): "Hop twice",
        run("5") + run("2", '<w:position w:val="8"/>'): "5²",
        run("H") + run("2", LOWERED) + run("O"): "H₂O",
        run("paris", "<w:caps/>"): "PARIS",
        run("See ") + field("REF a", "page 2") + field('XE "a"'): "See page 2",
        run("On black", WHITE + '<w:shd w:val="clear" w:fill="000000"/>'): "On black",
    }
    assert texts(*cases) == list(cases.values())


def test_the_symbol_font_agrees_with_adobes_table():
    RL_Codecs.register()
    signs = {code: bytes([code]).decode("symbol", "ignore") for code in range(0x21, 0xFF)}
    # The table has private codes for the pieces of large brackets, and older forms of three signs.
    known = {
        code: sign
        for code, sign in signs.items()
        if sign and sign < "\ue000" and code not in b"D\xd7\xe1\xf1"
    }
    assert len(known) > 140
    for code, sign in known.items():
        assert shown_letters(chr(0xF000 + code), "Symbol") == unicodedata.normalize("NFKC", sign) or (
            shown_letters(chr(0xF000 + code), "Symbol") == sign
        )


@pytest.mark.parametrize(
    "answer",
    [
        run("Paris", HIDDEN),
        run("Paris", '<w:rStyle w:val="Key"/>'),
        run("Paris", '<w:highlight w:val="black"/>'),
        run("   Paris   ", UNDERLINED),
    ],
    ids=["hidden", "white by style", "blacked out", "in a gap"],
)
def test_what_may_be_the_answer_is_asked_about(answer):
    data = word_file(item("Hop."), item("Capital? ", answer), styles=STYLES)
    assert re.search(r"(?s)paragraph 2.*hidden-answer.*hidden-out", refused(data))
    assert read(data, "hidden-answer")[1] == ("Capital?", "Paris")
    assert read(data, "hidden-shown,keep-question")[1][0].split() == ["Capital?", "Paris"]
    assert read(data, "hidden-out")[1] in [("Capital?", None), ("Capital? _____", None)]


@pytest.mark.parametrize(
    ("blocks", "tasks"),
    [
        ([item("A ", run("cat", WHITE), " purrs.")], [("A _____ purrs.", "cat")]),
        ([item(equation("3+4=", term("7", HIDDEN)))], [(r"\(3+4=\)", "7")]),
        (
            [item(equation(maths("f", num=term("2", WHITE), den="4"), "=0.5"))],
            [(r"\(\frac{\square}{4}=0.5\)", "2")],
        ),
        ([item("Bird? ", run("B", WHITE)), "a) newt", "b) heron", "c) otter", "d) eel"], BIRD),
        ([item("Bird?"), paragraph("a) newt\tb) heron", run("✓", WHITE), "\tc) otter\td) eel")], BIRD),
        ([item("Cat?"), paragraph("kot", settings='<w:pStyle w:val="Secret"/>')], [("Cat?", "kot")]),
        ([table(("Question", "Answer"), (run("Cat? ") + run("kot", WHITE), ""))], [("Cat?", "kot")]),
    ],
)
def test_hidden_text_becomes_the_key(blocks, tasks):
    assert read(word_file(*blocks, styles=STYLES), "hidden-answer") == tasks


@pytest.mark.parametrize(
    "blocks",
    [
        [item("Cat?"), paragraph("Answer: ", run("kot", WHITE))],
        [item("Cat?"), paragraph(run("Answers", HIDDEN)), paragraph(run("1. kot", HIDDEN))],
        [table(("Question", "Answer"), ("Cat?", run("kot", WHITE)))],
    ],
)
def test_a_hidden_answer_in_an_answers_place_needs_no_question(blocks):
    assert read(word_file(*blocks)) == [("Cat?", "kot")]


def test_a_white_header_on_a_dark_cell_is_seen():
    header = (run("Answer", WHITE), run("Question", WHITE))
    data = word_file(table(header, ("kot", "Cat?"), settings='<w:shd w:val="clear" w:fill="1F3864"/>'))
    assert read(data) == [("Cat?", "kot")]


@pytest.mark.parametrize(
    "blocks",
    [
        ["1. Bird?", "A. newt\tB. heron\tC. otter\tD. eel", "Answer: B"],
        ["1. Bird? a) newt b) heron c) otter d) eel Answer: b"],
        ["1. Bird?", "(a) newt  (c) otter", "*(b) heron  (d) eel"],
        ["1. Bird?", "a) ☐ newt\tb) ☒ heron\tc) ☐ otter\td) ☐ eel"],
        ["1. Bird?", table(("A. newt", "B. heron"), ("C. otter", "D. eel")), "Answer: B"],
    ],
)
def test_choices_side_by_side_are_read(blocks):
    assert read(word_file(*blocks)) == BIRD


def test_letters_in_a_sentence_are_no_choices():
    lines = ["Go from A. B. Smith waits.", "Expand: 2(a + b) + 3(a + c) now", "Plan: A. Then B. Why?"]
    assert read(word_file(*map(item, lines))) == [(line, None) for line in lines]


@pytest.mark.parametrize(
    "key",
    [
        "1. kot  2. pies",
        table(("No.", "Answer"), ("1", "kot"), ("2", "pies")),
        table(("1", "2"), ("kot", "pies")),
    ],
    ids=["line", "columns", "rows"],
)
def test_a_key_may_be_a_line_or_a_table(key):
    assert read(word_file("1. Cat?", "2. Dog?", "Answer key", key)) == [("Cat?", "kot"), ("Dog?", "pies")]


def test_a_key_that_fits_no_list_is_refused():
    key = ("Answer key", "1. kot", "2. pies")
    late = word_file(item("Cat?", of=60), item("Dog?", of=60), *key, lists=numbered_list(60, start=2))
    assert "do not match" in refused(late)
    assert "do not match" in refused(word_file(table(("Question",), ("Cat?",), ("Dog?",)), *key))


def test_all_faults_are_reported_together():
    old = '<w:r><w:object><OLEObject ProgID="Equation.3"/></w:object></w:r>'
    pieces = [run("a", '<w:rFonts w:ascii="Webdings"/>'), field(r"EQ \o(a,b)"), old, "<w:subDoc/>"]
    said = refused(word_file(*map(item, pieces)))
    assert re.search(r"(?s)4 faults.*h 1.*Webdings.*h 2.*EQ.*h 3.*Equation Editor.*h 4.*subDoc", said)
    question = ("a) newt", "b) heron", "Answer: e")
    assert "2 faults" in refused(word_file("1. Bird?", *question, "2. Frog?", *question))


def test_pictures_and_text_boxes_are_asked_about():
    box = f"<w:r><w:pict><w:txbxContent>{item('Clap.')}</w:txbxContent></w:pict></w:r>"
    data = word_file(item("Hop.", "<w:r><w:drawing/></w:r>"), paragraph(box))
    assert "text-only" in refused(data)
    assert read(data, "text-only,with-text-boxes") == [("Hop.", None), ("Clap.", None)]
    assert read(data, "text-only,without-text-boxes") == [("Hop.", None)]


def test_a_footnote_is_asked_about():
    stream = io.BytesIO(word_file(item("Cat?", '<w:r><w:footnoteReference w:id="2"/></w:r>')))
    with zipfile.ZipFile(stream, "a") as archive:
        note = f'<w:footnote w:id="2">{paragraph("kot")}</w:footnote>'
        archive.writestr("word/footnotes.xml", f'<w:footnotes xmlns:w="w">{note}</w:footnotes>')
    assert "note-answer" in refused(stream.getvalue())
    assert read(stream.getvalue(), "note-answer") == [("Cat?", "kot")]
    assert read(stream.getvalue(), "note-shown,keep-brackets") == [("Cat? (kot)", None)]
    assert read(stream.getvalue(), "note-out") == [("Cat?", None)]


def random_formula(chance, depth):
    """A formula's XML, its value, which is positive, and whether it is a sum that a product must bracket."""
    kind = chance.choice(["+", "×", "÷", "/", "^", "√", "mixed"]) if depth else "number"
    whole = chance.randint(1, 30)
    if kind == "number":
        return term(str(whole)), whole, False
    if kind == "mixed":
        return term(str(whole)) + maths("f", num="3", den="4"), whole + 0.75, False
    (left, a, is_sum), (right, b, _) = random_formula(chance, depth - 1), random_formula(chance, depth - 1)
    first, second = maths("d", e=left) if is_sum else left, maths("d", e=right)
    return {
        "+": (left + term("+") + right, a + b, True),
        "×": (first + term("×") + second, a * b, False),
        "÷": (first + term("÷") + second, a / b, False),
        "/": (maths("f", num=left, den=right), a / b, False),
        "^": (maths("sSup", e=maths("d", e=left), sup="2"), a**2, False),
        "√": (maths("rad", {"degHide": "1"}, deg="", e=left), math.sqrt(a), False),
    }[kind]


def latex_value(latex):
    """Rewrites the LaTeX as Python, from the innermost braces out."""
    text = re.sub(r"\\[()]|\\left|\\right| ", "", latex).replace(r"\times", "*").replace(r"\div", "/")
    text = re.sub(r"(\d+)\\frac\{(\d+)\}\{(\d+)\}", r"(\1+\2/\3)", text)
    for _ in range(text.count("{")):
        text = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1)/(\2))", text)
        text = re.sub(r"\\sqrt\{([^{}]*)\}", r"((\1)**0.5)", text)
        text = re.sub(r"\^\{([^{}]*)\}", r"**(\1)", text)
        text = re.sub(r"(?<!frac)(?<!sqrt)(?<![}^])\{([^{}]*)\}", r"(\1)", text)
    return eval(text, {"__builtins__": {}})


@pytest.mark.parametrize("seed", range(3))
def test_random_formulas_keep_their_values(seed):
    chance = random.Random(seed)
    formulas = [random_formula(chance, chance.randint(1, 3)) for _ in range(60)]
    found = texts(*(run(f"Sum {at}: ") + equation(xml) for at, (xml, _, _) in enumerate(formulas)))
    values = [latex_value(text.partition(": ")[2]) for text in found]
    assert values == pytest.approx([value for _, value, _ in formulas])


@pytest.mark.parametrize("seed", partly_slow(range(24), 8))
def test_random_quizzes_keep_their_keys(seed):
    chance = random.Random(seed)
    start, has_key = chance.randint(1, 40), chance.random() < 0.6
    blocks, key, tasks = [], [], []
    for at in range(8):
        choices = chance.sample(
            ["newt", "heron", "12", "3.5", "x + y", "żaba", "two eels"], chance.randint(2, 5)
        )
        right = chance.randrange(len(choices))
        tasks.append((f"Which is number {at}?", choices[right], *choices))
        blocks.append(item(tasks[-1][0], of=60 if at < 4 else 61))
        form = chance.choice(["{}) {}", "({}) {}", "{}. {}"])
        typed = [form.format(*pair) for pair in zip("ABCDE", choices, strict=False)]
        listed = [item(choice, of=60 if at < 4 else 61, level=1) for choice in choices]
        blocks += chance.choice([typed, ["\t".join(typed)], ["   ".join(typed)], [table(typed)], listed])
        if has_key:
            key.append(f"{start + at if at < 4 else 96 + at}. {'ABCDE'[right]}")
        else:
            blocks.append(paragraph("Answer: ", run("ABCDE"[right], chance.choice(["", WHITE, HIDDEN]))))
    lists = numbered_list(60, start) + numbered_list(61, 100, shape=60)
    assert read(word_file(*blocks, *["Answer key"] * has_key, *key, lists=lists)) == tasks


@pytest.mark.slow
def test_text_and_list_numbers_agree_with_libreoffice(tmp_path):
    office = [program("soffice"), f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    chance = random.Random(1)
    pieces = [
        run(" żaba & <eel>"),
        run(" bold", "<w:b/>"),
        f'<w:ins w:id="1" w:author="a">{run(" added")}</w:ins>',
        f'<w:hyperlink w:anchor="a">{run(" link")}</w:hyperlink>',
        f"<w:sdt><w:sdtPr/><w:sdtContent>{run(' filled')}</w:sdtContent></w:sdt>",
        f"<w:smartTag>{run(' tagged')}</w:smartTag>",
        field('HYPERLINK "#a"', " field"),
        field('XE "index"'),
    ]
    lists = (
        numbered_list(60, 4) + numbered_list(61, 30, 60) + numbered_list(62, 0, 60) + numbered_list(63, 70)
    )
    order = [60] * 4 + [61] * 4 + [63] * 4 + [62] * 4
    items = [item(f"Say {at}", *chance.sample(pieces, 4), "?", of=of) for at, of in enumerate(order)]
    (tmp_path / "quiz.docx").write_bytes(word_file(*items, lists=lists))
    command = [*office, "--convert-to", "txt:Text (encoded):UTF8", "quiz.docx"]
    subprocess.run(command, cwd=tmp_path, check=False, capture_output=True)
    if not (tmp_path / "quiz.txt").exists():
        program("LibreOffice Writer")  # It has no command of its own, and Calc may be installed without it.
    shown = re.findall(r"(\d+)\. (.+)", (tmp_path / "quiz.txt").read_text(encoding="utf-8-sig"))
    assert len(shown) == len(items)
    # A key with LibreOffice's numbers fits only if the lists are counted alike.
    key = [f"{number}. answer {number}" for number, _ in shown]
    found = read(word_file(*items, "Answer key", *key, lists=lists))
    assert found == [(text, f"answer {number}") for number, text in shown]
