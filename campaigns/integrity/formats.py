"""What must hold of one-off games and tournaments."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from django.db.models import Count, Exists, OuterRef, Q

from campaigns.core import policy
from campaigns.core.tables import published_rows
from campaigns.models import Battle, Campaign, Enrolment, Night, Pairing, Side
from rosters.models import Change
from rules.formats import FORMATS
from rules.verdict import leader

FIXED_LISTS = [each.id for each in FORMATS.values() if not each.has_progression]


def changed_lists() -> Iterator[str]:
    changes = published_rows(Change).filter(
        ~Q(kind=Change.Kind.RELIED_ON),
        table__in=("rosters.crew", "rosters.member"),
        entry__record__battle__campaign__format_id__in=FIXED_LISTS,
    )
    for battle in changes.values_list("entry__record__battle", flat=True).distinct().order_by("entry__record__battle"):
        yield f"Battle {battle} changed a list, which no game of its format may do."


def crowded_games() -> Iterator[str]:
    lists = published_rows(Enrolment).filter(campaign__format_id__in=policy.UNLISTED)
    for campaign, count in lists.values_list("campaign").annotate(n=Count("pk")).exclude(n=2).order_by("campaign"):
        yield f"The one-off games of campaign {campaign} have {count} lists, and not two."


def wrong_winners() -> Iterator[str]:
    scored = published_rows(Battle).filter(
        void=False,
        status__in=Battle.APPLIED,
        campaign__format_id__in=FIXED_LISTS,
    )
    for battle in scored.prefetch_related("sides").order_by("pk").iterator(chunk_size=200):
        state = replace(battle.state, sides=tuple(side.state for side in battle.sides.all()))
        report = state.report
        if (
            report
            and report.scores
            and not report.retreated
            and leader(report.scores, state, battle.book) != battle.winner_id
        ):
            yield f"Battle {battle.pk} has a winner that its scores do not give."


def broken_rounds() -> Iterator[str]:
    tournaments = published_rows(Campaign).filter(format_id__in=policy.WITH_ROUNDS)
    for campaign in tournaments.order_by("pk").iterator():
        nights = list(campaign.nights.filter(void=False).order_by("pk"))
        if (numbers := [night.number for night in nights]) != list(range(1, len(nights) + 1)):
            yield f"The rounds of tournament {campaign.pk} are numbered {numbers}, and not from 1 without a gap."
        for night in nights:
            yield from (f"{night} of tournament {campaign.pk} {fault}." for fault in _faults_of(night))
        its_table = Pairing.standing().filter(battle=OuterRef("pk"), night__void=False)
        for battle in campaign.battles.filter(~Exists(its_table), void=False).order_by("pk"):
            yield f"Battle {battle.pk} of tournament {campaign.pk} is at no table of any round."


def _faults_of(night: Night) -> Iterator[str]:
    tables = list(Pairing.standing().filter(night=night))
    seats = Counter(crew for each in tables for crew in (each.first_id, each.second_id) if crew)
    yield from (f"pairs crew {crew} {times} times" for crew, times in seats.items() if times > 1)
    numbers = Counter(each.table for each in tables if each.second_id)
    yield from (f"has {times} tables numbered {number}" for number, times in numbers.items() if times > 1)
    played = {each.battle_id: (each.first_id, each.second_id) for each in tables if each.battle_id}
    for battle, crew in Side.objects.filter(battle__in=played, void=False).values_list("battle", "crew"):
        if crew not in played[battle]:
            yield f"has crew {crew} in battle {battle}, which is another table's"
