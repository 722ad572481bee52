from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.models import Night
from campaigns.nights import board
from web.api.base import BaseViewSet
from web.api.serializers import OutputSerializer


class LiveTableSerializer(OutputSerializer):
    number = s.IntegerField(source="table.number")
    title = s.CharField(source="table.pairing")
    stage = s.CharField(help_text=f"One of {', '.join(board.Stage.values)}.")
    round = s.IntegerField(help_text="0 unless the game is being followed on the tracker.")
    progress = s.CharField(help_text="The stage or the Round, in words.")
    result = s.CharField(help_text="Who won, in words. Empty until the result has applied.")


class OwedStepSerializer(OutputSerializer):
    id = s.IntegerField(source="step.pk")
    title = s.CharField(source="question.title")
    optional = s.BooleanField(source="question.optional")


class DebtSerializer(OutputSerializer):
    crew = s.IntegerField(source="crew.pk")
    steps = OwedStepSerializer(many=True)


class BoardRowSerializer(LiveTableSerializer):
    battle = s.IntegerField(source="table.battle.pk", allow_null=True)
    missing = s.BooleanField(source="table.is_missing", help_text="It has no result yet, or a disputed one.")
    winner = s.IntegerField(source="winner.pk", allow_null=True)
    owed = DebtSerializer(source="debts", many=True)


class NightBoard(BaseViewSet):
    queryset = Night.objects.none()

    @extend_schema(responses=BoardRowSerializer(many=True))
    @action(detail=True)
    def board(self, request: Request, pk: int) -> Response:
        """Each table and bye as it stands now."""
        return self.listed(
            BoardRowSerializer, board.with_debts(board.live_tables(policy.night_or_404(request.user, pk)))
        )
