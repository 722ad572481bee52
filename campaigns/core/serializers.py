"""What several features send or take: a journal entry, and a battle's result."""

from rest_framework import serializers as s

from rosters.models import Entry
from rules.report import Casualty, Report
from rules.rulebook.tables import Rewards
from web.api.serializers import OutputSerializer, Username, string_list
from web.api.shapes import ShapeSerializer


class EntrySerializer(s.ModelSerializer[Entry]):
    actor = Username()
    actor_display_name = s.CharField(source="actor")
    battle = s.IntegerField(source="record.battle_id", allow_null=True)
    notes = string_list()
    dice = s.ListField(child=s.IntegerField())

    class Meta:
        model = Entry
        fields = (
            *("id", "created_at", "actor", "actor_display_name", "kind", "battle", "summary", "reason"),
            *("notes", "dice", "dice_source", "undone_by"),
        )


class CasualtySerializer(ShapeSerializer):
    shape = Casualty
    extra_kwargs = {"weapon": {"max_length": 120, "allow_blank": True}, "detonated": {"help_text": "It used Kaboom!"}}


class RewardsSerializer(ShapeSerializer):
    shape = Rewards
    extra_kwargs = {"chems": {"help_text": "Doses by Chem id."}}


class ResultSerializer(ShapeSerializer):
    shape = Report
    nested = (CasualtySerializer, RewardsSerializer)
    extra_kwargs = {
        "winner": {"help_text": "Null: a draw. Left out in Ascension, and not needed with `scores`."},
        "incapacitated": {"max_length": 400},
        "tokens": {"help_text": "Uncontested Tokens by crew id, in Ascension."},
        "scores": {"help_text": "By crew id, for both or neither. Only in one-off games and tournaments."},
        "rewards": {"help_text": "By crew id. Each amount replaces the default."},
        "found": {"help_text": "By crew id. Added to the rewards."},
        "chems_used": {"help_text": "By crew id, doses of Rare Chems by Chem id."},
        "goals": {"help_text": "By crew id, marks by goal id."},
        "notes": {"max_length": 2000, "allow_blank": True},
    }


class PloySerializer(OutputSerializer):
    id = s.CharField()
    name = s.CharField()
    kind = s.CharField(help_text="standard, faction, home-turf, perk or scenario.")
    when = s.CharField(allow_blank=True)
    effect = s.CharField(source="text", allow_blank=True)
    cost = s.IntegerField(help_text="In Ploy Tokens.")
    repeats = s.BooleanField(help_text="Otherwise it works once a game, or once a Round.")
    each_round = s.BooleanField(help_text="It works once a Round.")
