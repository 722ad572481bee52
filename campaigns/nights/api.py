from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.serializers import BattleSerializer, battle_data
from campaigns.battles.services.starting import start_battle
from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.models import Night
from campaigns.nights import queries, seating, services, turnout
from campaigns.nights.serializers import (
    CheckInSerializer,
    LatecomerSerializer,
    LeaverSerializer,
    NewNightSerializer,
    NightSerializer,
    TableNumberSerializer,
    TurnoutSerializer,
    TwoCrewsSerializer,
    WarningsSerializer,
    night_data,
    nights_data,
)
from web.api.base import BaseViewSet, actor, valid


class Nights(BaseViewSet):
    queryset = Night.objects.none()
    serializer_class = NightSerializer

    def night(self, pk: int) -> Night:
        return policy.night_or_404(self.request.user, pk)

    def retrieve(self, request: Request, pk: int) -> Response:
        return Response(night_data(request, self.night(pk)))

    def destroy(self, request: Request, pk: int) -> Response:
        """Discard the pairings, and with them the byes."""
        services.discard_night(actor(request), self.night(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=TwoCrewsSerializer)
    @action(methods=["post"], detail=True)
    def swap(self, request: Request, pk: int) -> Response:
        """Two crews change places."""
        night = self.night(pk)
        crews = valid(TwoCrewsSerializer, request)["crews"]
        return Response(night_data(request, services.swap(actor(request), night, *crews)))

    @extend_schema(request=LatecomerSerializer)
    @action(methods=["post"], detail=True)
    def latecomer(self, request: Request, pk: int) -> Response:
        """Seat a crew that was not paired. A bye that it takes on no longer counts."""
        night = seating.seat_latecomer(actor(request), self.night(pk), **valid(LatecomerSerializer, request))
        return Response(night_data(request, night))

    @extend_schema(request=LeaverSerializer)
    @action(methods=["post"], detail=True)
    def leave(self, request: Request, pk: int) -> Response:
        """A crew leaves before its game. Its opponent plays the crew with the bye, or gets one."""
        night = seating.leave_early(actor(request), self.night(pk), **valid(LeaverSerializer, request))
        return Response(night_data(request, night))

    @extend_schema(responses=WarningsSerializer)
    @action(methods=["get"], detail=True)
    def warnings(self, request: Request, pk: int) -> Response:
        """What will hold up a table: a crew's last battle, or one player at two. Also who is here without one."""
        return Response({"warnings": turnout.warnings(self.night(pk))})

    @extend_schema(request=TableNumberSerializer, responses={201: BattleSerializer})
    @action(methods=["post"], detail=True)
    def start(self, request: Request, pk: int) -> Response:
        """Start the battle at a table."""
        night, number = self.night(pk), valid(TableNumberSerializer, request)["table"]
        table = queries.table_numbered(night, number)
        battle = table.battle or start_battle(actor(request), list(table.places.values()))
        return Response(battle_data(request, battle.pk), status.HTTP_201_CREATED)


class LeagueNights(LeagueViewSet):
    @extend_schema(methods=["GET"], responses=NightSerializer(many=True))
    @extend_schema(methods=["POST"], request=NewNightSerializer, responses={201: NightSerializer})
    @action(methods=["get", "post"], detail=True)
    def nights(self, request: Request, pk: int) -> Response:
        """List the league's nights, latest first, or pair a new one: in a tournament, the next round."""
        campaign = self.campaign(pk)
        if request.method == "POST":
            night = services.pair_night(actor(request), campaign, **valid(NewNightSerializer, request))
            return Response(night_data(request, night), status.HTTP_201_CREATED)
        page = self.page(campaign.nights.filter(void=False).order_by("-pk"))
        return self.get_paginated_response(nights_data(request, page))

    @extend_schema(responses=TurnoutSerializer)
    @action(methods=["get"], detail=True)
    def turnout(self, request: Request, pk: int) -> Response:
        """Each crew in play, and whether its player is coming or has checked in."""
        campaign = self.campaign(pk)
        date = turnout.date_to_pair(campaign)
        return Response(TurnoutSerializer({"date": date, "crews": turnout.candidates(campaign, date)}).data)

    @extend_schema(request=None, responses=CheckInSerializer)
    @action(methods=["post"], detail=True, url_path="check-in")
    def check_in(self, request: Request, pk: int) -> Response:
        """The caller has arrived for tonight's date, or at a tournament."""
        return Response(CheckInSerializer(seating.check_in(actor(request), self.campaign(pk))).data)
