from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.serializers import (
    BattleNoteSerializer,
    BattleSerializer,
    BattleSummarySerializer,
    ComparisonSerializer,
    NewBattleSerializer,
    PastGameSerializer,
    SlipSerializer,
    SuggestedRewardsSerializer,
    battle_data,
    battles_data,
)
from campaigns.battles.services import additions, paper, results, starting
from campaigns.battles.suggested_rewards import suggestions
from campaigns.battles.summary import has_summary, summarise
from campaigns.core import policy
from campaigns.core.api import CAMPAIGN_FILTER, ONE_OFFS, wants_one_offs
from campaigns.core.loader import StateLoader
from campaigns.core.serializers import ResultSerializer
from campaigns.models import Battle
from rules.refusal import Refusal, parsed
from rules.report import Report
from web.api.base import BaseViewSet, actor, parameter, valid
from web.api.serializers import ReasonSerializer

ORDER = OpenApiParameter("order", str, enum=["played_on"], description="By the day played, and not by entry.")


# Each feature adds its routes under `battles/` in a subclass.
class BattleViewSet(BaseViewSet):
    queryset = Battle.objects.none()
    serializer_class = BattleSerializer

    def battle(self, pk: int) -> Battle:
        return policy.get_or_404(policy.battles(self.request.user, public=self.action in self.public_actions), pk)

    def crews(self, sent: dict[str, Any]) -> Any:
        return [policy.get_or_404(policy.crews(self.request.user), pk) for pk in sent.pop("crews")]

    def show(self, battle: Battle, code: int = status.HTTP_200_OK) -> Response:
        return Response(battle_data(self.request, battle.pk), code)


class Battles(BattleViewSet):
    public_actions = ("retrieve",)

    @extend_schema(parameters=[CAMPAIGN_FILTER, ORDER, ONE_OFFS])
    def list(self, request: Request) -> Response:
        """The battles of the caller's leagues, latest first."""
        by_date = ["-played_on"] if parameter(request, "order") == "played_on" else []
        found = self.in_campaign(policy.battles(request.user), "campaign").order_by(*by_date, "-pk")
        if not (wants_one_offs(request) or "campaign" in request.query_params):
            found = policy.listed(found)
        return self.get_paginated_response(battles_data(request, self.page(found.values_list("pk", flat=True))))

    @extend_schema(request=NewBattleSerializer)
    def create(self, request: Request) -> Response:
        """Start a battle or, with `objective`, log one that was played."""
        sent = valid(NewBattleSerializer, request)
        crews = self.crews(sent)
        if any(sent.values()) and "objective" not in sent:
            raise Refusal("To log a game that was played, give its objective as well.", field="objective")
        played = starting.PlayedGame(**sent) if "objective" in sent else None
        return self.show(starting.start_battle(actor(request), crews, played), status.HTTP_201_CREATED)

    def retrieve(self, request: Request, pk: int) -> Response:
        return self.show(self.battle(pk))

    @extend_schema(request=ResultSerializer)
    @action(methods=["post"], detail=True)
    def result(self, request: Request, pk: int) -> Response:
        """Report the result. One that ends another player's crew stays `reported` until it is confirmed."""
        battle = self.battle(pk)
        report = parsed(Report, valid(ResultSerializer, request))
        return self.show(results.report_result(actor(request), battle, report))

    @extend_schema(responses=SuggestedRewardsSerializer)
    @action(detail=True, url_path="suggested-rewards")
    def suggested_rewards(self, request: Request, pk: int) -> Response:
        """What the league's last games of this Objective paid. None of it is paid unless `result/` is sent it."""
        battle = self.battle(pk)
        objective = battle.book.objectives.get(battle.objective) if battle.is_unreported else None
        found = suggestions(battle.campaign, objective) if objective else []
        return Response(SuggestedRewardsSerializer({"suggestions": found}).data)

    @extend_schema(responses=BattleSummarySerializer)
    @action(detail=True)
    def summary(self, request: Request, pk: int) -> Response:
        """All that the battle has changed for each crew, before and after. Empty until a result has applied."""
        battle = self.battle(pk)
        crews = StateLoader().crews_in(pk) if has_summary(battle) else []
        return Response(BattleSummarySerializer({"crews": [summarise(battle, crew) for crew in crews]}).data)

    @extend_schema(request=ResultSerializer, responses=ComparisonSerializer)
    @action(methods=["post"], detail=True)
    def comparison(self, request: Request, pk: int) -> Response:
        """How a second report differs from the result. Nothing is saved."""
        battle, loader = self.battle(pk), StateLoader()
        access = loader.access_in(policy.access_of(request.user, battle.campaign), pk)
        found = additions.compare(loader, access, battle, parsed(Report, valid(ResultSerializer, request)))
        return Response(ComparisonSerializer(found).data)

    @extend_schema(request=ResultSerializer)
    @action(methods=["post"], detail=True)
    def addition(self, request: Request, pk: int) -> Response:
        """Add to the result what a second report says of the caller's own side."""
        battle = self.battle(pk)
        report = parsed(Report, valid(ResultSerializer, request))
        return self.show(additions.add_to_result(actor(request), battle, report))

    @extend_schema(request=None)
    @action(methods=["post"], detail=True)
    def confirm(self, request: Request, pk: int) -> Response:
        return self.show(results.confirm_result(actor(request), self.battle(pk)))

    @extend_schema(request=ReasonSerializer)
    @action(methods=["post"], detail=True)
    def dispute(self, request: Request, pk: int) -> Response:
        battle = self.battle(pk)
        return self.show(results.dispute_result(actor(request), battle, **valid(ReasonSerializer, request)))

    @extend_schema(request=BattleNoteSerializer)
    @action(methods=["post"], detail=True)
    def notes(self, request: Request, pk: int) -> Response:
        battle = self.battle(pk)
        return self.show(results.add_note(actor(request), battle, **valid(BattleNoteSerializer, request)))

    @extend_schema(request=PastGameSerializer, responses={201: BattleSerializer})
    @action(methods=["post"], detail=False)
    def past(self, request: Request) -> Response:
        """A game from before the league moved here: it counts for rival marks and standings, and pays nothing."""
        sent = valid(PastGameSerializer, request)
        return self.show(paper.record_past_game(actor(request), self.crews(sent), **sent), status.HTTP_201_CREATED)

    @extend_schema(request=SlipSerializer, responses={201: BattleSerializer})
    @action(methods=["post"], detail=False)
    def slip(self, request: Request) -> Response:
        """Log a game, its result and its table rolls at once."""
        sent = valid(SlipSerializer, request)
        crews, report, rolls = self.crews(sent), parsed(Report, sent.pop("result")), sent.pop("rolls")
        battle = paper.enter_slip(actor(request), crews, starting.PlayedGame(**sent), report, rolls)
        return self.show(battle, status.HTTP_201_CREATED)
