"""In a format with rounds, every game is that of a table."""

from django.db.models import Q

from campaigns.core.context import WriteContext
from campaigns.models import Battle, Pairing
from rosters.models import Crew
from rules.refusal import Refusal


def take_table(ctx: WriteContext, battle: Battle, first: Crew, second: Crew) -> None:
    """Give a new game to the earliest table that waits for it."""
    between = Q(first=first, second=second) | Q(first=second, second=first)
    table = Pairing.standing().filter(between, night__void=False, battle=None).order_by("pk").first()
    if table is None:
        why = f"No table is waiting for {first} and {second}. Only the games that a round pairs are played here."
        raise Refusal(why, field="crews")
    ctx.journal.update(table, battle_id=battle.pk)


def planned_objective(ctx: WriteContext, battle: Battle) -> str | None:
    """What the organiser has set for the round that this game is in."""
    return ctx.campaign.round_plan(Pairing.objects.get(battle=battle).night.number).objective
