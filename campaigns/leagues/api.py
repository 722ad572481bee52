from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.core.api import ONE_OFFS, LeagueViewSet, wants_one_offs
from campaigns.core.history import shown_entries
from campaigns.core.serializers import EntrySerializer
from campaigns.leagues import serializers, services
from campaigns.leagues.demo import start_demo
from campaigns.leagues.sample import sample_league
from campaigns.leagues.serializers import (
    InvitationSerializer,
    NewCampaignSerializer,
    OptionsSerializer,
    SeasonSerializer,
)
from campaigns.models import Campaign
from campaigns.people import services as people
from campaigns.people.serializers import GuestCodeSerializer
from campaigns.seasons.queries import next_season, previous_season
from campaigns.seasons.serializers import NextSeasonSerializer, SeasonsSerializer
from campaigns.seasons.services import start_next_season
from web import rate_limits
from web.api.base import actor, valid


class Campaigns(LeagueViewSet):
    serializer_class = serializers.CampaignSerializer

    public_actions = ("retrieve", "sample")

    def show(self, campaign: Campaign) -> Response:
        return Response(serializers.campaign_data(self.request, campaign))

    @extend_schema(parameters=[ONE_OFFS], responses=serializers.CampaignSummarySerializer(many=True))
    def list(self, request: Request) -> Response:
        """The caller's leagues."""
        page = self.page(policy.campaigns(request.user, one_offs=wants_one_offs(request)).order_by("-pk"))
        return self.get_paginated_response([serializers.campaign_summary(request, each) for each in page])

    @extend_schema(request=NewCampaignSerializer)
    def create(self, request: Request) -> Response:
        """Start a league or a tournament, with the caller as its organiser."""
        campaign = services.start_league(actor(request), **valid(NewCampaignSerializer, request))
        return Response(serializers.campaign_data(request, campaign), status.HTTP_201_CREATED)

    def retrieve(self, request: Request, pk: int) -> Response:
        return Response(serializers.campaign_data(request, self.campaign(pk)))

    @extend_schema(request=InvitationSerializer)
    @action(methods=["post"], detail=False)
    def join(self, request: Request) -> Response:
        with rate_limits.limit_wrong_codes(request):
            campaign = services.join_league(actor(request), valid(InvitationSerializer, request)["invite_code"])
        return Response(serializers.campaign_data(request, campaign))

    @extend_schema(request=None, responses={201: serializers.CampaignSerializer})
    @action(methods=["post"], detail=False)
    def demo(self, request: Request) -> Response:
        """Make a demo league for the caller."""
        return Response(serializers.campaign_data(request, start_demo(actor(request))), status.HTTP_201_CREATED)

    @action(methods=["get"], detail=False)
    def sample(self, request: Request) -> Response:
        """The site's sample league, which anyone can read and nobody can change."""
        return self.show(sample_league())

    @extend_schema(request=OptionsSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Change the league's settings."""
        campaign = self.campaign(pk)
        return self.show(services.set_options(actor(request), campaign, **valid(OptionsSerializer, request)))

    @extend_schema(request=SeasonSerializer)
    @action(methods=["post"], detail=True)
    def season(self, request: Request, pk: int) -> Response:
        campaign = self.campaign(pk)
        return self.show(services.set_season(actor(request), campaign, **valid(SeasonSerializer, request)))

    @extend_schema(request=None)
    @action(methods=["post"], detail=True)
    def invite(self, request: Request, pk: int) -> Response:
        """Revoke the invite code, and get a new one."""
        return self.show(people.renew_invite(actor(request), self.campaign(pk)))

    @extend_schema(request=GuestCodeSerializer)
    @action(methods=["post"], detail=False)
    def claim(self, request: Request) -> Response:
        """Take over a guest's crews and legacies."""
        with rate_limits.limit_wrong_codes(request):
            return self.show(people.claim_guest(actor(request), valid(GuestCodeSerializer, request)["guest_code"]))

    @extend_schema(responses=EntrySerializer(many=True))
    @action(detail=True)
    def history(self, request: Request, pk: int) -> Response:
        return self.listed(
            EntrySerializer, shown_entries(policy.entries(policy.access_of(request.user, self.campaign(pk))))
        )

    @extend_schema(methods=["GET"], responses=SeasonsSerializer)
    @extend_schema(methods=["POST"], request=NextSeasonSerializer, responses={201: serializers.CampaignSerializer})
    @action(methods=["get", "post"], detail=True)
    def seasons(self, request: Request, pk: int) -> Response:
        """Name the seasons before and after this one, or start the next."""
        campaign, user = self.campaign(pk), request.user
        if request.method == "POST":
            started = start_next_season(actor(request), campaign, **valid(NextSeasonSerializer, request))
            return Response(serializers.campaign_data(request, started), status.HTTP_201_CREATED)
        earlier, later = previous_season(user, campaign), next_season(user, campaign)
        return Response(SeasonsSerializer({"previous": earlier and earlier.pk, "next": later and later.pk}).data)
