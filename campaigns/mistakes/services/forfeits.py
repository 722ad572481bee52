"""An organiser's look at a forfeit, which gives a win with no game and no confirmation."""

from campaigns.core.writing import write
from campaigns.mistakes.queries import acceptances
from campaigns.models import Battle, EntryKind
from rosters.journal import Actor, idempotent
from rules.refusal import Refusal


@idempotent
def accept_forfeit(by: Actor, battle: Battle) -> Battle:
    """It counts already, so this only takes it out of the Inbox."""
    with write(by, EntryKind.FORFEIT_ACCEPTED, battle.campaign) as ctx:
        ctx.access.require_organiser("let a forfeit stand")
        ctx.battle_id = battle.pk
        battle = ctx.current_battle
        if battle.void or not battle.forfeit:
            raise Refusal("That battle has been undone." if battle.void else "That battle is not a forfeit.")
        if acceptances(battle).exists():
            raise Refusal("An organiser has let this forfeit stand already.", code="already-done")
        ctx.journal.rely_on(battle)
        return ctx.journal.conclude(battle, f"{ctx.title(battle.pk)}: the forfeit stands")
