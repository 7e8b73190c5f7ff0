"""Text files are read exactly, or the teacher is asked."""

import html
import io
import random
import re
import zipfile

import pytest

from boardgen import BoardgenError
from boardgen._common.wording import load_wording
from boardgen._tasks.loading import load_tasks
from boardgen._tasks.readers.task_file import file_tasks
from boardgen._tasks.readings import Readings
from tests.support.making import as_file

ENGLISH = load_wording()


def load(content, name="tasks.txt", read_as=None):
    """With the choices in the file's order."""
    return file_tasks(as_file(content, name), ENGLISH, Readings.parse(read_as), None, None)


def read(content, name="tasks.txt", read_as=None):
    return [(task.text, task.answer, *task.choices) for task in load(content, name, read_as).tasks]


def refused(content, name="tasks.txt"):
    with pytest.raises(BoardgenError) as refusal:
        load(content, name)
    return refusal.value.message


def offered(content, name="tasks.txt"):
    return [advice["read_as"] for advice in refused(content, name).advice]


def moodle(*questions):
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- bank -->\n<quiz>{"".join(questions)}</quiz>'


def question(kind, text, *answers, more=""):
    listed = "".join(
        f'<answer fraction="{share}"><text>{html.escape(one)}</text><feedback><text>No</text></feedback></answer>'
        for share, one in answers
    )
    asked = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<question type="{kind}"><name><text>Item</text></name>{asked}{listed}{more}</question>'


@pytest.mark.parametrize(
    ("line", "form", "text", "answer"),
    [
        ("3 + 4 = 7", "equals", "3 + 4", "7"),
        ("5 x 6=30", "equals", "5 x 6", "30"),
        ("Half of 10 = 5", "equals", "Half of 10", "5"),
        ("1 m = 100 cm", "equals", "1 m", "100 cm"),
        ("½ + ¼ = ¾", "equals", "½ + ¼", "¾"),
        ("13 ÷ 4 = 3 r 1", "equals", "13 ÷ 4", "3 r 1"),
        ("Snow is warm. False", "label", "Snow is warm.", "False"),
        ("Why is ice wet? Because it melts a bit.", "question", "Why is ice wet?", "Because it melts a bit."),
        ("frog = żaba", "equals", "frog", "żaba"),
        (r"\(\frac{1}{2} \times 4 = 2\)", "equals", r"\(\frac{1}{2} \times 4\)", r"\(2\)"),
        ("Capital of France? Paris", "question", "Capital of France?", "Paris"),
        ("What is 2+2?4", "question", "What is 2+2?", "4"),
        ("What do ducks eat? - Seeds.", "question", "What do ducks eat?", "Seeds."),
        ("Solve 2x = 6. What is x? x = 3", "question", "Solve 2x = 6. What is x?", "x = 3"),
        ("Name the largest planet we know – Jupiter", "dash", "Name the largest planet we know", "Jupiter"),
        ("How many days are in 1 week - 7", "dash", "How many days are in 1 week", "7"),
        ("Solve 2x = 6 -> x = 3", "dash", "Solve 2x = 6", "x = 3"),
        ("A baby frog? (tadpole)", "brackets", "A baby frog?", "tadpole"),
        ("Name a baby frog. [tadpole]", "brackets", "Name a baby frog.", "tadpole"),
        ("3 + 4 = [7]", "brackets", "3 + 4 =", "7"),
        ("3 + □ = 7 (4)", "brackets", "3 + □ = 7", "4"),
    ],
)
@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.txt", "{}\nHop.\nClap."),
        ("a.csv", "task;answer\n{};\nFrog?;yes"),
        ("a.md", "1. {}\n2. Hop.\n3. Clap."),
    ],
)
def test_what_may_be_an_answer_is_asked_about(line, form, text, answer, name, layout):
    content = layout.format(line)
    assert offered(content, name) == [f"split-{form}", f"keep-{form}"]
    assert read(content, name, f"split-{form}")[0] == (text, answer)
    assert read(content, name, f"keep-{form}")[0] == (line, None)


