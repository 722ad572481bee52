import json
from dataclasses import asdict

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from wasteland.app import icons, release
from wasteland.app.pages import kept_pages
from web.visitors import open_to_visitors

A_DAY = 24 * 3600


@login_not_required
@require_safe
@cache_control(max_age=A_DAY)
def manifest(request: HttpRequest) -> HttpResponse:
    described = {
        "id": reverse("home"),
        "name": "Wasteland Ledger",
        "short_name": "Ledger",
        "description": "Your crews, league and games of Fallout: Factions, with or without a connection.",
        "lang": "en",
        "start_url": reverse("home"),
        "scope": reverse("home"),
        "display": "standalone",
        "theme_color": icons.CHARCOAL,
        "background_color": icons.CHARCOAL,
        "icons": [
            {"src": reverse("app-icon", args=[size]), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for size in icons.MANIFEST_SIZES
            for use in ("any", "maskable")
        ],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@login_not_required
@require_safe
@cache_control(max_age=A_DAY)
def icon(request: HttpRequest, size: int) -> HttpResponse:
    if size not in (icons.APPLE_SIZE, *icons.MANIFEST_SIZES):
        raise Http404("There is no icon of that size.")
    return HttpResponse(icons.png(size), content_type="image/png")


@login_not_required
@require_safe
@never_cache
def worker(request: HttpRequest) -> HttpResponse:
    """The service worker. Its text changes with each release, which is what makes a browser install it again."""
    site = {
        "release": release.name(),
        "files": release.files(),
        "static": settings.STATIC_URL,
        "offline": reverse("offline"),
        "list": reverse("app-pages"),
        "check": reverse("live-check"),
    }
    scripts = ", ".join(json.dumps(static(f"js/{name}.js")) for name in ("worker-pages", "worker"))
    return HttpResponse(f"const SITE = {json.dumps(site)};\nimportScripts({scripts});\n", "text/javascript")


@open_to_visitors
@require_safe
@never_cache
def pages(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"account": str(request.user.pk), "release": release.name(), **asdict(kept_pages(request))})


@login_not_required
@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Lists what the phone has kept. The service worker also shows it in place of a page that it lacks."""
    return render(request, "app/offline.html")
