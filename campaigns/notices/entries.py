"""The queries that pick out the journal entries which are news to a user."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When

from campaigns.models import Battle, EntryKind, Membership, Pairing, Record, Step
from campaigns.notices.events import SEATING
from rosters.models import Change, Entry
from rules.steps import Phase
from web.prepared import prepared

ANSWERS = (EntryKind.STEP, EntryKind.MENU)


class News:
    """The entries by other people that stand, and concern one of a user's `crews`, each from a given entry on."""

    def __init__(self, user: int | None, crews: Mapping[int, int]) -> None:
        self.user, self.crews = user, crews
        self.all_memberships = Membership.objects.filter(user=user, campaign__void=False)
        self.memberships = self.all_memberships.filter(void=False)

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
        return entries.annotate(read=read).order_by("-pk")

    def _acted_on(self) -> Q:
        """What led up to a game that the user has since taken part in, and a result that they have since answered.

        Playing on does not show that they saw any other outcome, such as that of an opponent's Last Stand.
        """
        own = Entry.objects.filter(Q(actor=self.user) | Q(actor__in=self._claimed_guests()), crews__owner=self.user)
        # Their rolls after a game are left out, as they are from `state`.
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
            held |= (Q(first=crew) | Q(second=crew)) & Q(entry__gte=since)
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


@prepared
def state(user: int | None) -> QuerySet[Membership, tuple[Any, ...]]:
    """Rows that change whenever a user's unread notices can, but not with other tables or their rolls after a game."""
    links = Entry.crews.through.objects.filter(crew__owner=user, crew__enrolment__campaign=OuterRef("campaign"))
    links = links.exclude(entry__actor=user, entry__kind__in=ANSWERS, entry__record__battle__status__in=Battle.APPLIED)
    # A tap in the builder is news to nobody. Discarding a draft takes its notices away, so that counts.
    links = links.exclude(entry__kind=EntryKind.DRAFT, crew__void=False)
    records = Record.objects.exclude(entry__kind=EntryKind.DRAFT)
    outside_battles = records.filter(campaign=OuterRef("campaign"), battle=None)
    latest = (Subquery(each.order_by("-pk").values("entry__key")[:1]) for each in (links, outside_battles))
    memberships = Membership.objects.filter(user=user).order_by("pk")
    return memberships.values_list("pk", "read_up_to", *latest)
