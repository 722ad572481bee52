"""Reading a league night: who is expected, and the state of each table."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404

from campaigns.models import Battle, Campaign, Night, Pairing, Side
from rosters.models import Crew
from rules.preparation import forced_objective
from rules.refusal import Refusal
from web.prepared import prepared

# The battles of each crew against each other one.
BattlesByPair = dict[tuple[int, int | None], list[Battle]]


def latest(campaign: Campaign) -> Night | None:
    return next(iter(_latest(campaign.pk)), None)


@prepared
def _latest(campaign: int) -> QuerySet[Night]:
    return Night.objects.filter(campaign=campaign, void=False).select_related("campaign", "date").order_by("-pk")[:1]


@dataclass(frozen=True)
class NightTable:
    number: int
    pairing: Pairing
    # 0 in a tournament, which marks no rivals.
    meeting: int
    # Annihilation or Ascension, where the rules force one.
    forced: str | None
    # On a league night, the first battle of these two crews since they were paired, however it was started.
    battle: Battle | None

    @property
    def is_missing(self) -> bool:
        """It has a game to play, and no result yet that counts and is undisputed."""
        if self.battle is None:
            return self.pairing.second_id is not None
        return not self.battle.is_applied or self.battle.confirmation == Battle.Confirmation.DISPUTED

    @property
    def places(self) -> dict[str, Crew]:
        crews = {"first": self.pairing.first, "second": self.pairing.second}
        return {place: crew for place, crew in crews.items() if crew}


def tables(night: Night) -> list[NightTable]:
    return tables_of([night])[night.pk]


def table_numbered(night: Night, number: int) -> NightTable:
    if table := next((each for each in tables(night) if each.number == number and each.pairing.second), None):
        return table
    raise Refusal(f"{night if night.number else 'This night'} has no table {number}.", field="table")


def table_or_404(night: Night, pairing: int) -> NightTable:
    if table := next((each for each in tables(night) if each.pairing.pk == pairing and each.pairing.second), None):
        return table
    raise Http404("These pairings have no such table.")


def table_of(crew: int, among: Sequence[NightTable]) -> NightTable | None:
    return next((each for each in among if crew in (each.pairing.first_id, each.pairing.second_id)), None)


def tables_of(nights: Sequence[Night]) -> dict[int, list[NightTable]]:
    pairings = _pairings([night.pk for night in nights])
    pairings.sort(key=lambda pairing: pairing.second_id is None)
    between: BattlesByPair = defaultdict(list)
    for side in _sides([night.pk for night in nights]):
        between[side.crew_id, side.opponent_id].append(side.battle)
    return {
        night.pk: _tables(night, [each for each in pairings if each.night_id == night.pk], between) for night in nights
    }


@prepared
def _pairings(nights: Collection[int]) -> QuerySet[Pairing]:
    numbered = Pairing.standing().filter(night__in=nights).annotate(number=Pairing.table_number())
    return numbered.select_related("first__owner", "second__owner").order_by("number")


@prepared
def _sides(nights: Collection[int]) -> QuerySet[Side]:
    """At each table, the first crew's sides in all its games against the second."""
    pairings = Pairing.objects.filter(night__in=nights)
    met = Exists(pairings.filter(first=OuterRef("crew"), second=OuterRef("opponent")))
    return Side.objects.filter(met, crew__in=pairings.values("first"), void=False).select_related("battle")


def _tables(night: Night, pairings: list[Pairing], between: BattlesByPair) -> list[NightTable]:
    book, found = night.campaign.book, []
    for pairing in pairings:
        fought = between[pairing.first_id, pairing.second_id]
        if night.number:
            battle = next((each for each in fought if each.pk == pairing.battle_id), None)
            found.append(NightTable(vars(pairing)["number"], pairing, 0, None, battle))
            continue
        since = [each for each in fought if each.created_at > night.created_at and not each.past]
        battle = next(iter(since), None)
        meeting = 1 + sum(not each.forfeit and each not in since for each in fought)
        crews = [pairing.first, pairing.second] if pairing.second and not battle else []
        ready = any(crew.state_with([]).ready_to_ascend(book) for crew in crews)
        forced = forced_objective(meeting, ready, book.values) if crews else None
        found.append(NightTable(vars(pairing)["number"], pairing, meeting, forced, battle))
    return found


def bye_for(crew: Crew, among: Sequence[NightTable]) -> Pairing | None:
    """The first bye whose crew can play this one."""
    byes = (table.pairing for table in among if table.pairing.second is None and table.pairing.first.is_active)
    return next((bye for bye in byes if not bye.first.shares_player_with(crew)), None)


@dataclass(frozen=True)
class Departure:
    """What follows if a crew leaves before its game. The page that offers it and the service share this."""

    crew: Crew
    table: NightTable
    # Its opponent, and the bye whose crew takes its place.
    stays: Crew | None
    bye: Pairing | None

    @property
    def outcome(self) -> str:
        if self.table.battle:
            return f"The game at table {self.table.number} stands."
        if self.stays and self.bye:
            return f"{self.stays} plays {self.bye.first} at table {self.table.number}, and the bye goes."
        if self.stays:
            return f"{self.stays} gets a bye."
        return f"Table {self.table.number} is off." if self.table.pairing.second else f"{self.crew} gives up its bye."


def departure(crew: Crew, table: NightTable, tables: Sequence[NightTable]) -> Departure:
    stays = next((each for each in table.places.values() if each != crew and each.is_active), None)
    bye = bye_for(stays, tables) if stays else None
    # In a tournament, a bye is better than a rematch.
    if stays and bye and not table.meeting and stays.sides.filter(opponent=bye.first, void=False).exists():
        bye = None
    return Departure(crew, table, stays, bye)
