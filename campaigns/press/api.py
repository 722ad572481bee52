from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.battles.api import BattleViewSet
from campaigns.chronicle import discord
from campaigns.core import policy
from campaigns.gazette.queries import edition
from campaigns.gazette.serializers import EditionSerializer
from campaigns.models import BattleReport, Night
from campaigns.press import queries, services, sheet
from campaigns.press.serializers import (
    BattleReportSerializer,
    EditionPostSerializer,
    HeadlineSerializer,
    NewReportSerializer,
    NoteRemovalSerializer,
    ReportChangeSerializer,
)
from rosters import photos
from web import rate_limits
from web.api.base import PAPER, PDF, BaseViewSet, FileView, actor, valid
from web.printing import as_pdf, print_options


def _with_photo(request: Request, sent: dict[str, Any]) -> dict[str, Any]:
    if file := sent.pop("file", None):
        rate_limits.spend(request, "photo")
        sent["photo"] = photos.scene(file)
    return sent


class ReportsOfBattle(BattleViewSet):
    public_actions = ("reports",)

    @extend_schema(responses=BattleReportSerializer(many=True))
    @action(detail=True)
    def reports(self, request: Request, pk: int) -> Response:
        """What the players wrote of the battle, and their photos."""
        return self.listed(BattleReportSerializer, BattleReport.standing().filter(battle=self.battle(pk)))

    @extend_schema(request=NewReportSerializer, responses={201: BattleReportSerializer})
    @reports.mapping.post
    def add_report(self, request: Request, pk: int) -> Response:
        """Add a report: words, a photo, or both."""
        battle = self.battle(pk)
        report = services.add_report(
            actor(request), battle, **_with_photo(request, valid(NewReportSerializer, request))
        )
        return Response(BattleReportSerializer(report).data, status.HTTP_201_CREATED)

    @extend_schema(request=NoteRemovalSerializer)
    @action(methods=["post"], detail=True, url_path="note-removal")
    def note_removal(self, request: Request, pk: int) -> Response:
        """An organiser erases a note."""
        battle = self.battle(pk)
        return self.show(services.remove_note(actor(request), battle, **valid(NoteRemovalSerializer, request)))


class Reports(BaseViewSet):
    queryset = BattleReport.objects.none()
    serializer_class = BattleReportSerializer

    @extend_schema(request=ReportChangeSerializer)
    def partial_update(self, request: Request, pk: int) -> Response:
        """Edit a report of one's own."""
        report = policy.get_or_404(policy.battle_reports(request.user), pk)
        changes = _with_photo(request, valid(ReportChangeSerializer, request))
        return Response(BattleReportSerializer(services.edit_report(actor(request), report, **changes)).data)

    def destroy(self, request: Request, pk: int) -> Response:
        """Its writer or an organiser removes a report."""
        services.remove_report(actor(request), policy.get_or_404(policy.battle_reports(request.user), pk))
        return Response(status=status.HTTP_204_NO_CONTENT)


class NightPress(BaseViewSet):
    queryset = Night.objects.none()

    @extend_schema(request=HeadlineSerializer, responses=EditionSerializer)
    @action(methods=["post"], detail=True)
    def headline(self, request: Request, pk: int) -> Response:
        """An organiser changes the headline of the night's edition."""
        night = policy.night_or_404(request.user, pk)
        services.set_headline(actor(request), night, valid(HeadlineSerializer, request)["headline"])
        return Response(EditionSerializer(edition(night)).data)

    @extend_schema(responses=EditionPostSerializer)
    @action(detail=True, url_path="gazette/post")
    def gazette_post(self, request: Request, pk: int) -> Response:
        """The edition as a Discord post."""
        current = edition(policy.night_or_404(request.user, pk))
        return Response({"text": discord.edition_text(queries.digest(current, request.build_absolute_uri))})

    @extend_schema(request=None, responses=EditionPostSerializer)
    @gazette_post.mapping.post
    def send_gazette_post(self, request: Request, pk: int) -> Response:
        """An organiser sends it to the league's Discord channel."""
        services.post_edition(actor(request), policy.night_or_404(request.user, pk), request.build_absolute_uri)
        return self.gazette_post(request, pk)


class GazettePdf(FileView):
    parameters = ("paper", "save_ink")

    @extend_schema(parameters=[PAPER, OpenApiParameter("save_ink", bool)], responses=PDF)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The night's edition of the Gazette, on one sheet."""
        night = policy.night_or_404(request.user, pk)
        return as_pdf(request, sheet.document(night, print_options(request), request.build_absolute_uri))
