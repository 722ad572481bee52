"""The photos in a league's file: those that its models and reports have now, so a removed one does not travel."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any

from django.db.models import Q

from campaigns.files.import_checks import require
from campaigns.models import BattleReport, Campaign
from rosters.models import Member, Photo
from rosters.photos import is_portrait, is_scene


def written(campaign: Campaign) -> Iterator[str]:
    """A JSON list, one photo at a time."""
    used = Member.objects.filter(crew__in=campaign.crews_of_any_season, void=False).values("photo")
    scenes = set(BattleReport.standing().filter(campaign=campaign).exclude(photo=None).values_list("photo", flat=True))
    yield "["
    for place, photo in enumerate(Photo.objects.filter(Q(pk__in=used) | Q(pk__in=scenes)).order_by("pk").iterator(10)):
        filed = {"id": photo.pk, "jpeg": b64encode(photo.jpeg).decode(), "scene": photo.pk in scenes}
        yield (", " if place else "") + json.dumps(filed)
    yield "]"


def checked(filed: dict[str, Any]) -> bytes:
    jpeg = b64decode(filed["jpeg"])
    if filed.get("scene"):
        require(is_scene(jpeg), "a battle's photo is not a small JPEG")
    else:
        require(is_portrait(jpeg), "a photo is not a small square JPEG")
    return jpeg
