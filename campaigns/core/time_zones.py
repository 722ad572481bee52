"""A request about one league reads and shows its times in that league's zone, which `policy.get_or_404` activates."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from web import site_settings

Handler = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: Handler) -> Handler:
    """A thread serves many requests, so each starts in the site's zone and leaves it so."""

    def handle(request: HttpRequest) -> HttpResponse:
        with timezone.override(site_settings.zone()):
            return get_response(request)

    return handle
