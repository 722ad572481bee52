from rest_framework import serializers as s

from campaigns.models import Award
from rules.storable import LARGEST_NUMBER
from rules.terms import NAME_LENGTH
from web.api.serializers import OutputSerializer, StrictSerializer


def _id(help_text: str) -> s.IntegerField:
    return s.IntegerField(min_value=1, max_value=LARGEST_NUMBER, required=False, help_text=help_text)


class NewAwardSerializer(StrictSerializer):
    title = s.CharField(max_length=NAME_LENGTH)
    citation = s.CharField(max_length=Award.LONGEST_CITATION, required=False, allow_blank=True)
    player = _id("An id from `players/`. Send one of `player`, `crew` and `member`.")
    crew = _id("A crew's id.")
    member = _id("A model's id.")


class AwardSerializer(OutputSerializer):
    id = s.IntegerField()
    title = s.CharField()
    citation = s.CharField()
    winner = s.CharField()
    player = s.IntegerField(source="player_id", allow_null=True)
    crew = s.IntegerField(source="crew_id", allow_null=True)
    member = s.IntegerField(source="member_id", allow_null=True)


class NextSeasonSerializer(StrictSerializer):
    name = s.CharField(max_length=NAME_LENGTH, required=False)
    crews = s.BooleanField(default=False, help_text="The crews in play go on.")
    reach = s.BooleanField(default=True, help_text="They keep their Reach.")
    legacies = s.BooleanField(default=False, help_text="Legends, unused legacies and Ascension Abilities go on.")


class SeasonsSerializer(OutputSerializer):
    previous = s.IntegerField(allow_null=True, help_text="A league's id, if the caller may see it.")
    next = s.IntegerField(allow_null=True)
