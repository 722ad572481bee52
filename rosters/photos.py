"""Turns an uploaded picture into the one that is stored: a model's portrait, or a scene from a battle."""

import io
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from pi_heif import register_heif_opener
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from rules.refusal import Refusal

# Enough for a phone's camera at its full size.
MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 60
SIDE, LARGEST_STORED = 512, 100_000
SCENE_SIDE, LARGEST_SCENE = 1200, 300_000
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
TOO_MANY_BYTES = f"That file is over {MOST_MEGABYTES} MB, which is the most for a photo. Send a smaller copy."
TOO_MANY_PIXELS = f"That picture has over {MOST_MEGAPIXELS} megapixels, which is the most. Send a smaller copy."
NO_PICTURE = "That file is not a JPEG, PNG, WebP or HEIC picture, or it is damaged."
# What the decoders raise for a damaged file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def portrait(file: IO[bytes]) -> bytes:
    """An upright square JPEG with no metadata."""
    return _converted(file, _square, LARGEST_STORED)


def scene(file: IO[bytes]) -> bytes:
    """As `portrait`, but larger and not cropped."""
    return _converted(file, _whole, LARGEST_SCENE)


def _converted(file: IO[bytes], resized: Callable[[Image.Image], Image.Image], most_bytes: int) -> bytes:
    """The limits are checked before a pixel is decoded."""
    if file.seek(0, io.SEEK_END) > MOST_MEGABYTES * 10**6:
        raise Refusal(TOO_MANY_BYTES, field="file")
    try:
        with Image.open(file, formats=FORMATS) as picture:
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise Refusal(TOO_MANY_PIXELS, field="file")
            return _compressed(_on_white(resized(_upright(picture))), most_bytes)
    except Image.DecompressionBombError:
        raise Refusal(TOO_MANY_PIXELS, field="file") from None
    except UnidentifiedImageError:
        raise Refusal(NO_PICTURE, field="file") from None
    except DAMAGE:
        raise Refusal("That picture is damaged or cut short. Pick it again, or take another.", field="file") from None


def is_portrait(content: bytes) -> bool:
    """Whether this could have come from `portrait`, and so can be stored as it is."""
    return len(content) <= LARGEST_STORED and _is_plain_jpeg(content, lambda width, height: width == height <= SIDE)


def is_scene(content: bytes) -> bool:
    return len(content) <= LARGEST_SCENE and _is_plain_jpeg(content, lambda *sides: max(sides) <= SCENE_SIDE)


def _is_plain_jpeg(content: bytes, fits: Callable[[int, int], bool]) -> bool:
    with suppress(Image.DecompressionBombError, *DAMAGE), Image.open(io.BytesIO(content), formats=["JPEG"]) as picture:
        if fits(*picture.size):
            picture.load()
            return not picture.getexif()
    return False


def _upright(picture: Image.Image) -> Image.Image:
    # A JPEG can be decoded at a fraction of its size, which is many times faster.
    picture.draft(None, (2 * SIDE, 2 * SIDE))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode == "I;16":
        picture = picture.point(lambda grey: grey / 256)
    if picture.mode not in ("RGB", "RGBA") or "transparency" in picture.info:
        picture = picture.convert("RGBA")
    return picture


def _whole(picture: Image.Image) -> Image.Image:
    picture.thumbnail((SCENE_SIDE, SCENE_SIDE), Image.Resampling.LANCZOS)
    return picture


def _square(picture: Image.Image) -> Image.Image:
    side = min(SIDE, *picture.size)
    # In a tall picture of a miniature, the base can go sooner than the head.
    return ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.35))


def _on_white(picture: Image.Image) -> Image.Image:
    """A new image in sRGB, which has nothing of the old one but its pixels."""
    plain = Image.new("RGB", picture.size, "white")
    plain.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(plain, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    plain.info.clear()
    return plain


def _compressed(picture: Image.Image, most_bytes: int, quality: int = 85) -> bytes:
    picture.save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue() if file.tell() <= most_bytes else _compressed(picture, most_bytes, quality - 15)
