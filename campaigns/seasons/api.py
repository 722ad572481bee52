from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.seasons import services
from campaigns.seasons.serializers import AwardSerializer, NewAwardSerializer
from campaigns.standings.fame import awards
from web.api.base import actor, valid


class LeagueAwards(LeagueViewSet):
    @extend_schema(methods=["GET"], responses=AwardSerializer(many=True))
    @extend_schema(methods=["POST"], request=NewAwardSerializer, responses={201: AwardSerializer})
    @action(methods=["get", "post"], detail=True)
    def awards(self, request: Request, pk: int) -> Response:
        """List the organisers' own awards, or give one."""
        campaign = self.campaign(pk)
        if request.method == "POST":
            award = services.give_award(actor(request), campaign, **valid(NewAwardSerializer, request))
            return Response(AwardSerializer(award).data, status.HTTP_201_CREATED)
        return self.listed(AwardSerializer, awards(campaign))

    @extend_schema(responses={204: None})
    @action(methods=["delete"], detail=True, url_path="awards/<int:award_pk>")
    def award(self, request: Request, pk: int, award_pk: int) -> Response:
        """Withdraw an award."""
        services.withdraw_award(actor(request), policy.get_or_404(self.campaign(pk).awards.all(), award_pk))
        return Response(status=status.HTTP_204_NO_CONTENT)
