from typing import Annotated, Any, Union

from pydantic import Field, RootModel
from rest_framework import serializers as s

from campaigns.core.serializers import PloySerializer, ResultSerializer
from rules.tracker import MOVES


class OddsSerializer(s.Serializer[Any]):
    miss = s.FloatField()
    harm = s.FloatField()
    injury = s.FloatField()
    incapacitated = s.FloatField()
    critical = s.FloatField(help_text="That a Luck die Hits.")
    removed = s.FloatField(help_text="That the target leaves the table, by any means.")


class TrackerMove(RootModel[Annotated[Union[*MOVES.values()], Field(discriminator="move")]]):  # type: ignore[misc]
    """One of the tracker's moves, named by `move`."""


class TrackedModelSerializer(s.Serializer[Any]):
    id = s.IntegerField()
    name = s.CharField(source="member.name")
    crew = s.IntegerField()
    fatigue = s.IntegerField(source="condition.fatigue")
    harm = s.IntegerField(source="condition.harm")
    harm_limit = s.IntegerField()
    injuries = s.IntegerField(source="condition.injuries")
    health = s.IntegerField()
    exhausted = s.BooleanField()
    incapacitated = s.BooleanField()


class PloyOfferSerializer(PloySerializer):
    used = s.IntegerField(help_text="How often, in this game.")
    refused = s.CharField(allow_blank=True, help_text="Why it cannot be used now.")
    models = s.ListField(child=s.IntegerField(), help_text="The models that it can be used on, if it asks for any.")
    chems = s.ListField(child=s.CharField(), help_text="The Chems to pick from, if it asks for any.")


class FortificationSerializer(s.Serializer[Any]):
    id = s.CharField()
    name = s.CharField()
    cost = s.IntegerField(help_text="In Resource Points.")
    count = s.IntegerField(help_text="How many the crew has bought.")


class OpenFindSerializer(s.Serializer[Any]):
    model = s.IntegerField()
    dice = s.ListField(child=s.IntegerField())
    caps = s.IntegerField(help_text="With `parts`, what taking `caps` would give.")
    parts = s.IntegerField()
    chems = s.ListField(child=s.CharField(), help_text="Those that can be taken instead.")


class ScoreLineSerializer(s.Serializer[Any]):
    id = s.CharField(source="way.id")
    name = s.CharField(source="way.name")
    count = s.IntegerField()
    points = s.IntegerField(help_text="What the count is worth.")
    fact = s.CharField(source="way.fact", allow_null=True, help_text="Null: the players set the counter `score`.")


class TrackedCrewSerializer(s.Serializer[Any]):
    id = s.IntegerField()
    passed = s.BooleanField()
    ploys = s.IntegerField(help_text="Ploy Tokens left.")
    chems = s.DictField(child=s.IntegerField(), help_text="Doses left, by Chem id.")
    offers = PloyOfferSerializer(many=True, help_text="The crew's Ploys.")
    resource_points = s.IntegerField(help_text="Those that are left.")
    fortifications = FortificationSerializer(many=True)
    find = OpenFindSerializer(allow_null=True, help_text="A Rummage that waits for its choice.")
    score = s.IntegerField(allow_null=True, help_text="Null outside a scenario.")
    scoring = ScoreLineSerializer(many=True)


class WantedThrowSerializer(s.Serializer[Any]):
    name = s.CharField()
    dice = s.IntegerField(source="count")
    luck_dice = s.IntegerField()
    most_hits = s.IntegerField(help_text="The largest `hits` that it can score.")
    luck_matters = s.BooleanField(help_text="Whether `luck_hits` can change what happens.")


class StruckModelSerializer(s.Serializer[Any]):
    id = s.IntegerField()
    critical = s.BooleanField()
    damage = s.IntegerField()
    result = s.CharField()
    redirects = s.ListField(child=s.IntegerField())


class TrackedAttackSerializer(s.Serializer[Any]):
    model = s.IntegerField()
    weapon = s.CharField()
    target = s.IntegerField()
    rolls = s.ListField(child=s.ListField(child=s.IntegerField()), help_text="A throw given as `hits` is empty.")
    wanted = WantedThrowSerializer(allow_null=True, help_text="The next throw. What follows holds once this is null.")
    hits = s.IntegerField()
    luck_hits = s.IntegerField()
    critical = s.BooleanField()
    damage = s.IntegerField()
    result = s.CharField(help_text="miss, harm, injury or incapacitated.")
    redirects = s.ListField(child=s.IntegerField(), help_text="Who could take the Harm, through Survivalist.")
    crackshot = s.IntegerField(help_text="The Harm that `apply` can add with `crackshot`.")
    targets = StruckModelSerializer(many=True, help_text="Every model struck. The fields above are the first one's.")


class TrackerSerializer(s.Serializer[Any]):
    tap = s.IntegerField(help_text="The number of the last tap.")
    said = s.ListField(child=s.CharField(), help_text="What it did.")
    round = s.IntegerField(help_text="0 until the game begins.")
    initiative = s.IntegerField(allow_null=True)
    turn = s.IntegerField(allow_null=True)
    active = s.IntegerField(allow_null=True, help_text="The model that is in the middle of its Turn.")
    over = s.BooleanField()
    crews = TrackedCrewSerializer(many=True)
    models = TrackedModelSerializer(many=True)
    attack = TrackedAttackSerializer(allow_null=True)
    confusion = s.ListField(child=s.IntegerField(), help_text="The models that are offered a Confusion test.")
    report = ResultSerializer(required=False, help_text="What the game has shown so far, as a body for `result/`.")


class PoolPartSerializer(s.Serializer[Any]):
    dice = s.IntegerField()
    why = s.CharField()


class TargetOddsSerializer(s.Serializer[Any]):
    id = s.IntegerField()
    odds = OddsSerializer()


class PlanSerializer(s.Serializer[Any]):
    dice = s.IntegerField()
    luck_dice = s.IntegerField()
    parts = PoolPartSerializer(many=True)
    reminders = s.ListField(child=s.CharField())
    odds = OddsSerializer()
    targets = TargetOddsSerializer(many=True)
    ticks = s.DictField(child=s.CharField(), help_text="What `using` can hold for this weapon, each with its label.")
    numbers = s.DictField(child=s.CharField(), help_text="The fields that ask this attacker for a number, likewise.")
