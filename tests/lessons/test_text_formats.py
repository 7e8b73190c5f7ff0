import base64
import contextlib
import io

import docx
import pytest
from docx.oxml import parse_xml
from fastapi.testclient import TestClient
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgen
from boardgen._common.wording import load_wording
from boardgen._server.app import create_app
from boardgen._tasks.loading import load_tasks
from tests.support.making import SAMPLES, as_file, saved_board

ENGLISH = load_wording()
POND = [("Name a pond animal.", None), ("Hop like a frog.", None), ("What do ducks eat?", None)]
WORDS = [("frog", "żaba"), ("swan", "łabędź")]
RIGHT = {
    "aiken.txt": [
        ("Which of these is a bird?", "heron", "newt", "heron", "otter"),
        ("What is 6 + 7?", "13", "13", "12"),
    ],
    "anki-plain.txt": [("A baby frog is a …", "tadpole"), ("Name two pond birds\n(any two)", "duck & swan")],
    "entities.csv": [
        ('Water boils at 100°C. What is it in "kelvin"?', "373"),
        ("What is a swan's baby called?", "cygnet & nothing else"),
    ],
    "dash-pairs.txt": [*WORDS, ("duck", "kaczka"), ("pond", "staw")],
    "table.md": [("A baby frog?", "tadpole"), ("A baby swan?", "cygnet")],
    "numbered.txt": POND,
    "bullets-word.txt": POND,
    "markup.csv": [
        ("Is x<y and y>z possible?", "yes"),
        ("<b>bold</b> & AT&T", "text"),
        ("=2+3", "5"),
        ("3 + □ = 7", "4"),
        ("Two\nlines", "ok"),
    ],
}
quick = settings(max_examples=25, derandomize=True, deadline=None)


def load(content, name="tasks.txt", **options):
    return load_tasks(as_file(content, name), ENGLISH, 1, **options)


def read(content, name="tasks.txt", **options):
    return [(task.text, task.answer, *task.choices) for task in load(content, name, **options).tasks]


@pytest.fixture(scope="module")
def client():
    return TestClient(create_app(), base_url="http://localhost")


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize("name", RIGHT)
def test_a_sample_gives_its_tasks(name):
    tasks = saved_board(tasks=SAMPLES / "tasks" / name, squares=36)["tasks"]
    assert [(task["text"], task["answer"], *task.get("choices", ())) for task in tasks] == RIGHT[name]


@pytest.mark.parametrize(
    ("name", "answer"),
    [*((name, tasks[0][1]) for name, tasks in RIGHT.items()), ("ukrainian-excel.csv", "чотири")],
)
def test_an_uploaded_sample_is_understood(client, name, answer):
    upload = {"name": name, "data": base64.b64encode((SAMPLES / "tasks" / name).read_bytes()).decode()}
    response = client.post("/page/read/tasks", json={"tasks": upload})
    assert (f"{answer}'." if answer else "with no answer") in response.text


