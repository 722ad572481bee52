from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.archive import services
from campaigns.archive.serializers import ArchivingSerializer, DeletedCampaignSerializer
from campaigns.core import policy
from campaigns.core.api import LeagueViewSet
from campaigns.leagues.serializers import CampaignSerializer, campaign_data
from web.api.base import actor, valid


class LeagueArchive(LeagueViewSet):
    serializer_class = CampaignSerializer

    @extend_schema(request=ArchivingSerializer)
    @action(methods=["post"], detail=True)
    def archive(self, request: Request, pk: int) -> Response:
        """Make the league read-only, or bring it back."""
        campaign = self.campaign(pk)
        campaign = services.set_archived(actor(request), campaign, **valid(ArchivingSerializer, request))
        return Response(campaign_data(request, campaign))

    @extend_schema(request=None, responses={204: None})
    @action(methods=["post"], detail=True, url_path="delete", url_name="delete")
    def delete_league(self, request: Request, pk: int) -> Response:
        """Delete the league. It can be restored for 30 days."""
        services.delete_league(actor(request), self.campaign(pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=DeletedCampaignSerializer(many=True))
    @action(detail=False)
    def deleted(self, request: Request) -> Response:
        """The caller's leagues that are deleted, and not yet erased."""
        return self.listed(DeletedCampaignSerializer, policy.deleted_campaigns(request.user))

    @extend_schema(request=None)
    @action(methods=["post"], detail=True)
    def restore(self, request: Request, pk: int) -> Response:
        campaign = policy.get_or_404(policy.deleted_campaigns(request.user), pk)
        return Response(campaign_data(request, services.restore_league(actor(request), campaign)))
