from typing import cast

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import IntegerField

from ferals import policy, reference
from ferals.api import inputs, output
from ferals.games import queries, services
from ferals.models import Game
from ferals.rules import health, turns
from ferals.rules.actions import ActionTaken, act
from ferals.rules.counters import Counters, set_counters, set_turn
from web.api.base import BaseViewSet, PublicView, actor, parameter, valid

TURN = OpenApiParameter("turn", int, description="The turn that the caller means to end. In any other: 409.")


class Games(BaseViewSet):
    queryset = Game.objects.none()
    serializer_class = output.FeralsGameSerializer

    def game(self, pk: int) -> Game:
        return policy.game(self.request.user, pk)

    def show(self, game: Game) -> Response:
        return Response(self.get_serializer(game).data)

    def play(self, game: Game, rule: services.Rule) -> Response:
        return self.show(services.play(actor(self.request), game, rule))

    def retrieve(self, request: Request, pk: int) -> Response:
        return self.show(self.game(pk))

    @extend_schema(request=inputs.FeralsTurnSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Set the number of the turn. No clock moves."""
        game, sent = self.game(pk), valid(inputs.FeralsTurnSerializer, request)
        return self.play(game, lambda state: set_turn(state, sent["turn"]))

    @extend_schema(responses=output.FeralsTapSerializer(many=True))
    @action(detail=True)
    def log(self, request: Request, pk: int) -> Response:
        """Everything that was entered, newest first."""
        return self.listed(output.FeralsTapSerializer, queries.log(self.game(pk)))

    @extend_schema(request=inputs.FeralsActionSerializer)
    @action(detail=True, methods=["post"], url_path="actions", url_name="actions")
    def take_action(self, request: Request, pk: int) -> Response:
        """Take one of a character's two actions."""
        game, sent = self.game(pk), valid(inputs.FeralsActionSerializer, request)
        who = sent.pop("character")
        return self.play(game, lambda state: act(state, who, ActionTaken(**sent)))

    @extend_schema(request=inputs.FeralsLossSerializer)
    @action(detail=True, methods=["post"])
    def losses(self, request: Request, pk: int) -> Response:
        """Take off HP, after any dodge, or PP."""
        game, sent = self.game(pk), valid(inputs.FeralsLossSerializer, request)
        who = sent.pop("character")
        return self.play(game, lambda state: health.lose(state, who, **sent))

    @extend_schema(request=inputs.FeralsMedicalTestSerializer)
    @action(detail=True, methods=["post"], url_path="medical-tests")
    def medical_tests(self, request: Request, pk: int) -> Response:
        """Apply the symbols rolled. This is the medic's `skill` action."""
        game, sent = self.game(pk), valid(inputs.FeralsMedicalTestSerializer, request)
        medic, patient = sent.pop("medic"), sent.pop("patient")
        return self.play(game, lambda state: health.medical_test(state, medic, patient, health.Symbols(**sent)))

    @extend_schema(request=inputs.FeralsCountersSerializer)
    @action(detail=True, methods=["post"])
    def counters(self, request: Request, pk: int) -> Response:
        """Set any of a character's counters. Those left out follow: 0 HP starts the bleeding, and more stops it."""
        game, sent = self.game(pk), valid(inputs.FeralsCountersSerializer, request)
        who = sent.pop("character")
        return self.play(game, lambda state: set_counters(state, who, cast(Counters, sent)))

    @extend_schema(request=None, parameters=[TURN])
    @action(detail=True, methods=["post"], url_path="end-turn")
    def end_turn(self, request: Request, pk: int) -> Response:
        """Give everyone their actions back, and move the clocks of bleeding and recovery."""
        game, typed = self.game(pk), parameter(request, "turn")
        turn = None if typed is None else IntegerField().run_validation(typed)
        return self.play(game, lambda state: turns.end_turn(state, turn))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def finish(self, request: Request, pk: int) -> Response:
        """End the game."""
        return self.play(self.game(pk), turns.finish)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def undo(self, request: Request, pk: int) -> Response:
        """Take back the game's `last`. Call it again to go further back."""
        return self.show(services.undo_tap(actor(request), self.game(pk)))


class Rules(PublicView):
    @extend_schema(responses=output.FeralsRulesSerializer)
    def get(self, request: Request) -> Response:
        """The weapons, the pairs of actions and the provisional rulings."""
        return Response(output.FeralsRulesSerializer(reference.summary()).data)
