"""A request about one league reads and shows its times in that league's zone."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from campaigns.models import Campaign

Handler = Callable[[HttpRequest], HttpResponse]


def use(campaign: Campaign) -> None:
    """For the rest of this request."""
    timezone.activate(campaign.zone)


def middleware(get_response: Handler) -> Handler:
    """A thread serves many requests, so each starts in the site's zone and leaves it so."""

    def handle(request: HttpRequest) -> HttpResponse:
        with timezone.override(None):
            return get_response(request)

    return handle
