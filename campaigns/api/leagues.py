from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns import policy
from campaigns.api import output
from campaigns.api.base import Routes, actor, valid
from campaigns.house_rules import services as house_rules
from campaigns.leagues import queries, services
from campaigns.leagues.demo import start_demo
from campaigns.models import Campaign
from rules.refusal import Refusal
from rules.rulebook import editing
from rules.terms import NAME_LENGTH


class NewCampaign(s.Serializer[Any]):
    name = s.CharField(max_length=NAME_LENGTH)


class Invitation(s.Serializer[Any]):
    invite_code = s.CharField(max_length=100)


class RulebookChange(s.Serializer[Any]):
    differences = s.ListField(child=s.CharField())


PREVIEW = OpenApiParameter("preview", bool, description="Only show what would change.")


class Campaigns(Routes):
    queryset = Campaign.objects.none()
    serializer_class = output.CampaignSerializer

    def campaign(self, pk: int) -> Campaign:
        return policy.one(policy.campaigns(self.request.user), pk)

    @extend_schema(responses=output.CampaignSummarySerializer(many=True))
    def list(self, request: Request) -> Response:
        """The caller's leagues."""
        page = self.page(policy.campaigns(request.user).order_by("-pk"))
        return self.get_paginated_response([output.campaign_summary(request, each) for each in page])

    @extend_schema(request=NewCampaign)
    def create(self, request: Request) -> Response:
        """Start a league, with the caller as its organiser."""
        campaign = services.start_league(actor(request), valid(NewCampaign, request)["name"])
        return Response(output.campaign_data(request, campaign), status.HTTP_201_CREATED)

    def retrieve(self, request: Request, pk: int) -> Response:
        return Response(output.campaign_data(request, self.campaign(pk)))

    @extend_schema(request=Invitation)
    @action(methods=["post"], detail=False)
    def join(self, request: Request) -> Response:
        campaign = services.join_league(actor(request), valid(Invitation, request)["invite_code"])
        return Response(output.campaign_data(request, campaign))

    @extend_schema(request=None, responses={201: output.CampaignSerializer})
    @action(methods=["post"], detail=False)
    def demo(self, request: Request) -> Response:
        """Make a demo league for the caller."""
        return Response(output.campaign_data(request, start_demo(actor(request))), status.HTTP_201_CREATED)

    @extend_schema(responses=output.StandingSerializer(many=True))
    @action(detail=True)
    def standings(self, request: Request, pk: int) -> Response:
        page = self.page(queries.ranked(self.campaign(pk)))
        first = self.paginator.page.start_index()  # type: ignore[union-attr]
        return self.get_paginated_response(output.StandingSerializer(queries.standings(page, first), many=True).data)

    @extend_schema(responses=output.EntrySerializer(many=True))
    @action(detail=True)
    def history(self, request: Request, pk: int) -> Response:
        page = self.page(queries.history(self.campaign(pk).entries))
        return self.get_paginated_response(output.EntrySerializer(page, many=True).data)

    @extend_schema(responses=OpenApiTypes.OBJECT)
    @action(detail=True)
    def rulebook(self, request: Request, pk: int) -> Response:
        """The rulebook that the league plays by."""
        return Response(self.campaign(pk).book.as_data())

    @extend_schema(request=OpenApiTypes.OBJECT, responses=RulebookChange, parameters=[PREVIEW])
    @rulebook.mapping.patch
    def patch_rulebook(self, request: Request, pk: int) -> Response:
        """Change the rulebook with a JSON merge patch."""
        campaign = self.campaign(pk)
        if not isinstance(request.data, dict):
            raise Refusal("A patch is a JSON object, shaped like the part of the rulebook that it changes.")
        return self.change_rulebook(campaign, house_rules.patching(request.data))

    def change_rulebook(self, campaign: Campaign, edit: house_rules.Edit) -> Response:
        policy.seat(self.request.user, campaign).require_organiser("change the rules")
        before = campaign.book
        if self.request.query_params.get("preview") in ("true", "1"):
            after, _ = house_rules.preview(campaign, edit)
        else:
            after = house_rules.change_rulebook(actor(self.request), campaign, edit).book
        return Response({"differences": [str(each) for each in editing.differences(before, after)]})
