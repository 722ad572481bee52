"""What a crew takes from a tracked game into the report: its finds, the Chems it used, and its goals' marks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from rules import ploys, quests
from rules.dice import SIDES
from rules.rulebook import Rulebook
from rules.rulebook.tables import Rewards
from rules.state import BattleState, CrewState
from rules.tracker.fighter import Fighter
from rules.tracker.supplies import Find, Spent


def caps_and_parts(fighter: Fighter, rolled: Find) -> tuple[int, int]:
    caps, parts = max(rolled.dice[:2]) + sum(rolled.dice[2:]), min(rolled.dice[:2])
    return caps * (1 + fighter.has("cap-collector", "scrapper")), parts * (1 + fighter.has("scrapper"))


def settled(spent: Spent, fighters: Mapping[int, Fighter]) -> Spent:
    """A copy in which a Rummage that still waits for its choice has taken Caps and Parts, which any dice allow."""
    spent = spent.model_copy(deep=True)
    for find in spent.finds:
        if find.is_open and find.model in fighters:
            find.caps, find.parts = caps_and_parts(fighters[find.model], find)
    return spent


def found(crew: CrewState, spent: Spent, *, enemy_retreated: bool) -> Rewards | None:
    """A crew uses the doses that it brought first, and keeps only those finds that are left."""
    leftovers = spent.leftovers if enemy_retreated else []
    amounts: dict[str, Any] = {
        "caps": sum(find.caps for find in spent.finds) + sum(map(max, leftovers)),
        "parts": sum(find.parts for find in spent.finds) + sum(map(min, leftovers)),
        "chems": dict(Counter(spent.gained) - (Counter(spent.chems) - Counter(crew.chems))),
    }
    given = {name: amount for name, amount in amounts.items() if amount}
    return Rewards(**given) if given else None


def rare_chems_used(crew: CrewState, spent: Spent, book: Rulebook) -> dict[str, int]:
    """Of the doses that the crew brought."""
    used = Counter(spent.chems) & Counter(crew.chems)
    return {chem: doses for chem, doses in used.items() if book.chems[chem].rare}


def marks(crew: CrewState, spent: Spent, battle: BattleState, book: Rulebook) -> dict[str, int]:
    """By goal, for those that a result does not mark by itself."""
    faction, deeds = crew.faction_in(book), list(_deeds(crew, spent, battle, book))
    counts = {
        goal_id: sum(
            goal.event == event and quests.passes_some(goal, goal.where, facts, faction) for event, facts in deeds
        )
        for goal_id, goal in crew.open_goals(book).items()
        if not goal.auto
    }
    return {goal_id: count for goal_id, count in counts.items() if count}


def _deeds(crew: CrewState, spent: Spent, battle: BattleState, book: Rulebook) -> Iterator[tuple[str, dict[str, Any]]]:
    own = ploys.in_battle(crew, battle, book)
    for ploy in (own[use.ploy] for use in spent.uses if use.ploy in own):
        yield "use_ploy", {"ploy": ploys.replaced_by(ploy, crew, book).id, "ploy_kind": ploy.kind}
    for find in spent.finds:
        classes = [member.profile.class_id for member in crew.members if member.id == find.model]
        for what in ("rummage", "rummage-caps-parts") if find.caps else ("rummage",):
            yield "table_event", {"what": what, "classes": classes}
    done = Counter(spent.deeds)
    done["find-rare-chem"] += sum(book.chems[chem].rare for chem in spent.gained)
    done["search-turns-radioactive"] += sum(SIDES in find.dice[:2] for find in spent.finds)
    done.update({f"buy-{name}": count for name, count in spent.fortifications.items()})
    yield from (("table_event", {"what": what}) for what in done.elements())
