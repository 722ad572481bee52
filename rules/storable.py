"""What no database can hold. Whatever arrives from outside is checked here, before anything else reads it."""

import math
import re
from collections.abc import Mapping

from rules.refusal import Refusal

UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
LARGEST_NUMBER = 2**63 - 1


def require_storable(data: object) -> None:
    """`data` is a value as JSON or YAML gives it, with any nesting."""
    waiting: list[tuple[object, str]] = [(data, "")]
    while waiting:
        value, field = waiting.pop()
        if isinstance(value, Mapping):
            waiting += ((key, field) for key in value)
            waiting += ((inner, field or str(key)) for key, inner in value.items())
        elif isinstance(value, list):
            waiting += ((inner, field) for inner in value)
        elif fault := _fault(value):
            field = UNSTORABLE.sub("?", field)[:80]
            raise Refusal(f"{field or 'The input'}: {fault}", field=field or None)


def is_deeper_than(data: object, levels: int) -> bool:
    inside = [data]
    for _ in range(levels + 1):
        nests = (each.values() if isinstance(each, dict) else each for each in inside if isinstance(each, dict | list))
        inside = [item for nest in nests for item in nest]
    return bool(inside)


def _fault(value: object) -> str:
    if isinstance(value, str) and (found := UNSTORABLE.search(value)):
        return f"The text holds U+{ord(found[0]):04X}, which is a null or half of a character. Remove it."
    if isinstance(value, float) and not math.isfinite(value):
        return "A number cannot be infinite, or NaN."
    if isinstance(value, int | float) and abs(value) > LARGEST_NUMBER:
        return "That number is too large."
    return ""
