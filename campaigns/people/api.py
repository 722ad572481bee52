from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.authtoken.models import Token
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.crews.api import CrewViewSet
from campaigns.models import Membership
from campaigns.people import services
from campaigns.people.serializers import (
    GuestCodeSerializer,
    GuestTokenSerializer,
    HandOverSerializer,
    LendingSerializer,
    NewGuestSerializer,
    PlayerChangeSerializer,
    PlayerSerializer,
    players_data,
)
from web import rate_limits
from web.api.base import BaseViewSet, PublicView, actor, valid


class Players(BaseViewSet):
    queryset = Membership.objects.none()
    serializer_class = PlayerSerializer

    def player(self, pk: int) -> Membership:
        return policy.get_or_404(policy.players(self.request.user), pk)

    def show(self, membership: Membership) -> Response:
        return Response(players_data(self.request, membership.campaign, [membership])[0])

    @extend_schema(request=PlayerChangeSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        player = self.player(pk)
        return self.show(services.change_member(actor(request), player, **valid(PlayerChangeSerializer, request)))

    def destroy(self, request: Request, pk: int) -> Response:
        """Remove a player. Their crews stay, with no player."""
        services.remove_member(actor(request), self.player(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None)
    @action(methods=["post"], detail=True)
    def link(self, request: Request, pk: int) -> Response:
        """Revoke a guest's link, sessions and token, and get a new link."""
        return self.show(services.renew_guest_link(actor(request), self.player(pk)))


class GuestTokens(PublicView):
    @extend_schema(request=GuestCodeSerializer, responses=GuestTokenSerializer)
    def post(self, request: Request) -> Response:
        """Get a token from the code in a guest's link."""
        with rate_limits.limit_wrong_codes(request):
            guest = services.guest_with(valid(GuestCodeSerializer, request)["guest_code"]).user
        return Response({"token": Token.objects.get_or_create(user=guest)[0].key})


class LeaguePlayers(LeagueViewSet):
    @extend_schema(responses=PlayerSerializer(many=True))
    @action(detail=True)
    def players(self, request: Request, pk: int) -> Response:
        campaign = self.campaign(pk)
        page = self.page(campaign.memberships.filter(void=False).select_related("user").order_by("pk"))
        return self.get_paginated_response(players_data(request, campaign, page))

    @extend_schema(request=NewGuestSerializer, responses={201: PlayerSerializer})
    @action(methods=["post"], detail=True)
    def guests(self, request: Request, pk: int) -> Response:
        campaign = self.campaign(pk)
        guest = services.add_guest(actor(request), campaign, **valid(NewGuestSerializer, request))
        return Response(players_data(request, campaign, [guest])[0], status.HTTP_201_CREATED)

    @extend_schema(request=None, responses={204: None})
    @action(methods=["post"], detail=True)
    def leave(self, request: Request, pk: int) -> Response:
        """Leave the league. The caller's crews stay, with no player."""
        services.leave(actor(request), self.campaign(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)


class CrewPlayer(CrewViewSet):
    @extend_schema(request=HandOverSerializer)
    @action(methods=["post"], detail=True)
    def player(self, request: Request, pk: int) -> Response:
        """Hand the crew to another player of its league."""
        crew = self.crew(pk)
        return self.show(services.hand_over(actor(request), crew, valid(HandOverSerializer, request)["player"]))

    @extend_schema(request=LendingSerializer)
    @action(methods=["post"], detail=True)
    def lend(self, request: Request, pk: int) -> Response:
        """Let the opponent enter the crew's current battle, or else its next."""
        crew = self.crew(pk)
        return self.show(services.lend(actor(request), crew, **valid(LendingSerializer, request)))
