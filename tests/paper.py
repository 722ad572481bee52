"""Reading a PDF back: each piece of text, where it is and how large."""

import io
from dataclasses import dataclass
from itertools import combinations

import pdfplumber

MM = 72 / 25.4


@dataclass
class Page:
    width: float
    height: float
    letters: list

    @property
    def text(self):
        """In the order of drawing, with no spaces."""
        return squeezed("".join(letter["text"] for letter in self.letters))

    def has(self, *texts):
        return all(squeezed(text) in self.text for text in texts)

    def check(self):
        """Nothing is under 7 pt, within 5 mm of the paper's edge, or on top of anything else."""
        assert min((round(letter["size"], 1) for letter in self.letters), default=7) >= 7
        cells = {}
        for letter in self.letters:
            assert 5 * MM < letter["x0"] <= letter["x1"] < self.width - 5 * MM, letter["text"]
            assert 4 * MM < letter["top"] < letter["bottom"] < self.height - 4 * MM, letter["text"]
            x, y = (letter["x0"] + letter["x1"]) / 2, (letter["top"] + letter["bottom"]) / 2
            for shift in (0, 0.5):
                cells.setdefault((shift, int(x / 12 + shift), int(y / 12 + shift)), []).append(letter)
        for one, other in (pair for cell in cells.values() for pair in combinations(cell, 2)):
            across = min(one["x1"], other["x1"]) - max(one["x0"], other["x0"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert across < 2 or down < 2, (one["text"], other["text"], one["x0"], one["top"])


def squeezed(text):
    return "".join(text.split()).casefold()


def pages(response):
    assert response.status_code == 200, response.content
    with pdfplumber.open(io.BytesIO(response.content)) as pdf:
        return [Page(page.width, page.height, [c for c in page.chars if c["text"].strip()]) for page in pdf.pages]
