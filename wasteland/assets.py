"""Static files: only those in use are collected, and a changed file gets a new address."""

from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.contrib.staticfiles.apps import StaticFilesConfig
from whitenoise.storage import CompressedStaticFilesStorage

UNUSED_BOOTSTRAP = ["bootstrap/js/*", "bootstrap-*", "bootstrap.css", "*.rtl.*", "*.map"]
UNUSED_FONTS = ["*.otf", "*It.ttf", "*Light.ttf", "*Black.ttf", "*Semibold.ttf"]


class UsedStaticFilesConfig(StaticFilesConfig):
    ignore_patterns = [".*", "rest_framework", "htm*-4*", "django_htmx/ext/*", *UNUSED_BOOTSTRAP, *UNUSED_FONTS]


class VersionedStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Unlike a manifest, this works whether or not the files have been collected."""

    def url(self, name: str) -> str:
        return f"{super().url(name)}{_version(name)}"


@cache
def _version(name: str) -> str:
    path = finders.find(name) if name else None
    return f"?v={int(Path(path).stat().st_mtime):x}" if path else ""
