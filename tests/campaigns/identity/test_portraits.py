"""What is made of an uploaded picture."""

import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms

from rosters.photos import is_portrait, portrait
from rosters.printing import pdf
from rules.refusal import Refusal
from tests.campaigns.identity.pictures import picture, saved


def stored(content):
    return Image.open(io.BytesIO(portrait(io.BytesIO(content))))


def is_about(pixel, colour):
    return pixel == pytest.approx(colour, abs=30)


def sideways(kind):
    """Red on the left and blue on the right, and marked to be turned clockwise. sideways.heic is the same."""
    if kind == "HEIC":
        return Path(__file__).with_name("sideways.heic").read_bytes()
    image, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    image.paste("red", (0, 0, 64, 64))
    exif.update({0x0112: 6, 0x010F: "Vault-Tec", 0x8825: {1: "N", 2: (42.0, 21.0, 0.0)}})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return saved(image, kind, exif=exif, comment=b"Vault-Tec", xmp=b"<x>Vault-Tec</x>", icc_profile=profile)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIC"])
def test_a_picture_is_turned_upright_cropped_and_stripped(kind):
    jpeg = portrait(io.BytesIO(sideways(kind)))
    photo = Image.open(io.BytesIO(jpeg))
    assert (photo.format, photo.size, [marker for marker, _ in photo.applist]) == ("JPEG", (64, 64), ["APP0"])
    assert [is_about(photo.getpixel((x, 4)), (255, 0, 0)) for x in (4, 60)] == [True, True]
    assert [is_about(photo.getpixel((x, 60)), (0, 0, 255)) for x in (4, 60)] == [True, True]
    assert (b"Vault-Tec" in jpeg, is_portrait(jpeg)) == (False, True)


def test_even_noise_is_stored_at_100_kb_or_less():
    noise = Image.frombytes("RGB", (512, 512), random.Random(1).randbytes(512 * 512 * 3))
    assert len(portrait(io.BytesIO(saved(noise, "PNG")))) <= 100_000


@pytest.mark.parametrize(
    ("mode", "value", "kind", "colour"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("LA", (0, 0), "PNG", (255, 255, 255)),
        ("1", 0, "PNG", (0, 0, 0)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("CMYK", (255, 0, 0, 0), "JPEG", (0, 255, 255)),
    ],
)
def test_any_kind_of_pixel_keeps_its_colour(mode, value, kind, colour):
    assert is_about(stored(saved(Image.new(mode, (9, 1), value), kind)).getpixel((0, 0)), colour)


def claiming(width, height):
    """A PNG whose header gives a size that its pixels do not fill, so that decoding it would fail."""
    png = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("content", "saying"),
    [
        (lambda: picture() + bytes(20_000_000), "over 20 MB"),
        (lambda: claiming(8000, 7501), "over 60 megapixels"),
        (lambda: claiming(50_000, 50_000), "over 60 megapixels"),
        (lambda: b"<svg/>", "not a JPEG, PNG, WebP or HEIC"),
        (lambda: saved(Image.new("P", (9, 9)), "GIF"), "not a JPEG, PNG, WebP or HEIC"),
        (lambda: picture()[:-40], "damaged or cut short"),
        (lambda: sideways("HEIC")[:-40], "damaged"),
    ],
)
def test_a_file_that_will_not_do_is_refused_with_its_cause(content, saying):
    pdf.available()
    with pytest.raises(Refusal, match=saying):
        stored(content())
