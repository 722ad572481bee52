"""Amending when a game was played and, for a past game, who fought it and for what."""

from collections.abc import Sequence
from datetime import date

from django.utils.dateformat import format as format_date

from campaigns.battles.services.starting import checked_date
from campaigns.core.context import WriteContext
from campaigns.models import Battle
from rules.refusal import Refusal
from rules.rulebook.base import find


def amend_date(ctx: WriteContext, battle: Battle, played_on: date) -> None:
    if played_on != battle.played_on:
        new, old = (format_date(day, "j M Y") for day in (checked_date(played_on), battle.played_on))
        ctx.journal.note(f"It was played on {new}, and not on {old}.")
        ctx.journal.update(battle, played_on=played_on)


def amend_objective(ctx: WriteContext, battle: Battle, objective: str) -> None:
    if objective == battle.objective:
        return
    _require_past(ctx, battle, "objective")
    name = find(ctx.book.core_objectives, objective, "an Objective", field="objective").name
    ctx.journal.note(f"The Objective was {name}, and not {battle.objective_name}.")
    if objective not in battle.book.objectives:
        # A battle's rulebook is not journaled: see `integrity.replay.UNJOURNALED`.
        battle.rulebook_id = ctx.campaign.rulebook_id
        battle.save(update_fields=["rulebook"])
    ctx.journal.update(battle, objective=objective)


def amend_crews(ctx: WriteContext, battle: Battle, crews: Sequence[int]) -> None:
    """A crew that takes another's place takes its result too."""
    sides = ctx.sides(battle.pk)
    old = [side.crew_id for side in sides]
    if sorted(crews) == sorted(old):
        return
    _require_past(ctx, battle, "crews")
    known = set(ctx.campaign.crews.filter(pk__in=crews).values_list("pk", flat=True))
    if strangers := set(crews) - known:
        raise Refusal(f"Crew {min(strangers)} has not entered this league.", field="crews")
    if len(known) != 2:
        raise Refusal(f"{ctx.crew(crews[0]).name} cannot fight itself. Pick another opponent.", field="crews")
    newcomers = (crew for crew in crews if crew not in old)
    place = {crew: crew if crew in crews else next(newcomers) for crew in old}
    ctx.journal.rely_on(*map(ctx.crew, old))
    for side in sides:
        crew, was = ctx.crew(place[side.crew_id]), ctx.crew(side.crew_id)
        ctx.journal.update(side, crew_id=crew.pk, opponent_id=place[side.opponent_id])
        if crew != was:
            state = ctx.crew_state(crew.pk)
            standing = {"reach": crew.reach, "reputation": state.reputation, "tier": state.tier}
            ctx.journal.update(side, **standing, lineup=[], sitting_out=[], objection="", stance="")
            ctx.journal.note(f"{crew.name} fought it, and not {was.name}.")
    winner = battle.winner_id and place[battle.winner_id]
    ctx.journal.update(battle, winner_id=winner, report={"winner": winner})


def _require_past(ctx: WriteContext, battle: Battle, field: str) -> None:
    if not battle.past:
        why = "This game's rolls and rewards rest on its crews and Objective. Undo the battle to change those."
        raise Refusal(why, field=field)
    ctx.access.require_organiser("change a past game")
