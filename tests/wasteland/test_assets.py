"""Hashed static files. test_serve.py and test_installed.py meet them under `wasteland serve`."""

import errno
import hashlib
import os
import re
import runpy
from functools import partial
from types import SimpleNamespace

import pytest
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static

from wasteland import assets

FONT = b"glyphs " * 100
HASHED_FONT = f"font.{hashlib.md5(FONT).hexdigest()[:12]}.ttf"


@pytest.fixture
def source(settings, tmp_path):
    """Two small files stand in for the site's, which take seconds to compress."""
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "font.ttf").write_bytes(FONT)
    (folder / "site.css").write_text('@font-face { src: url("font.ttf"); }\n/*# sourceMappingURL=site.css.map */')
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [folder], tmp_path / "static"
    settings.STATIC_ROOT.mkdir()
    settings.STORAGES = {**settings.STORAGES}  # Makes Django forget the storage that it has.
    settings.WHITENOISE_AUTOREFRESH = False
    return folder


@pytest.fixture
def another_server(source, rf, monkeypatch):
    """Calling it loads wasteland.wsgi, and returns a function that gets a file's headers and content."""
    monkeypatch.setattr("django.setup", lambda set_prefix: None)  # It would replace pytest's log handlers.

    def get(site, url):
        response = site.get_response(rf.get(url))
        with response.file_to_stream as file:
            return response.headers, file.read()

    return lambda: partial(get, runpy.run_module("wasteland.wsgi")["site"])


def test_under_another_server_hashed_files_are_served_with_no_step_before(another_server):
    get = another_server()
    assert re.fullmatch(r"/static/site\.\w{12}\.css", static("site.css"))
    assert f'url("{HASHED_FONT}")' in get(static("site.css"))[1].decode()
    headers, font = get(f"/static/{HASHED_FONT}")
    assert (font, "immutable" in headers["Cache-Control"]) == (FONT, True)
    assert staticfiles_storage.hashed_files["font.ttf"] == HASHED_FONT


def test_under_another_server_a_full_disk_leaves_the_plain_names(another_server, source, monkeypatch, caplog):
    def no_space(*args, **kwargs):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    assets.collect()
    (source / "font.ttf").write_bytes(b"newer")
    monkeypatch.setattr(assets, "call_command", no_space)
    get = another_server()
    assert (static("font.ttf"), get("/static/font.ttf")[1]) == ("/static/font.ttf", b"newer")
    assert "No space left" in caplog.text


def test_a_second_start_rewrites_nothing_that_the_first_is_serving(source, settings):
    def written():
        return {path.name: path.stat().st_ctime_ns for path in settings.STATIC_ROOT.iterdir()}

    assets.collect()
    before = written()
    assets.collect()
    assert written() == before


def test_a_changed_font_renames_its_style_sheet_whatever_its_date(source):
    assets.collect()
    before = {static("font.ttf"), static("site.css")}
    (source / "font.ttf").write_bytes(b"newer")
    os.utime(source / "font.ttf", (0, 0))
    assets.collect()
    assert not before & {static("font.ttf"), static("site.css")}


def test_files_that_were_cut_short_are_made_again(source, settings):
    assets.collect()
    for name in ("staticfiles.json", HASHED_FONT):
        (settings.STATIC_ROOT / name).write_bytes(b"")
    assets.collect()
    assert (static("font.ttf"), (settings.STATIC_ROOT / HASHED_FONT).read_bytes()) == (f"/static/{HASHED_FONT}", FONT)


def test_a_font_is_found_where_paths_have_backslashes(monkeypatch, tmp_path):
    (tmp_path / "font.ttf").write_bytes(FONT)
    finder, on_windows = assets.Finder(), SimpleNamespace(sep="\\", path=os.path)
    monkeypatch.setattr(assets, "os", on_windows)
    monkeypatch.setattr("django.contrib.staticfiles.finders.os", on_windows)
    assert finder.find_location(str(tmp_path), "fonts/font.ttf", "fonts") == str(tmp_path / "font.ttf")
