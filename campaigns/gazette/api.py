from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.gazette import queries
from campaigns.gazette.serializers import EditionSerializer, IssueSerializer
from campaigns.models import Night
from web.api.base import BaseViewSet


class LeagueGazette(LeagueViewSet):
    public_actions = ("gazette",)

    @extend_schema(responses=IssueSerializer(many=True))
    @action(detail=True)
    def gazette(self, request: Request, pk: int) -> Response:
        """The Gazette's editions, latest first."""
        return self.listed(IssueSerializer, queries.issues(self.campaign(pk)))


class NightGazette(BaseViewSet):
    queryset = Night.objects.none()
    public_actions = ("gazette",)

    @extend_schema(responses=EditionSerializer)
    @action(detail=True)
    def gazette(self, request: Request, pk: int) -> Response:
        """The night's edition of the Gazette."""
        night = policy.night_or_404(request.user, pk, public=True)
        return Response(EditionSerializer(queries.edition(night)).data)
