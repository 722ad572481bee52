"""Which journal entries are news to a user. `sentences` puts them in words."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property, lru_cache
from typing import Any

from django.core.cache import cache
from django.db import connection
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When

from campaigns.models import Battle, EntryKind, Membership, Pairing, Record, Step
from campaigns.notices import sentences
from campaigns.notices.events import SEATING, events
from rosters.models import Change, Crew, Entry
from rules.steps import Phase
from web.requests import AnyUser

# The bell counts no further than this.
MOST_COUNTED = 99
# A cached sentence names a player, who can change that name without an entry.
KEPT_SECONDS = 300
ANSWERS = (EntryKind.STEP, EntryKind.MENU)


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
    """One user's notices: the entries by other people that stand, and concern one of the user's crews."""

    def __init__(self, user: AnyUser) -> None:
        self.user = user.pk
        self.all_memberships = Membership.objects.filter(user=self.user, campaign__void=False)
        self.memberships = self.all_memberships.filter(void=False)

    @cached_property
    def crews(self) -> dict[int, int]:
        """For each of the user's crews, the entry that handed it to them, or 0. What came before is not their news."""
        handovers = Entry.objects.filter(
            crews=OuterRef("pk"), kind=EntryKind.PEOPLE, subject__startswith="rosters.crew"
        )
        crews = Crew.objects.filter(owner=self.user, void=False, enrolment__void=False)
        found = crews.annotate(since=Subquery(handovers.order_by("-pk").values("pk")[:1])).values_list("pk", "since")
        return {crew: since or 0 for crew, since in found}

    def entries(self) -> QuerySet[Entry]:
        """Latest first, each with `read`."""
        crews, pairings, membership = self._about_crews(), self._about_pairings(), self._about_membership()
        # A move through a menu, or through a game's preparation, is news only if something came of it.
        passing = Q(kind=EntryKind.MENU) | Q(_prepares(), kind=EntryKind.STEP, notes=[])
        changes = Change.objects.filter(entry=OuterRef("pk"), kind=Change.Kind.CHANGED)
        changed = Exists(changes.filter(table__in=("rosters.crew", "rosters.member")))
        found = Entry.objects.filter(pk__in=crews.union(pairings, membership, all=True))
        # Asked for `undone_by=None`, SQLite would walk that index through the whole site's journal.
        by_others = found.exclude(Q(undone_by__gt=0) | Q(actor=self.user) | Q(actor__in=self._claimed_guests()))
        may_know = Q(record__campaign__in=self.memberships.values("campaign")) | Q(pk__in=self._removals_as_founder())
        return self._with_marks(by_others.filter(~passing | changed, may_know))

    def _with_marks(self, entries: QuerySet[Entry]) -> QuerySet[Entry]:
        mark = self.all_memberships.filter(campaign=OuterRef("record__campaign")).values("read_up_to")
        read = Case(When(pk__lte=Subquery(mark), then=True), When(self._acted_on(), then=True), default=False)
        left = self.all_memberships.filter(campaign=OuterRef("record__campaign"), void=True).values("campaign__name")
        return (
            entries.annotate(read=read, removed_from=Subquery(left))
            .select_related("actor", "record__campaign")
            .order_by("-pk")
        )

    def _acted_on(self) -> Q:
        """What led up to a game that the user has since taken part in, and a result that they have since answered.

        Playing on does not show that they saw any other outcome, such as that of an opponent's Last Stand.
        """
        own = Entry.objects.filter(Q(actor=self.user) | Q(actor__in=self._claimed_guests()), crews__owner=self.user)
        # Their rolls after a game are left out, as they are from `_state_query`.
        own = own.filter(~Q(kind__in=ANSWERS) | _prepares())
        later = own.filter(pk__gt=OuterRef("pk"), record__battle=OuterRef("record__battle"))
        answered = later.filter(kind__in=(EntryKind.CONFIRMATION, EntryKind.DISPUTE))
        at_the_table = own.filter(
            pk__gt=OuterRef(OuterRef("pk")),
            record__battle__sides__crew=OuterRef("first"),
            record__battle__sides__opponent=OuterRef("second"),
        )
        paired = Change.objects.filter(entry=OuterRef(OuterRef("pk")), table="campaigns.pairing", row=OuterRef("pk"))
        pairings = Pairing.objects.filter(Q(first__in=self.crews) | Q(second__in=self.crews), Exists(paired))
        leads_up = Q(kind=EntryKind.BATTLE, record__battle__past=False) | Q(_prepares(), kind__in=ANSWERS)
        return (
            (Q(kind=EntryKind.NIGHT) & Q(Exists(pairings.filter(Exists(at_the_table)))))
            | (leads_up & Q(Exists(later)))
            | (Q(kind__in=(EntryKind.BATTLE, EntryKind.RESULT, EntryKind.FORFEIT)) & Q(Exists(answered)))
        )

    def unread(self, shown: int) -> tuple[int, list[Notice]]:
        """How many are unread, up to one more than `MOST_COUNTED`, and the latest `shown`. Every page asks."""
        with connection.cursor() as cursor:
            cursor.execute(*_state_query(self.user))
            state = cursor.fetchall()
        key = f"notices:{shown}:{hashlib.sha256(repr(state).encode()).hexdigest()}"
        found: tuple[int, list[Notice]] | None = cache.get(key) if state else (0, [])
        if found is None:
            entries = list(self.entries().filter(Q(read=False)).values_list("pk", flat=True)[: MOST_COUNTED + 1])
            found = len(entries), self.in_words(self._with_marks(Entry.objects.filter(pk__in=entries[:shown])))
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

    def _about_crews(self) -> QuerySet[Any, Any]:
        held = Q(pk=0)
        for crew, since in self.crews.items():
            held |= Q(crew=crew, entry__gte=since)
        return Entry.crews.through.objects.filter(held).values("entry")

    def _about_pairings(self) -> QuerySet[Any, Any]:
        """The last entry to change each of the crews' pairings, or its night. A replaced pairing is not told."""
        rows = Q(table="campaigns.pairing", row=OuterRef("pk")) | Q(table="campaigns.night", row=OuterRef("night"))
        moves = Q(kind=Change.Kind.CREATED) | Q(before__has_any_keys=SEATING)
        latest = Change.objects.filter(rows, moves).order_by("-entry").values("entry")[:1]
        pairings = Pairing.objects.annotate(entry=Subquery(latest))
        held = Q(pk=0)
        for crew, since in self.crews.items():
            held |= (Q(first=crew) | Q(second=crew)) & (Q(entry__gte=since) if since else Q())
        return pairings.filter(held).order_by().values("entry")

    def _about_membership(self) -> QuerySet[Any, Any]:
        changes = Change.objects.filter(table="campaigns.membership", row__in=self.all_memberships.values("pk"))
        return changes.exclude(kind=Change.Kind.CREATED).values("entry")

    def _removals_as_founder(self) -> QuerySet[Any, Any]:
        """Whoever has started or imported a league is told of being removed, though of nothing else in it."""
        about_league = Record.objects.filter(
            campaign=OuterRef("campaign"), entry__subject__startswith="campaigns.campaign"
        )
        former = self.all_memberships.filter(void=True).alias(
            founder=Subquery(about_league.order_by("pk").values("entry__actor")[:1])
        )
        rows = former.filter(founder=self.user).values("pk")
        return Change.objects.filter(table="campaigns.membership", row__in=rows, after__void=True).values("entry")

    def _claimed_guests(self) -> QuerySet[Any, Any]:
        """The guests that the user once was. A claim is the user's only entry about a league that ends a membership."""
        claims = Change.objects.filter(table="campaigns.membership", row=OuterRef("pk"), kind=Change.Kind.CHANGED)
        claims = claims.filter(entry__actor=self.user, entry__subject__startswith="campaigns.campaign")
        former = Membership.objects.filter(campaign__in=self.memberships.values("campaign"), void=True)
        return former.filter(Exists(claims)).values("user")


