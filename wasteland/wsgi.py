import json
import logging
import os
import sqlite3
from collections.abc import Iterable
from io import BytesIO
from typing import Any

import django
from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.wsgi import get_wsgi_application

from wasteland import assets, lan_links

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wasteland.settings")
# WhiteNoise lists the static files as the site is loaded, so they are collected first.
if not (settings.DEBUG or settings.STATIC_COLLECTED):
    django.setup(set_prefix=False)
    try:
        assets.collect()
    except (OSError, sqlite3.Error) as error:
        logging.warning("Static files are served uncompressed, since they cannot be collected: %s", error)
        staticfiles_storage.hashed_files = {}  # type: ignore[attr-defined]
site = get_wsgi_application()
site.request_class = lan_links.Request


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    """Buffer a chunked request and set its Content-Length, without which Django reads the body as empty."""
    if environ.get("wsgi.input_terminated") and not environ.get("CONTENT_LENGTH"):
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        try:
            body = environ["wsgi.input"].read(most + 1)
        except OSError:
            return _refuse(start_response, "400 Bad Request", "The request was cut off. Send it again.")
        if len(body) > most:
            detail = f"A body of more than {most // 10**6} MB cannot come in chunks. Send it with a Content-Length."
            return _refuse(start_response, "411 Length Required", detail)
        environ |= {"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))}
    return site(environ, start_response)


def _refuse(start_response: Any, status: str, detail: str) -> list[bytes]:
    start_response(status, [("Content-Type", "application/json")])
    return [json.dumps({"code": "invalid", "detail": detail, "fields": {}}).encode()]
