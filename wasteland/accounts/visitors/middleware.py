"""Makes a visitor at a stranger's first write, keeps them to the marked views, and sees them become an account."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from rules.refusal import Refusal
from rules.words import listed
from wasteland.accounts import receipts
from wasteland.accounts.models import User
from wasteland.accounts.visitors import limits, work
from web import outbox, rate_limits
from web.middleware import SignInMiddleware
from web.responses import STATUS
from web.visitors import has_account, is_visitor

NOTED_EVERY = timedelta(hours=1)


class VisitorMiddleware(SignInMiddleware):
    def process_view(self, request: HttpRequest, view_func: Any, view_args: Any, view_kwargs: Any) -> Any:
        """Reading an unmarked public view does not load the user, which would cost the live check a query."""
        is_post, is_closed = request.method == "POST", getattr(view_func, "login_required", True)
        if request.path.startswith("/api/") and is_visitor(request.user):
            request.user = AnonymousUser()
        if is_post and is_visitor(request.user):
            vars(request)["came_as_visitor"] = request.user
        if getattr(view_func, "open_to_visitors", False) and not has_account(request.user):
            is_start = getattr(view_func, "makes_visitors", False)
            # A link to build for a league is for its members, whose session may have ended.
            if "league" not in request.GET and (is_start or is_visitor(request.user)) and limits.may_visit(request):
                return _admit(request, is_new_draft=getattr(view_func, "adds_draft", False))
            is_closed = is_closed or (is_start and is_post)
        if is_closed and not has_account(request.user):
            return self.handle_no_permission(request, view_func)
        return None

    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> Any:
        """The outbox would take a redirect to the sign-in page to mean that the tap is saved."""
        if outbox.HEADER in request.headers:
            return _refused(request, Refusal("That needs an account. Sign up, or sign in.", code="forbidden"))
        return super().handle_no_permission(request, view_func)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Whichever way a visitor has signed in, their work follows them."""
        visitor = vars(request).get("came_as_visitor")
        if visitor and has_account(request.user) and (drafts := work.bring_along(visitor, request.user)):
            messages.success(request, f"{listed(draft.name for draft in drafts)} came along with you.")
        return response


def _admit(request: HttpRequest, *, is_new_draft: bool) -> HttpResponse | None:
    try:
        if isinstance(request.user, User):
            _note_visit(request, request.user)
            if request.method == "POST":
                rate_limits.spend(request, "visitor-write")
                limits.require_room_for_write(request.user, is_new_draft=is_new_draft)
        elif request.method == "POST":
            rate_limits.spend(request, "visitor")
            limits.require_room_for_visitor()
            _sign_in(request, _new_visitor(request))
    except Refusal as refusal:
        return _refused(request, refusal)
    return None


def _new_visitor(request: HttpRequest) -> User:
    """Both requests of a double click come without a session. They share their tokens, and so get one visitor."""
    tokens = request.COOKIES.get(settings.CSRF_COOKIE_NAME), request.POST.get("once") or uuid4().hex
    # No account can have a space in its username.
    username = f"visitor {salted_hmac('visitor', ascii(tokens)).hexdigest()}"
    values = {"is_visitor": True, "display_name": "Visitor", "password": make_password(None)}
    visitor, _ = User.objects.get_or_create(username=username, defaults=values)
    if visitor.date_joined < timezone.now() - receipts.LIFETIME:
        return User.objects.create(username=f"visitor {uuid4().hex}", **values)
    return visitor


def _sign_in(request: HttpRequest, visitor: User) -> None:
    """Keeps the CSRF token, which `login` would replace: the player knows of no sign-in, and may have tabs open."""
    token = request.META.get("CSRF_COOKIE")
    login(request, visitor, backend="django.contrib.auth.backends.ModelBackend")
    request.META["CSRF_COOKIE"] = token or request.META["CSRF_COOKIE"]


def _note_visit(request: HttpRequest, visitor: User) -> None:
    """Puts off the lapse, and the end of the session. What the service worker fetches is no visit."""
    now = timezone.now()
    if "X-Keep" not in request.headers and (visitor.last_login or visitor.date_joined) < now - NOTED_EVERY:
        User.objects.filter(pk=visitor.pk).update(last_login=now)
        request.session.modified = True


def _refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = {"title": "Nothing was changed", "detail": refusal.detail}
    return render(request, "site/visitor_refused.html", context, status=STATUS[refusal.code])
