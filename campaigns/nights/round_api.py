from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.serializers import BattleSerializer, battle_data
from campaigns.core import policy
from campaigns.models import Night
from campaigns.models.leagues import MOST_MINUTES
from campaigns.nights import clock, table_results
from campaigns.nights.serializers import LeaverSerializer, NightSerializer, night_data
from rules.refusal import parsed
from rules.report import Report
from web.api.base import BaseViewSet, actor, valid
from web.api.serializers import StrictSerializer


class ClockActionSerializer(StrictSerializer):
    action = s.ChoiceField(clock.ACTIONS)
    minutes = s.IntegerField(required=False, min_value=1, max_value=MOST_MINUTES, help_text="To add. Left out: 5.")


class NoShowSerializer(LeaverSerializer):
    drop = s.BooleanField(required=False, help_text="Also leave its player out of later rounds.")


class TableResultSerializer(StrictSerializer):
    table = s.IntegerField()
    scores = s.DictField(child=s.IntegerField(), required=False, help_text="By crew.")
    winner = s.IntegerField(required=False, allow_null=True, help_text="Left out: by the scores. Null is a draw.")
    objective = s.CharField(required=False, help_text="Of a game that was not started. Left out: the round's.")
    attacker = s.IntegerField(required=False, help_text="Of a game that was not started.")


class Rounds(BaseViewSet):
    queryset = Night.objects.none()

    @extend_schema(request=ClockActionSerializer, responses=NightSerializer)
    @action(methods=["post"], detail=True)
    def clock(self, request: Request, pk: int) -> Response:
        """Start, pause or reset a round's clock, or add time."""
        night = policy.night_or_404(request.user, pk)
        return Response(
            night_data(request, clock.set_clock(actor(request), night, **valid(ClockActionSerializer, request)))
        )

    @extend_schema(request=TableResultSerializer, responses={201: BattleSerializer})
    @action(methods=["post"], detail=True)
    def result(self, request: Request, pk: int) -> Response:
        """Report a round's table, whether or not its game was started or finished."""
        night = policy.night_or_404(request.user, pk)
        sent: dict[str, Any] = valid(TableResultSerializer, request)
        report = parsed(Report, {name: sent.pop(name) for name in ("scores", "winner") if name in sent})
        battle = table_results.report_table(actor(request), night, sent.pop("table"), report, **sent)
        return Response(battle_data(request, battle.pk), status.HTTP_201_CREATED)

    @extend_schema(request=NoShowSerializer, responses={201: BattleSerializer})
    @action(methods=["post"], detail=True, url_path="no-show")
    def no_show(self, request: Request, pk: int) -> Response:
        """A crew did not come to its table, and forfeits."""
        night = policy.night_or_404(request.user, pk)
        battle = table_results.no_show(actor(request), night, **valid(NoShowSerializer, request))
        return Response(battle_data(request, battle.pk), status.HTTP_201_CREATED)
