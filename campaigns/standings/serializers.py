from typing import Any, get_args

from rest_framework import serializers as s

from rules.ranking import TieBreak
from web.api.serializers import OutputSerializer, Username


class StandingSerializer(OutputSerializer):
    position = s.IntegerField()
    place = s.IntegerField(help_text="As `position`, but in a tournament those who are level share one.")
    strength_of_schedule = s.FloatField(help_text="The mean of its opponents' points per round; 0 in a league.")
    margin = s.IntegerField(help_text="Scenario points scored less conceded; 0 in a league.")
    settled_by = s.ChoiceField(
        get_args(TieBreak), source="placing.settled_by", allow_null=True, help_text="The last tie-break that it took."
    )
    crew = s.IntegerField(source="crew.pk")
    name = s.CharField(source="crew.name")
    player = Username(source="crew.owner", allow_null=True)
    player_display_name = s.CharField(source="crew.owner", allow_null=True)
    faction = s.CharField(source="crew.faction", allow_blank=True, help_text="Empty while lists are hidden.")
    colour = s.CharField(source="crew.look.colour")
    emblem = s.CharField(source="crew.look.emblem")
    status = s.CharField(source="crew.status")
    dropped_out = s.BooleanField(help_text="Its player has left the tournament's pairings; false in a league.")
    tier = s.IntegerField(source="crew.tier")
    reach = s.IntegerField(source="crew.reach")
    reputation = s.IntegerField()
    points = s.IntegerField()
    played = s.IntegerField()
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()


class PlayerStandingSerializer(OutputSerializer):
    position = s.IntegerField()
    player = Username()
    player_display_name = s.CharField(source="player")
    crews = s.PrimaryKeyRelatedField[Any](many=True, read_only=True, pk_field=s.IntegerField())
    score = s.IntegerField()
    reach = s.IntegerField()
    points = s.IntegerField()
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()
    ascensions = s.IntegerField()


class MomentSerializer(OutputSerializer):
    day = s.DateField()
    reach = s.IntegerField()
    reputation = s.IntegerField()


class CourseSerializer(OutputSerializer):
    crew = s.IntegerField(source="crew.pk")
    moments = MomentSerializer(many=True, help_text="As each game began, and now.")
    meetings = s.ListField(child=s.IntegerField(), help_text="Games against each crew of this page, in its order.")
    tier = s.IntegerField(source="crew.tier")
    marks = s.IntegerField()
    marks_needed = s.IntegerField()


class HonourSerializer(OutputSerializer):
    title = s.CharField()
    holder = s.CharField(source="username_or_holder")
    holder_display_name = s.CharField(source="holder")
    detail = s.CharField()
    working = s.CharField(help_text="How a player's score adds up, and what broke a tie.")
    award = s.IntegerField(allow_null=True, help_text="Its id, if an organiser gave it.")
