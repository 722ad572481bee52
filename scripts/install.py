"""Makes .venv and installs the project into it, with the extras named as arguments. Does nothing if that is done.

`scripts/setup` and the launchers find a Python and run this with it, so it uses only the standard library.
"""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Is there while .venv is being changed, so finding it means that a set-up was cut off.
UNFINISHED = VENV / "unfinished"
# The newest Python for which all that constraints.txt pins comes ready built.
NEWEST = (3, 14)


def install(extras: str) -> None:
    if UNFINISHED.exists() or not _runs():
        _make_afresh()
    stamp, wanted, here = VENV / f"installed-{extras or 'base'}", _digest(), ascii(str(VENV.resolve()))
    installed, _, place = (stamp.read_text("ascii", "replace") if stamp.exists() else "").partition("\n")
    if (installed, place) == (wanted, here):
        return
    is_new = UNFINISHED.exists()
    _say("Installing Wasteland Ledger into .venv. The first time, this takes a few minutes and needs the internet ...")
    UNFINISHED.touch()
    # The commands in .venv hold its full path, so once it has moved they must all be written again.
    again = ["--force-reinstall"] if place not in ("", here) else []
    if _pip(*again, "--editable", f".[{extras}]" if extras else "."):
        _link_by_relative_path()
        stamp.write_text(f"{wanted}\n{here}", "ascii")
    elif installed == wanted:
        _say("This folder has moved, and could not be set up again just now. The site can be served all the same.")
    else:
        if not is_new:
            UNFINISHED.unlink()
        sys.exit(f"\nWasteland Ledger could not be installed. {_likely_cause()}")
    UNFINISHED.unlink()


def _runs() -> bool:
    """False too if the Python that .venv was made from has been removed."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def _make_afresh() -> None:
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    UNFINISHED.touch()
    _say("Setting up ...")
    try:
        venv.create(VENV, symlinks=os.name != "nt", with_pip=True)
    except subprocess.CalledProcessError:
        sys.exit("This Python could not make .venv. Install it again or, on Debian or Ubuntu, install python3-venv.")


def _digest() -> str:
    return hashlib.sha256(
        b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    ).hexdigest()


def _pip(*args: str) -> bool:
    options = ["--quiet", "--disable-pip-version-check", "--retries", "2", "--constraint", "constraints.txt"]
    # These two come with no compiler, so a build could only fail, and at length.
    if sys.platform in ("win32", "darwin"):
        options += ["--only-binary", ":all:"]
    return subprocess.run([PYTHON, "-m", "pip", "install", *options, *args], cwd=ROOT).returncode == 0


def _link_by_relative_path() -> None:
    """pip writes this folder's full path. A move breaks that, and an accent in it can stop Python 3.11 on Windows."""
    for link in VENV.glob("[Ll]ib/**/site-packages/*wasteland_ledger.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), "ascii")


def _likely_cause() -> str:
    if sys.version_info[:2] > NEWEST or sysconfig.get_platform() == "win-arm64":
        return (
            "Some of its parts are not made for this Python. Install Python 3.13 from python.org/downloads "
            '(on Windows, the "64-bit" installer, even on an Arm laptop), and start again.'
        )
    return "Check that this computer is on the internet and has 1 GB free, and start again."


@contextmanager
def _alone() -> Iterator[None]:
    """Wait for any other set-up of this .venv. A transaction in SQLite is a file lock on every system."""
    with closing(sqlite3.connect(f"{VENV.resolve()}.lock", timeout=0, isolation_level=None)) as file:
        try:
            file.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            _say("Waiting for the set-up in another window ...")
            file.execute("PRAGMA busy_timeout = 3600000")
            file.execute("BEGIN EXCLUSIVE")
        yield


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def main(extras: list[str]) -> None:
    try:
        with _alone():
            install(",".join(extras))
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Nothing can be installed in {ROOT} ({error}). Move it to a folder of your own, on a disk with room.")
    except KeyboardInterrupt:
        sys.exit("The set-up was stopped. It begins again at the next start.")


if __name__ == "__main__":
    main(sys.argv[1:])
