"""Games that come from paper: those from before the league moved here, and a whole result slip."""

from collections.abc import Mapping, Sequence
from datetime import date

from django.db import transaction

from campaigns.battles.services import starting
from campaigns.battles.services.results import report_result
from campaigns.battles.services.starting import PlayedGame
from campaigns.core import policy
from campaigns.core.answering import answer_step
from campaigns.core.loader import StateLoader
from campaigns.core.steps.queries import answerable_in_battle
from campaigns.core.writing import require_progression, write
from campaigns.models import Battle, EntryKind
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.refusal import Refusal
from rules.report import Report
from rules.rulebook.base import find
from rules.steps import Answer, Phase


@idempotent
def record_past_game(
    by: Actor, crews: Sequence[Crew], objective: str, winner: int | None, played_on: date | None
) -> Battle:
    """It counts for rival marks and the standings, but pays nothing: the crews were entered with its rewards."""
    with write(by, EntryKind.BATTLE, starting.shared_league(crews)) as ctx:
        ctx.access.require_organiser("enter a past game")
        require_progression(ctx.campaign, "past games")
        first, second = (ctx.crew(crew.pk) for crew in crews)
        find(ctx.book.core_objectives, objective, "an Objective", field="objective")
        if winner not in (None, first.pk, second.pk):
            raise Refusal(f"Crew {winner} did not fight in this game, so it cannot have won.", field="winner")
        battle = starting.open_battle(ctx, first, second, played_on=starting.checked_date(played_on), past=True)
        ctx.journal.update(battle, objective=objective, **starting.finished_columns(by, winner))
        outcome = f"{ctx.crew(winner).name} won" if winner else "a draw"
        return ctx.journal.conclude(battle, f"{ctx.title(battle.pk)}, a past game: {outcome}")


def enter_slip(
    by: Actor, crews: Sequence[Crew], played: PlayedGame, report: Report, rolls: Mapping[int, Sequence[int]]
) -> Battle:
    """Log a game, report it and make its table rolls, all or nothing. `rolls` are each model's dice, in order."""
    with transaction.atomic():
        battle = starting.start_battle(by, crews, played)
        if battle.reported_at is None:
            battle = report_result(by.again(), battle, report)
            _roll(by, battle, {member: list(dice) for member, dice in rolls.items() if dice})
        return battle


def _roll(by: Actor, battle: Battle, rolls: dict[int, list[int]]) -> None:
    while True:
        waiting = answerable_in_battle(loader := StateLoader(), battle.pk)
        rollable = (each for each in waiting if each.step.phase <= Phase.WOUNDED and each.question.input == "dice")
        each = next((each for each in rollable if rolls.get(each.step.member_id or 0)), None)
        if each is None:
            break
        dice, wanted = rolls[each.step.member_id or 0], each.question.dice
        if not loader.access_in(policy.access_of(by.user, battle.campaign), battle.pk).acts_for(each.crew):
            why = (
                f"Only the player of {each.crew.name}, or an organiser, can enter its dice. Send the slip without them."
            )
            raise Refusal(why, field="rolls", code="forbidden")
        answer_step(by.again(), each.step, Answer(dice=tuple(dice[:wanted])))
        del dice[:wanted]
    if unused := [member for member, dice in rolls.items() if dice]:
        fighters = {member.pk: member.name for crew in loader.crews_in(battle.pk) for member in loader.members(crew.pk)}
        why = "has no roll to make with them now" if battle.is_applied else "cannot roll until the result is confirmed"
        raise Refusal(
            f"The slip has dice left over for {fighters.get(unused[0], unused[0])}, who {why}.", field="rolls"
        )
