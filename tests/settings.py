"""The site's settings, with a throwaway data folder and a fast password hasher."""

import atexit
import os
import shutil
import tempfile

os.environ["WASTELAND_DATA"] = tempfile.mkdtemp(prefix="wasteland-tests-")
atexit.register(shutil.rmtree, os.environ["WASTELAND_DATA"], ignore_errors=True)

from wasteland.settings import *  # noqa: E402, F403
from wasteland.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Files are looked up as they are asked for, instead of listed for every test client.
WHITENOISE_AUTOREFRESH = True
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file, so that the browser tests' server threads each get a connection of their own.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