@pytest.mark.parametrize(
    ("text", "tasks"),
    [
        (
            "// note\n$CATEGORY: a/b\n\n::T1:: Bird? {\n~newt#no\n=heron#yes\n####All\n}",
            [("Bird?", "heron", "newt", "heron")],
        ),
        (
            "1 + 1 \\= 2 {T}\n\nFrogs fly.{FALSE#no}",
            [("1 + 1 = 2", "✓", "✓", "✗"), ("Frogs fly.", "✗", "✓", "✗")],
        ),
        ("Even? {~%50%2 ~%-100%3 ~%50%4}", [("Even?", "2; 4", "3", "2", "4")]),
        ("Even? {~%50%two-ish =2 ~3}", [("Even?", "2", "two-ish", "2", "3")]),
        ("2 + 2? {=four =4 =%50%for}\n\nTell a tale. {}", [("2 + 2?", "four / 4"), ("Tell a tale.", None)]),
        (
            "Pi? {#3.14:0.01}\n\nFew? {#1..5}\n\nYear? {#=1822:0 =%50%1822:2}",
            [("Pi?", "3.14 ± 0.01"), ("Few?", "1 … 5"), ("Year?", "1822")],
        ),
        ("[html]<p>A frog {~flies =hops} home.</p>", [("A frog _____ home.", "hops", "flies", "hops")]),
        ("Match. {=cat -> kot =dog -> pies}", [("Match.\ncat", "kot"), ("Match.\ndog", "pies")]),
        (
            "Q one?\nA. 1,5\nB. 2,5\nANSWER: B\nQ two?\nA. B\nB. A\nANSWER: A",
            [("Q one?", "2,5", "1,5", "2,5"), ("Q two?", "B", "B", "A")],
        ),
        (
            '#separator:Semicolon\n#guid column:1\n#deck column:2\nx1;Pond;3<u>4</u>5 m<sup>2</sup>[sound:a.mp3];"a;b"',
            [("34\u03325 m²", "a;b")],
        ),
        (
            "Hop?\nA) x\nB) y\nANSWER: A\n\nE. coli?\nA) bug\nB) cat\nANSWER: A",
            [("Hop?", "x", "x", "y"), ("E. coli?", "bug", "bug", "cat")],
        ),
        ("Word - Translation\nfrog - żaba\nswan - łabędź", WORDS),
        ("English = Polish\nfrog = żaba\nswan = łabędź", WORDS),
        ("Q: frog\nA: żaba\nQ: swan\nA: łabędź", WORDS),
        ("*\ttimes\n+\tplus", [("*", "times"), ("+", "plus")]),
        ("```txt\n#separator:tab\nfrog\tżaba\nswan\tłabędź\n```\n", WORDS),
        ("```csv\nquestion,answer\nfrog,żaba\nswan,łabędź\n```", WORDS),
        ("•;frog;żaba\n•;swan;łabędź", WORDS),
        ("#html:false\n<b> & x\ty", [("<b> & x", "y")]),
        (
            "#html:true\n{{c1::Frogs}} eat {{c2::flies::insects}}\t",
            [("_____ eat flies", "Frogs"), ("Frogs eat _____ (insects)", "flies")],
        ),
        *(
            (f"frog{mark}żaba\nswan{mark}łabędź", WORDS)
            for mark in (" – ", " = ", ": ", "\t", ",", "::", " -> ", ";;")
        ),
        *((f"frog{mark}żaba;swan{mark}łabędź;", WORDS) for mark in (" - ", "\t", ",")),
        ("Pond words\n\n1. frog - żaba\n2. swan – łabędź", WORDS),
        ("Answer - Question\nżaba - frog\nłabędź - swan", WORDS),
        ("1 - one\nI - ja\nT-shirt - koszulka", [("1", "one"), ("I", "ja"), ("T-shirt", "koszulka")]),
        ("12 - 5 = 7\n3 + 4 = 7", [("12 - 5", "7"), ("3 + 4", "7")]),
        (
            "1. 2 * 3 * 4\n2. 2*3*4\n3. - 4 + 2\n4. a ___ b ___",
            [("2 * 3 * 4", None), ("2*3*4", None), ("- 4 + 2", None), ("a ___ b ___", None)],
        ),
        (
            "Quiz\n1.\tBird?\na.\tnewt\nb.\theron\nAnswer: b\n2.\t2 + 2? Answer: 4",
            [("Bird?", "heron", "newt", "heron"), ("2 + 2?", "4")],
        ),
        ("1. Bird?\n   a) newt\n   *b) heron", [("Bird?", "heron", "newt", "heron")]),
        (
            "1. Frog?\n2. Swan?\n\nAnswer key\n1. tadpole\n2. cygnet",
            [("Frog?", "tadpole"), ("Swan?", "cygnet")],
        ),
        ("# Pond\n```\nQuestion | Answer\n:-- | --:\n**a** \\| b | `*c*`\n```", [("a | b", "*c*")]),
        ("question;answer\nSalt &amp; what?;100&deg;", [("Salt & what?", "100°")]),
        ("question,answer\nWhat is &amp; in HTML?,and", [("What is &amp; in HTML?", "and")]),
    ],
)
def test_a_kind_of_text_is_read(text, tasks):
    assert read(text) == tasks


