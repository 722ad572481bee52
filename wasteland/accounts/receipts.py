"""Detects a double click on an account form.

These forms write no journal entry, so the form's idempotency key is kept for a minute as a "receipt".
"""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from web.models import Tally
from web.outbox import is_first_sending
from web.requests import form_key

LIFETIME = timedelta(minutes=1)


def exists(request: HttpRequest) -> bool:
    """Whether this same form was handled a moment ago."""
    key = form_key(request)
    return bool(key) and Tally.objects.filter(key=key, until__gt=timezone.now()).exists()


def issue(request: HttpRequest) -> bool:
    """Record that the form was sent, and return whether this was the first time."""
    return is_first_sending(request, LIFETIME)