def test_a_weak_sign_counts_when_most_tasks_have_it():
    assert read("frog - It hops.\nswan - It swims.", read_as="split-dash")[0] == ("frog", "It hops.")
    assert read("frog (żaba)\nswan (łabędź)", read_as="split-brackets")[1] == ("swan", "łabędź")
    text = "The capital city of the Norwegians: Oslo\nThe largest planet that we know: Jupiter"
    assert [answer for _, answer in read(text, read_as="split-colon")] == ["Oslo", "Jupiter"]


def test_answers_on_lines_of_their_own_are_asked_about():
    text = "Capital of France?\nParis\n2 + 2 =\n4"
    assert offered(text) == ["split-next-line", "keep-next-line"]
    assert read(text, read_as="split-next-line") == [("Capital of France?", "Paris"), ("2 + 2 =", "4")]


def test_an_answer_named_in_a_cell_is_asked_about():
    text = "task;level\nName a baby frog. Answer: tadpole;1"
    assert read(text, "a.csv", "split-label") == [("Name a baby frog.", "tadpole")]


def test_bullets_between_a_heading_and_its_answer_are_choices():
    assert read("## Bird?\n- newt\n- owl\n\n**Answer:** owl", "a.md") == [("Bird?", "owl", "newt", "owl")]


def test_lines_kept_whole_by_the_separator_raise_no_question():
    [task] = load_tasks(as_file("3 + 4 = 7", "a.txt"), ENGLISH, 1, separator="none").tasks
    assert task.text == "3 + 4 = 7"


@pytest.mark.parametrize(
    "line",
    [
        "3 + □ = 7",
        "3 + ? = 7",
        "? + 3 = 7",
        "3 + 4 = __",
        "3 + 4 =",
        "Is 3 + 4 = 7?",
        "True or false: 3 + 4 = 8",
        "Solve 2x = 6",
        "2x + 1 = 7",
        "x = 2y",
        "x² = 9",
        r"\(x^2 - 1 = 8\)",
        "Find the area if the side = 4 cm",
        "What is your pet? Why do you like it?",
        "What is your favourite animal? Describe it.",
        "Ile to jest 2 + 2? Uzasadnij odpowiedź.",
        "Which is bigger? 3 or 4",
        "What is 2 + 2? (2 points)",
        "What is 3 × (4 + 2)",
        "2 × (3 + 4)",
        "Work out 12 - 5",
        "What is the length - 3?",
        "Hop on one leg - 5 times",
        "She ___ (go)",
        "Name three animals (not pets)",
        'Ask a friend "How are you?" in French',
    ],
)
def test_an_honest_task_raises_no_question(line):
    assert read(f"{line}\nHop.\nClap.")[0] == (line, None)


@pytest.mark.parametrize(
    "hidden",
    [
        '<span style="color: #FFF">tadpole</span>',
        '<font color="white"><b>tadpole</b></font>',
        '<div style="display:none"><div></div>tadpole</div>',
        "<span hidden>tadpole</span>",
        "<details><summary>Show</summary>tadpole</details>",
    ],
)
@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.md", "1. A baby frog? {}"),
        ("a.txt", "#html:true\nA baby frog? {}\t"),
        ("a.xml", moodle(question("essay", "A baby frog? {}"))),
    ],
)
def test_hidden_text_is_asked_about(hidden, name, layout):
    content = layout.format(hidden)
    assert offered(content, name) == ["hidden-answer", "hidden-out", "hidden-shown"]
    assert read(content, name, "hidden-answer") == [("A baby frog?", "tadpole")]
    assert read(content, name, "hidden-out") == [("A baby frog?", None)]


def test_a_task_with_a_picture_is_asked_about():
    text = '#html:true\nWhat is this? <img src="a.png">\tfrog\n<img src="b.png">\tduck\nswan\tłabędź'
    assert offered(text) == ["text-only", "skip-pictured"]
    assert read(text, read_as="skip-pictured") == [("swan", "łabędź")]
    assert read(text, read_as="text-only") == [("What is this?", "frog"), ("swan", "łabędź")]


