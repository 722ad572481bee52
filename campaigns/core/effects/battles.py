"""Effects on the battle that a step belongs to."""

from dataclasses import asdict

from campaigns.core.context import WriteContext
from campaigns.core.effects.base import store
from rules import effects
from rules.state import Memo


@store.register
def set_underdog(effect: effects.SetUnderdog, ctx: WriteContext) -> str:
    ctx.journal.update(ctx.current_battle, underdog_id=effect.crew)
    return ""


@store.register
def brief(effect: effects.Brief, ctx: WriteContext) -> str:
    values = asdict(effect)
    crews = {"attacker_id": values.pop("attacker"), "home_turf_of_id": values.pop("home_turf_of")}
    ctx.journal.update(ctx.current_battle, **values, **crews)
    where = f"on the Home Turf of {ctx.crew(effect.home_turf_of).name}" if effect.home_turf_of else "in the Wasteland"
    place = f", {where}" if ctx.campaign.format.has_progression else ""
    return f"The game is {ctx.current_battle.objective_name}{place}. {ctx.crew(effect.attacker).name} attacks."


@store.register
def set_hazard(effect: effects.SetHazard, ctx: WriteContext) -> str:
    ctx.journal.update(ctx.current_battle, hazard=effect.hazard)
    return ""


@store.register
def remember(effect: effects.Remember, ctx: WriteContext) -> None:
    side = ctx.side(ctx.current_battle.pk, effect.crew)
    memo = Memo.model_validate(side.memo | dict(effect.changes))
    ctx.journal.update(side, memo=memo.model_dump(mode="json", exclude_defaults=True))
