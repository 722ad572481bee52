"""A user's notices. `entries` picks them from the journal, and `sentences` puts them in words."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from django.core.cache import cache
from django.db.models import OuterRef, Q, QuerySet, Subquery, Value

from campaigns.models import EntryKind, Membership
from campaigns.notices import sentences
from campaigns.notices.entries import News, state
from campaigns.notices.events import events
from rosters.models import Crew, Entry
from web.prepared import prepared
from web.requests import AnyUser

# The bell counts no further than this.
MOST_COUNTED = 99
# A cached sentence names a player, who can change that name without an entry.
KEPT_SECONDS = 300


@dataclass(frozen=True)
class Notice:
    # That of its journal entry.
    id: int
    text: str
    web_url: str
    read: bool
    created_at: datetime
    # In its league's time zone.
    day: date


class Notices:
    """One user's notices."""

    def __init__(self, user: AnyUser) -> None:
        self.user = user.pk

    @cached_property
    def crews(self) -> dict[int, int]:
        """For each of the user's crews, the entry that handed it to them, or 0. What came before is not their news."""
        return {crew: since or 0 for crew, since in _handovers(self.user)}

    def entries(self) -> QuerySet[Entry]:
        """Latest first, each with `read`."""
        return _to_tell(self.user, News(self.user, self.crews).entries())

    def unread(self, shown: int) -> tuple[int, list[Notice]]:
        """How many are unread, up to one more than `MOST_COUNTED`, and the latest `shown`. Every page asks."""
        rows = state(self.user)
        key = f"notices:{shown}:{hashlib.sha256(repr(rows).encode()).hexdigest()}"
        found: tuple[int, list[Notice]] | None = cache.get(key) if rows else (0, [])
        if found is None:
            entries = _unread_ids(self.user, self.crews.keys(), self.crews.values())
            found = len(entries), self.in_words(_unread(self.user, entries[:shown]))
            cache.set(key, found, KEPT_SECONDS)
        return found

    def in_words(self, entries: Iterable[Entry]) -> list[Notice]:
        return [
            Notice(
                id=event.entry.pk,
                text=sentences.sentence(event),
                web_url=event.url,
                read=vars(event.entry)["read"],
                created_at=event.entry.created_at,
                day=event.entry.created_at.astimezone(event.entry.record.campaign.zone).date(),
            )
            for event in events(list(entries), set(self.crews))
        ]


@prepared
def _handovers(user: int | None) -> QuerySet[Crew, tuple[int, int | None]]:
    handovers = Entry.objects.filter(crews=OuterRef("pk"), kind=EntryKind.PEOPLE, subject__startswith="rosters.crew")
    crews = Crew.objects.filter(owner=user, void=False, enrolment__void=False)
    return crews.annotate(since=Subquery(handovers.order_by("-pk").values("pk")[:1])).values_list("pk", "since")


@prepared
def _unread_ids(user: int | None, crews: Collection[int], since: Collection[int]) -> QuerySet[Entry, int]:
    entries = News(user, dict(zip(crews, since, strict=True))).entries()
    return entries.filter(Q(read=False)).values_list("pk", flat=True)[: MOST_COUNTED + 1]


@prepared
def _unread(user: int | None, ids: Collection[int]) -> QuerySet[Entry]:
    return _to_tell(user, Entry.objects.filter(pk__in=ids).annotate(read=Value(False)).order_by("-pk"))


def _to_tell(user: int | None, entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """With what every sentence needs."""
    left = Membership.objects.filter(user=user, campaign=OuterRef("record__campaign"), campaign__void=False, void=True)
    found = entries.annotate(removed_from=Subquery(left.values("campaign__name")))
    return found.select_related("actor", "record__campaign")
