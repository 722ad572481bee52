"""Turns a document into a PDF with WeasyPrint, which is imported on first use because it needs Pango."""

import gc
import io
import threading
from collections.abc import Iterable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from django.contrib.staticfiles import finders
from PIL import ImageFile

from rosters.models import Photo
from rosters.printing import homebrew
from rosters.printing.layouts import Document
from rules.refusal import Refusal

NEEDS_PANGO = (
    "This server cannot make PDFs, because the Pango library is missing. Whoever runs it can install "
    "libpango-1.0-0, libpangoft2-1.0-0 and libharfbuzz-subset0 (Debian, Ubuntu) or pango (Homebrew, Fedora), "
    "and restart it. Until then, the site's pages print everything from the browser."
)
BASE_URL, PHOTO_URL = "static://wasteland/", "photo:"

# Pango's font maps are not safe to share between threads.
_one_at_a_time = threading.Lock()


@cache
def _weasyprint() -> ModuleType | None:
    homebrew.add_libraries()
    try:
        # Without Pango it prints advice for programmers, and we give our own.
        with redirect_stdout(io.StringIO()):
            import weasyprint
    except (ImportError, OSError):
        return None
    # WeasyPrint switches this on for the whole process, and a photo that was cut short would then be stored half grey.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    module: ModuleType = weasyprint
    return module


def available() -> bool:
    return _weasyprint() is not None


def style_sheets() -> list[str]:
    names = ("css/pdf-defaults.css", "css/fonts.css", "css/sheet.css")
    return [Path(str(finders.find(name))).read_text(encoding="utf-8") for name in names]


@cache
def _fixtures() -> tuple[Any, Any, list[Any], Any]:
    """The fetcher, the class of a page, the style sheets and the fonts, which are slow to load."""
    from weasyprint import CSS, HTML
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OwnFilesOnly(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith(PHOTO_URL):
                jpeg = Photo.objects.get(pk=url.removeprefix(PHOTO_URL)).jpeg
                return URLFetcherResponse(url, bytes(jpeg), {"Content-Type": "image/jpeg"})
            path = finders.find(url.removeprefix(BASE_URL)) if url.startswith(BASE_URL) else None
            if not path:
                raise ValueError(f"{url} is not one of the product's files")
            return URLFetcherResponse(url, Path(path).read_bytes())

    fetcher, fonts = OwnFilesOnly(), FontConfiguration()
    defaults, *styles = [
        CSS(string=each.replace("../", BASE_URL), url_fetcher=fetcher, font_config=fonts) for each in style_sheets()
    ]

    class Page(HTML):  # type: ignore[misc]
        def _ua_stylesheets(self, *_: object, **__: object) -> list[Any]:
            return [defaults]

    return fetcher, Page, styles, fonts


def require_pango() -> ModuleType:
    if (weasyprint := _weasyprint()) is None:
        raise Refusal(NEEDS_PANGO, code="unavailable")
    return weasyprint


def render(document: Document) -> bytes:
    require_pango()
    html = document.html
    with _one_at_a_time:
        fetcher, page, styles, fonts = _fixtures()
        pdf: bytes = page(string=html, url_fetcher=fetcher).write_pdf(stylesheets=styles, font_config=fonts)
    return pdf


def free_layouts() -> None:
    """A layout is full of cycles, and those of several PDFs pile up. A job has the time to collect them after each."""
    gc.collect(1)


def for_duplex(parts: Iterable[bytes]) -> bytes:
    """One PDF in which each part starts on the front of a sheet."""
    from pypdf import PdfWriter

    writer, merged = PdfWriter(), io.BytesIO()
    for part in parts:
        if len(writer.pages) % 2:
            writer.add_blank_page()
        writer.append(io.BytesIO(part))
    writer.write(merged)
    return merged.getvalue()
