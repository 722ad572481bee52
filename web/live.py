"""Live pages: a page carries a token that names what it shows, and `static/js/live.js` asks whether that has changed.

The token is signed, and holds a keyed hash of what was watched as the page was drawn. So the check needs no access
rules: all it can tell is that a page, which this user was once given, is out of date.
"""

import functools
from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass, replace
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY, get_user_model
from django.contrib.auth.decorators import login_not_required
from django.core import signing
from django.db import connection
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.module_loading import import_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from rules.storable import LARGEST_NUMBER
from web.visitors import open_to_visitors

# Queries of one column each, whose rows change whenever a page would. Their SQL is built once, so it must not
# depend on the time or on another query's result.
Watched = Iterable[QuerySet[Any, Any]]
# Takes the `pk` in the page's address or, if it has none, the user's id.
Watch = Callable[[int], Watched]
View = Callable[..., HttpResponse]

_watches: dict[str, Watch] = {}


@dataclass(frozen=True)
class Token:
    """`user` is 0 for a stranger. With no `watch`, the page follows only the user's notices."""

    user: int
    watch: str = ""
    pk: int = 0
    version: str = ""

    def current(self) -> "Token":
        """This token with the version of this moment. It costs one query."""
        with connection.cursor() as cursor:
            cursor.execute(*_statement(self.user, self.watch, self.pk))
            rows = sorted(map(str, cursor.fetchall()))
        # Pages say "tonight" and count days, so a new day is a change too.
        return replace(self, version=salted_hmac("live", f"{timezone.localdate()}{rows}").hexdigest()[:16])

    def signed(self) -> str:
        return signing.Signer(salt="live").sign_object(astuple(self))

    @classmethod
    def read(cls, signed: str) -> "Token | None":
        try:
            token = cls(*signing.Signer(salt="live").unsign_object(signed))
        except signing.BadSignature:
            return None
        return token if not token.watch or token.watch in _watches else None


def live(watch: Watch, *, in_play: bool = False, needs_no_account: bool = False) -> Callable[[View], View]:
    """Have a view's page redrawn when `watch` changes.

    A page that is `in_play` stays quick through a long pause. One that `needs_no_account` outlasts a sign-out.
    """
    name = f"{watch.__module__}.{watch.__name__}"
    _watches[name] = watch

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def watched(request: HttpRequest, **route: Any) -> HttpResponse:
            user = request.user.pk or 0
            pk = route.get("pk", user)
            if 0 < pk <= LARGEST_NUMBER:
                # Read before the view does, so that a write which lands meanwhile still counts as a change.
                token = Token(user, name, pk).current()
                vars(request)["live"] = {"token": token, "in_play": in_play, "needs_no_account": needs_no_account}
            try:
                return view(request, **route)
            finally:
                # The page for a 404 or a refusal is drawn after this, and must not watch what it would not show.
                vars(request).pop("live", None)

        return watched

    return decorate


def script_context(request: HttpRequest | None) -> dict[str, Any]:
    """What a page's script needs. It is empty on a page that has nothing to ask."""
    user = getattr(request, "user", None)
    if request is None or user is None:
        return {}
    if watched := vars(request).get("live"):
        return {**watched, "posted": request.method == "POST"}
    return {"token": Token(user.pk).current()} if user.is_authenticated else {}


@login_not_required
@never_cache
@require_safe
def check(request: HttpRequest) -> HttpResponse:
    """204 if the page is up to date, for two queries: the session and the version. Otherwise, what it should do."""
    # Django deletes the cookie of a session that has ended. A late check would delete that of the next sign-in.
    request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
    token = Token.read(request.GET.get("token", ""))
    if token is None:
        return JsonResponse({"next": "reload"})
    if str(token.user) == request.session.get(SESSION_KEY, "0") and token == token.current():
        return HttpResponse(status=204)
    if token.user == (request.user.pk or 0):
        return JsonResponse({"next": "redraw"})
    return JsonResponse({"next": "reload" if request.user.is_authenticated else "sign-in"})


@open_to_visitors
@require_safe
def frame(request: HttpRequest) -> HttpResponse:
    """An empty page, from which one that is not live takes its notices."""
    return render(request, "base.html", {"title": "Notices"})


@functools.lru_cache(maxsize=2000)
def _statement(user: int, watch: str, pk: int) -> tuple[str, list[Any]]:
    """All that a page watches, as one statement. It is cached because building it takes far longer than running it."""
    watched = list(_watches[watch](pk)) if watch else []
    if user:
        # A new password or a closed account ends a session without touching its row.
        watched.append(get_user_model().objects.filter(pk=user, is_active=True).values("password"))
        watched += import_string(settings.LIVE_NOTICES)(user)
    parts = [each.query.sql_with_params() for each in watched]
    tables = ", ".join(f"w{number}(seen) AS ({sql})" for number, (sql, _) in enumerate(parts))
    rows = " UNION ALL ".join(f"SELECT {number}, CAST(seen AS TEXT) FROM w{number}" for number in range(len(parts)))
    return f"WITH {tables} {rows}", [value for _, values in parts for value in values]