@pytest.mark.parametrize(
    "text",
    [
        "12 - 5\n9 - 3",
        "x - 3\ny - 4\na - b",
        "What is 12 - 5?\nWhat is 9 – 3?",
        "5 apples - 2 apples\n6 pears - 1 pear",
        "twelve - five\nten - two",
        "12 : 4\n15 : 3",
        "x + 3 = 5\n3 + □ = 7",
        "12 - 5 =\n9 - 3 = ?",
        "Hop - then clap\nStand up - and sit down",
        "Name an animal - any will do.\nSing a song - loudly!",
        "Stand up - turn round - sit down\nHop - skip - jump",
        "What is {T}?\nHop\nClap",
        "#tags: what are they?\nHop",
        "Spell: frog\nSpell: duck",
        "- 4 + 2\n- 3 - 1",
        "1. 5\nHop\nClap",
        "Is 2 in {1, 2}?\nName a set",
    ],
)
def test_sums_and_sentences_stay_whole(text):
    assert read(text) == [(line, None) for line in text.split("\n")]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Bird?\nA) newt\nB) heron\nANSWER: C", "texts.no_such_choice"),
        ("1. __ owl\na) an\nb) a\nAnswer: a", "texts.letter_or_text"),
        ("Right? {~1+1=3 =2}", "texts.two_equals"),
        ("#separator:tab\nfrog;żaba", "texts.other_separator"),
        ("Right? {~1 ~2}", "texts.no_right_choice"),
        ("frog - żaba\nswan - big - łabędź", "texts.mark_twice"),
        ("1. Frog?\n2. Swan?\nAnswers\n1. tadpole", "texts.key_astray"),
        ("Many? {=0" + "".join(f" ~{n}" for n in range(1, 9)) + "}", "texts.many_choices"),
        ("#html:true\n" + "a\tb\n" * 5001, "sheets.too_many_tasks"),
        ("#html:true\n" + "<b>" * 4000, "texts.long_line"),
    ],
    ids=lambda value: value[:25],
)
def test_what_is_unclear_or_too_large_is_refused(text, key):
    with pytest.raises(boardgen.BoardgenError) as refusal:
        load(text)
    assert refusal.value.message.key == key


def test_advice_on_pairs_works():
    text = "frog - żaba\nswan - łabędź"
    [advice] = load(text).warnings[0].advice
    assert read(text, **advice)[0] == ("frog - żaba", None)


def test_a_separator_may_be_long():
    assert read("frog <=> żaba\nswan <=> łabędź", separator="<=>") == WORDS
    assert read("frog - żaba\n12 - 5", separator=" - ") == [("frog", "żaba"), ("12 - 5", None)]


def test_a_word_list_keeps_its_powers_underlines_and_equations():
    document = docx.Document()
    document.add_heading("Pond")
    first = document.add_paragraph("3", "List Number")
    first.add_run("2").font.superscript = True
    first.add_run(" or ")
    first.add_run("4").underline = True
    for line in ("a) nine", "b) four", "Answer: a"):
        document.add_paragraph(line)
    half = "<f><num><r><t>1</t></r></num><den><r><t>2</t></r></den></f>"
    maths = f'<oMath xmlns="http://schemas.openxmlformats.org/officeDocument/2006/math">{half}</oMath>'
    document.add_paragraph("Double ", "List Number")._p.append(parse_xml(maths))
    assert read(saved(document), "a.docx") == [
        ("3² or 4\u0332", "nine", "nine", "four"),
        (r"Double \(\frac{1}{2}\)", None),
    ]
    assert load(saved(document), "a.docx").topic == "Pond"


