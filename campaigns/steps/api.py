from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.api import BattleViewSet
from campaigns.battles.serializers import BattleSerializer, battle_data
from campaigns.core import answering, policy
from campaigns.core.api import ONE_OFFS, wants_one_offs
from campaigns.core.loader import StateLoader
from campaigns.core.steps.queries import answerable_by_user, answered_with, next_step_of
from campaigns.core.steps.serializers import StepSerializer, step_data, steps_data
from campaigns.crews.serializers import CrewSerializer, crew_data
from campaigns.models import Step
from campaigns.steps.serializers import RolledSerializer, StepAnswerSerializer
from rules.refusal import Refusal
from rules.steps import Answer
from web.api.base import BaseViewSet, actor, valid


def _answer(sent: dict[str, Any]) -> Answer | None:
    given = {name: value for name, value in sent.items() if value is not False}
    if len(given) != 1:
        raise Refusal(f"Answer with exactly one of: {', '.join(StepAnswerSerializer().fields)}.")
    if "roll" in given:
        return None
    return Answer(dice=tuple(given["dice"])) if "dice" in given else Answer(**given)


class Steps(BaseViewSet):
    queryset = Step.objects.none()
    serializer_class = StepSerializer

    @extend_schema(parameters=[ONE_OFFS])
    def list(self, request: Request) -> Response:
        """The steps that wait for the caller."""
        waiting = answerable_by_user(request.user, StateLoader(), one_offs=wants_one_offs(request))
        page = steps_data(request, self.page(waiting))
        return self.get_paginated_response(StepSerializer(page, many=True).data)

    def retrieve(self, request: Request, pk: int) -> Response:
        """A step's question or, once it is answered, its outcome."""
        step = policy.get_or_404(policy.steps(request.user), pk)
        question = StateLoader().question(step) if step.is_open else None
        return Response(StepSerializer(step_data(request, step, question)).data)

    @extend_schema(
        operation_id="steps_answer",
        request=StepAnswerSerializer,
        responses={
            200: PolymorphicProxySerializer(
                "BattleOrCrew", [BattleSerializer, CrewSerializer], resource_type_field_name=None
            )
        },
    )
    def answer(self, request: Request, pk: int) -> Response:
        """Answer a step. Returns its battle or, for a step outside one, its crew."""
        step = policy.get_or_404(policy.steps(request.user), pk)
        step = answering.answer_step(actor(request), step, _answer(valid(StepAnswerSerializer, request)))
        if step.battle_id is None:
            return Response(crew_data(request, step.crew_id))
        return Response(battle_data(request, step.battle_id))

    @extend_schema(operation_id="steps_roll_all", request=StepAnswerSerializer, responses=RolledSerializer)
    def roll_all(self, request: Request, pk: int) -> Response:
        """Answer a step, or with an empty body roll it. The server then rolls the crew's dice up to its next choice."""
        step, sent = policy.get_or_404(policy.steps(request.user), pk), valid(StepAnswerSerializer, request)
        step = answering.answer_and_roll(actor(request), step, _answer(sent) if sent else None)
        answered = (each for each in answered_with(step, and_since=True) if each == step or each.is_worth_telling)
        due = next_step_of(step.crew_id, step.battle_id)
        found = {
            "answered": [step_data(request, each, None) for each in answered],
            "next": due and step_data(request, due.step, due.question),
        }
        return Response(RolledSerializer(found).data)


class BattleSteps(BattleViewSet):
    @extend_schema(
        request=None,
        description=f"After {policy.OPPONENT_WAIT_HOURS} hours, "
        "have the server answer the opponent's steps that block the caller's.",
    )
    @action(methods=["post"], detail=True, url_path="roll-for-absent")
    def roll_for_absent(self, request: Request, pk: int) -> Response:
        return self.show(answering.roll_for_absent(actor(request), self.battle(pk)))
