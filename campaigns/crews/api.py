from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.serializers import BattleSerializer, battle_data
from campaigns.battles.services import starting
from campaigns.core import policy
from campaigns.core.api import CAMPAIGN_FILTER, ONE_OFFS, wants_one_offs
from campaigns.core.history import shown_entries
from campaigns.core.serializers import EntrySerializer
from campaigns.crews import input_serializers, queries, serializers
from campaigns.crews.services import founding, upkeep
from campaigns.models import Campaign
from rosters.corrections import Correction
from rosters.models import Crew
from rules.refusal import parsed
from web.api.base import BaseViewSet, actor, parameter, valid
from web.api.serializers import OptionalReasonSerializer


# Each feature adds its routes under `crews/` in a subclass.
class CrewViewSet(BaseViewSet):
    queryset = Crew.objects.none()
    serializer_class = serializers.CrewSerializer

    def crew(self, pk: int) -> Crew:
        return policy.find_or_404(policy.crews, self.request.user, pk, public=self.action in self.public_actions)

    def campaign(self, pk: int) -> Campaign:
        return policy.get_or_404(policy.campaigns(self.request.user), pk)

    def show(self, crew: Crew, code: int = status.HTTP_200_OK) -> Response:
        return Response(serializers.crew_data(self.request, crew.pk), code)


class Crews(CrewViewSet):
    public_actions = ("retrieve",)

    @extend_schema(parameters=[CAMPAIGN_FILTER, ONE_OFFS])
    def list(self, request: Request) -> Response:
        """The crews that the caller can see."""
        seen = policy.crews if wants_one_offs(request) or "campaign" in request.query_params else policy.listed_crews
        page = self.page(self.in_campaign(seen(request.user), "enrolment__campaign").order_by("pk"))
        return self.get_paginated_response(serializers.crews_data(request, page))

    @extend_schema(request=input_serializers.NewCrewSerializer)
    def create(self, request: Request) -> Response:
        """With `campaign` the crew enters that league, and must be legal. Without, it is a draft."""
        sent = valid(input_serializers.NewCrewSerializer, request)
        new = founding.NewCrew(
            name=sent["name"],
            faction=sent["faction"],
            variant=sent["variant"] or "",
            edits=input_serializers.edits(sent),
            legacies=sent.get("legacies", ()),
        )
        if sent["campaign"] is None:
            crew = founding.draft_crew(actor(request), new)
        else:
            crew = founding.found_crew(actor(request), new, self.campaign(sent["campaign"]), sent["waiver"])
        return self.show(crew, status.HTTP_201_CREATED)

    def retrieve(self, request: Request, pk: int) -> Response:
        return Response(serializers.crew_data(request, pk))

    @extend_schema(request=input_serializers.DraftEditsSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Edit a draft."""
        crew, sent = self.crew(pk), valid(input_serializers.DraftEditsSerializer, request)
        return self.show(founding.edit_draft(actor(request), crew, input_serializers.edits(sent), sent.get("legacies")))

    def destroy(self, request: Request, pk: int) -> Response:
        """Discard a draft."""
        founding.discard_draft(actor(request), self.crew(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=input_serializers.EnteringSerializer)
    @action(methods=["post"], detail=True)
    def enter(self, request: Request, pk: int) -> Response:
        """Enter a draft into a league. An organiser can give a `waiver` for one that breaks a limit."""
        crew, sent = self.crew(pk), valid(input_serializers.EnteringSerializer, request)
        campaign = self.campaign(sent.pop("campaign"))
        return self.show(founding.enter_league(actor(request), crew, campaign, **sent))

    @extend_schema(request=input_serializers.WaiverWantedSerializer)
    @action(methods=["post"], detail=True, url_path="waiver-request")
    def waiver_request(self, request: Request, pk: int) -> Response:
        """Show a draft to a league's organisers, so that they can let it in."""
        crew, sent = self.crew(pk), valid(input_serializers.WaiverWantedSerializer, request)
        return self.show(founding.ask_for_waiver(actor(request), crew, self.campaign(sent["campaign"])))

    @extend_schema(request=input_serializers.AdjustmentSerializer)
    @action(methods=["post"], detail=True)
    def adjustments(self, request: Request, pk: int) -> Response:
        """Set any value of the crew or its models, with a reason."""
        crew, sent = self.crew(pk), valid(input_serializers.AdjustmentSerializer, request)
        reason = sent.pop("reason")
        return self.show(upkeep.correct_crew(actor(request), crew, parsed(Correction, sent), reason))

    @extend_schema(request=input_serializers.GoalMarksSerializer)
    @action(methods=["post"], detail=True)
    def goals(self, request: Request, pk: int) -> Response:
        """Mark a goal of the current Tier. Reaching its target gives XP."""
        crew = self.crew(pk)
        sent = valid(input_serializers.GoalMarksSerializer, request)
        return self.show(upkeep.mark_goal(actor(request), crew, **sent))

    @extend_schema(request=input_serializers.ForfeitSerializer, responses={201: BattleSerializer})
    @action(methods=["post"], detail=True)
    def forfeit(self, request: Request, pk: int) -> Response:
        crew = self.crew(pk)
        opponent = self.crew(valid(input_serializers.ForfeitSerializer, request)["opponent"])
        battle = starting.forfeit(actor(request), crew, opponent)
        return Response(battle_data(request, battle.pk), status.HTTP_201_CREATED)

    @extend_schema(request=OptionalReasonSerializer)
    @action(methods=["post"], detail=True)
    def retire(self, request: Request, pk: int) -> Response:
        crew = self.crew(pk)
        return self.show(upkeep.retire_crew(actor(request), crew, **valid(OptionalReasonSerializer, request)))

    @extend_schema(parameters=[OpenApiParameter("class", str, required=True)], responses=serializers.NamesSerializer)
    @action(detail=True)
    def names(self, request: Request, pk: int) -> Response:
        """Names that suit a new model of this class, and that the crew has not used."""
        return Response({"names": queries.names_for(self.crew(pk), parameter(request, "class") or "")})

    @extend_schema(responses=EntrySerializer(many=True))
    @action(detail=True)
    def history(self, request: Request, pk: int) -> Response:
        return self.listed(EntrySerializer, shown_entries(self.crew(pk).entries.all()))
