"""Limits on guessing passwords: django-axes locks one name at one address, and a rate limit covers all names."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.forms import AuthenticationForm
from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns import rate_limits
from rules.refusal import Refusal


class CountingBackend(BaseBackend):
    """Signs nobody in. It stands first, so every password that is tried is counted, wherever it was typed."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> None:
        if request is not None:
            rate_limits.spend(request, "sign-in")


class ShowsLimits(AuthenticationForm):
    """Puts either limit onto the form, which keeps the name."""

    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None
        except forms.ValidationError:
            if getattr(self.request, "axes_locked_out", False):
                raise forms.ValidationError(_locked_out()) from None
            raise


def username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return str((credentials or request.POST).get("username", "")).lower()


def response(request: HttpRequest, page: HttpResponse, credentials: object) -> HttpResponse:
    request.META[rate_limits.RETRY_AFTER] = int(settings.AXES_COOLOFF_TIME.total_seconds())
    if request.path.startswith("/api/"):
        return JsonResponse({"code": "locked-out", "detail": _locked_out(), "fields": {}})
    return page


def _locked_out() -> str:
    minutes = int(settings.AXES_COOLOFF_TIME.total_seconds() // 60)
    return f"There were too many wrong passwords for this name. Try again in {minutes} minutes."
