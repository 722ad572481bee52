"""The backend of the caches in the data folder."""

import pickle
import zlib
from typing import Any

from django.core.cache.backends.filebased import FileBasedCache


class FileCache(FileBasedCache):
    """A file that a power cut has damaged counts as missing, and so is written again."""

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        try:
            return super().get(key, default, version)
        except (pickle.UnpicklingError, zlib.error):
            return default
