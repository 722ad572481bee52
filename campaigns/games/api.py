from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.api import BattleViewSet
from campaigns.battles.serializers import BattleSerializer, battle_data, battles_data
from campaigns.core import policy
from campaigns.games import queries, serializers, services
from campaigns.games.lists import Named, Starter
from campaigns.models import Invitation
from rules.refusal import Refusal
from web.api.base import BaseViewSet, actor, valid


class Games(BattleViewSet):
    def list(self, request: Request) -> Response:
        """The caller's one-off games, latest first."""
        found = queries.games_of(request.user).prefetch_related(None).values_list("pk", flat=True)
        return self.get_paginated_response(battles_data(request, self.page(found)))

    @extend_schema(request=serializers.NewGameSerializer)
    def create(self, request: Request) -> Response:
        """Start a one-off game between copies of the lists. The caller runs both sides."""
        sent = valid(serializers.NewGameSerializer, request)
        sides = self.crews(sent)
        if "starter" in sent:
            sides.append(Starter(sent.pop("starter")))
        elif "opponent" in sent:
            sides.append(Named(sent.pop("opponent"), sent.pop("reputation", None)))
        battle = services.start_game(actor(request), sides[0], sides[1], services.Terms(**sent))
        return self.show(battle, status.HTTP_201_CREATED)


class Rematches(BattleViewSet):
    @extend_schema(request=None, responses={201: BattleSerializer})
    @action(methods=["post"], detail=True)
    def rematch(self, request: Request, pk: int) -> Response:
        """Play a one-off game again. If a rematch is under way already, that one is returned."""
        return self.show(services.rematch(actor(request), self.battle(pk)), status.HTTP_201_CREATED)


class Invitations(BaseViewSet):
    queryset = Invitation.objects.none()
    serializer_class = serializers.InvitationSerializer
    lookup_field, lookup_value_converter = "code", "slug"

    def data(self, invitation: Invitation) -> dict[str, Any]:
        return {
            **{name: getattr(invitation, name) for name in ("code", "objective", "rating_limit", "tier")},
            "url": self.request.build_absolute_uri(reverse("invited", args=[invitation.code])),
            "player": str(invitation.crew.owner),
            "crew_name": invitation.crew.name,
            "battle": invitation.battle_id,
        }

    @extend_schema(request=serializers.NewInvitationSerializer)
    def create(self, request: Request) -> Response:
        """Invite an opponent to a one-off game against one of the caller's lists."""
        sent = valid(serializers.NewInvitationSerializer, request)
        crew = policy.get_or_404(policy.crews(request.user), sent.pop("crew"))
        invitation = services.invite(actor(request), crew, services.Terms(**sent))
        return Response(self.data(invitation), status.HTTP_201_CREATED)

    def retrieve(self, request: Request, code: str) -> Response:
        return Response(self.data(queries.invitation_with(code, request.user)))

    def destroy(self, request: Request, code: str) -> Response:
        """Withdraw an invitation that has no answer yet."""
        invitation = queries.invitation_with(code, request.user)
        if invitation.crew.owner_id != request.user.pk:
            raise Refusal("Only the player who made an invitation can withdraw it.", code="forbidden")
        if invitation.battle_id:
            raise Refusal("This invitation has been answered. Cancel its game instead.", code="already-done")
        services.withdraw(invitation)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=serializers.InvitationAnswerSerializer, responses={201: BattleSerializer})
    @action(methods=["post"], detail=True)
    def accept(self, request: Request, code: str) -> Response:
        """Start the game, with one of the caller's lists or a starter list."""
        sent = valid(serializers.InvitationAnswerSerializer, request)
        crews = policy.crews(request.user)
        brings = policy.get_or_404(crews, sent["crew"]) if "crew" in sent else Starter(sent["starter"])
        battle = services.accept(actor(request), code, brings)
        return Response(battle_data(request, battle.pk), status.HTTP_201_CREATED)
