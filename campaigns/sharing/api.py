from django.http import HttpResponse
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.crews.api import CrewViewSet
from campaigns.crews.serializers import CrewSerializer, crew_data
from campaigns.sharing import lists, queries, serializers, services, views
from rosters.files import exporting
from web.api.base import FileView, PublicView, actor, parameter, valid

OTHER_LIST = OpenApiParameter("with", str, required=True, description=f"A crew's id, or `{queries.FOUNDED}`.")


class CrewSharing(CrewViewSet):
    @extend_schema(request=serializers.CopySerializer, responses={201: CrewSerializer})
    @action(methods=["post"], detail=True)
    def copy(self, request: Request, pk: int) -> Response:
        """A new draft of the caller's, with this crew's list."""
        crew, sent = self.crew(pk), valid(serializers.CopySerializer, request)
        return self.show(services.copy_crew(actor(request), crew, **sent), status.HTTP_201_CREATED)

    @extend_schema(request=None, responses={200: CrewSerializer})
    @action(methods=["post", "delete"], detail=True)
    def share(self, request: Request, pk: int) -> Response:
        """Make the link that shows this crew to anyone, or revoke it."""
        service = services.share_crew if request.method == "POST" else services.revoke_link
        return self.show(service(actor(request), self.crew(pk)))

    @extend_schema(parameters=[OTHER_LIST], responses=serializers.ListComparisonSerializer)
    @action(detail=True)
    def comparison(self, request: Request, pk: int) -> Response:
        found = queries.comparison(request.user, self.crew(pk), parameter(request, "with") or "")
        return Response(serializers.ListComparisonSerializer(found).data)


class CrewPicture(FileView):
    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, pk: int) -> HttpResponse:
        """The list as a picture."""
        return views.picture(request, pk)


class SharedCrew(PublicView):
    @extend_schema(responses=serializers.SharedCrewSerializer)
    def get(self, request: Request, code: str) -> Response:
        """What a crew's link shows. `code` is the last part of its `share_url`."""
        crew = queries.link_with(code).crew
        shown = vars(queries.sheet_for_outsiders(crew)) | {
            "text": exporting.as_text(crew, lists.state_for_outsiders(crew)),
            "picture_url": request.build_absolute_uri(reverse("shared-picture", args=[code])),
        }
        return Response(serializers.SharedCrewSerializer(shown).data)


class SharedCrewCopy(APIView):
    @extend_schema(request=serializers.NamedCopySerializer, responses={201: CrewSerializer})
    def post(self, request: Request, code: str) -> Response:
        """A new draft of the caller's, with the list that a link shows."""
        link, sent = queries.link_with(code), valid(serializers.NamedCopySerializer, request)
        draft = services.copy_shared_crew(actor(request), link, **sent)
        return Response(crew_data(request, draft.pk), status.HTTP_201_CREATED)
