"""The home screen's icon: the die of static/icon.svg, drawn as a PNG."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

CHARCOAL, AMBER = "#26221c", "#f0ad3c"
APPLE_SIZE, MANIFEST_SIZES = 180, (192, 512)

# On a grid of 32, as in the SVG.
OUTLINE = ((16, 1), (30, 12), (30, 21), (16, 31), (2, 21), (2, 12))
FACE = ((16, 6), (23, 19), (16, 24), (9, 19))
# Android may crop an icon to a circle of four fifths of its width.
MARGIN = 8
# Pillow does not smooth a polygon's edges, so the die is drawn this many times too large and then reduced.
OVERSAMPLING = 4


@cache
def png(size: int) -> bytes:
    side = size * OVERSAMPLING
    unit = side / (32 + 2 * MARGIN)
    image = Image.new("RGB", (side, side), CHARCOAL)
    for corners, colour in ((OUTLINE, AMBER), (FACE, CHARCOAL)):
        ImageDraw.Draw(image).polygon([((x + MARGIN) * unit, (y + MARGIN) * unit) for x, y in corners], colour)
    file = BytesIO()
    image.reduce(OVERSAMPLING).save(file, "PNG")
    return file.getvalue()