@pytest.mark.parametrize(
    ("name", "content", "read_as", "tasks"),
    [
        (
            "a.md",
            "|de|en|\n|-|-|\n|Frage|question|\n|Hund|dog|",
            None,
            [("Frage", "question"), ("Hund", "dog")],
        ),
        ("a.md", "| | |\n|-|-|\n|Kuh|cow|\n|Hund|dog|", None, [("Kuh", "cow"), ("Hund", "dog")]),
        ("a.md", "|#|de|en|\n|-|-|-|\n|1|Kuh|cow|\n|2|Hund|dog|", None, [("Kuh", "cow"), ("Hund", "dog")]),
        ("a.md", "|a|b|\n|-|-|\n|\\(|-3|\\)|3|", None, [(r"\(|-3|\)", "3")]),
        ("a.md", "1. Hop.\n\n|de|en|\n|-|-|\n|Kuh|cow|", "table-out", [("Hop.", None)]),
        ("a.md", "1. Hop.\n\n|de|en|\n|-|-|\n|Kuh|cow|", "table-tasks", [("Hop.", None), ("Kuh", "cow")]),
        (
            "a.md",
            "# Quiz\n## 1. Bird?\nPick one.\n1. [ ] newt\n2. [X] owl",
            None,
            [("Bird?\nPick one.", "owl", "newt", "owl")],
        ),
        (
            "a.md",
            "## Pick birds\n- [x] hen\n- [x] owl\n- [ ] cat",
            "heading-question",
            [("Pick birds", "hen; owl", "hen", "owl", "cat")],
        ),
        ("a.md", "# To do\n- [x] Hop\n- [ ] Clap", "heading-title", [("Hop", None), ("Clap", None)]),
        (
            "a.md",
            "## Frog?\ntadpole\n## Swan?\ncygnet",
            "heading-question",
            [("Frog?", "tadpole"), ("Swan?", "cygnet")],
        ),
        (
            "a.md",
            "1. Frog?\n<details>\n<summary>Show</summary>\ntadpole\n</details>\n\n2. Hop.",
            "hidden-answer",
            [("Frog?", "tadpole"), ("Hop.", None)],
        ),
        ("a.md", "1. Hop.\n<!--\n2. Sit.\n-->\n2. Clap.", None, [("Hop.", None), ("Clap.", None)]),
        (
            "a.txt",
            "otter\tswims\nand dives\nmole\tdigs",
            "join-lines",
            [("otter", "swims\nand dives"), ("mole", "digs")],
        ),
        ("a.txt", "otter\tswims\nand dives", "own-tasks", [("otter", "swims"), ("and dives", None)]),
        ("a.txt", "otter\tswims\nHop twice.", None, [("otter", "swims"), ("Hop twice.", None)]),
        ("a.txt", "big, large,duży\nsea,deep, wide", None, [("big, large", "duży"), ("sea", "deep, wide")]),
        ("a.txt", "sea,deep, wide;hill,high", None, [("sea", "deep, wide"), ("hill", "high")]),
        ("a.txt", "sea,deep,wide\nhill,high", "first-comma", [("sea", "deep,wide"), ("hill", "high")]),
        (
            "a.txt",
            "#html:true\n<!--[if gte mso 9]><xml>x</xml><![endif]-->cat<o:p></o:p>\t[$]x_1[/$]",
            None,
            [("cat", r"\(x_1\)")],
        ),
        (
            "a.txt",
            "#html:true\n[latex]a &lt; b[/latex]\t<anki-mathjax>c</anki-mathjax>",
            None,
            [(r"\(a < b\)", r"\(c\)")],
        ),
        ("a.txt", '#html:true\n<b style="color:white;background:red">cat</b>\tkot', None, [("cat", "kot")]),
        (
            "a.txt",
            "#html:true\nHalf is {{c1::\\(\\frac{x}{2^{1}}\\)}}\t",
            None,
            [("Half is _____", r"\(\frac{x}{2^{1}}\)")],
        ),
        (
            "a.gift",
            r"Is \(\frac{1}{2} \neq 1\)? {=\(x=1\) ~no}",
            None,
            [(r"Is \(\frac{1}{2} \neq 1\)?", r"\(x=1\)", r"\(x=1\)", "no")],
        ),
        ("a.gift", "Pay $3 and $4? {=$7 ~$8}", None, [("Pay $3 and $4?", "$7", "$7", "$8")]),
    ],
)
def test_a_layout_is_read_whole(name, content, read_as, tasks):
    if read_as:
        assert read_as in offered(content, name)
    assert read(content, name, read_as) == tasks


