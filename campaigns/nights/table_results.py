"""Entering what happened at a round's table in one go: its scores, or that a player did not come."""

from django.db import transaction

from campaigns.battles.services import paper, results, starting
from campaigns.core import policy
from campaigns.core.writing import write
from campaigns.models import Battle, EntryKind, Night
from campaigns.nights import queries, seating
from rosters.journal import Actor, idempotent
from rules.refusal import Refusal
from rules.report import Report


def _require_round(night: Night) -> None:
    if not night.number:
        raise Refusal("On a league night, start the table's battle, and report or forfeit that.")


def report_table(
    by: Actor, night: Night, number: int, report: Report, objective: str | None = None, attacker: int | None = None
) -> Battle:
    """A game that was never started is logged first. An organiser who is not at the table needs no confirmation."""
    _require_round(night)
    table = queries.table_numbered(night, number)
    crews = list(table.places.values())
    access = policy.access_of(by.user, night.campaign)
    access.require_acts_for(*crews)
    with transaction.atomic():
        if table.battle:
            battle = results.report_result(by, table.battle, report)
        elif objective := objective or night.plan.objective:
            played = starting.PlayedGame(objective=objective, attacker=attacker)
            battle = paper.enter_slip(by, crews, played, report, {})
        else:
            raise Refusal(f"{night} has no set scenario. Say which Objective was played.", field="objective")
        if access.is_neutral(crews) and battle.confirmation == Battle.Confirmation.PENDING:
            battle = results.confirm_result(by.again(), battle)
        return battle


@idempotent
def no_show(by: Actor, night: Night, crew: int, *, drop: bool = False) -> Battle:
    """It is a forfeit. With `drop`, the crew's player is left out of later rounds too."""
    with write(by, EntryKind.FORFEIT, night.campaign) as ctx:
        ctx.access.require_organiser("enter a no-show")
        _require_round(night)
        table = queries.table_of(crew, queries.tables(night))
        if table is None or table.pairing.second is None:
            raise Refusal(f"That crew has no opponent in {night}.", field="crew")
        if table.battle:
            raise Refusal(f"{table.pairing} has begun. Enter its result, or cancel it first.", field="crew")
        absent, present = sorted(table.places.values(), key=lambda each: each.pk != crew)
        battle = starting.open_forfeit(ctx, by, ctx.crew(absent.pk), ctx.crew(present.pk))
        if drop:
            seating.drop_out(ctx, absent)
        return ctx.journal.conclude(
            battle, f"{absent} does not come to table {table.number}, and forfeits to {present}"
        )
