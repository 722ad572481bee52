"""Ending a turn, ending a game, and carrying characters over into the next."""

from dataclasses import replace

from ferals.rules.state import GameState, Recovery, Status, Survivor, TapResult
from rules.refusal import Refusal
from rules.words import counted


def end_turn(state: GameState, turn: int | None = None) -> TapResult:
    """With `turn`, no other turn than that one is ended."""
    if turn not in (None, state.turn):
        raise Refusal(f"You meant to end turn {turn}, but it is turn {state.turn} now.", code="already-done")
    after = {who: _a_turn_later(survivor) for who, survivor in state.survivors.items()}
    messages = filter(None, (_status_message(state.survivors[who], survivor) for who, survivor in after.items()))
    return TapResult(
        replace(state, survivors=after, turn=state.turn + 1), " ".join([f"Turn {state.turn} ends.", *messages])
    )


def finish(state: GameState) -> TapResult:
    living = sum(not survivor.dead for survivor in state.survivors.values())
    return TapResult(replace(state, over=True), f"The game ends, with {living} of {len(state.survivors)} alive.")


def carried_over(survivor: Survivor) -> Survivor:
    """The character as it starts the next game, in which it may be healed again."""
    return replace(survivor, healed=False, actions=())


def _a_turn_later(survivor: Survivor) -> Survivor:
    later = replace(survivor, actions=())
    if survivor.bleeding:
        return replace(later, bleeding=survivor.bleeding - 1, dead=survivor.bleeding == 1)
    if survivor.recovery == Recovery.WAITING:
        # A character that acted, fell and was healed all in one turn must still wait out the next.
        return later if survivor.actions else replace(later, recovery=Recovery.SLOW)
    return replace(later, recovery=Recovery.NONE)


def _status_message(before: Survivor, after: Survivor) -> str | None:
    if after.bleeding:
        return f"{after.name} has {counted(after.bleeding, 'turn')} to live."
    if after.status == before.status:
        return None
    return {
        Status.DEAD: f"{after.name} has bled to death.",
        Status.SLOW: f"{after.name} may now move or attack, but not both.",
        Status.FIT: f"{after.name} has both actions again.",
    }[after.status]
