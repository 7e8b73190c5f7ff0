"""Makes the empty drawing that each DXF file is written into: `python -m scripts.dxf_frame`.

It is bundled because importing ezdxf takes longer than writing all of a kit's DXF files.
"""

import io
import re

import ezdxf
from ezdxf import units
from ezdxf.filemanagement import new

from boardgen._export.dxf_writer import FRAME, VIEW_ASPECT

#: Figures that no drawing holds, so each can be found in the text and turned into a slot.
_FIGURES = {
    name: 987_654_000.5 + index
    for index, name in enumerate(("left", "bottom", "right", "top", "width", "height", "x", "y", "view"))
}
#: Above every handle that the writer gives out.
_HANDLE_SEED = "FFFFFF"


def frame() -> str:
    """With slots for `str.format`."""
    # Otherwise it gets the time of day and random ids.
    ezdxf.options.write_fixed_meta_data_for_testing = True
    document, at = new("R2010", units=units.MM), _FIGURES  # R12 has no units.
    space, view = document.modelspace(), document.viewports.get_config("*Active")[0].dxf
    space.reset_extents((at["left"], at["bottom"], 0), (at["right"], at["top"], 0))
    space.reset_limits((0, 0), (at["width"], at["height"]))
    view.center, view.height, view.aspect_ratio = (at["x"], at["y"]), at["view"], VIEW_ASPECT
    # ezdxf would list these in an order that changes from run to run.
    for kind in sorted(document.entitydb.dxf_types_in_use()):
        document.classes.add_class(kind)
    stream = io.StringIO()
    document.write(stream)
    text = stream.getvalue().replace("{", "{{").replace("}", "}}")
    for name, figure in at.items():
        text = text.replace(str(figure), f"{{{name}}}")
    text = re.sub(r"(\$HANDSEED\n  5\n)\w+", rf"\g<1>{_HANDLE_SEED}", text)
    layer_table = r"(?s)(TABLE\n  2\nLAYER\n.*? 70\n)\d+(.*?)(?=  0\nENDTAB\n)"
    text = re.sub(layer_table, r"\1{layer_count}\2{layers}", text)
    return text.replace("  2\nENTITIES\n", "  2\nENTITIES\n{outlines}")


if __name__ == "__main__":
    FRAME.write_text(frame(), encoding="utf-8", newline="\n")
