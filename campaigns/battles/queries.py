"""Reading battles."""

from collections import Counter
from collections.abc import Iterable, Sequence

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from campaigns.models import Battle, Side, Step
from rosters.models import Crew
from rules.steps import Phase
from rules.terms import ANNIHILATION, ASCENSION, CrewStatus


def games(*crews: int) -> QuerySet[Side]:
    """These crews' parts in each game that marks a rival."""
    return Side.objects.filter(crew__in=crews, void=False, battle__forfeit=False)


def meetings(crews: Iterable[int]) -> dict[int, Counter[int]]:
    """For each crew, how often it has met each other one."""
    met = {crew: Counter[int]() for crew in crews}
    for crew, opponent, count in games(*met).values_list("crew", "opponent").annotate(Count("pk")).order_by():
        met[crew][opponent] = count
    return met


def rival_marks(crew: int) -> Counter[int]:
    """How often the crew has met each rival that is still in play."""
    return Counter(games(crew).filter(opponent__status=CrewStatus.ACTIVE).values_list("opponent", flat=True))


def feuds(crews: Sequence[Crew]) -> dict[int, list[str]]:
    """For each crew, the names of the rivals against whom its next game is an Annihilation."""
    due = {crew.pk: crew.book.values.meetings_for_annihilation - 1 for crew in crews if crew.is_active}
    met = games(*due).filter(opponent__status=CrewStatus.ACTIVE)
    played = met.exclude(battle__status__in=Battle.UNREPORTED).values_list("crew", "opponent", "opponent__name")
    found: dict[int, list[str]] = {crew.pk: [] for crew in crews}
    for crew, _, name, marks in played.annotate(Count("pk")).order_by("opponent"):
        if marks >= due[crew]:
            found[crew].append(name)
    return found


def occupations(crews: Iterable[int]) -> dict[int, Battle]:
    """The battle that holds each crew: one not yet reported, or with table rolls to make.

    A disputed result that has not been applied holds nobody, or a sore loser could freeze the winner. Nor does an
    Annihilation or Ascension hold the crew that disputes it, whose rolls may wait for the other's.
    """
    crews = list(crews)
    unsettled = Q(battle__status=Battle.Status.REPORTED) & ~Q(battle__confirmation=Battle.Confirmation.DISPUTED)
    sides = Side.objects.filter(Q(battle__status__in=Battle.UNREPORTED) | unsettled, crew__in=crews, void=False)
    rolls = Step.objects.filter(crew__in=crews, closed_by=None, void=False, phase__lte=Phase.WOUNDED)
    disputes = Side.objects.filter(battle=OuterRef("battle"), crew=OuterRef("crew"), stance=Side.Stance.DISPUTES)
    rolls = rolls.exclude(Exists(disputes), battle__objective__in=(ANNIHILATION, ASCENSION))
    held = {step.crew_id: step.battle for step in rolls.select_related("battle") if step.battle}
    return held | {side.crew_id: side.battle for side in sides.select_related("battle")}


def why_occupied(crew: Crew, battle: Battle) -> str:
    if battle.is_unreported:
        return f"{crew.name} is in another battle. Report its result, or cancel it, first."
    if battle.is_applied:
        return f"{crew.name} still has table rolls to make from its last battle. Finish those first."
    return f"The result of the last battle of {crew.name} has yet to be confirmed."


def with_crews(battles: QuerySet[Battle]) -> QuerySet[Battle]:
    """Latest first, ready to be listed by name."""
    return battles.prefetch_related("sides__crew").order_by("-pk")
