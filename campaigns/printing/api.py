"""The routes that print. On a server without Pango they answer 503."""

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.core import policy
from campaigns.printing import documents, packs, views
from campaigns.printing.serializers import PackSerializer, PackWantedSerializer
from rosters.printing import pdf
from rosters.printing.layouts import LAYOUTS, SWITCHES
from web.api.base import PAPER, PDF, FileView, valid
from web.printing import as_pdf, print_options
from web.requests import site_of


class CrewPdf(FileView):
    parameters = ("layout", "paper", *SWITCHES)

    @extend_schema(
        parameters=[
            OpenApiParameter("layout", str, enum=list(LAYOUTS)),
            PAPER,
            *(OpenApiParameter(name, bool) for name in SWITCHES),
        ],
        responses=PDF,
    )
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The crew's roster."""
        return views.roster_pdf(request, pk)


class BriefingPdf(FileView):
    parameters = ("paper", "save_ink")

    @extend_schema(parameters=[PAPER, OpenApiParameter("save_ink", bool)], responses=PDF)
    def get(self, request: Request, pk: int) -> HttpResponse:
        """Both crews, and a result slip."""
        battle = policy.get_or_404(policy.battles(request.user), pk)
        return as_pdf(request, documents.briefing(battle, print_options(request)))


class LeaguePdf(FileView):
    parameters = ("paper",)

    @extend_schema(
        parameters=[PAPER, OpenApiParameter("name", str, "path", enum=list(documents.OF_A_LEAGUE))], responses=PDF
    )
    def get(self, request: Request, pk: int, name: str) -> HttpResponse:
        """The rules reference, the league's tables or its Campaign Sheet."""
        campaign = policy.get_or_404(policy.campaigns(request.user), pk)
        return as_pdf(request, documents.of_league(campaign, name, print_options(request).paper))


class Packs(APIView):
    @extend_schema(request=PackWantedSerializer, responses={202: PackSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """Start making a league-night pack."""
        campaign, sent = policy.get_or_404(policy.campaigns(request.user), pk), valid(PackWantedSerializer, request)
        policy.require_sees_all(policy.access_of(request.user, campaign), "print a pack")
        pdf.require_pango()
        pack = packs.order(
            request.user, campaign, sent["crews"], sent["paper"], site_of(request), save_ink=sent["save_ink"]
        )
        return Response(PackSerializer(pack).data, status.HTTP_202_ACCEPTED)


class PackProgress(APIView):
    @extend_schema(responses=PackSerializer)
    def get(self, request: Request, pk: int) -> Response:
        return Response(PackSerializer(policy.get_or_404(policy.packs(request.user), pk)).data)


class PackPdf(FileView):
    @extend_schema(responses=PDF)
    def get(self, request: Request, pk: int) -> HttpResponse:
        return views.pack_pdf(request, pk, or_page=False)
