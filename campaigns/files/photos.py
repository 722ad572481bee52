"""The photos in a league's file. Only those that its models have now are there, so a removed one does not travel."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any

from campaigns.files.import_checks import require
from campaigns.models import Campaign
from rosters.models import Member, Photo
from rosters.photos import is_portrait


def written(campaign: Campaign) -> Iterator[str]:
    """A JSON list, one photo at a time."""
    used = Member.objects.filter(crew__in=campaign.crews_of_any_season, void=False).values("photo")
    yield "["
    for place, photo in enumerate(Photo.objects.filter(pk__in=used).order_by("pk").iterator(10)):
        yield (", " if place else "") + json.dumps({"id": photo.pk, "jpeg": b64encode(photo.jpeg).decode()})
    yield "]"


def checked(filed: dict[str, Any]) -> bytes:
    jpeg = b64decode(filed["jpeg"])
    require(is_portrait(jpeg), "a photo is not a small square JPEG")
    return jpeg
