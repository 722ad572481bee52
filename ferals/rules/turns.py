"""The passing of time: from turn to turn, and from game to game."""

from dataclasses import replace

from ferals.rules.state import Outcome, Recovery, Sitting, Status, Survivor
from rules.words import counted


def end_turn(sitting: Sitting) -> Outcome:
    after = {who: _a_turn_later(survivor) for who, survivor in sitting.survivors.items()}
    news = filter(None, (_news(sitting.survivors[who], survivor) for who, survivor in after.items()))
    return Outcome(
        replace(sitting, survivors=after, turn=sitting.turn + 1), " ".join([f"Turn {sitting.turn} ends.", *news])
    )


def finish(sitting: Sitting) -> Outcome:
    living = sum(not survivor.dead for survivor in sitting.survivors.values())
    return Outcome(replace(sitting, over=True), f"The game ends, with {living} of {len(sitting.survivors)} alive.")


def carried_over(survivor: Survivor) -> Survivor:
    """Into the next game, in which the character may be healed again."""
    return replace(survivor, healed=False, actions=())


def _a_turn_later(survivor: Survivor) -> Survivor:
    later = replace(survivor, actions=())
    if survivor.bleeding:
        return replace(later, bleeding=survivor.bleeding - 1, dead=survivor.bleeding == 1)
    if survivor.recovery == Recovery.WAITING:
        # Whoever acted, fell and was raised all in one turn has not yet waited.
        return later if survivor.actions else replace(later, recovery=Recovery.SLOW)
    return replace(later, recovery=Recovery.NONE)


def _news(before: Survivor, after: Survivor) -> str | None:
    if after.bleeding:
        return f"{after.name} has {counted(after.bleeding, 'turn')} to live."
    if after.status == before.status:
        return None
    return {
        Status.DEAD: f"{after.name} has bled to death.",
        Status.SLOW: f"{after.name} may now move or attack, but not both.",
        Status.FIT: f"{after.name} has both actions again.",
    }[after.status]
