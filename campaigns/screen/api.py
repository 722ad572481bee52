from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.nights.board_api import LiveTableSerializer
from campaigns.nights.serializers import ClockSerializer
from campaigns.screen import queries, services
from web.api.base import PublicView, actor
from web.api.serializers import OutputSerializer


class ScreenLinkSerializer(OutputSerializer):
    url = s.URLField(allow_null=True)


class ScreenPlaceSerializer(OutputSerializer):
    position = s.IntegerField()
    place = s.IntegerField()
    name = s.CharField(source="crew.name")
    score = s.IntegerField()


class ClubScreenSerializer(OutputSerializer):
    league = s.CharField()
    clock = ClockSerializer(allow_null=True)
    tables = LiveTableSerializer(many=True)
    standings = ScreenPlaceSerializer(many=True)
    headlines = s.ListField(child=s.CharField())
    announcements = s.ListField(child=s.CharField())


class LeagueScreenLink(LeagueViewSet):
    @extend_schema(request=None, responses={200: ScreenLinkSerializer})
    @action(methods=["get", "post", "delete"], detail=True, url_path="screen-link")
    def screen_link(self, request: Request, pk: int) -> Response:
        """Read, make or revoke the link that opens the club's screen with no account."""
        league = self.campaign(pk)
        policy.access_of(request.user, league).require_organiser(services.WHAT)
        if request.method == "POST":
            services.make_link(actor(request), league)
        elif request.method == "DELETE":
            services.revoke_link(actor(request), league)
        link = queries.link_of(league)
        return Response({"url": link and request.build_absolute_uri(link.get_absolute_url())})


class LinkedScreen(PublicView):
    @extend_schema(responses=ClubScreenSerializer)
    def get(self, request: Request, code: str) -> Response:
        """What the club's screen shows. `code` is the last part of its link."""
        return Response(ClubScreenSerializer(queries.club_screen(queries.league_with(code), at_the_club=True)).data)
