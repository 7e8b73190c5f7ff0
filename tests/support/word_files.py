"""Word documents written from their XML."""

import io
from xml.sax.saxutils import escape

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls


def run(text, look=""):
    letters = '</w:t><w:tab/><w:t xml:space="preserve">'.join(escape(text).split("\t"))
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{letters}</w:t></w:r>'


def paragraph(*pieces, settings=""):
    runs = "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)
    return f"<w:p><w:pPr>{settings}</w:pPr>{runs}</w:p>"


def item(*pieces, of=5, level=0):
    return paragraph(*pieces, settings=f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{of}"/></w:numPr>')


def table(*rows, settings=""):
    def cell(text):
        return f"<w:tc><w:tcPr>{settings}</w:tcPr>{paragraph(text)}</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def field(code, result=None):
    def mark(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    shown = "" if result is None else mark("separate") + run(result)
    return f"{mark('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>{shown}{mark('end')}"


def term(text, look=""):
    return f'<m:r><w:rPr>{look}</w:rPr><m:t xml:space="preserve">{escape(text)}</m:t></m:r>'


def maths(tag, settings=None, **parts):
    chosen = "".join(f'<m:{name} m:val="{value}"/>' for name, value in (settings or {}).items())
    inside = (f"<m:{name}>{one if one[:1] == '<' else term(one)}</m:{name}>" for name, one in parts.items())
    return f"<m:{tag}><m:{tag}Pr>{chosen}</m:{tag}Pr>{''.join(inside)}</m:{tag}>"


def equation(*terms):
    return f"<m:oMath>{''.join(one if one[0] == '<' else term(one) for one in terms)}</m:oMath>"


def numbered_list(number, start=1, shape=None):
    """Numbers with letters below them. With `shape`, a list that shares that one's and sets its own start."""
    if shape:
        restart = f'<w:lvlOverride w:ilvl="0"><w:startOverride w:val="{start}"/></w:lvlOverride>'
        return (
            f'<w:num w:numId="{number}"><w:abstractNumId w:val="{shape}"/>{restart if start else ""}</w:num>'
        )
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="{first}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="%{at + 1}."/></w:lvl>'
        for at, (first, form) in enumerate([(start, "decimal"), (1, "lowerLetter")])
    )
    return (
        f'<w:abstractNum w:abstractNumId="{number}">{levels}</w:abstractNum>'
        f'<w:num w:numId="{number}"><w:abstractNumId w:val="{number}"/></w:num>'
    )


def word_file(*blocks, styles="", lists=""):
    def parsed(xml):
        return list(parse_xml(f"<w:body {nsdecls('w', 'm')}>{xml}</w:body>"))

    document = docx.Document()
    document.element.body[:0] = parsed("".join(one if one[0] == "<" else paragraph(one) for one in blocks))
    document.styles.element.extend(parsed(styles))
    numbering = document.part.numbering_part.element
    for one in parsed(lists):
        numbering.insert(0 if one.tag.endswith("abstractNum") else len(numbering), one)
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()
