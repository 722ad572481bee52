"""A backup for the owner to take away."""

import sqlite3

from django.db import DatabaseError
from django.http import FileResponse, HttpRequest
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from rules.refusal import Refusal
from wasteland.accounts import lockout
from wasteland.backups import archive, outgoing
from wasteland.command_errors import cause
from wasteland.owner.addresses import is_private

NOT_PRIVATE = (
    "A backup holds everyone's sign-in, and others on this network could read it on its way. "
    "Download it on the computer that runs the site, at its address that begins http://127.0.0.1, or over HTTPS."
)


def backup(request: HttpRequest, username: str, password: str) -> FileResponse:
    if not is_private(request):
        raise Refusal(NOT_PRIVATE, code="forbidden")
    lockout.require_password(request, username, password)
    try:
        path = outgoing.make()
    except (OSError, DatabaseError, sqlite3.Error) as error:
        raise Refusal(f"No backup was made. {cause(error)}", code="unavailable") from error
    name = f"wasteland-{timezone.localtime():%Y-%m-%d-%H%M}{archive.SUFFIX}"
    response = FileResponse(path.open("rb"), as_attachment=True, filename=name, content_type="application/octet-stream")
    # For `wasteland.gateway`.
    vars(response)["path_to_send"] = path
    add_never_cache_headers(response)
    return response
