"""Puts Undo into the message that follows a page's write, so that no view has to."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from campaigns.core import policy
from campaigns.mistakes.services import undoing
from campaigns.models import EntryKind, Record
from web.requests import actor, is_write_form

# The step page shows an answer's outcome, with an Undo beside it.
SHOWN_BY_THE_PAGE = (EntryKind.STEP, EntryKind.MENU)


class UndoOfferMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 302 and is_write_form(request) and (record := _undoable_write(request)):
            _offer(request, record)
        return response


def _undoable_write(request: HttpRequest) -> Record | None:
    records = Record.objects.select_related("entry", "campaign").exclude(entry__kind__in=SHOWN_BY_THE_PAGE)
    record = records.filter(entry__key=actor(request).stored_key).first()
    if record is None or not record.offers_undo:
        return None
    # A form that made several entries, as a paper slip does, cannot be taken back by undoing its first.
    if record.campaign.records.filter(entry__gt=record.pk, entry__actor=request.user.pk).exists():
        return None
    return record if undoing.may_undo(policy.access_of(request.user, record.campaign), record) else None


def _offer(request: HttpRequest, record: Record) -> None:
    """A message's `extra_tags` is the address of its Undo. The view's own words are used, or else the journal's."""
    storage = messages.get_messages(request)
    view_spoke = getattr(storage, "added_new", False)
    # Reading the messages uses them up. An earlier offer that was never shown is not put back.
    waiting = [(each.level, each.message) for each in storage if not each.extra_tags]
    level, text = waiting.pop() if view_spoke else (messages.SUCCESS, f"{record.entry.summary.rstrip('.')}.")
    for earlier in waiting:
        messages.add_message(request, *earlier)
    messages.add_message(request, level, text, extra_tags=reverse("entry-undo-now", args=[record.pk]))
