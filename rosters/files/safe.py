"""Opening a stranger's file: its size, its packing, its encoding and its depth."""

import io
import json
import zipfile
import zlib
from typing import Any

from charset_normalizer import from_bytes

from rules.refusal import Refusal
from rules.storable import is_deeper_than, require_storable

LARGEST, LARGEST_UNPACKED, DEEPEST = 2_000_000, 10_000_000, 40
TOO_DEEP = "That file is nested deeper than any crew or league is."
# The first is assumed unless another reads clearly better.
OLD_ENCODINGS = ["cp1252", "mac_roman", "cp1251", "cp1253", "cp1250", "cp850"]
DOUBT = 0.1


def unpacked(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
                raise Refusal("That file unpacks to over 10 MB, which no crew does.")
            return {each.filename: archive.open(each).read(each.file_size) for each in archive.infolist()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise Refusal("That zip file is damaged or has a password. Export it again.") from None


def decoded(content: bytes) -> tuple[str, str]:
    """The text, and the encoding if it had to be guessed."""
    if content.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        certain = "utf-32"
    elif content.startswith((b"\xff\xfe", b"\xfe\xff")):
        certain = "utf-16"
    elif content[:200].count(0) > len(content[:200]) // 4:
        certain = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    else:
        certain = "utf-8-sig"
    try:
        return content.decode(certain), ""
    except UnicodeDecodeError:
        guesses = [each for name in OLD_ENCODINGS for each in from_bytes(content, cp_isolation=[name], threshold=0.5)]
    if not guesses or b"\0" in content or content.startswith(b"%PDF"):
        raise Refusal("That is not a text, CSV, xlsx, BattleScribe or JSON file. Copy the list's text and paste it.")
    least = min(each.chaos for each in guesses)
    best = next(each for each in guesses if each.chaos <= least + DOUBT)
    return str(best), best.encoding


def json_data(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text)
    except RecursionError:
        raise Refusal(TOO_DEEP) from None
    except ValueError as error:
        raise Refusal(f"That JSON cannot be read: {error}.") from None
    # The top of the file is the first of its levels.
    if is_deeper_than(data, DEEPEST - 1):
        raise Refusal(TOO_DEEP)
    if not isinstance(data, dict):
        raise Refusal("That JSON is not an export: it should start with {.")
    require_storable(data)
    return data
