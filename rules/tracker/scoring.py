"""A scenario's score, from what the tracker knows and from the counts that the players keep."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rules.rulebook.scenarios import Fact, Scoring
from rules.tracker.fighter import Fighter

if TYPE_CHECKING:
    from rules.tracker.tabletop import Tabletop


def _downed(table: "Tabletop", crew: int) -> list[Fighter]:
    """The crew's enemies that are Incapacitated, whatever the cause."""
    return [each for each in table.fighters.values() if each.crew != crew and each.incapacitated]


def _of_rank(table: "Tabletop", crew: int, rank: str) -> int:
    """Where fleeing has a score of its own, a model that fled scores only that."""
    fled_apart = any(way.fact == "fled" for way in ways(table, crew))
    downed = (each for each in _downed(table, crew) if not (fled_apart and each.condition.fled))
    return sum(each.member.profile.rank == rank for each in downed)


def _enemy_retreated(table: "Tabletop", crew: int) -> bool:
    return table.game.retreated not in (None, crew)


def _no_champion(table: "Tabletop", crew: int) -> bool:
    enemies = table.standing(table.battle.other(crew))
    return not _enemy_retreated(table, crew) and all(each.member.profile.rank != "champion" for each in enemies)


FACTS: dict[Fact, Callable[["Tabletop", int], int]] = {
    "grunts-downed": lambda table, crew: _of_rank(table, crew, "grunt"),
    "champions-downed": lambda table, crew: _of_rank(table, crew, "champion"),
    "fled": lambda table, crew: sum(each.condition.fled for each in _downed(table, crew)),
    "downed": lambda table, crew: len(_downed(table, crew)),
    "retreat": _enemy_retreated,
    "no-champion": _no_champion,
    "standing": lambda table, crew: len(table.standing(crew)),
}


@dataclass(frozen=True)
class Line:
    way: Scoring
    count: int

    @property
    def points(self) -> int:
        return self.count * self.way.points


def ways(table: "Tabletop", crew: int) -> list[Scoring]:
    """Those that are open to the crew now. There are none outside a scenario.

    A fact about models whose list is on paper becomes a count that the players keep.
    """
    all_ways = table.scenario.scoring_of(table.battle.role(crew)) if table.scenario else []
    retreated = _enemy_retreated(table, crew)
    return [
        way.model_copy(update={"fact": None}) if _is_unseen(table, crew, way.fact) else way
        for way in all_ways
        if retreated or not way.after_retreat
    ]


def _is_unseen(table: "Tabletop", crew: int, fact: Fact | None) -> bool:
    if fact in (None, "retreat") or (fact == "no-champion" and _enemy_retreated(table, crew)):
        return False
    return (crew if fact == "standing" else table.battle.other(crew)) not in table.tracked


def counts_to_check(table: "Tabletop") -> list[str]:
    """What the score depends on, and only the players can see."""
    sees_races = table.tracked == set(table.crews)
    kept = (way for crew in table.crews for way in ways(table, crew) if not way.fact)
    return list(dict.fromkeys(way.name for way in kept if not (way.first_to_down and sees_races)))


def lines(table: "Tabletop", crew: int) -> list[Line]:
    kept = table.spent(crew).scored
    return [
        Line(way, int(FACTS[way.fact](table, crew)) if way.fact else kept.get(way.id, way.start))
        for way in ways(table, crew)
    ]


def scores(table: "Tabletop") -> dict[int, int]:
    """By crew, and empty outside a scenario."""
    return {crew: max(sum(line.points for line in lines(table, crew)), 0) for crew in table.crews if table.scenario}


def settle_races(table: "Tabletop", fighter: Fighter) -> None:
    """Award what goes to the first crew to down enough Rating as this model falls, or take it back as it gets up."""
    crew = table.battle.other(fighter.crew)
    kept, rating = table.spent(crew).scored, sum(each.member.profile.rating for each in _downed(table, crew))
    for way in ways(table, crew):
        if not way.first_to_down or table.spent(fighter.crew).scored.get(way.id):
            continue
        if not fighter.incapacitated and rating < way.first_to_down:
            kept.pop(way.id, None)
        elif fighter.incapacitated and rating >= way.first_to_down and not kept.get(way.id):
            kept[way.id] = 1
            table.say(f"{table.crews[crew].name} is the first to down {way.first_to_down} Rating: {way}.")
