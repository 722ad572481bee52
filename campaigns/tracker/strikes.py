"""The panels of an attack: its dice, its outcome, and the Confusion that may follow."""

from typing import Any

from campaigns.tracker.buttons import Button, checked_button
from rules.combat import RESULTS
from rules.pools import Pool
from rules.tracker import Tabletop, confusion, throws, wounds
from rules.tracker.attacks import Apply, shields
from rules.tracker.fighter import Fighter


def tally_of(throw: throws.Throw | None) -> dict[str, range] | None:
    """The counts that a player can enter in place of the throw's dice."""
    if throw is None:
        return None
    return {"hits": range(throw.most_hits + 1), "luck_hits": range(throw.luck_dice + 1 if throw.luck_matters else 0)}


def strike_panel(table: Tabletop) -> dict[str, Any]:
    strike = table.game.strike
    assert strike
    reading = throws.read(strike)
    verdicts = {wounds.verdict(table, reading, wound) for wound in reading.wounds}
    return {
        "strike": strike,
        "attacker": table.fighters[strike.blow.by],
        "targets": [str(table.fighters[each.target]) for each in strike.victims],
        "reading": reading,
        "tally": tally_of(reading.wanted),
        "outcomes": [_outcome(table, wound) for wound in reading.wounds],
        "crackshot": wounds.crackshot_of(table, strike, reading),
        "effects": [each for each in checked_button(table, "", Apply()).effects if each not in verdicts],
    }


def _outcome(table: Tabletop, wound: throws.Wound) -> dict[str, Any]:
    effects = wound.victim.attack.effects if wound.critical else {}
    return {
        "target": table.fighters[wound.victim.target],
        "wound": wound,
        "result": RESULTS[wound.result],
        "criticals": [table.book.critical_effects[effect].written(x) for effect, x in effects.items()],
        "shields": shields(table, wound.victim.target),
    }


def confusion_rows(table: Tabletop) -> list[tuple[Fighter, Pool, str, list[Button]]]:
    def buttons(fighter: Fighter) -> list[Button]:
        return [
            checked_button(table, label, confusion.Confusion(model=fighter.id, outcome=key), f"{fighter}: {label}")
            for key, label in confusion.OUTCOMES.items()
        ]

    def lent(fighter: Fighter) -> str:
        leader = confusion.wiser_leader(table, fighter)
        return f"{leader.stat('I')} in {leader}'s Control Area" if leader else ""

    return [(each, confusion.pool_of(each), lent(each), buttons(each)) for each in confusion.offered(table)]
