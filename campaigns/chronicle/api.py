from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.chronicle import careers, queries
from campaigns.chronicle.serializers import CareerSerializer, FallenSerializer, PassageSerializer
from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.crews.api import CrewViewSet


class LeagueChronicle(LeagueViewSet):
    public_actions = ("chronicle", "memorial")

    @extend_schema(responses=PassageSerializer(many=True))
    @action(detail=True)
    def chronicle(self, request: Request, pk: int) -> Response:
        passages = queries.passages(self.page(queries.story(self.campaign(pk))))
        return self.get_paginated_response(PassageSerializer(passages, many=True).data)

    @extend_schema(responses=FallenSerializer(many=True))
    @action(detail=True)
    def memorial(self, request: Request, pk: int) -> Response:
        return self.listed(FallenSerializer, queries.memorial(self.campaign(pk)))


class CrewCareers(CrewViewSet):
    public_actions = ("career",)

    @extend_schema(responses=CareerSerializer)
    @action(detail=True, url_path="members/<int:member>/career")
    def career(self, request: Request, pk: int, member: int) -> Response:
        model = policy.get_or_404(self.crew(pk).members.filter(void=False), member)
        return Response(CareerSerializer(careers.career(model)).data)
