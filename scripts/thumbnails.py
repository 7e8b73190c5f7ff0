"""Makes the designer's pictures of themes, shapes and the gallery again: `python -m scripts.thumbnails`."""

import io
from pathlib import Path

import pypdfium2
from PIL import Image

import boardgen
from boardgen._board.track_shapes import SHAPE_NAMES
from boardgen._common.templates import template_names
from boardgen._designer.form import Form
from boardgen._designer.form_options import gallery
from boardgen._designer.form_to_request import to_request

PICTURES = Path(boardgen.__file__).parent / "_designer" / "static" / "pictures"


def first_page(result: boardgen.Result) -> Image.Image:
    page = pypdfium2.PdfDocument(result.files[0].data)[0]
    return page.render(scale=1400 / max(page.get_size())).to_pil()


def printed(**options: object) -> Image.Image:
    return first_page(boardgen.pdf(boardgen.PdfRequest(orientation="portrait", **options)))


def from_gallery(entry: dict[str, object]) -> Image.Image:
    request = to_request(Form.model_validate(entry).with_shared(every_square=True)).valid_request()
    if isinstance(request, boardgen.YardRequest):
        from boardgen._api.jobs.yard_survey import work_out
        from boardgen._ground.photo.views import thumbnail

        return Image.open(io.BytesIO(thumbnail(work_out(request).project.painting)))
    return first_page(getattr(boardgen, request.JOB)(request))


def save(name: str, picture: Image.Image, side: int) -> None:
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    picture.save(PICTURES / f"{name}.webp", quality=80)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for theme in template_names("themes"):
        page = printed(theme=theme, squares=36, title="")
        # The goal and the top of the board tell a theme best.
        side = page.width * 0.06
        save(f"theme-{theme}", page.crop((side, side, side * 8.6, side * 8.6)), 160)
    for shape in SHAPE_NAMES:
        mat = boardgen.MatRequest(shape=shape, squares=25, snakes=0, ladders=0, theme="plain", width="50cm")
        save(f"shape-{shape}", first_page(boardgen.mat(mat)), 200)
    for name, entry in gallery().items():
        save(f"gallery-{name}", from_gallery(entry), 420)
