"""The base class and parameters of the API's league routes."""

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from campaigns.core import policy
from campaigns.models import Campaign
from rules.refusal import Refusal
from web.api.base import BaseViewSet, parameter

CAMPAIGN_FILTER = OpenApiParameter("campaign", int, description="Only those of this league.")
ONE_OFFS = OpenApiParameter("one_offs", bool, description="Also those of one-off games.")


def wants_one_offs(request: Request) -> bool:
    wanted = parameter(request, "one_offs") or "false"
    if wanted not in ("true", "false"):
        raise Refusal(f"“{wanted}” is neither true nor false.", field="one_offs")
    return wanted == "true"


# Each feature adds its routes under `campaigns/` in a subclass. A docstring would show in the schema.
class LeagueViewSet(BaseViewSet):
    queryset = Campaign.objects.none()

    def campaign(self, pk: int) -> Campaign:
        return policy.get_or_404(policy.campaigns(self.request.user, public=self.action in self.public_actions), pk)
