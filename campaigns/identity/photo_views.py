from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from campaigns.core import policy
from rosters.models import Member, Photo
from web.api.base import FileView

A_YEAR = 365 * 24 * 3600


@extend_schema(exclude=True)
class PhotoFile(FileView):
    """One address serves a session and a token: whoever may see a model or a report that has this photo now."""

    permission_classes = [AllowAny]

    def get(self, request: Request, digest: str) -> HttpResponse:
        models = Member.objects.filter(crew__in=policy.crews(request.user, public=True), void=False)
        reports = policy.battle_reports(request.user, public=True)
        photo = get_object_or_404(
            Photo, Q(pk__in=models.values("photo")) | Q(pk__in=reports.values("photo")), pk=digest
        )
        # Or the answer would vary by cookie, and a browser would fetch every photo again when any cookie changes.
        request.session.accessed = False
        return photo_response(photo)


def photo_response(photo: Photo) -> HttpResponse:
    """A photo's address changes with its content, so a browser can keep it for good. A proxy may not."""
    response = HttpResponse(bytes(photo.jpeg), content_type="image/jpeg")
    patch_cache_control(response, private=True, max_age=A_YEAR, immutable=True)
    return response