def word_table(pairs):
    document = docx.Document()
    document.add_paragraph("Class 2b")
    table = document.add_table(0, 2)
    for pair in [("Question", "Answer"), *pairs]:
        for cell, text in zip(table.add_row().cells, pair, strict=True):
            cell.text = text
    return saved(document)


WRITERS = {
    "aiken": lambda pairs: "".join(f"{q}\nA) 0\nB) {a}\nANSWER: B\n\n" for q, a in pairs),
    "gift": lambda pairs: "".join(f"::t::{q} {{~0 ={a}}}\n\n" for q, a in pairs),
    "anki": lambda pairs: "#separator:tab\n" + "".join(f"<b>{q}</b>\t{a}\n" for q, a in pairs),
    "pairs": lambda pairs: "".join(f"{q} - {a}\n" for q, a in pairs),
    "quizlet": lambda pairs: ";".join(f"{q}\t{a}" for q, a in pairs),
    "list": lambda pairs: "".join(f"{n}. {q}\nAnswer: {a}\n" for n, (q, a) in enumerate(pairs, 1)),
    "markdown": lambda pairs: "|Question|Answer|\n|-|-|\n" + "".join(f"|{q}|{a}|\n" for q, a in pairs),
    "word": word_table,
}
WORD = st.text("bcżäф", min_size=3, max_size=8)


@pytest.mark.slow
@pytest.mark.parametrize("kind", WRITERS)
@quick
@given(st.lists(st.tuples(WORD, WORD), min_size=2, max_size=5, unique_by=lambda pair: pair[0]))
def test_what_is_written_is_read_back(kind, pairs):
    assert [task[:2] for task in read(WRITERS[kind](pairs))] == pairs


@quick
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from("-–−:"), st.integers(0, 999)), min_size=1))
def test_no_sum_is_split(sums):
    lines = [f"{first} {sign} {second}" for first, sign, second in sums]
    assert read("\n".join(lines)) == [(line, None) for line in lines]


PIECES = [
    *"\n\n\t{}=~#|;*a ",
    "1. ",
    "2. ",
    "A) ",
    "B) ",
    "ANSWER: A",
    " - ",
    "::",
    "|-|",
    "#html:true\n",
    "frog",
    "---",
]


@pytest.mark.slow
@settings(quick, max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.sampled_from(["a.txt", "a.md", "a.gift", "a.csv"]))
def test_any_text_gives_tasks_or_a_refusal(pieces, name):
    with contextlib.suppress(boardgen.BoardgenError):
        assert all(task.text for task in load("".join(pieces), name).tasks)


def test_an_answer_named_in_brackets_is_kept_from_the_pupils():
    text = "1. A baby frog? (Answer: tadpole)\n2. 3 + 4 = ( )"
    assert read(text) == [("A baby frog?", "tadpole"), ("3 + 4 = ( )", None)]
    assert not load(text).warnings


def test_a_title_above_ankis_header_is_named_and_left_out():
    text = "Pond words\n\n#separator:tab\n#html:true\nA&NBSP;FROG\tżaba\n"
    assert read(text) == [("A FROG", "żaba")]
    assert list(load(text).warnings[0].values["texts"].items) == ["Pond words"]


def test_a_row_of_totals_is_pointed_out():
    assert [warning.key for warning in load("task;answer\n1 + 1;2\nRazem:;2").warnings] == ["texts.total_row"]


def test_the_heading_of_a_key_that_was_used_is_not_called_left_out():
    found = load("1. Bird?\n2. Fish?\n\nAnswer key\n1. owl\n2. cod\n")
    assert ([task.answer for task in found.tasks], found.warnings) == (["owl", "cod"], ())
