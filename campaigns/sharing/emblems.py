"""A crew's emblem as pixels. Pillow reads no SVG, so fontTools traces the icon's lines."""

from functools import lru_cache

from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath
from lucide.templatetags.lucide import lucide
from PIL import Image, ImageDraw

from rosters.looks import Look

Point = tuple[float, float]
# As in `Look.svg`: an icon on a grid of 24, with lines 2 wide, on a disc of 38.
MARGIN, DISC = 7, 38
# Pillow does not smooth lines, so the emblem is drawn this many pixels to a unit of the grid, and then reduced.
SCALE = 12
POINTS_ON_A_CURVE = 8


class Tracer(BasePen):  # type: ignore[misc]
    """Draws each stroke as straight pieces with round ends."""

    def __init__(self, draw: ImageDraw.ImageDraw) -> None:
        super().__init__()
        self.draw = draw
        self.start = self.last = (0.0, 0.0)

    def _moveTo(self, point: Point) -> None:
        self.start = self.last = point
        self.draw.circle(point, SCALE, "white")

    def _lineTo(self, point: Point) -> None:
        self.draw.line((self.last, point), "white", 2 * SCALE)
        self.draw.circle(point, SCALE, "white")
        self.last = point

    def _curveToOne(self, *points: Point) -> None:
        start = self.last
        for step in range(1, POINTS_ON_A_CURVE + 1):
            self._lineTo(cubicPointAtT(start, *points, step / POINTS_ON_A_CURVE))

    def _closePath(self) -> None:
        self._lineTo(self.start)


@lru_cache(64)
def emblem(look: Look, size: int) -> Image.Image:
    side = DISC * SCALE
    image = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(image)
    draw.ellipse((0, 0, side - 1, side - 1), look.hex)
    onto_disc = (SCALE, 0, 0, SCALE, MARGIN * SCALE, MARGIN * SCALE)
    SVGPath.fromstring(lucide(look.emblem).encode(), onto_disc).draw(Tracer(draw))
    return image.resize((size, size))
