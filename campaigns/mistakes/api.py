from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.api import BattleViewSet
from campaigns.battles.leftovers import leftovers
from campaigns.battles.serializers import BattleSerializer, battle_data
from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.core.loader import StateLoader
from campaigns.core.serializers import EntrySerializer
from campaigns.crews.api import CrewViewSet
from campaigns.mistakes.queries import inbox
from campaigns.mistakes.serializers import (
    AmendedBattleSerializer,
    AmendmentChangesSerializer,
    AmendmentSerializer,
    ItemSerializer,
    LeftoversSerializer,
    UndoingSerializer,
    inbox_data,
)
from campaigns.mistakes.services import amending, undoing
from campaigns.mistakes.services.finishing import finish_for
from campaigns.mistakes.services.forfeits import accept_forfeit
from campaigns.models import Record
from rules.refusal import parsed
from web.api.base import BaseViewSet, actor, valid
from web.api.serializers import OptionalReasonSerializer, ReasonSerializer


class Entries(BaseViewSet):
    queryset = Record.objects.none()
    serializer_class = EntrySerializer

    @extend_schema(methods=["GET"], responses=UndoingSerializer)
    @extend_schema(methods=["POST"], request=ReasonSerializer, responses={200: EntrySerializer, 202: EntrySerializer})
    @action(methods=["get", "post"], detail=True)
    def undo(self, request: Request, pk: int) -> Response:
        """GET previews what would be taken back. POST does it, or answers 202 while consent is lacking."""
        record = policy.get_or_404(policy.records(request.user), pk)
        if request.method != "POST":
            plan = undoing.plan_entry_undo(policy.access_of(request.user, record.campaign), record)
            return Response(UndoingSerializer(plan).data)
        entry = undoing.undo_entry(actor(request), record, **valid(ReasonSerializer, request)).entry
        return Response(EntrySerializer(entry).data, 200 if entry.undone_by_id else status.HTTP_202_ACCEPTED)


class LeagueInbox(LeagueViewSet):
    @extend_schema(responses=ItemSerializer(many=True))
    @action(detail=True)
    def inbox(self, request: Request, pk: int) -> Response:
        campaign = self.campaign(pk)
        policy.access_of(request.user, campaign).require_organiser("see the inbox")
        return self.listed(ItemSerializer, inbox_data(inbox(campaign)))


class CrewFinishing(CrewViewSet):
    @extend_schema(request=None)
    @action(methods=["post"], detail=True)
    def finish(self, request: Request, pk: int) -> Response:
        """Have the server answer the crew's open steps."""
        return self.show(finish_for(actor(request), self.crew(pk)))


class BattleMistakes(BattleViewSet):
    @extend_schema(request=None)
    @action(methods=["post"], detail=True, url_path="accept-forfeit")
    def accept_forfeit(self, request: Request, pk: int) -> Response:
        """Let a forfeit stand, which takes it out of the inbox."""
        return self.show(accept_forfeit(actor(request), self.battle(pk)))

    @extend_schema(request=OptionalReasonSerializer)
    @action(methods=["post"], detail=True)
    def cancel(self, request: Request, pk: int) -> Response:
        """Call off a battle that has no result."""
        battle = self.battle(pk)
        return self.show(undoing.cancel_battle(actor(request), battle, **valid(OptionalReasonSerializer, request)))

    @extend_schema(request=ReasonSerializer, responses={200: BattleSerializer, 202: BattleSerializer})
    @action(methods=["post"], detail=True)
    def undo(self, request: Request, pk: int) -> Response:
        """Undo the battle. While another player's consent is lacking, the answer is 202 and the battle stands."""
        battle = self.battle(pk)
        battle = undoing.undo_battle(actor(request), battle, **valid(ReasonSerializer, request))
        return self.show(battle, status.HTTP_200_OK if battle.void else status.HTTP_202_ACCEPTED)

    @extend_schema(responses=UndoingSerializer)
    @undo.mapping.get
    def preview_undo(self, request: Request, pk: int) -> Response:
        """What an undo would take back, and whose consent it lacks."""
        battle = self.battle(pk)
        plan = undoing.plan_undo(StateLoader(), policy.access_of(request.user, battle.campaign), battle)
        return Response(UndoingSerializer(plan).data)

    @extend_schema(request=AmendmentSerializer, responses=AmendedBattleSerializer)
    @action(methods=["post"], detail=True)
    def amend(self, request: Request, pk: int) -> Response:
        """Change the winner, rewards, date or one model's fate, or a past game. Only the difference is applied."""
        battle, sent = self.battle(pk), valid(AmendmentSerializer, request)
        reason, preview = sent.pop("reason"), sent.pop("preview", False)
        with transaction.atomic():
            difference = amending.amend_and_summarise(actor(request), battle, parsed(amending.Amendment, sent), reason)
            told = AmendmentChangesSerializer(difference, context={"request": request}).data
            answer = {**battle_data(request, pk), **told}
            transaction.set_rollback(preview)
        return Response(answer)

    @extend_schema(responses=LeftoversSerializer)
    @action(detail=True)
    def leftovers(self, request: Request, pk: int) -> Response:
        """What the battle gave or took that its amendments have outdated, and nobody has corrected yet."""
        found = leftovers(StateLoader(), self.battle(pk))
        return Response(LeftoversSerializer({"leftovers": found}, context={"request": request}).data)
