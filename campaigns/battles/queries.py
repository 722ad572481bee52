"""Reading battles."""

from collections.abc import Collection, Iterable, Sequence

from django.db.models import Prefetch, QuerySet

from campaigns.core.loader import is_unsettled
from campaigns.models import Battle, Side, Step
from rosters.models import Crew
from rules.steps import Phase
from rules.terms import ANNIHILATION, ASCENSION
from web.prepared import prepared


@prepared
def unfinished_sides(crews: Collection[int]) -> QuerySet[Side]:
    """These crews' sides in battles that are not done, oldest first."""
    sides = Side.objects.filter(crew__in=crews, void=False).exclude(battle__status=Battle.Status.DONE)
    return sides.select_related("battle").order_by("pk")


def blocking_battles(crews: Iterable[int]) -> dict[int, Battle]:
    crews = list(crews)
    if not (sides := unfinished_sides(crews)):
        return {}
    return blocking_battles_among(sides, Step.objects.open().filter(crew__in=crews).only("crew", "battle", "phase"))


def blocking_battles_among(sides: Sequence[Side], waiting: Iterable[Step]) -> dict[int, Battle]:
    """By crew, the battle that stops it starting another: one with no result yet, or with table rolls to make.

    A disputed result that has not applied blocks nobody, or a sore loser could freeze the winner. Nor does an
    Annihilation or Ascension block the crew that disputes it, whose rolls may be waiting for the opponent's.
    """
    rolling = {(step.crew_id, step.battle_id) for step in waiting if step.phase <= Phase.WOUNDED}
    held = {
        side.crew_id: side.battle
        for side in sides
        if (side.crew_id, side.battle_id) in rolling
        and not (side.stance == Side.Stance.DISPUTES and side.battle.objective in (ANNIHILATION, ASCENSION))
    }
    return held | {side.crew_id: side.battle for side in sides if is_unsettled(side.battle)}


def why_blocked(crew: Crew, battle: Battle) -> str:
    if battle.is_unreported:
        return f"{crew.name} is in another battle. Report its result, or cancel it, first."
    if battle.is_applied:
        return f"{crew.name} still has table rolls to make from its last battle. Finish those first."
    return f"The result of the last battle of {crew.name} has yet to be confirmed."


def with_crews(battles: QuerySet[Battle]) -> QuerySet[Battle]:
    """Most recently played first, with the crews' names prefetched."""
    sides = Side.objects.select_related("crew").only("battle", "stance", "objection", "crew__name")
    return battles.prefetch_related(Prefetch("sides", sides)).order_by("-played_on", "-pk")
