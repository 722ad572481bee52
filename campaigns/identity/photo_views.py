from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from campaigns.core import policy
from rosters.models import Member, Photo

A_YEAR = 365 * 24 * 3600


@login_not_required
@require_safe
def photo(request: HttpRequest, digest: str) -> HttpResponse:
    """For whoever may see a model that has this photo now."""
    models = Member.objects.filter(crew__in=policy.crews(request.user, public=True), void=False)
    return photo_response(get_object_or_404(Photo, pk=digest, pk__in=models.values("photo")))


def photo_response(photo: Photo) -> HttpResponse:
    """A photo's address changes with its content, so a browser can keep it for good. A proxy may not."""
    response = HttpResponse(bytes(photo.jpeg), content_type="image/jpeg")
    patch_cache_control(response, private=True, max_age=A_YEAR, immutable=True)
    return response
