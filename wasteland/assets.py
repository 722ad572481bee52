"""Static files: only those in use are collected, and a changed file gets a new address."""

from functools import cache
from pathlib import Path
from typing import Any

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

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        """Compressing takes seconds, so a restart does only what has changed."""
        return super().post_process({name: paths[name] for name in paths if not self._is_compressed(name)}, **options)

    def _is_compressed(self, name: str) -> bool:
        # The last thing that whitenoise does is to give the gzipped file its source's date.
        packed = f"{name}.gz"
        return bool(self.exists(packed) and self.get_modified_time(packed) == self.get_modified_time(name))


@cache
def _version(name: str) -> str:
    path = finders.find(name) if name else None
    return f"?v={int(Path(path).stat().st_mtime):x}" if path else ""
