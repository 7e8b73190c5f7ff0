"""OpenDocument spreadsheets, as LibreOffice saves them."""

import datetime
import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from boardgen._common.files import File
from boardgen._common.messages import Message
from boardgen._tasks.readers.table import MOST_COLUMNS, MOST_ROWS, refusal
from boardgen._tasks.readers.workbooks.ods_styles import (
    OdsStyles,
    bare_attributes,
    bare_tag,
    length_in_points,
)
from boardgen._tasks.readers.workbooks.stored_sheets import (
    FloatingPicture,
    Lettering,
    LetterRun,
    Moment,
    Reach,
    StoredCell,
    StoredGrid,
    StoredRow,
    StoredSheet,
    first_rows,
    is_filled,
)
from boardgen._tasks.readers.workbooks.zip_parts import Parts, part_file, part_tree, unpacked_parts
from boardgen._tasks.task import LONGEST_TASK

_DURATION = re.compile(r"(-?)P(?:([0-9]+)D)?T?(?:([0-9]+)H)?(?:([0-9]+)M)?(?:([0-9.]+)S)?")
_DRAWN = ("drawing:1.0}", "dr3d:1.0}")


def _members(holder: Element, tag: str) -> Iterator[Element]:
    """Rows or columns, also those in groups and those that repeat on each printed page."""
    for child in holder:
        if (name := bare_tag(child)) == f"table-{tag}":
            yield child
        elif name in (f"table-{tag}s", f"table-header-{tag}s", f"table-{tag}-group"):
            yield from _members(child, tag)


def _repeats(given: dict[str, str], name: str) -> int:
    return max(1, int(given.get(f"number-{name}", 1)))