def _prepares() -> Exists:
    """Whether the outer entry closed a step of a game's preparation."""
    return Exists(Step.objects.filter(closed_by=OuterRef("pk"), phase__lte=Phase.ADVANTAGES))


@lru_cache(maxsize=2000)
def _state_query(user: int) -> tuple[str, tuple[Any, ...]]:
    """Rows that change whenever a user's unread notices can, but not with other tables or their rolls after a game.

    The SQL is kept, since building it takes far longer than running it.
    """
    links = Entry.crews.through.objects.filter(crew__owner=user, crew__enrolment__campaign=OuterRef("campaign"))
    links = links.exclude(entry__actor=user, entry__kind__in=ANSWERS, entry__record__battle__status__in=Battle.APPLIED)
    # A tap in the builder is news to nobody. Discarding a draft takes its notices away, so that counts.
    links = links.exclude(entry__kind=EntryKind.DRAFT, crew__void=False)
    records = Record.objects.exclude(entry__kind=EntryKind.DRAFT)
    outside_battles = records.filter(campaign=OuterRef("campaign"), battle=None)
    latest = (Subquery(each.order_by("-pk").values("entry__key")[:1]) for each in (links, outside_battles))
    memberships = Membership.objects.filter(user=user).order_by("pk")
    return memberships.values_list("pk", "read_up_to", *latest).query.sql_with_params()
