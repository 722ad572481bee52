from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core import policy
from campaigns.miniatures import queries, services
from campaigns.miniatures.serializers import MiniatureCountSerializer, MiniatureSerializer
from campaigns.models import Miniature
from rules.rulebook import builtin
from rules.rulebook.base import find
from web.api.base import BaseViewSet, valid


class Miniatures(BaseViewSet):
    queryset = Miniature.objects.none()
    serializer_class = MiniatureSerializer

    def list(self, request: Request) -> Response:
        """The miniatures that the caller owns."""
        owned = Miniature.objects.filter(user=request.user.pk).order_by(*queries.Sculpt._fields)
        return self.listed(MiniatureSerializer, owned)

    @extend_schema(request=MiniatureCountSerializer, responses={200: MiniatureSerializer})
    def create(self, request: Request) -> Response:
        """Set how many of one miniature the caller owns."""
        sent = valid(MiniatureCountSerializer, request)
        book = (
            policy.get_or_404(policy.campaigns(request.user), sent["campaign"]).book
            if "campaign" in sent
            else builtin()
        )
        faction = find(book.factions, sent["faction"], "a Faction", field="faction") if sent["faction"] else None
        what = f"a class of {faction.name}" if faction else "a Companion"
        member_class = find(faction.classes if faction else book.companions, sent["class_id"], what, field="class")
        what = f"a weapon set of the {member_class.name}"
        arms = find(member_class.weapon_sets, sent["weapon_set"], what, field="weapon_set")
        sculpt = queries.sculpt_of(faction, member_class, arms.id)
        services.set_counts(request.user, {sculpt: sent["count"]})
        return Response(MiniatureSerializer(sculpt._asdict() | {"count": sent["count"]}).data)
