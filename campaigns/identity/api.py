from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.crews.api import CrewViewSet
from campaigns.crews.serializers import CrewSerializer
from campaigns.identity import services
from campaigns.identity.serializers import CrewIdentitySerializer, NotesSerializer, PhotoSerializer
from rosters import photos
from rosters.models import Member
from web import rate_limits
from web.api.base import actor, valid


class CrewIdentity(CrewViewSet):
    @extend_schema(request=CrewIdentitySerializer)
    @action(methods=["patch"], detail=True)
    def identity(self, request: Request, pk: int) -> Response:
        """Set the crew's colour, emblem or backstory."""
        crew = self.crew(pk)
        return self.show(services.describe_crew(actor(request), crew, valid(CrewIdentitySerializer, request)))

    @extend_schema(request=NotesSerializer)
    @action(methods=["patch"], detail=True, url_path="members/<int:member>")
    def member(self, request: Request, pk: int, member: int) -> Response:
        """Set a model's notes."""
        model = self._own_model(pk, member)
        return self.show(services.describe_member(actor(request), model, **valid(NotesSerializer, request)))

    @extend_schema(request={"multipart/form-data": PhotoSerializer})
    @action(methods=["post"], detail=True, url_path="members/<int:member>/photo")
    def photo(self, request: Request, pk: int, member: int) -> Response:
        """Give a model a photo, in place of any that it has."""
        model, file = self._own_model(pk, member), valid(PhotoSerializer, request)["file"]
        rate_limits.spend(request, "photo")
        return self.show(services.describe_member(actor(request), model, photo=photos.portrait(file)))

    @extend_schema(request=None, responses={200: CrewSerializer})
    @photo.mapping.delete
    def remove_photo(self, request: Request, pk: int, member: int) -> Response:
        return self.show(services.describe_member(actor(request), self._own_model(pk, member), remove_photo=True))

    def _own_model(self, pk: int, member: int) -> Member:
        """Checked here as well as in the service, so that no picture is decoded only to be refused."""
        crew = self.crew(pk)
        policy.access_of(self.request.user, policy.campaign_of(crew)).require_acts_for(crew)
        return policy.get_or_404(crew.members.filter(void=False), member)
