"""What the crew routes accept."""

from typing import Any

from rest_framework import serializers as s

from rosters.building import MOST_MODELS, Edits, Hire
from rules.rulebook.base import MOST_DRAWN
from rules.terms import NAME_LENGTH, TOP_TIER, MemberStatus
from web.api.serializers import OutputSerializer, ReasonSerializer, StrictSerializer, amount, amounts


def _name() -> s.CharField:
    return s.CharField(max_length=NAME_LENGTH, required=False)


def _id(help_text: str | None = None) -> s.CharField:
    return s.CharField(max_length=120, required=False, allow_null=True, allow_blank=True, help_text=help_text)


def _ids() -> s.ListField:
    return s.ListField(child=s.CharField(max_length=120), required=False, max_length=50)


class NewCompanionSerializer(OutputSerializer):
    name = s.CharField(max_length=NAME_LENGTH, default="", allow_blank=True)
    class_ = s.CharField(max_length=120)
    weapon_set = s.CharField(max_length=120, default="", help_text="Can be left out where the class has only one.")


class NewMemberSerializer(NewCompanionSerializer):
    companions = s.ListField(child=NewCompanionSerializer(), required=False, max_length=10)
    companion_of = s.IntegerField(required=False, help_text="To add a Companion to a Champion of a draft.")


class ChoicesSerializer(StrictSerializer):
    legacies = s.ListField(child=s.IntegerField(min_value=1, max_value=2**62), required=False, max_length=20)
    quest_line = _id()
    facility = _id()
    hazard = _id("A Hazard's id, or `roll`.")
    members = s.ListField(
        child=NewMemberSerializer(), required=False, max_length=MOST_MODELS, help_text="Models to add."
    )
    starter = s.BooleanField(required=False, help_text="Fill an empty list with the starter list.")
    fitting_names = s.BooleanField(required=False, help_text="Give a new model without a name one that suits it.")


class NewCrewSerializer(ChoicesSerializer):
    name = s.CharField(max_length=NAME_LENGTH)
    faction = s.CharField(max_length=120)
    variant = s.CharField(default="", allow_blank=True, allow_null=True, help_text="Left out, the classes tell.")
    campaign = s.IntegerField(default=None, allow_null=True)
    waiver = s.CharField(max_length=500, default="", allow_blank=True)


class DraftEditsSerializer(ChoicesSerializer):
    name = _name()
    remove = s.ListField(child=s.IntegerField(), required=False)
    reroll = s.ListField(child=s.IntegerField(), required=False, max_length=MOST_MODELS, help_text="Models to rename.")
    rename = s.DictField(child=s.CharField(max_length=NAME_LENGTH), required=False, help_text="Names by model id.")

    def validate_rename(self, names: dict[str, str]) -> dict[int, str]:
        return {s.IntegerField().run_validation(member): name for member, name in names.items()}


def edits(sent: dict[str, Any]) -> Edits:
    names = ("name", "quest_line", "facility", "hazard", "remove", "rename", "reroll", "starter", "fitting_names")
    chosen = {name: sent[name] for name in names if name in sent}
    return Edits(**chosen, hire=[_hire(member) for member in sent.get("members", ())])


def _hire(sent: dict[str, Any]) -> Hire:
    return Hire(
        class_id=sent["class"],
        weapon_set=sent["weapon_set"],
        name=sent["name"],
        companions=[_hire(each) for each in sent.get("companions", ())],
        companion_of=sent.get("companion_of"),
    )


class WaiverWantedSerializer(s.Serializer[Any]):
    campaign = s.IntegerField()


class EnteringSerializer(WaiverWantedSerializer):
    legacies = s.ListField(child=s.IntegerField(min_value=1, max_value=2**62), required=False, max_length=20)
    waiver = s.CharField(max_length=500, default="", allow_blank=True)
    fingerprint = s.CharField(max_length=64, default="", help_text="The draft's, as read. A changed list is refused.")
    keep_draft = s.BooleanField(default=False, help_text="Keep a copy of the list as a new draft.")


class MemberAdjustmentSerializer(StrictSerializer):
    name = _name()
    status = s.ChoiceField(list(MemberStatus), required=False)
    captor = s.IntegerField(required=False, min_value=1, help_text="With the status `captive`.")
    class_name = _name()
    rank = s.ChoiceField(["champion", "grunt"], required=False)
    leader = s.BooleanField(required=False)
    stats = amounts(help_text="Any of S to L, as they stand with injuries.")
    lowered = _ids()
    health = amount(min_value=1, max_value=MOST_DRAWN)
    perks = _ids()
    weapons = _ids()
    upgrades = amount()
    rating = amount(help_text="The model's own, without its Companions.")


class AdjustmentSerializer(ReasonSerializer, StrictSerializer):
    name = _name()
    xp = amount()
    reach = amount()
    caps = amount()
    parts = amount()
    scouting_points = amount()
    tier = amount(min_value=1, max_value=TOP_TIER)
    quest_line = s.CharField(max_length=120, required=False)
    nomadic = s.BooleanField(required=False)
    underground = s.BooleanField(required=False)
    hazard = s.CharField(max_length=120, required=False, allow_blank=True)
    facilities = _ids()
    chems = amounts(help_text="Doses by Chem id.")
    goals = amounts(help_text="Progress by goal id.")
    members = s.DictField(child=MemberAdjustmentSerializer(), required=False, help_text="By model id.")


class GoalMarksSerializer(s.Serializer[Any]):
    goal = s.CharField(max_length=120)
    marks = amount(min_value=1, default=1)


class ForfeitSerializer(s.Serializer[Any]):
    opponent = s.IntegerField()