def test_moodle_xml_gives_each_type_that_can_be_a_task():
    pair = '<subquestion format="html"><text>cat</text><answer><text>kot</text></answer></subquestion>'
    text = moodle(
        '<question type="category"><category><text>top</text></category></question>',
        question(
            "multichoice", "<p>Even?</p>", (50, "2"), (-100, "3"), (50, "4"), more="<single>false</single>"
        ),
        question("truefalse", "Snow is warm.", (0, "true"), (100, "false")),
        question("shortanswer", "2 + 2?", (100, "four"), (50, "for"), (100, "4")),
        question(
            "numerical",
            "Pi?",
            more='<answer fraction="100"><text>3.14</text><tolerance>0.01</tolerance></answer>',
        ),
        question("matching", "Match.", more=pair),
        question("calculated", "{a} + {b}?", (100, "{a}+{b}")),
    )
    assert "Item (calculated)" in refused(text, "a.xml")
    assert read(text, "a.xml", "skip-other-types") == [
        ("Even?", "2; 4", "2", "3", "4"),
        ("Snow is warm.", "✗", "✓", "✗"),
        ("2 + 2?", "four / 4"),
        ("Pi?", "3.14 ± 0.01"),
        ("Match.\ncat", "kot"),
    ]


def test_choices_are_shuffled_where_moodle_would_or_the_key_would_show():
    def xml(*flags):
        more = (f"<shuffleanswers>{flag}</shuffleanswers>" for flag in flags)
        return moodle(*(question("multichoice", "Q?", (100, "a"), (0, "b"), more=one) for one in more))

    def aiken(keys):
        return "".join(f"Bird?\nA) hen\nB) owl\nANSWER: {key}\n\n" for key in keys)

    assert load("Bird? {=owl ~cat}", "a.gift").shuffles_choices
    assert [load(aiken(keys)).shuffles_choices for keys in ("AAA", "ABA")] == [True, False]
    assert [load(xml(flag), "a.xml").shuffles_choices for flag in ("true", "1", "false")] == [
        True,
        True,
        False,
    ]
    assert offered(xml(1, 0, 1), "a.xml") == ["shuffle-choices", "keep-order"]


def packed(part):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(part, "")
    return stream.getvalue()


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ("MC\tBird?\towl\tcorrect\tcat\tincorrect\nESS\tTell a tale.", "formats.blackboard"),
        ("//Sample,,\nNewQuestion,TF,\nQuestionText,Snow is warm.,", "formats.d2l"),
        (packed("collection.anki21b"), "formats.anki_package"),
        (packed("imsmanifest.xml"), "formats.course_package"),
        ("<quiz><question>", "texts.damaged_xml"),
        ('<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "formats.web_page"),
        (moodle(question("essay", "<math><mn>1</mn></math>")), "texts.mathml"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_named(content, key):
    assert refused(content).key == key


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.gift", "One? {~1 ~2}\n\nTwo? {=1 ~2}\n\nThree? {=1 ~1}"),
        ("a.xml", moodle(question("shortanswer", "One?", (0, "1")), question("essay", ""))),
        ("a.txt", "a - b - c\nfrog - żaba\nswan - łabędź\nduck - kaczka\npond - staw\ncat - big - kot"),
    ],
    ids=range(3),
)
def test_all_faults_are_told_at_once(name, content):
    assert refused(content, name).values["count"] == 2


