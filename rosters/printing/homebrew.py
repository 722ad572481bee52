"""Finding Homebrew's Pango on macOS."""

import os
import platform
import sys

VARIABLE = "DYLD_FALLBACK_LIBRARY_PATH"


def add_libraries() -> None:
    """WeasyPrint falls back on `ctypes.util.find_library`, which reads this variable at each call.

    It is set here because macOS takes it from whatever a script starts.
    """
    if sys.platform == "darwin":
        # A Python for Intel can load only Intel's libraries, even on Apple silicon.
        folder = "/opt/homebrew/lib" if platform.machine() == "arm64" else "/usr/local/lib"
        os.environ[VARIABLE] = ":".join(filter(None, [os.environ.get(VARIABLE), folder, "/usr/local/lib", "/usr/lib"]))
