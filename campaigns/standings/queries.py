"""The standings, by crew and by player. They are counted from battles and byes each time."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.core.cache import cache
from django.db.models import BigIntegerField, Case, Count, F, Q, QuerySet, When

from campaigns.core.loader import StateLoader
from campaigns.models import Battle, Campaign, Pairing, Side
from rosters.models import Change, Crew
from rosters.revisions import revision, with_revisions
from rules.ranking import Game, Placing, Record
from rules.report import result_for
from rules.terms import CrewStatus
from web.prepared import prepared

TIE_BREAKS = {
    "reach": "By Reach, then wins, then fewest games, then who entered first.",
    "wins": "By wins, then Reach, then fewest games, then who entered first.",
    "points": "By points, then wins, then Reach, then fewest games, then who entered first.",
}


@dataclass(kw_only=True)
class StandingsRow:
    """One crew's row or, with several `crews`, one player's."""

    crews: list[Crew]
    # Of a player's row.
    player: AbstractBaseUser | None = None
    results: Counter[str] = field(default_factory=Counter)
    byes: int = 0
    points: int = 0
    # What the league ranks by.
    score: int = 0
    # Its row's number. Rows that tie share a `place`, where the format lets them.
    position: int = 0
    placing: Placing = field(init=False)
    # Only where the format has rounds.
    games: list[Game] = field(default_factory=list)
    reputation: int = 0
    # Only in a tournament.
    dropped_out: bool = False

    @property
    def crew(self) -> Crew:
        return self.crews[-1]

    @property
    def place(self) -> int:
        return self.placing.place

    @property
    def strength_of_schedule(self) -> float:
        return float(self.placing.strength)

    @property
    def margin(self) -> int:
        return self.placing.margin

    @property
    def reach(self) -> int:
        return sum(crew.reach for crew in self.crews)

    @property
    def ascensions(self) -> int:
        return sum(crew.status == CrewStatus.ASCENDED for crew in self.crews)

    @property
    def wins(self) -> int:
        return self.results["win"]

    @property
    def draws(self) -> int:
        return self.results["draw"]

    @property
    def losses(self) -> int:
        return self.results["loss"]

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def key(self) -> str:
        """A cache key that changes whenever the crew's row does."""
        figures = (self.place, self.strength_of_schedule, self.margin, self.score, self.wins, self.draws, self.losses)
        return f"{revision(self.crew)}:{figures}:{self.crew.faction}:{self.crew.owner}:{self.dropped_out}"


def byes_of(campaign: Campaign, until: datetime | None = None) -> Counter[int]:
    return Counter(_byes(campaign.pk, until))


@prepared
def _byes(campaign: int, until: datetime | None) -> QuerySet[Pairing, int]:
    byes = Pairing.objects.filter(night__campaign=campaign, night__void=False, void=False, second=None)
    return (byes.filter(night__created_at__lt=until) if until else byes).values_list("first", flat=True)


@prepared
def _crews(campaign: int) -> QuerySet[Crew]:
    return with_revisions(Campaign(pk=campaign).crews).select_related("owner").order_by("pk")


def of_crews(campaign: Campaign) -> list[StandingsRow]:
    crews = _crews(campaign.pk)
    if campaign.format.has_rounds and not campaign.has_started:
        # The lists are hidden, so these instances show no Faction, nor the look that follows from it.
        for crew in crews:
            crew.faction = ""
    rows = as_of(campaign, crews, None)
    if campaign.format.has_rounds:
        staying = set(campaign.expected_crews.values_list("pk", flat=True))
        for row in rows:
            row.dropped_out = row.crew.is_active and row.crew.pk not in staying
    return rows


def as_of(campaign: Campaign, crews: Iterable[Crew], until: datetime | None) -> list[StandingsRow]:
    """These crews, given oldest first, ranked by past games and by the battles and byes that began before `until`."""
    rows = {crew.pk: StandingsRow(crews=[crew]) for crew in crews}
    if campaign.format.has_rounds:
        _add_games(campaign, rows, until)
    else:
        _add_totals(campaign, rows, until)
    for crew, count in byes_of(campaign, until).items():
        if crew in rows:
            rows[crew].results[campaign.bye_counts_as] += count
            rows[crew].byes = count
    return _ranked(campaign, list(rows.values()), bonus=0)


def _result(campaign: Campaign, crew: int, winner: int | None, forfeit: bool) -> str:
    result = result_for(crew, winner)
    return campaign.forfeit_counts_as if forfeit and result == "win" else result


