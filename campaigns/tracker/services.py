"""Storing a tracker's moves. Each locks its battle, not the league, so tables do not wait for each other."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.core.writing import require_not_archived
from campaigns.models import Battle, Tap
from campaigns.tracker import unseen
from campaigns.tracker.queries import TrackedGame, tracked_game
from rosters import chance
from rosters.journal import Actor
from rules.refusal import Refusal, Stale
from rules.tracker import Move, Tabletop, conflicts, play, throws
from rules.tracker.attacks import Declare, RollDice
from rules.tracker.rummage import Rolling

# Without scripts, a form that comes again within this time was clicked twice.
DOUBLE_CLICK = timedelta(seconds=5)


def make_move(by: Actor, battle: Battle, move: Move, *, seen: int | None = None) -> Tap:
    """`seen` is the number of the last tap that the player saw.

    Any tap since then refuses the move. If the actor names its `phone`, as every page does, only one that clashes does.
    """
    seen, is_attack = unseen.last_seen(by, battle, seen), conflicts.is_attack(move)

    def moved(now: TrackedGame) -> Tap:
        table = _played(now.table, _with_dice(move, now.table), unseen.taps(by, now, seen, attacking=is_attack))
        if isinstance(move, Declare | RollDice) and move.roll:
            table = _rolled(table)
        return Tap(move=move.move, undo_to=now.number, said=table.said, game=table.stored())

    return _tap(by, battle, seen, moved, can_recur=is_attack)


def _with_dice(move: Move, table: Tabletop) -> Move:
    if isinstance(move, Rolling) and move.roll:
        return move.model_copy(update={"dice": chance.roll(move.dice_wanted(table))})
    return move


def _played(table: Tabletop, move: Move, news: list[conflicts.Played]) -> Tabletop:
    try:
        after = play(table, move)
    except Refusal:
        _require_none(conflicts.clashing(move, table, None, news))
        raise
    _require_none(conflicts.clashing(move, table, after.game, news))
    return after


def _require_none(news: list[conflicts.Played]) -> None:
    if news:
        raise Stale([tap.said for tap in news])


def undo_tap(by: Actor, battle: Battle, *, seen: int | None = None) -> Tap:
    """Each further undo goes one more tap back."""
    seen = unseen.last_seen(by, battle, seen)

    def undone(now: TrackedGame) -> Tap:
        _require_none(unseen.taps(by, now, seen))
        if not now.can_undo:
            raise Refusal("There is no tap to undo.")
        back_to = now.taps[0].undo_to
        earlier = battle.taps.get(number=back_to) if back_to else Tap(undo_to=0)
        original = battle.taps.get(number=back_to + 1)
        return Tap(move="undo", undo_to=earlier.undo_to, said=[f"Taken back: {original.said[0]}"], game=earlier.game)

    return _tap(by, battle, seen, undone)


def _rolled(table: Tabletop) -> Tabletop:
    said = list(table.said)
    while table.game.strike and (throw := throws.read(table.game.strike).wanted):
        table = play(table, RollDice(dice=chance.roll(throw.count), roll=True))
        said += table.said
    table.said = said
    return table


@transaction.atomic
def _tap(
    by: Actor, battle: Battle, seen: int | None, made: Callable[[TrackedGame], Tap], *, can_recur: bool = False
) -> Tap:
    Battle.objects.select_for_update().only("pk").get(pk=battle.pk)
    loader = StateLoader()
    policy.access_of(by.user, battle.campaign).require_acts_for(*loader.crews_in(battle.pk))
    require_not_archived(battle.campaign)
    while earlier := Tap.objects.filter(key=by.stored_key).first():
        by.require_same_request(earlier.fingerprint)
        if not (by.phone == "" and _is_sent_anew(earlier, can_recur=can_recur)):
            return earlier
        by = replace(by, key=by.stored_key)
    now = tracked_game(loader, battle.pk)
    if not now.is_live:
        raise Refusal("Only a battle that is being played can be tracked, from its briefing until its result.")
    tap = made(now)
    tap.battle, tap.number, tap.actor_id = battle, now.number + 1, by.user.pk
    tap.key, tap.fingerprint, tap.phone, tap.seen = by.stored_key, by.fingerprint, by.phone or "", seen
    tap.save()
    return tap


def _is_sent_anew(earlier: Tap, *, can_recur: bool) -> bool:
    """Without scripts, a page that Back leads to still has its used key, as for a Fast weapon's second attack.

    A player who has tapped on has had the first answer, so means another attack. Where that is unsure, we ask.
    """
    if can_recur and earlier.battle.taps.filter(number__gt=earlier.number, actor=earlier.actor_id).exists():
        return True
    if timezone.now() - earlier.created_at > DOUBLE_CLICK:
        raise Refusal(f"That was counted before: {earlier} If you mean it again, tap once more.", code="already-done")
    return False