def random_formula(chance, depth=2):
    if not depth:
        return chance.choice(["x", "12", "a_1", "b_2", r"\pi", "y^*", "|z|"])
    shape = chance.choice(
        [
            r"\frac{@}{@}",
            "@ - @",
            "@ * @",
            r"\sqrt{@}",
            "(@)^{@}",
            r"@ \neq @",
            "@ = @",
            "@<@",
            "@ : @",
            "@ > @",
        ]
    )
    return re.sub("@", lambda _: random_formula(chance, depth - 1), shape)


def random_quiz(chance):
    """Questions, each with its choices and the index of the right one."""

    def phrase():
        word = "".join(chance.choices("bcżäф", k=6))
        return chance.choice(
            [word, rf"\({random_formula(chance)}\)", rf"{word} \({random_formula(chance)}\)"]
        )

    quiz = []
    for _ in range(chance.randint(2, 5)):
        choices = list(dict.fromkeys([phrase(), phrase(), "none"]))
        quiz.append((f"What is {phrase()}?", choices, chance.randrange(len(choices))))
    return quiz


def gift(text, choices, right, signs=r"[~=#{}:\\]"):
    def escaped(one):
        return re.sub(signs, r"\\\g<0>", one) if signs else one

    listed = " ".join("~="[at == right] + escaped(one) for at, one in enumerate(choices))
    return f"::t::{escaped(text)} {{{listed}}}\n\n"


def xml_question(text, choices, right):
    answers = ((100 * (at == right), html.escape(one)) for at, one in enumerate(choices))
    return question("multichoice", f"<p>{html.escape(text)}</p>", *answers)


def lettered(choices):
    return "".join(f"{letter}) {one}\n" for letter, one in zip("ABC", choices, strict=False))


#: By file name: the whole file round its questions, one question, and whether the choices are written.
WRITERS = {
    "exported.gift": ("@", gift, True),
    "escaped.gift": ("@", lambda *one: gift(*one, signs="[~=#{}:]"), True),
    "typed.gift": ("@", lambda *one: gift(*one, signs=""), True),
    "moodle.xml": (moodle("@"), xml_question, True),
    "aiken.txt": ("@", lambda q, c, r: f"{q}\n{lettered(c)}ANSWER: {'ABC'[r]}\n\n", True),
    "boxes.md": (
        "@",
        lambda q, c, r: f"## {q}\n" + "".join(f"- [{' x'[one == c[r]]}] {one}\n" for one in c),
        True,
    ),
    "list.md": ("@", lambda q, c, r: f"1. **{q}**\n   Answer: {c[r]}\n", False),
    "table.md": ("| one | two |\n|---|---|\n@", lambda q, c, r: f"| {q} | {c[r]} |\n", False),
    "anki.txt": (
        "#separator:tab\n@",
        lambda q, c, r: f"<i>{html.escape(q)}</i>\t{html.escape(c[r])}\n",
        False,
    ),
    "quizlet.txt": ("@", lambda q, c, r: f"{q}\t{c[r]}\n", False),
    "commas.txt": ("@", lambda q, c, r: f"{q},{c[r]}\n", False),
    "dashes.txt": ("@", lambda q, c, r: f"{q} - {c[r]}\n", False),
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    "seeds", [range(3), pytest.param(range(3, 60), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_a_random_quiz_is_read_back(name, seeds):
    whole, write, has_choices = WRITERS[name]
    for seed in seeds:
        quiz = random_quiz(random.Random(seed))
        content = whole.replace("@", "".join(write(*one) for one in quiz))
        expected = [
            (text, choices[right], *(choices if has_choices else ())) for text, choices, right in quiz
        ]
        assert read(content, name) == expected, content
