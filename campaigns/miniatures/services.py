from collections.abc import Mapping

from django.db import transaction
from django.http import HttpRequest

from campaigns.miniatures import queries
from campaigns.miniatures.queries import ONLY_OWNED, Sculpt
from campaigns.models import Miniature
from web.requests import AnyUser


@transaction.atomic
def set_counts(user: AnyUser, counts: Mapping[Sculpt, int]) -> None:
    """A count of 0 forgets the miniature. Sending the same counts twice does no harm, so it needs no key."""
    assert user.pk, "only a user who is signed in owns miniatures"
    for sculpt, count in counts.items():
        if count:
            Miniature.objects.update_or_create(user_id=user.pk, **sculpt._asdict(), defaults={"count": count})
        else:
            Miniature.objects.filter(user=user.pk, **sculpt._asdict()).delete()


def copy_counts(giver: AnyUser, taker: AnyUser) -> None:
    """For a guest who moves to an account. The account's own counts stand."""
    set_counts(taker, queries.counts(giver) | queries.counts(taker))


def set_filter(request: HttpRequest, *, only_owned: bool) -> None:
    """The choice holds in this browser, for the builder and Recruit alike."""
    request.session[ONLY_OWNED] = only_owned
