from typing import Any

from rest_framework import serializers as s

from campaigns.battles.serializers import BattleSerializer
from campaigns.core.serializers import EntrySerializer, RewardsSerializer
from campaigns.mistakes.queries import Inbox
from web.api.serializers import OutputSerializer, ReasonSerializer, StrictSerializer, WebUrl


class UndoingSerializer(OutputSerializer):
    entries = EntrySerializer(many=True, help_text="All that would be taken back.")
    battles = s.ListField(child=s.IntegerField())
    lacking = s.PrimaryKeyRelatedField[Any](
        many=True, read_only=True, pk_field=s.IntegerField(), help_text="The crews whose players have yet to agree."
    )


class ItemSerializer(OutputSerializer):
    kind = s.ChoiceField(["battle", "undo", "waiver", "stalled", "forfeit"])
    id = s.IntegerField(help_text="The battle's, the entry's or the crew's.")
    detail = s.CharField()


def inbox_data(inbox: Inbox) -> list[dict[str, Any]]:
    items = [
        *(("battle", battle.pk, why) for battle, why in inbox.battles),
        *(("undo", record.pk, record.entry.summary) for record in inbox.undo_requests),
        *(("waiver", crew.pk, crew.name) for crew in inbox.waivers),
        *(("stalled", crew.pk, f"{crew.name} has {count} open") for crew, count in inbox.stalled),
        *(("forfeit", battle.pk, what) for battle, what in inbox.forfeits),
    ]
    return [{"kind": kind, "id": pk, "detail": detail} for kind, pk, detail in items]


class AmendmentSerializer(ReasonSerializer, StrictSerializer):
    winner = s.IntegerField(required=False, allow_null=True, help_text="Null: a draw.")
    scores = s.DictField(child=s.IntegerField(), required=False, help_text="By crew id. They decide the winner.")
    rewards = s.DictField(
        child=RewardsSerializer(), required=False, help_text="What the amounts should have been, by crew id."
    )
    member = s.IntegerField(required=False, min_value=1, max_value=2**62)
    fate = s.CharField(required=False, max_length=120, help_text="A result of the Aftermath or Serious Injury Table.")
    move_rewards = s.BooleanField(required=False, help_text="The rewards that were typed follow the result.")
    played_on = s.DateField(required=False)
    crews = s.ListField(
        child=s.IntegerField(min_value=1, max_value=2**62),
        min_length=2,
        max_length=2,
        required=False,
        help_text="Of a past game.",
    )
    objective = s.CharField(required=False, max_length=120, help_text="Of a past game.")
    preview = s.BooleanField(required=False, help_text="Answer as if it were amended, and change nothing.")


class LeftoverSerializer(s.Serializer[Any]):
    kind = s.CharField(help_text="One of rewards, mark, bounty, home-turf and captive.")
    crew = s.IntegerField()
    text = s.CharField()
    correction = s.DictField(allow_null=True, help_text="For the crew's `adjustments/`. Null: use `move_rewards`.")
    web_url = WebUrl(source="url")


class LeftoversSerializer(s.Serializer[Any]):
    leftovers = LeftoverSerializer(many=True)


class AmendmentChangesSerializer(LeftoversSerializer):
    changes = s.ListField(child=s.CharField())


class AmendedBattleSerializer(BattleSerializer, AmendmentChangesSerializer):
    pass
