"""Leafing through the pages of the very files that a download gives."""

from functools import lru_cache
from typing import Any

import boardgen
from boardgen._designer.form import Form
from boardgen._designer.form_to_request import ask
from boardgen._designer.preview_pictures import data_url
from boardgen._export.page_pictures import page_count, page_jpeg


@lru_cache(maxsize=2)
def _pages(form_json: str) -> list[tuple["boardgen.File", int]]:
    request = ask(Form.model_validate_json(form_json)).sound()
    files = (file for file in getattr(boardgen, request.JOB)(request).files if file.name.endswith(".pdf"))
    # A hundred sheets of paper stencils would bury the quote.
    ordered = sorted(files, key=lambda file: file.name.startswith("stencils"))
    return [(file, index) for file in ordered for index in range(page_count(file.data))]


def leaf(form: Form, page: int) -> dict[str, Any]:
    pages = _pages(form.model_dump_json())
    page = min(page, len(pages) - 1)
    file, index = pages[page]
    picture = data_url("jpeg", page_jpeg(file.data, index))
    return {"picture": picture, "page": page, "pages": len(pages), "file": file.name}
