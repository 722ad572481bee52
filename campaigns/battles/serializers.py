"""A battle as the API shows it, and what its routes take."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rest_framework import serializers as s
from rest_framework.request import Request

from campaigns.battles.briefing import briefing_sides
from campaigns.core.loader import StateLoader, open_steps
from campaigns.core.rivals import meeting_numbers
from campaigns.core.serializers import PloySerializer, ResultSerializer
from campaigns.core.steps.queries import AnswerableStep, answerable_steps
from campaigns.core.steps.serializers import StepSerializer, steps_data
from campaigns.models import Battle
from web.api.serializers import Data, OutputSerializer, StrictSerializer, id_or_null, number_dict, string_list


class SideSerializer(OutputSerializer):
    crew = s.IntegerField()
    meeting = s.IntegerField(help_text="Which mark against this rival the game is.")
    rival_reach = s.IntegerField()
    reputation = s.IntegerField()
    ploy_tokens = s.IntegerField()
    ploys = PloySerializer(many=True, help_text="Empty once the battle is reported.")
    resource_points = s.IntegerField(help_text="For the Gunners' fortifications.")
    budget = s.IntegerField(help_text="Caps for Chems in this game. A fixed list adds those under the Rating limit.")
    chems = s.DictField(child=s.IntegerField(), help_text="The doses that a fixed list has for this game.")
    lent = s.BooleanField()
    objection = s.CharField(allow_blank=True)


class BattleSerializer(OutputSerializer):
    id = s.IntegerField()
    web_url = s.URLField()
    campaign = s.IntegerField()
    crews = s.ListField(child=s.IntegerField())
    status = s.ChoiceField([*Battle.Status.values, "void"])
    confirmation = s.ChoiceField(Battle.Confirmation.values)
    played_on = s.DateField()
    forfeit = s.BooleanField()
    past = s.BooleanField()
    conflicts = string_list()
    objective = s.CharField(allow_null=True)
    attacker = id_or_null()
    underdog = id_or_null()
    home_turf_of = id_or_null("Null: the Wasteland.")
    hazard = s.CharField(allow_null=True)
    rounds = id_or_null("Null: no limit.")
    search_tokens = s.IntegerField(help_text="An ordinary Objective may add more; see the book.")
    objective_tokens = s.IntegerField()
    sides = SideSerializer(many=True)
    winner = id_or_null()
    report = s.DictField(allow_null=True)
    undo_asked = s.BooleanField()
    steps = StepSerializer(many=True, help_text="Those that can be answered now.")


def battles_data(request: Request, ids: Sequence[int]) -> list[Any]:
    loader = StateLoader()
    loader.load(battles=ids)
    waiting = open_steps(side.crew_id for pk in ids for side in loader.sides(pk))
    answerable = answerable_steps(loader, waiting, battles=ids)
    numbers = meeting_numbers([loader.sides(pk)[0] for pk in ids])
    return [BattleSerializer(_battle(request, loader.battle(pk), loader, answerable, numbers[pk])).data for pk in ids]


def battle_data(request: Request, pk: int) -> Any:
    return battles_data(request, [pk])[0]


def _battle(
    request: Request, battle: Battle, loader: StateLoader, answerable: Sequence[AnswerableStep], meeting: int
) -> Data:
    sides = briefing_sides(loader, battle)
    return vars(battle) | {
        **{
            name: getattr(battle, f"{name}_id")
            for name in ("campaign", "attacker", "underdog", "home_turf_of", "winner")
        },
        "web_url": request.build_absolute_uri(battle.get_absolute_url()),
        "crews": [each.crew.pk for each in sides],
        "status": "void" if battle.void else battle.status,
        "objective": battle.objective or None,
        "hazard": battle.hazard or None,
        "sides": [
            vars(each.side)
            | asdict(each.advantages)
            | {"chems": each.side.state.memo.chems}
            | {"crew": each.crew.pk, "meeting": meeting, "ploys": each.ploys, "resource_points": each.resource_points}
            for each in sides
        ],
        "undo_asked": bool(battle.undo_agreed) and not battle.void,
        "steps": steps_data(request, [each for each in answerable if each.step.battle_id == battle.pk]),
    }


class NewBattleSerializer(s.Serializer[Any]):
    crews = s.ListField(child=s.IntegerField(), min_length=2, max_length=2)
    objective = s.CharField(max_length=120, required=False, help_text="Only for a game that was played already.")
    attacker = s.IntegerField(required=False, allow_null=True)
    played_on = s.DateField(required=False, allow_null=True)
    underdog = s.IntegerField(required=False, allow_null=True, help_text="As it was played.")
    lineup = s.ListField(child=s.IntegerField(), required=False, help_text="The models that fought, of either crew.")


class PastGameSerializer(StrictSerializer):
    crews = s.ListField(child=s.IntegerField(), min_length=2, max_length=2)
    objective = s.CharField(max_length=120)
    winner = s.IntegerField(allow_null=True)
    played_on = s.DateField(default=None)


class SlipSerializer(NewBattleSerializer, StrictSerializer):
    objective = s.CharField(max_length=120)
    result = ResultSerializer()
    rolls = s.DictField(
        child=s.ListField(child=s.IntegerField()), default=dict, help_text="Dice by model id, in order."
    )

    def validate_rolls(self, rolls: dict[str, list[int]]) -> dict[int, list[int]]:
        return {s.IntegerField().run_validation(member): dice for member, dice in rolls.items()}


class BattleNoteSerializer(s.Serializer[Any]):
    text = s.CharField(max_length=2000)


class DifferenceSerializer(s.Serializer[Any]):
    about = s.CharField()
    stored = s.CharField()
    yours = s.CharField()
    addable = s.BooleanField(help_text="Whether `addition/` would take it.")


class ComparisonSerializer(s.Serializer[Any]):
    differences = DifferenceSerializer(many=True)
    obstacle = s.CharField(allow_blank=True, help_text="Why nothing can be added now.")


class SuggestionSerializer(OutputSerializer):
    battle = s.IntegerField(source="battle.pk", help_text="The game that paid these.")
    title = s.CharField()
    played_on = s.DateField(source="battle.played_on")
    rewards = s.DictField(child=number_dict(), source="amounts", help_text="By `win` and `loss`, or by `draw`.")


class SuggestedRewardsSerializer(OutputSerializer):
    suggestions = SuggestionSerializer(many=True)


class BeforeAndAfterSerializer(OutputSerializer):
    what = s.CharField()
    before = s.CharField()
    after = s.CharField()


class MemberSummarySerializer(OutputSerializer):
    id = s.IntegerField()
    name = s.CharField()
    changes = BeforeAndAfterSerializer(many=True)


class ToldSerializer(OutputSerializer):
    title = s.CharField(allow_blank=True)
    dice = s.ListField(child=s.IntegerField())
    headline = s.CharField(allow_blank=True)
    meaning = s.CharField(allow_blank=True)
    changes = string_list()


class CrewSummarySerializer(OutputSerializer):
    crew = s.IntegerField(source="crew.pk")
    finished = s.BooleanField(help_text="Whether the crew has answered all its steps in this battle.")
    changes = BeforeAndAfterSerializer(many=True)
    members = MemberSummarySerializer(many=True, help_text="Those that changed, other crews' Captives included.")
    unchanged = string_list()
    answers = ToldSerializer(many=True, help_text="Its rolls and choices, in order.")


class BattleSummarySerializer(OutputSerializer):
    crews = CrewSummarySerializer(many=True)
