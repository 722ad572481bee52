from typing import Any

from rest_framework import serializers as s

from campaigns.models.leagues import MOST_RATING
from rules.terms import NAME_LENGTH, TOP_TIER


class TermsSerializer(s.Serializer[Any]):
    objective = s.CharField(
        required=False,
        allow_blank=True,
        max_length=80,
        help_text="An Objective, a scenario or `random`. Without one, a step asks.",
    )
    rating_limit = s.IntegerField(
        required=False,
        allow_null=True,
        min_value=1,
        max_value=MOST_RATING,
        help_text="Without one, the rulebook's starting Rating, or the larger list's Rating if that is more.",
    )
    tier = s.IntegerField(required=False, allow_null=True, min_value=1, max_value=TOP_TIER)


class NewGameSerializer(TermsSerializer):
    crews = s.ListField(child=s.IntegerField(), min_length=1, max_length=2, help_text="Two, or one with an opponent.")
    starter = s.CharField(required=False, max_length=80, help_text="The opponent is this Faction's starter list.")
    opponent = s.CharField(required=False, max_length=NAME_LENGTH, help_text="The opponent is only this name.")
    reputation = s.IntegerField(required=False, min_value=1, max_value=MOST_RATING, help_text="Of `opponent`.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs["crews"]) + ("starter" in attrs) + ("opponent" in attrs) != 2:
            raise s.ValidationError({"crews": "Give two crews, or one crew with either `starter` or `opponent`."})
        if "reputation" in attrs and "opponent" not in attrs:
            raise s.ValidationError({"reputation": "This goes only with `opponent`. A list has its own."})
        return attrs


class NewInvitationSerializer(TermsSerializer):
    crew = s.IntegerField()


class InvitationSerializer(TermsSerializer):
    code = s.CharField()
    url = s.CharField(help_text="The page to show to the opponent, as a link or a QR code.")
    player = s.CharField()
    crew_name = s.CharField()
    battle = s.IntegerField(allow_null=True, help_text="The game, once the invitation is answered.")


class InvitationAnswerSerializer(s.Serializer[Any]):
    crew = s.IntegerField(required=False)
    starter = s.CharField(required=False, max_length=80, help_text="A Faction, to play its starter list.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise s.ValidationError({"crew": "Give either `crew` or `starter`."})
        return attrs