def _runs(holder: Element, lettering: Lettering, styles: OdsStyles) -> Iterator[LetterRun]:
    yield LetterRun(holder.text or "", lettering)
    for child in holder:
        tag, given = bare_tag(child), bare_attributes(child)
        if tag == "s":
            yield LetterRun(" " * min(int(given.get("c", 1)), LONGEST_TASK // 10), lettering)
        elif tag in ("tab", "line-break"):
            yield LetterRun(" " if tag == "tab" else "\n", lettering)
        elif tag == "a":
            for text, linked in _runs(child, lettering, styles):
                yield LetterRun(text, linked._replace(underlined=False))
        elif tag != "annotation":
            yield from _runs(child, styles.lettering("text", given.get("style-name"), lettering), styles)
        yield LetterRun(child.tail or "", lettering)


def _time(text: str, code: str) -> Moment:
    if not (found := _DURATION.fullmatch(text)):
        raise ValueError(text)
    days, hours, minutes, seconds = (float(part or 0) for part in found.groups()[1:])
    span = datetime.timedelta(days, round(seconds, 3), hours=hours, minutes=minutes) * (-1 if found[1] else 1)
    return span if found[1] or span.days or "[" in code else (datetime.datetime.min + span).time()


def _stored(cell: Element, given: dict[str, str], style: str | None, styles: OdsStyles) -> StoredCell | None:
    lettering = styles.lettering("table-cell", style, Lettering())
    lines = [(LetterRun("\n", lettering), *_runs(line, lettering, styles)) for line in cell.iterfind("{*}p")]
    runs = tuple(run for line in lines for run in line if run.text)[1:]
    shown, kind = "".join(run.text for run in runs), given.get("value-type")
    formula = "=" + given["formula"].partition("=")[2] if "formula" in given else None
    if kind == "error" or (formula and re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|Err:[0-9]+", shown)):
        return StoredCell(None, error=shown)
    code = styles.code(style)
    value: bool | float | Moment
    if kind == "boolean":
        value = given["boolean-value"] == "true"
    elif kind == "float" and code == "General" and shown.isalpha() and given["value"] in ("0", "1"):
        value = given["value"] == "1"
    elif kind in ("float", "percentage", "currency"):
        value = float(given["value"])
        code = None if kind != "float" and code == "General" else code
    elif kind == "date":
        value = datetime.datetime.fromisoformat(given["date-value"])
    elif kind == "time":
        code = "hh:mm:ss" if code == "General" else code
        value = _time(given["time-value"], code or "")
    elif runs or given.get("string-value"):
        # The paragraphs hold the text within its format, and are empty where that hides it.
        code = ";;;" if lines and not runs else "General"
        runs = runs or (LetterRun(given["string-value"], lettering),)
        return StoredCell(runs, code, formula=formula, fill=styles.fill(style))
    else:
        return StoredCell(None, formula=formula) if formula and not kind and not lines else None
    return StoredCell(value, code or "", lettering, formula, shown=shown or None, fill=styles.fill(style))


def _add_drawings(grid: StoredGrid, holder: Element, row: int, column: int, parts: Parts) -> None:
    for shape in holder:
        if not any(namespace in shape.tag for namespace in _DRAWN):
            continue
        if bare_tag(shape) == "a":
            _add_drawings(grid, shape, row, column, parts)
            continue
        given = bare_attributes(shape)
        images = [bare_attributes(image).get("href") for image in shape.iterfind("{*}image")]
        # A chart has a picture of itself beside it, and a turned picture has no plain place.
        plain = images and shape.find("{*}object") is None and "transform" not in given
        if plain and (file := part_file(parts, images[0])):
            x, y, width, height = (
                length_in_points(given.get(name)) for name in ("x", "y", "width", "height")
            )
            grid.floating.append(FloatingPicture(file, Reach(row, y, height), Reach(column, x, width)))
        else:
            grid.has_drawings = True


def _column_styles(table: Element, grid: StoredGrid, styles: OdsStyles) -> dict[int, str | None]:
    found: dict[int, str | None] = {}
    for given in map(bare_attributes, _members(table, "column")):
        width = length_in_points(
            styles.properties("table-column", given.get("style-name")).get("column-width")
        )
        for column in range(len(found), min(len(found) + _repeats(given, "columns-repeated"), MOST_COLUMNS)):
            found[column] = given.get("default-cell-style-name")
            if is_hidden := given.get("visibility", "visible") != "visible":
                grid.hidden_columns.add(column)
            grid.widths.sizes[column] = 0 if is_hidden else width or grid.widths.usual
    return found


def _rows(table: Element, grid: StoredGrid, styles: OdsStyles, parts: Parts) -> Iterator[StoredRow]:
    """Notes in `grid` what it passes. A million empty rows are one element, and are stepped over."""
    column_styles = _column_styles(table, grid, styles)
    number = 1
    for row in _members(table, "row"):
        of_row, cells, column = bare_attributes(row), {}, 0
        for cell in row:
            given = bare_attributes(cell)
            end = column + _repeats(given, "columns-repeated")
            _add_drawings(grid, cell, number, column, parts)
            if bare_tag(cell) == "table-cell" and (len(cell) or "value-type" in given or "formula" in given):
                # One cell past the limit is enough to have the sheet refused.
                for at in range(column, min(end, max(column, MOST_COLUMNS) + 1)):
                    style = given.get("style-name") or column_styles.get(at) or "Default"
                    if stored := _stored(cell, given, style, styles):
                        cells[at] = stored
                grid.merged[number, column] = number + _repeats(given, "rows-spanned") - 1
            column = end
        hidden = of_row.get("visibility", "visible") != "visible"
        height = length_in_points(styles.properties("table-row", of_row.get("style-name")).get("row-height"))
        end = number + _repeats(of_row, "rows-repeated")
        measured = range(number, min(end, number + 200, MOST_ROWS))
        grid.heights.sizes.update(dict.fromkeys(measured, 0 if hidden else height or grid.heights.usual))
        for repeated in range(number, end) if is_filled((number, cells)) else ():
            if hidden:
                grid.hidden.add(repeated)
            yield repeated, cells
        number = end


def _grid(table: Element, styles: OdsStyles, parts: Parts, most: int) -> StoredGrid:
    grid = StoredGrid()
    for shapes in table.iterfind("{*}shapes"):
        _add_drawings(grid, shapes, 1, 0, parts)
    grid.rows = first_rows(_rows(table, grid, styles, parts), most)
    return grid


def ods_sheets(file: File) -> list[StoredSheet]:
    parts = unpacked_parts(file)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise refusal(file.name, Message("workbooks.password"))
    content = part_tree(parts, "content.xml")
    styles = OdsStyles([part_tree(parts, "styles.xml"), content])
    [body] = content.findall("{*}body/{*}spreadsheet")
    settings = part_tree(parts, "settings.xml").iterfind(".//{*}config-item")
    active = next(
        (item.text for item in settings if bare_attributes(item).get("name") == "ActiveTable"), None
    )
    sheets: list[StoredSheet] = []
    for table in body.iterfind("{*}table"):
        given = bare_attributes(table)
        visible = styles.properties("table", given.get("style-name")).get("display") != "false"
        title = given.get("name", "")
        is_active = title == active if active else not sheets
        sheets.append(StoredSheet(title, visible, partial(_grid, table, styles, parts), is_active))
    return sheets
