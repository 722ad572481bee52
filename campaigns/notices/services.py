from django.db.models import F, OuterRef, PositiveBigIntegerField, Subquery
from django.db.models.functions import Coalesce, Greatest

from campaigns.models import Membership, Record
from web.requests import AnyUser


def mark_read(user: AnyUser, up_to: int | None = None) -> None:
    """Mark the user's notices as read: all of them, or those up to an id. It changes no game, so it is not journaled.

    Each league keeps its own mark, since only within a league are entries sure to commit in the order of their ids.
    """
    records = Record.objects.filter(campaign=OuterRef("campaign"))
    latest = (records if up_to is None else records.filter(pk__lte=up_to)).order_by("-pk").values("pk")[:1]
    mark = Greatest(F("read_up_to"), Coalesce(Subquery(latest), 0), output_field=PositiveBigIntegerField())
    Membership.objects.filter(user=user.pk).update(read_up_to=mark)
