"""A bye that becomes a table, because a latecomer takes on its crew."""

from collections.abc import Sequence
from datetime import date
from itertools import count

from django.utils import timezone

from campaigns.core.context import WriteContext
from campaigns.models import Night, Pairing
from rosters.models import Crew


def fill(ctx: WriteContext, bye: Pairing, latecomer: Crew) -> None:
    number = bye.table or free_table(ctx, bye.night)
    ctx.journal.update(bye, second_id=latecomer.pk, table=number)
    ctx.journal.note(f"{bye.first} plays at table {number}, and its bye no longer counts.")


def fill_by_game(ctx: WriteContext, first: Crew, second: Crew, played_on: date) -> None:
    """A game between the crew with tonight's bye and one that was not paired takes the bye's place."""
    night = ctx.campaign.nights.filter(void=False).select_related("date").order_by("pk").last()
    if night is None or not night.is_under_way or played_on < timezone.localdate(night.created_at):
        return
    pairings = list(Pairing.standing().filter(night=night))
    seated = {crew for each in pairings for crew in (each.first_id, each.second_id)}
    for idle, late in ((first, second), (second, first)):
        bye = next((each for each in pairings if (each.first_id, each.second_id) == (idle.pk, None)), None)
        if bye and late.pk not in seated:
            fill(ctx, bye, late)


def free_table(ctx: WriteContext, night: Night) -> int:
    """The lowest number that no table has, or had until a crew left it."""
    pairings = list(Pairing.standing().filter(night=night))
    keep_numbers(ctx, pairings)
    taken = {each.table for each in pairings}
    return next(number for number in count(1) if number not in taken)


def keep_numbers(ctx: WriteContext, pairings: Sequence[Pairing]) -> None:
    """Store the numbers of a night whose tables are numbered only by their order, before that order changes."""
    for number, pairing in enumerate((each for each in pairings if each.second_id), start=1):
        ctx.journal.update(pairing, table=pairing.table or number)
