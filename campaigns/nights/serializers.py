from collections.abc import Sequence
from typing import Any

from rest_framework import serializers as s
from rest_framework.request import Request

from campaigns.models import Night
from campaigns.nights.clock import clock_of
from campaigns.nights.queries import NightTable, tables_of
from web.api.serializers import OutputSerializer, StrictSerializer


class TableSerializer(OutputSerializer):
    number = s.IntegerField()
    first = s.IntegerField(source="pairing.first_id")
    second = s.IntegerField(source="pairing.second_id")
    pinned = s.BooleanField(source="pairing.pinned")
    meeting = s.IntegerField()
    forced = s.CharField(allow_null=True, help_text="`annihilation` or `ascension`, until the battle starts.")
    battle = s.IntegerField(source="battle.pk", allow_null=True)


class ClockSerializer(OutputSerializer):
    state = s.CharField(help_text="`not-started`, `running`, `paused` or `over`.")
    seconds_left = s.IntegerField()
    ends_at = s.DateTimeField(allow_null=True)


class NightSerializer(OutputSerializer):
    id = s.IntegerField()
    web_url = s.URLField()
    date = s.IntegerField(allow_null=True)
    pairings = s.ListField(child=s.ListField(child=s.IntegerField()))
    bye = s.IntegerField(allow_null=True)
    byes = s.ListField(child=s.IntegerField(), help_text="More than one where a player has most of the crews.")
    tables = TableSerializer(many=True)
    round = s.IntegerField(allow_null=True, help_text="Null on a league night, like the next two.")
    objective = s.CharField(allow_null=True, help_text="Null also if the players choose.")
    clock = ClockSerializer(allow_null=True)


def night_data(request: Request, night: Night) -> Any:
    return nights_data(request, [night])[0]


def nights_data(request: Request, nights: Sequence[Night]) -> list[Any]:
    tables = tables_of(nights)
    return [_night(request, night, tables[night.pk]) for night in nights]


def _night(request: Request, night: Night, everyone: list[NightTable]) -> Any:
    playing = [table for table in everyone if table.pairing.second_id]
    byes = [table.pairing.first_id for table in everyone if not table.pairing.second_id]
    return NightSerializer(
        {
            "id": night.pk,
            "date": night.date_id,
            "web_url": request.build_absolute_uri(night.get_absolute_url()),
            "pairings": [[table.pairing.first_id, table.pairing.second_id] for table in playing],
            "bye": next(iter(byes), None),
            "byes": byes,
            "tables": playing,
            "round": night.number or None,
            "objective": night.plan.objective if night.number else None,
            "clock": clock_of(night),
        }
    ).data


class TwoCrewsSerializer(s.Serializer[Any]):
    crews = s.ListField(child=s.IntegerField(), min_length=2, max_length=2)


class TableNumberSerializer(s.Serializer[Any]):
    table = s.IntegerField()


class NewNightSerializer(StrictSerializer):
    crews = s.ListField(child=s.IntegerField(), required=False, help_text="Who is here. Left out: all in play.")
    pinned = s.ListField(child=s.ListField(child=s.IntegerField(), min_length=2, max_length=2), required=False)
    rivalry = s.BooleanField(required=False)
    challenges = s.ListField(
        child=s.IntegerField(), required=False, help_text="The accepted challenges to pin. Left out: all of them."
    )
    date = s.IntegerField(required=False, allow_null=True, help_text="Left out: tonight's, if there is one.")


class CandidateSerializer(OutputSerializer):
    crew = s.IntegerField(source="crew.pk")
    answer = s.CharField(allow_blank=True, help_text="`checked-in`, `coming`, `not-coming`, `dropped-out`, or empty.")
    expected = s.BooleanField(help_text="The pairing page starts with it ticked.")
    warning = s.CharField(allow_blank=True, help_text="Why it cannot start a game yet.")


class TurnoutSerializer(OutputSerializer):
    date = s.IntegerField(source="date.pk", allow_null=True, help_text="Tonight's, or else the next.")
    crews = CandidateSerializer(many=True)


class WarningsSerializer(OutputSerializer):
    warnings = s.ListField(child=s.CharField())


class CheckInSerializer(OutputSerializer):
    date = s.IntegerField(source="date_id", allow_null=True)
    checked_in = s.BooleanField()


class LeaverSerializer(StrictSerializer):
    crew = s.IntegerField()


class LatecomerSerializer(LeaverSerializer):
    opponent = s.IntegerField(required=False, help_text="Left out: the crew with the bye.")
