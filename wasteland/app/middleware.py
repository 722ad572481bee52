from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin


class KeptPageMiddleware(MiddlewareMixin):
    """A page that the service worker fetches ahead of time sets no cookie: the player has not opened it."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.method == "GET" and "X-Keep" in request.headers:
            response.cookies.clear()
        return response
