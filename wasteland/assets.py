"""Static files: those in use are copied to the data folder, under names that hold a hash of their content.

`staticfiles_storage.hashed_files` maps each plain name to its hashed one. It is empty where nothing was collected, as
in the tests, and pages then use the plain names.
"""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from wasteland.locks import Lock, holding

UNUSED_BOOTSTRAP = ["bootstrap/js/*", "bootstrap-*", "bootstrap.css", "*.rtl.*", "*.map"]
UNUSED_FONTS = ["*.otf", "*It.ttf", "*Light.ttf", "*Black.ttf", "*Semibold.ttf"]


class UsedStaticFilesConfig(StaticFilesConfig):
    ignore_patterns = [".*", "rest_framework", "htm*-4*", "django_htmx/ext/*", *UNUSED_BOOTSTRAP, *UNUSED_FONTS]


class Finder(finders.FileSystemFinder):
    def find_location(self, root: str, path: str, prefix: str | None = None) -> str | None:
        """Names have slashes. On Windows, Django would look for a backslash after a prefix such as `fonts`."""
        return super().find_location(root, path.replace("/", os.sep), prefix)


def sources(*also_ignored: str) -> dict[str, str]:
    """The path of each file in use, by its name."""
    # On Windows, the finders match and give paths with backslashes.
    ignored = [each.replace("/", os.sep) for each in (*UsedStaticFilesConfig.ignore_patterns, *also_ignored)]
    found = (each for finder in finders.get_finders() for each in finder.list(ignored))
    return {Path(getattr(source, "prefix", None) or "", name).as_posix(): source.path(name) for name, source in found}


class HashedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Only `url()` is rewritten. Django would also follow links to source maps, which are not collected.
    patterns = (("*.css", (r"""(?P<matched>url\(['"]?\s*(?P<url>.*?)["']?\))""",)),)

    def stored_name(self, name: str) -> str:
        return str(self.hashed_files.get(name, name))

    def load_manifest(self) -> Any:
        """A damaged manifest counts as none, or it would stop the command that replaces it."""
        try:
            return super().load_manifest()
        except ValueError:
            return {}, ""

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        """Django trusts a hashed file that exists, so one that a crash or a full disk cut short is deleted first."""
        for name, (source, path) in paths.items():
            with source.open(path) as file:
                hashed = self.hashed_name(name, file)
                if self.exists(hashed) and self.size(hashed) != file.size and not options.get("dry_run"):
                    self.delete(hashed)
        return super().post_process(paths, **options)

    def create_compressor(self, **options: Any) -> Any:
        """Gzip only: Brotli would add four seconds to the first start of each version."""
        return super().create_compressor(use_brotli=False, **options)

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Compress only the hashed names, and each of them once."""
        return super().compress_files(name for name in self.hashed_files.values() if not self._is_compressed(name))

    def _is_compressed(self, name: str) -> bool:
        # The last thing that whitenoise does is to give the gzipped file its source's date.
        packed = f"{name}.gz"
        return bool(self.exists(packed) and self.get_modified_time(packed) == self.get_modified_time(name))


def collect() -> None:
    """Does nothing if no file has changed, since collecting rewrites files that another process may be serving."""
    storage: Any = staticfiles_storage
    stamp, digest = Path(settings.STATIC_ROOT) / "collected", _digest_of_sources()
    with holding(Lock.STATIC):
        storage.hashed_files, storage.manifest_hash = storage.load_manifest()
        if not stamp.exists() or stamp.read_bytes() != f"{digest} {storage.manifest_hash}".encode():
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(f"{digest} {storage.manifest_hash}")


def _digest_of_sources() -> str:
    digest = hashlib.sha256()
    for name, path in sorted(sources().items()):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
