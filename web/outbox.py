"""The server's side of `static/js/outbox.js`, which keeps a page's writes on the phone until they are answered."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from web.models import Tally
from web.requests import form_key

# In a request, the id of the account that made the tap. In an answer, the mark that no proxy or Wi-Fi portal has.
HEADER = "X-Outbox"
NEXT_PAGE = "X-Outbox-Next"
LONGEST_WAIT = timedelta(days=90)


def is_first_sending(request: HttpRequest, remembered_for: timedelta = LONGEST_WAIT) -> bool:
    """Keep a receipt for a form that leaves no journal entry. Call it in the write's transaction, to share its fate."""
    key = form_key(request)
    return not key or Tally.objects.get_or_create(key=key, defaults={"until": timezone.now() + remembered_for})[1]


class OutboxMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Turn away, for now, a tap that can still succeed later. The phone keeps it after a 401 or a 503."""
        if HEADER not in request.headers:
            return None
        if request.headers[HEADER] != str(request.user.pk):
            return HttpResponse(status=401)
        if settings.CSRF_COOKIE_NAME not in request.COOKIES:
            get_token(request)
            return HttpResponse(status=503)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Name the next page in place of redirecting. `fetch` would load it unseen, and use up its messages."""
        if HEADER in request.headers:
            response[HEADER] = "answered"
            if response.status_code == 302:
                response.status_code = 200
                response[NEXT_PAGE] = response["Location"]
                del response["Location"]
        return response
