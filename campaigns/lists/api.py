from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.crews.api import CrewViewSet
from campaigns.crews.serializers import CrewSerializer, crew_data
from campaigns.crews.services import handing_in
from campaigns.lists import services
from rules.storable import LARGEST_NUMBER
from web.api.base import actor, valid


class HandInSerializer(s.Serializer[Any]):
    crew = s.IntegerField(help_text="Any that the caller can see.")
    as_founded = s.BooleanField(default=False)
    player = s.IntegerField(min_value=1, max_value=LARGEST_NUMBER, required=False, help_text="For organisers.")
    waiver = s.CharField(max_length=500, default="", allow_blank=True, help_text="For organisers.")


class TournamentLists(LeagueViewSet):
    @extend_schema(request=HandInSerializer, responses={201: CrewSerializer})
    @action(methods=["post"], detail=True)
    def lists(self, request: Request, pk: int) -> Response:
        """Hand in a copy of a list, in place of the player's earlier one."""
        campaign, sent = self.campaign(pk), valid(HandInSerializer, request)
        crew = policy.get_or_404(policy.crews(request.user), sent.pop("crew"))
        copy = services.hand_in(actor(request), campaign, crew, **sent)
        return Response(crew_data(request, copy.pk), status.HTTP_201_CREATED)


class HandedInList(CrewViewSet):
    @extend_schema(request=None, responses={204: None})
    @action(methods=["post"], detail=True, url_path="take-back")
    def take_back(self, request: Request, pk: int) -> Response:
        """Make a tournament's list its player's draft again, before the first round."""
        handing_in.take_back(actor(request), self.crew(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)
