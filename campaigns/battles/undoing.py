"""Cancelling a battle that has no result, and undoing one that has."""

from dataclasses import dataclass

from campaigns.battles.results import enter
from campaigns.board import Board
from campaigns.models import Battle, Record
from campaigns.policy import Seat
from campaigns.scene import Scene
from campaigns.writing import require_reason, write
from rosters import undo
from rosters.journal import Actor, idempotent
from rosters.models import Change, Crew, Entry
from rules.refusal import Refusal
from rules.words import listed


@dataclass(frozen=True)
class Undoing:
    """What undoing a battle would take back, and whose consent it still lacks. The preview and the undo share it."""

    entries: list[Entry]
    crews: list[Crew]
    lacking: list[Crew]
    battles: set[int]


def plan_undo(board: Board, seat: Seat, battle: Battle) -> Undoing:
    own = battle.campaign.entries.filter(record__battle=battle)
    # Until a result applies, a battle has changed only amounts, which can be given back whatever happened since.
    entries = undo.with_dependents(own, battle.campaign.entries if battle.is_applied else own)
    elsewhere = Record.objects.filter(entry__in=entries).exclude(battle=battle)
    fought = Change.objects.filter(entry__in=entries, table="campaigns.battle").exclude(kind=Change.Kind.RELIED_ON)
    crews = list(Crew.objects.filter(entries__in=entries).select_related("owner").distinct().order_by("pk"))
    withdrawing = not battle.is_applied and (battle.is_unreported or battle.reported_by_id == seat.user_id)
    if withdrawing or seat.is_neutral(board.crews_in(battle.pk)):
        lacking = []
    else:
        # Consent does not reach what a player did, or had done to them, after giving it.
        latest = max(elsewhere.values_list("entry", flat=True), default=0)
        agreed = [int(user) for user, entry in battle.undo_agreed.items() if entry > latest]
        lacking = [crew for crew in crews if crew.owner_id not in (None, seat.user_id, *agreed)]
    return Undoing(entries, crews, lacking, set(fought.values_list("row", flat=True)))


def require_may_ask(board: Board, seat: Seat, battle: Battle, plan: Undoing) -> None:
    """Once a player of the battle has asked, so may anyone whose later games it would take back."""
    if not (battle.undo_agreed and any(map(seat.acts_for, plan.crews))):
        seat.require_acts_for(*board.crews_in(battle.pk))


@idempotent
def cancel_battle(by: Actor, battle: Battle, reason: str = "") -> Battle:
    with write(by, undo.UNDO, battle.campaign, reason=reason) as scene:
        battle = enter(scene, battle)
        if not battle.is_unreported:
            raise Refusal("This battle has a result, so it cannot be cancelled. Undo it instead.")
        return _take_back(scene, battle, plan_undo(scene, scene.seat, battle), "cancelled")


@idempotent
def undo_battle(by: Actor, battle: Battle, reason: str) -> Battle:
    """Undo the battle, or record this player's consent while another's is lacking."""
    with write(by, undo.UNDO, battle.campaign, reason=reason) as scene:
        scene.battle_id = battle.pk
        battle = scene.current_battle
        plan = plan_undo(scene, scene.seat, battle)
        require_may_ask(scene, scene.seat, battle, plan)
        if battle.void:
            raise Refusal("This battle has been cancelled or undone already.", code="already-done")
        require_reason(reason, "undo")
        if not plan.lacking:
            return _take_back(scene, battle, plan, "cancelled" if battle.is_unreported else "undone")
        scene.journal.entry.kind = "undo-request"
        scene.journal.update(battle, undo_agreed=battle.undo_agreed | {str(by.user.pk): scene.journal.entry.pk})
        scene.journal.crews.update(crew.pk for crew in plan.crews)
        players = listed(dict.fromkeys(str(crew.owner) for crew in plan.lacking))
        scene.journal.note(f"It needs the consent of {players}, or an organiser who is not in the battle.")
        return scene.journal.conclude(battle, f"{scene.title(battle.pk)}: an undo is asked for")


def _take_back(scene: Scene, battle: Battle, plan: Undoing, done: str) -> Battle:
    title = scene.title(battle.pk)
    for entry in plan.entries:
        scene.journal.note(f"Taken back: {entry.summary}.")
    undo.take_back(scene.journal, plan.entries)
    scene.journal.crews.update(crew.pk for crew in plan.crews)
    scene.forget()
    return scene.journal.conclude(scene.current_battle, f"{title}: {done}")
