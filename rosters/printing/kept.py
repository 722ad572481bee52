"""A disk cache of PDFs, keyed by a hash of all that went into them."""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib.metadata import version

from django.core.cache import caches

from rosters.printing import pdf
from rosters.printing.layouts import Document


@cache
def _look() -> str:
    return "".join([version("weasyprint"), *pdf.style_sheets()])


def name_of(document: Document) -> str:
    return hashlib.sha256((_look() + document.html).encode()).hexdigest()


def find(name: str) -> bytes | None:
    kept: bytes | None = caches["pdfs"].get(name)
    return kept


def drop(name: str) -> None:
    caches["pdfs"].delete(name)


def pdf_of(document: Document, before_making: Callable[[], None] = lambda: None) -> bytes:
    if (kept := find(name_of(document))) is None:
        before_making()
        kept = pdf.render(document)
        caches["pdfs"].set(name_of(document), kept)
    return kept