def _sides(campaign: int, until: datetime | None) -> QuerySet[Side]:
    sides = Side.objects.filter(battle__campaign=campaign, void=False, battle__status__in=Battle.APPLIED)
    return sides.exclude(battle__created_at__gte=until, battle__past=False) if until else sides


@prepared
def _totals(campaign: int, until: datetime | None) -> QuerySet[Side, tuple[Any, ...]]:
    """Games by crew and outcome. The winner is the crew itself, None for a draw, or 0 for any opponent."""
    lost = When(~Q(battle__winner=F("crew")), battle__winner__isnull=False, then=0)
    winner = Case(lost, default="battle__winner", output_field=BigIntegerField())
    return _sides(campaign, until).values_list("crew", winner, "battle__forfeit").annotate(Count("pk")).order_by()


def _add_totals(campaign: Campaign, rows: dict[int, StandingsRow], until: datetime | None) -> None:
    for crew, winner, forfeit, count in _totals(campaign.pk, until):
        if crew in rows:
            rows[crew].results[_result(campaign, crew, winner, forfeit)] += count


def _add_games(campaign: Campaign, rows: dict[int, StandingsRow], until: datetime | None) -> None:
    sides = _sides(campaign.pk, until)
    games = sides.values_list("crew", "opponent", "battle__winner", "battle__forfeit", "battle__report__scores")
    for crew, opponent, winner, forfeit, scores in games.order_by("battle"):
        if crew in rows:
            result = _result(campaign, crew, winner, forfeit)
            scored, conceded = ((scores or {}).get(str(each), 0) for each in (crew, opponent))
            rows[crew].results[result] += 1
            rows[crew].games.append(Game(opponent, result, scored, conceded))


def of_players(campaign: Campaign, crews: Sequence[StandingsRow]) -> list[StandingsRow]:
    """A player's crews add up, and each Ascension adds the league's bonus to the score."""
    players: dict[int, StandingsRow] = {}
    departed = _departed(campaign, [row.crew.pk for row in crews if not row.crew.owner_id])
    for row in sorted(crews, key=lambda row: row.crew.pk):
        if user := row.crew.owner or departed.get(row.crew.pk):
            player = players.setdefault(user.pk, StandingsRow(crews=[], player=user))
            player.crews.append(row.crew)
            player.results += row.results
    return _ranked(campaign, list(players.values()), bonus=campaign.ascension_bonus)


def _departed(campaign: Campaign, crews: Sequence[int]) -> dict[int, AbstractBaseUser | None]:
    """By crew, the player who left it after the season had ended, and so keeps the place that it won."""
    if not (campaign.ended_at and crews):
        return {}
    changes = Change.objects.filter(table="rosters.crew", row__in=crews, before__has_key="owner_id")
    since = changes.filter(entry__created_at__gte=campaign.ended_at).order_by("entry")
    owners = {change.row: change.before["owner_id"] for change in since}
    users = get_user_model().objects.in_bulk(filter(None, owners.values()))
    return {crew: users.get(owner) for crew, owner in owners.items()}


def _ranked(campaign: Campaign, rows: list[StandingsRow], bonus: int) -> list[StandingsRow]:
    for row in rows:
        row.points = (
            row.wins * campaign.win_points + row.draws * campaign.draw_points + row.losses * campaign.loss_points
        )
        row.score = getattr(row, campaign.format.ranks_by or campaign.rank_by) + row.ascensions * bonus
    by_crew = {row.crew.pk: row for row in rows}
    records = [
        Record(id=pk, score=row.score, wins=row.wins, reach=row.reach, played=row.played, games=row.games)
        for pk, row in by_crew.items()
    ]
    for position, placing in enumerate(campaign.format.rank(records), start=1):
        by_crew[placing.id].position, by_crew[placing.id].placing = position, placing
    return sorted(rows, key=lambda row: row.position)


def with_reputations(rows: Sequence[StandingsRow]) -> Sequence[StandingsRow]:
    """Fill in Reputations. They need each crew's models, so they are cached, and worked out for one page of rows."""
    by_key = {f"reputation:{revision(row.crew)}": row for row in rows if row.crew.faction}
    known, loader = cache.get_many(by_key), StateLoader()
    stale = {key: row.crew for key, row in by_key.items() if key not in known}
    loader.add_crews(stale.values())
    fresh = {key: loader.crew_state(crew.pk).reputation for key, crew in stale.items()}
    cache.set_many(fresh)
    for key, reputation in (known | fresh).items():
        by_key[key].reputation = reputation
    return rows
