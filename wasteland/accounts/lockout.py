"""Limits on guessing passwords: django-axes locks one name at one address, and a rate limit covers all names."""

import math
from typing import Any

from axes.models import AccessAttempt
from django import forms
from django.conf import settings
from django.contrib.auth import authenticate
from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone

from rules.refusal import Refusal
from rules.words import counted, folded
from wasteland.accounts.models import User
from web import rate_limits


class CountingBackend(BaseBackend):
    """Authenticates nobody. As the first backend, it counts every sign-in attempt against the rate limit."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        if request is not None:
            rate_limits.spend(request, "sign-in")


class RateLimitedAuthenticationForm(AuthenticationForm):
    """Shows a rate limit or a lock-out as an error on the sign-in form, so the typed username is kept."""

    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None
        except forms.ValidationError:
            if self.request and getattr(self.request, "axes_locked_out", False):
                raise forms.ValidationError(_locked_out(_seconds_left(self.request))) from None
            raise


def require_password(request: HttpRequest, name: str, password: str) -> None:
    """Ask a signed-in user for their password again. A wrong one counts as it does at signing in."""
    if user := authenticate(request, username=name, password=password):
        forget_failures(user, request)
    elif getattr(request, "axes_locked_out", False):
        raise Refusal(_locked_out(_seconds_left(request)))
    else:
        raise Refusal("That is not your password.", field="password")


def username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """For `AXES_USERNAME_CALLABLE`."""
    return _counted_as(str((credentials or request.POST).get("username", "")))


def _counted_as(typed: str) -> str:
    """The name under which axes counts failures.

    It ignores case, except that older accounts whose names differ only in case (see `User.namesake`) are counted apart.
    """
    try:
        namesake = User.objects.get_by_natural_key(typed).namesake
    except User.DoesNotExist:
        namesake = 0
    # Folding can make a name too long for axes's column. The suffix has a capital, so no folded name can equal it.
    return folded(typed)[:200] + (f" N{namesake}" if namesake else "")


def forget_failures(user: User, request: HttpRequest | None = None) -> None:
    """Clear the user's failed sign-ins from the request's IP address or, with no request, from all addresses."""
    failures = AccessAttempt.objects.filter(username=_counted_as(user.username))
    (failures.filter(ip_address=rate_limits.client_address(request)) if request else failures).delete()


def response(request: HttpRequest, page: HttpResponse, credentials: object) -> HttpResponse:
    """For `AXES_LOCKOUT_CALLABLE`. `RetryAfterMiddleware` sets the status."""
    seconds = request.META[rate_limits.RETRY_AFTER] = _seconds_left(request)
    if request.path.startswith("/api/"):
        return JsonResponse({"code": "locked-out", "detail": _locked_out(seconds), "fields": {}})
    return page


def _seconds_left(request: HttpRequest) -> int:
    """Seconds until the lock-out ends.

    axes keeps a row of failures for each browser. The lock-out ends when the unexpired rows total less than the limit.
    """
    name = username(request, getattr(request, "axes_credentials", None))
    rows = AccessAttempt.objects.filter(username=name, ip_address=rate_limits.client_address(request))
    failures = 0
    for row in rows.order_by("-attempt_time"):
        failures += row.failures_since_start
        if failures >= settings.AXES_FAILURE_LIMIT:
            return max(1, math.ceil((row.attempt_time + settings.AXES_COOLOFF_TIME - timezone.now()).total_seconds()))
    return 1


def _locked_out(seconds: int) -> str:
    wait = counted(math.ceil(seconds / 60), "minute")
    return f"There were too many wrong passwords for this name. Try again in {wait}."
