"""The base class and parameters of the API's league routes."""

from drf_spectacular.utils import OpenApiParameter

from campaigns.core import policy
from campaigns.models import Campaign
from web.api.base import BaseViewSet

CAMPAIGN_FILTER = OpenApiParameter("campaign", int, description="Only those of this league.")


# Each feature adds its routes under `campaigns/` in a subclass. A docstring would show in the schema.
class LeagueViewSet(BaseViewSet):
    queryset = Campaign.objects.none()

    def campaign(self, pk: int) -> Campaign:
        return policy.get_or_404(policy.campaigns(self.request.user, public=self.action in self.public_actions), pk)
