"""How django-axes names an account, and what it tells someone who is locked out."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render


def username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return str((credentials or request.POST).get("username", "")).lower()


def response(request: HttpRequest, *args: object) -> HttpResponse:
    minutes = int(settings.AXES_COOLOFF_TIME.total_seconds() // 60)
    detail = f"There were too many wrong passwords for this name. Try again in {minutes} minutes."
    if request.path.startswith("/api/"):
        return JsonResponse({"code": "locked-out", "detail": detail, "fields": {}}, status=429)
    return render(request, "refused.html", {"title": "Wait a little", "detail": detail}, status=429)
