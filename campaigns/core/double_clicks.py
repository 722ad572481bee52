"""Turns the error page that a double-clicked form would get into a redirect.

A service recognises a repeat by its idempotency key, but the view may refuse it before calling the service,
because the first click has changed or removed what the form was about.
"""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from campaigns.core import policy
from rosters.models import Entry
from web.requests import actor, is_write_form

DONE = "That is done. The form was sent twice, and counted once."


class DoubleClickMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not (response.status_code in (400, 403, 404, 409) and is_write_form(request)):
            return response
        entry = Entry.objects.filter(key=actor(request).stored_key).first()
        if entry is None:
            return response
        messages.info(request, DONE)
        return redirect(page_of(request, entry))


def page_of(request: HttpRequest, entry: Entry) -> str:
    """The page of the entry's crew or battle, else of its league, else the home page: whichever is visible."""
    label, _, pk = entry.subject.partition(":")
    subjects = {"rosters.crew": policy.crews, "campaigns.battle": policy.battles}
    subject: Any = subjects[label](request.user).filter(pk=pk).first() if label in subjects else None
    place = subject or policy.campaigns(request.user).filter(records__entry=entry).first()
    return place.get_absolute_url() if place else reverse("home")
