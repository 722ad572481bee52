"""Answering a request with a PDF, or with a page to print where there is no Pango."""

from collections.abc import Sequence

from django.db.models import Model
from django.http import HttpRequest, HttpResponse

from rosters.printing import kept, pdf
from rosters.printing.layouts import SWITCHES, Document, Options, for_browser
from web import rate_limits
from web.responses import download


def print_options(request: HttpRequest) -> Options:
    asked = request.GET
    switches = {name: asked.get(name) in ("true", "1", "on") for name in SWITCHES}
    return Options.asked(asked.get("layout"), asked.get("paper"), **switches)


def as_pdf(request: HttpRequest, document: Document) -> HttpResponse:
    pdf.require_pango()
    return download(kept.pdf_of(document, lambda: rate_limits.spend(request, "pdf")), document.title, "pdf")


def printed(request: HttpRequest, document: Document, back: Model) -> HttpResponse:
    """The PDF or, without Pango, a page to print from the browser, with a link to `back`."""
    return as_pdf(request, document) if pdf.available() else as_page(document.title, [document], back)


def as_page(title: str, documents: Sequence[Document], back: Model) -> HttpResponse:
    return HttpResponse(for_browser(title, documents, back))
