"""Reading a PDF back with pdfium and pypdf. Lengths are millimetres from the bottom left."""

import io

import numpy as np
import pypdf
import pypdfium2

MM = 72 / 25.4


def squeezed(text):
    return "".join(text.split())


class Pdf:
    def __init__(self, data):
        self.document, self.structure = pypdfium2.PdfDocument(data), pypdf.PdfReader(io.BytesIO(data))

    def __len__(self):
        return len(self.document)

    def size(self, page=0):
        return tuple(side / MM for side in self.document[page].get_size())

    def text(self, page=None):
        pages = self.structure.pages if page is None else [self.structure.pages[page]]
        return "\n".join(each.extract_text() for each in pages)

    def runs(self, page):
        """Each piece of text, with the start of its baseline and its size in points."""
        found = []

        def visit(text, _, matrix, font, size):
            if text.strip():
                found.append((text.strip(), matrix[4] / MM, matrix[5] / MM, size))

        self.structure.pages[page].extract_text(visitor_text=visit)
        return found

    def text_in(self, page, left, bottom, right, top):
        """The letters that lie wholly inside a box, without spaces."""
        text = self.document[page].get_textpage()
        boxes = (
            (text.get_text_range(index, 1), np.array(text.get_charbox(index)) / MM)
            for index in range(text.count_chars())
        )
        inside = (
            letter
            for letter, box in boxes
            if box[0] >= left and box[1] >= bottom and box[2] <= right and box[3] <= top
        )
        return squeezed("".join(inside))

    def pixels(self, page=0, per_mm=2):
        return np.array(self.document[page].render(scale=per_mm / MM).to_pil().convert("RGB")).astype(int)

    def margin(self, page=0):
        """The least distance from any ink to an edge."""
        ink = (self.pixels(page, 4) < 235).any(2)
        rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
        return min(rows[0], columns[0], ink.shape[0] - 2 - rows[-1], ink.shape[1] - 2 - columns[-1]) / 4

    def fonts_are_embedded(self):
        fonts = [
            font.get_object()["/DescendantFonts"][0].get_object()
            for page in self.structure.pages
            for font in page["/Resources"]["/Font"].values()
        ]
        return bool(fonts) and all("/FontFile2" in font.get("/FontDescriptor", {}) for font in fonts)
