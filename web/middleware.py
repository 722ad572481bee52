"""What every request and page goes through, whichever view it is for."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.common import CommonMiddleware
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from rules.refusal import Refusal
from rules.storable import UNSTORABLE, require_storable
from rules.words import undirected
from web.responses import STATUS


class SafeTextMiddleware(MiddlewareMixin):
    """Keeps unstorable text out of requests, and characters that reverse the text's direction out of pages."""

    def process_request(self, request: HttpRequest) -> None:
        request.COOKIES = {name: value for name, value in request.COOKIES.items() if not UNSTORABLE.search(value)}

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, route: dict[str, Any]
    ) -> HttpResponse | None:
        """Refuses text that cannot be stored. The API's parsers do the same for its bodies."""
        is_api = request.path.startswith("/api/")
        try:
            require_storable([request.path, dict(request.GET.lists()), {} if is_api else dict(request.POST.lists())])
        except Refusal as refusal:
            if is_api:
                return JsonResponse({"code": refusal.code, "detail": refusal.detail, "fields": {}}, status=400)
            context = {"title": "Nothing was changed", "detail": refusal.detail}
            return render(request, "web/refused.html", context, status=400)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if not response.streaming and response.get("Content-Type", "").startswith("text/html"):
            page = response.content.decode()
            if (plain := undirected(page)) != page:
                response.content = plain
                response["Content-Length"] = len(response.content)
        return response


class SlashMiddleware(CommonMiddleware):
    def should_redirect_with_slash(self, request: HttpRequest) -> bool:
        """Redirect only reads. A client follows a redirect with a GET, so a write would seem to succeed and be lost."""
        return request.method in ("GET", "HEAD") and super().should_redirect_with_slash(request)


class SignInMiddleware(LoginRequiredMiddleware):
    """Leads from a form whose session has ended to the sign-in page, and then back to the page that held the form."""

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        is_htmx, sender = "HX-Request" in request.headers, request.headers.get("Referer", "")
        if (is_htmx or request.method == "POST") and url_has_allowed_host_and_scheme(sender, request.get_host()):
            response = redirect_to_login(urlunsplit(("", "", *urlsplit(sender)[2:])))
        else:
            response = super().handle_no_permission(request, view_func)
        # htmx would follow a plain redirect itself, and put a part of the sign-in page in place of the form.
        return HttpResponseClientRedirect(response.url) if is_htmx else response


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that no form caught."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refusal):
            return None
        context = {
            "title": "Nothing was changed" if request.method == "POST" else "Not here",
            "detail": exception.detail,
        }
        return render(request, "web/refused.html", context, status=STATUS[exception.code])

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Django's answer is blank when a browser opens an address that only takes forms, as after signing in."""
        if request.method == "GET" and response.status_code == 405 and not response.content:
            context = {"title": "Nothing was changed", "detail": "Go back to the page, and tap its button again."}
            response.content = render(request, "web/refused.html", context).content
        return response
