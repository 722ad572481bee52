"""The static files that a phone keeps, and a name that changes whenever one of them does."""

import hashlib
from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static

from wasteland.assets import UsedStaticFilesConfig

NOT_KEPT = ["admin", "debug.js", "htmx.js", "htmx-2.js"]
KEPT_KINDS = (".css", ".js", ".svg", ".ttf")


def files() -> list[str]:
    return [static(name) for name in _names()]


def name() -> str:
    """The files' addresses hold hashes of their content."""
    return hashlib.sha256(" ".join(files()).encode()).hexdigest()[:12]


@cache
def _names() -> list[str]:
    ignored = [*UsedStaticFilesConfig.ignore_patterns, *NOT_KEPT]
    found = {path.replace("\\", "/"): source for each in finders.get_finders() for path, source in each.list(ignored)}
    names = ("/".join(filter(None, [getattr(source, "prefix", ""), path])) for path, source in found.items())
    return sorted(each for each in names if each.endswith(KEPT_KINDS))
