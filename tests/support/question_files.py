"""A file of any number of questions, in each kind that boardgen reads and that a test can write."""

import io

import docx
import openpyxl


def _text(line, head=""):
    return lambda count: (head + "".join(line.format(n=n, twice=2 * n) for n in range(1, count + 1))).encode()


def _saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def _workbook(count):
    book = openpyxl.Workbook()
    book.active.append(["task", "answer"])
    for n in range(count):
        book.active.append([f"What is twice {n}?", 2 * n])
    return _saved(book)


def _document(count):
    document = docx.Document()
    for n in range(1, count + 1):
        document.add_paragraph(f"{n}. What is twice {n}? Answer: {2 * n}")
    return _saved(document)


QUESTION_FILES = {
    "sheet.csv": _text("What is twice {n}?;{twice}\n", "task;answer\n"),
    "quiz.csv": _text("What is twice {n}?;odd;{twice};B\n", "question;option 1;option 2;correct answer\n"),
    "aiken.txt": _text("What is twice {n}?\nA. odd\nB. {twice}\nANSWER: B\n\n"),
    "quiz.gift": _text("What is twice {n}? {{~odd ={twice}}}\n\n"),
    "anki.txt": _text("twice {n}\t<b>{twice}</b>\n", "#separator:tab\n#html:true\n"),
    "pairs.txt": _text("frog{n} - żaba{n}\n"),
    "list.txt": _text("{n}. What is twice {n}?\n"),
    "table.md": _text("| What is twice {n}? | {twice} |\n", "| task | answer |\n|---|---|\n"),
    "sheet.xlsx": _workbook,
    "list.docx": _document,
}
