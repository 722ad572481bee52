"""The rows that several kinds of card need, fetched once for all of a user's leagues."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet
from django.utils import timezone

from campaigns.core import policy
from campaigns.core.loader import StateLoader, open_steps
from campaigns.core.policy import Access
from campaigns.dates.queries import next_dates, with_answers
from campaigns.home.cards import dotted, short_date
from campaigns.models import Battle, Campaign, Membership, Night, Step
from campaigns.models.nights import NIGHT_LASTS
from campaigns.nights.clock import Clock, clock_of
from campaigns.nights.queries import NightTable, tables_of
from rosters.models import Crew
from rules.terms import CrewStatus
from web.prepared import prepared
from web.requests import AnyUser


@dataclass(frozen=True)
class PairedNight:
    night: Night
    # Without those whose crews have been paired again since.
    tables: list[NightTable]

    @property
    def is_tonight(self) -> bool:
        return self.night.is_under_way

    @property
    def clock(self) -> Clock | None:
        return clock_of(self.night)

    @property
    def about(self) -> str:
        if self.night.number:
            return dotted(self.night.campaign, self.night)
        return dotted(self.night.campaign, f"League night, {short_date(self.night.day)}")


class Viewer:
    def __init__(self, user: AnyUser) -> None:
        self.user, self.loader = user, StateLoader()
        # Of its leagues, and of the one-off games that are not settled.
        self.everywhere: dict[int, Membership] = {each.campaign_id: each for each in _memberships(user)}
        self.memberships = {pk: each for pk, each in self.everywhere.items() if each.campaign.format.is_organised}
        self.organised = [each.campaign for each in self.memberships.values() if each.organiser]
        crews = _crews(user, self.everywhere, [league.pk for league in self.organised])
        self.loader.add_crews(crews)
        self.own_crews = [crew for crew in crews if crew.owner_id == user.pk]
        # An organiser also runs the crews that have no player.
        self.runs = {crew.pk for crew in crews if not crew.is_draft}
        self.open_steps = open_steps(self.runs)
        self.nights = _current_nights([each.campaign for each in self.memberships.values()])
        attended = [each.campaign for each in self.memberships.values() if not each.dropped_out]
        self.next_dates = with_answers(next_dates(attended), user.pk)
        self.crews_in_play = Counter(dict(_crews_in_play(self.memberships)))

    def league(self, pk: int) -> Campaign:
        return self.everywhere[pk].campaign

    def plays_in(self, league: Campaign) -> bool:
        has_crew = any(crew.is_active and policy.campaign_of(crew) == league for crew in self.own_crews)
        return has_crew and not self.memberships[league.pk].dropped_out

    def sits_at(self, table: NightTable) -> bool:
        return any(crew.owner_id == self.user.pk for crew in table.places.values())

    def has_games(self, league: Campaign) -> bool:
        return not league.ended_at and self.crews_in_play[league.pk] > 1

    def access(self, league: int) -> Access:
        membership = self.everywhere[league]
        return Access(self.user.pk, membership.campaign, member=True, organiser=membership.organiser)

    def about(self, battle: Battle, *, crews: bool = True) -> str:
        game = self.loader.title(battle.pk) if crews else ""
        league = self.league(battle.campaign_id)
        where = league if league.format.is_organised else league.format.name
        return dotted(where, game, battle.objective_name, short_date(battle.played_on))

    def about_day(self, league: int, when: datetime) -> str:
        return dotted(self.league(league), short_date(timezone.localdate(when, self.league(league).zone)))

    def answers_for(self, step: Step) -> bool:
        """Whether the step is of a crew that the user runs, or that is lent to them for its battle."""
        if step.crew_id in self.runs:
            return True
        return step.crew_id in self.loader.access_in(self.access(step.campaign_id), step.battle_id).borrowed


@prepared
def _memberships(user: AnyUser) -> QuerySet[Membership]:
    battles = Battle.objects.filter(campaign=OuterRef("campaign"), void=False)
    unsettled = battles.exclude(confirmation=Battle.Confirmation.CONFIRMED, undo_agreed={})
    own = policy.players(user, one_offs=True).filter(user=user.pk, campaign__archived_at=None)
    return own.filter(~Q(campaign__format_id__in=policy.UNLISTED) | Exists(unsettled)).order_by("-campaign")


@prepared
def _crews(user: AnyUser, leagues: Collection[int], organised: Collection[int]) -> QuerySet[Crew]:
    # A league that is still being imported is in no membership, and its crews are left out with it.
    own = Q(owner=user.pk) & (Q(enrolment__campaign__in=leagues) | Q(enrolment=None) | Q(enrolment__void=True))
    theirs = own | Q(owner=None, enrolment__campaign__in=organised)
    return Crew.objects.filter(theirs, void=False).select_related("enrolment__campaign").order_by("pk")


@prepared
def _crews_in_play(leagues: Collection[int]) -> QuerySet[Crew, tuple[int, int]]:
    active = Crew.objects.filter(enrolment__campaign__in=leagues, status=CrewStatus.ACTIVE, void=False)
    return active.order_by().values_list("enrolment__campaign").annotate(Count("pk"))


@prepared
def _latest_nights(leagues: Collection[int], or_since: datetime) -> QuerySet[Night]:
    paired = Night.objects.filter(campaign__in=leagues, void=False)
    latest = paired.values("campaign").annotate(last=Max("pk")).values("last")
    current = paired.filter(Q(pk__in=latest) | Q(number=0, created_at__gt=or_since))
    return current.select_related("campaign", "date").order_by("-pk")


def _current_nights(leagues: list[Campaign]) -> list[PairedNight]:
    """Each open league's latest night, and any other of tonight, as when latecomers are paired apart."""
    nights = _latest_nights([each.pk for each in leagues if not each.ended_at], timezone.now() - NIGHT_LASTS)
    tables, seated = defaultdict(list), set[Crew]()
    for night, its_tables in tables_of(nights).items():
        tables[night] = [table for table in its_tables if seated.isdisjoint(table.places.values())]
        seated.update(crew for table in its_tables for crew in table.places.values())
    return [PairedNight(night, tables[night.pk]) for night in nights]
