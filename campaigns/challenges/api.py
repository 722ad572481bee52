from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.challenges import queries, services
from campaigns.challenges.serializers import ChallengeAnswerSerializer, ChallengeSerializer, NewChallengeSerializer
from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.models import Challenge
from web.api.base import BaseViewSet, actor, valid


class Challenges(BaseViewSet):
    queryset = Challenge.objects.none()
    serializer_class = ChallengeSerializer

    def challenge(self, pk: int) -> Challenge:
        return policy.get_or_404(policy.challenges(self.request.user), pk)

    def destroy(self, request: Request, pk: int) -> Response:
        """The challenger withdraws."""
        services.withdraw(actor(request), self.challenge(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=ChallengeAnswerSerializer)
    @action(methods=["post"], detail=True)
    def answer(self, request: Request, pk: int) -> Response:
        """Accept or decline."""
        answered = services.answer(actor(request), self.challenge(pk), **valid(ChallengeAnswerSerializer, request))
        return Response(ChallengeSerializer(answered).data)


class LeagueChallenges(LeagueViewSet):
    @extend_schema(methods=["GET"], responses=ChallengeSerializer(many=True))
    @extend_schema(methods=["POST"], request=NewChallengeSerializer, responses={201: ChallengeSerializer})
    @action(methods=["get", "post"], detail=True)
    def challenges(self, request: Request, pk: int) -> Response:
        """List the challenges that are still to be answered or fought, or make one."""
        campaign = self.campaign(pk)
        if request.method == "POST":
            made = services.challenge(actor(request), campaign, **valid(NewChallengeSerializer, request))
            return Response(ChallengeSerializer(made).data, status.HTTP_201_CREATED)
        page = self.page(queries.pending([campaign]))
        return self.get_paginated_response(ChallengeSerializer(page, many=True).data)
