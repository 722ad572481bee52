"""The static files that a phone keeps, and a name that changes whenever one of them does."""

import hashlib
from functools import cache

from django.templatetags.static import static

from wasteland import assets

NOT_KEPT = ["admin", "debug.js", "htmx.js", "htmx-2.js"]
KEPT_KINDS = (".css", ".js", ".svg", ".ttf")


def files() -> list[str]:
    return [static(name) for name in _names()]


def name() -> str:
    """The files' addresses hold hashes of their content."""
    return hashlib.sha256(" ".join(files()).encode()).hexdigest()[:12]


@cache
def _names() -> list[str]:
    return sorted(each for each in assets.sources(*NOT_KEPT) if each.endswith(KEPT_KINDS))
