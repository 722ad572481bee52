from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.announcements import queries, services
from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.models import Announcement
from web.api.base import BaseViewSet, actor, valid
from web.api.serializers import OutputSerializer, StrictSerializer


class AnnouncementSerializer(OutputSerializer):
    id = s.IntegerField()
    text = s.CharField(help_text="In Markdown.")
    created_at = s.DateTimeField()


class NewAnnouncementSerializer(StrictSerializer):
    text = s.CharField(max_length=Announcement.LONGEST)


class LeagueAnnouncements(LeagueViewSet):
    @extend_schema(methods=["GET"], responses=AnnouncementSerializer(many=True))
    @extend_schema(methods=["POST"], request=NewAnnouncementSerializer, responses={201: AnnouncementSerializer})
    @action(methods=["get", "post"], detail=True)
    def announcements(self, request: Request, pk: int) -> Response:
        """List the league's announcements, latest first, or make one."""
        campaign = self.campaign(pk)
        if request.method == "POST":
            made = services.announce(actor(request), campaign, **valid(NewAnnouncementSerializer, request))
            return Response(AnnouncementSerializer(made).data, status.HTTP_201_CREATED)
        return self.listed(AnnouncementSerializer, queries.of_league(campaign))


class Announcements(BaseViewSet):
    queryset = Announcement.objects.none()
    serializer_class = AnnouncementSerializer

    def destroy(self, request: Request, pk: int) -> Response:
        """Take an announcement down."""
        services.take_down(actor(request), policy.get_or_404(queries.visible_to(request.user), pk))
        return Response(status=status.HTTP_204_NO_CONTENT)
