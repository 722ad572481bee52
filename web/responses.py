"""Pages for anyone, links to hand out, and files to download."""

import functools
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.encoding import iri_to_uri
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from web.visitors import has_account, open_to_visitors

STATUS = {"refused": 400, "forbidden": 403, "already-done": 409, "too-many": 429, "unavailable": 503}
FILE_TYPES = {
    "pdf": "application/pdf",
    "png": "image/png",
    "json": "application/json",
    "json.gz": "application/gzip",
    "csv": "text/csv; charset=utf-8",
    "ics": "text/calendar; charset=utf-8",
    "txt": "text/plain; charset=utf-8",
    "yaml": "application/yaml; charset=utf-8",
}


def public_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A page that a public league shows to anyone. For any other league, it asks the reader to sign in."""

    @functools.wraps(view)
    def guarded(request: HttpRequest, **route: int) -> HttpResponse:
        try:
            return view(request, **route)
        except Http404:
            if has_account(request.user):
                raise
            return redirect_to_login(request.get_full_path())

    return open_to_visitors(login_not_required(require_safe(guarded)))


def shareable(request: HttpRequest, path: str) -> dict[str, Any]:
    """A link to hand out, with its QR code."""
    link = link_for_phones(request, path)
    return {"link": link, "qr": segno.make(link).svg_data_uri(scale=5, light="#fff"), "is_local": is_local(link)}


def link_for_phones(request: HttpRequest, path: str) -> str:
    return phone_origins(request)[0] + iri_to_uri(path)


def phone_origins(request: HttpRequest) -> list[str]:
    """The request's own origin or, on the club's laptop itself, the addresses that `serve --lan` has added."""
    own = request.build_absolute_uri("/").removesuffix("/")
    found = []
    for name in settings.ALLOWED_HOSTS if is_local(own) else ():
        with suppress(ValueError):
            if not (address := ip_address(name)).is_loopback and not address.is_unspecified:
                found.append(f"{request.scheme}://{address}:{urlsplit(own).port or request.get_port()}")
    return list(dict.fromkeys(found)) or [own]


def is_local(link: str) -> bool:
    return urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")


def download(content: bytes | str, name: str, extension: str) -> HttpResponse:
    """A file response named after `name`. PDFs, pictures and text open in the browser; other types are saved."""
    return HttpResponse(content, headers=file_headers(name, extension))


def file_headers(name: str, extension: str) -> dict[str, str]:
    filename = f"{slugify(name, allow_unicode=True) or 'wasteland'}.{extension}"
    disposition = content_disposition_header(extension not in ("pdf", "png", "txt"), filename)
    return {"Content-Type": FILE_TYPES[extension], "Content-Disposition": str(disposition)}
