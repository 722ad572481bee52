"""Reading the step queue: what can be answered now, and why the rest waits."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Q

from campaigns.core import policy
from campaigns.core.loader import StateLoader, open_steps
from campaigns.core.policy import Access
from campaigns.models import Battle, EntryKind, Step
from rosters.models import Crew
from rules.steps import Question
from rules.steps.order import MENUS
from web.requests import AnyUser


@dataclass(frozen=True)
class AnswerableStep:
    """A step that can be answered now, with its question."""

    step: Step
    crew: Crew
    question: Question


def answerable_steps(
    loader: StateLoader,
    waiting: list[Step],
    crews: Collection[int] | None = None,
    battles: Collection[int] | None = None,
) -> list[AnswerableStep]:
    """Those of the waiting steps that can be answered now; with `crews` or `battles`, just theirs."""
    steps = (step for step in loader.answerable(waiting) if crews is None or step.crew_id in crews)
    steps = (step for step in steps if battles is None or step.battle_id in battles)
    return [
        AnswerableStep(step, loader.crew(step.crew_id), question)
        for step, question in loader.questions(steps).items()
        if question
    ]


def answerable_by_user(user: AnyUser, loader: StateLoader, *, one_offs: bool = False) -> list[AnswerableStep]:
    """The steps of the user's own crews and, for an organiser, of crews with no player."""
    theirs = Q(crew__owner=user.pk) | Q(crew__owner=None, campaign__in=policy.organised(user))
    in_play = Step.objects.open().filter(campaign__void=False, campaign__archived_at=None)
    crews = set((in_play if one_offs else policy.listed(in_play)).filter(theirs).values_list("crew", flat=True))
    return answerable_steps(loader, open_steps(crews), crews) if crews else []


def open_steps_of_sides(loader: StateLoader, battle: int) -> list[Step]:
    """The open steps of a battle's crews: those of other battles too, since they can hold up this one's."""
    return open_steps(side.crew_id for side in loader.sides(battle))


def answerable_in_battle(loader: StateLoader, battle: int) -> list[AnswerableStep]:
    return answerable_steps(loader, open_steps_of_sides(loader, battle), battles=[battle])


def next_step_of(crew: int, battle: int | None) -> AnswerableStep | None:
    """What a crew is asked next, in one battle or outside any."""
    answerable = answerable_steps(StateLoader(), open_steps([crew]), [crew])
    return next((each for each in answerable if each.step.battle_id == battle), None)


def answered_with(step: Step, *, and_since: bool = False) -> list[Step]:
    """A step and those that its answer resolved, in order. `and_since` adds its crew's later answers in the battle."""
    if step.closed_by_id is None or step.void:
        return []
    entries = Q(closed_by=step.closed_by_id)
    if and_since:
        later = Step.objects.filter(crew=step.crew_id, battle=step.battle_id, closed_by__gt=step.closed_by_id)
        entries |= Q(closed_by__in=later.filter(closed_by__kind=EntryKind.STEP).values("closed_by"))
    found = Step.objects.filter(entries, void=False)
    return sorted(found, key=lambda each: (each.closed_by_id, each != step, "dice" not in each.outcome, each.pk))


def overdue_steps(loader: StateLoader, access: Access, battle: int | None, waiting: list[Step]) -> list[Step]:
    """The opponent's steps that have blocked this user's for longer than `policy.OPPONENT_WAIT`."""
    if battle is None or not policy.has_waited_enough(loader.battle(battle)):
        return []
    return blocking_steps(loader, access, battle, waiting)


def blocking_steps(loader: StateLoader, access: Access, battle: int, waiting: list[Step]) -> list[Step]:
    """The opponent's steps that block this user's, and can be answered now."""
    own = [step for step in waiting if step.battle_id == battle and access.acts_for(loader.crew(step.crew_id))]
    blocking = {other for step in own for other in loader.blockers(step, waiting) if other.crew_id != step.crew_id}
    return [step for step in loader.answerable(waiting) if step in blocking]


def why_waiting(loader: StateLoader, step: Step, waiting: list[Step]) -> str:
    """Why the step cannot be answered yet, in a sentence. Empty if it can."""
    if battle := loader.paused_by(step):
        return _why_paused(loader, step, battle)
    if not (blockers := loader.blockers(step, waiting)):
        return ""
    if blockers[0].crew_id == step.crew_id:
        return f"{loader.crew(step.crew_id).name} has an earlier step to answer first."
    other = loader.crew(blockers[0].crew_id).name
    if step.member_id is None:
        return f"This step waits until {other} has settled the Objective."
    if blockers[0].kind == "mancatcher":
        return f"This roll waits for the Mancatcher of {other}, who could take the model Captive first."
    return f"This roll waits for the Annihilation Table of {other}, since a Last Stand could kill the model first."


def _why_paused(loader: StateLoader, step: Step, battle: Battle) -> str:
    what = "This step waits"
    if step.battle_id:
        what = f"What {loader.crew(step.crew_id).name} put off from an earlier Story Phase waits"
    return f"{what} until the result of {loader.title(battle.pk)} is {'in' if battle.is_unreported else 'confirmed'}."


def put_off_notice(loader: StateLoader, waiting: list[Step], crews: Collection[int]) -> str:
    """A notice that these crews' unfinished Story Actions are paused until a battle has its result."""
    for step in (step for step in waiting if step.crew_id in crews and step.kind == "close-phase"):
        if battle := loader.paused_by(step):
            return _why_paused(loader, step, battle)
    return ""


@dataclass(frozen=True)
class NextSteps:
    """What one user can do about some open steps."""

    # The step to show the user, and how many more of theirs are open.
    now: AnswerableStep | None
    more: int
    # How many of that crew's answerable steps are rolls.
    rolls: int
    # That crew's answerable steps outside any battle, such as a ransom, which `now` would otherwise hide.
    deals: list[AnswerableStep]
    # The first answerable step of each other crew, with whether this user may answer it.
    others: list[tuple[AnswerableStep, bool]]
    # Why the user's own steps are held up, and whether the server may now roll for the opponent.
    held_up: str
    overdue: bool
    # The battle whose result they wait for, if they were put off.
    paused_by: Battle | None
    # The notice about put-off steps, for the page of the battle that they wait for.
    put_off: str
    server_dice_only: bool


def next_steps(
    loader: StateLoader, access: Access, waiting: list[Step], battle: int | None, *, following: int | None = None
) -> NextSteps:
    """`following` is the crew that the user has just answered for. Its steps are shown first."""

    def is_mine(crew: Crew) -> bool:
        return access.speaks_for(crew) or crew.pk in access.borrowed or (crew.pk == following and access.acts_for(crew))

    # A crew with no answerable step in this battle is shown its steps from elsewhere, except menus.
    # A deal belongs to no battle, and leads back to the menu.
    hidden = MENUS if battle else ()
    everything = answerable_steps(loader, waiting)
    here = {each.crew.pk for each in everything if each.step.battle_id == battle}
    held = {step.crew_id for step in waiting if step.battle_id == battle}
    answerable = [
        each
        for each in everything
        if each.step.battle_id == battle
        or (each.crew.pk not in here and each.crew.pk in {following, *held} and each.step.kind not in hidden)
    ]
    waiting_here = [step for step in waiting if step.battle_id == battle]
    mine = (each for each in answerable if is_mine(each.crew))
    now = min(mine, key=lambda each: (each.crew.pk != following, not access.owns(each.crew)), default=None)
    theirs = (each for each in reversed(answerable) if now is None or each.crew != now.crew)
    # Another crew's optional step blocks nobody, so it is listed only if this user runs that crew too.
    firsts = {each.crew.pk: each for each in theirs if not each.question.optional or is_mine(each.crew)}
    stuck = next((step for step in waiting_here if is_mine(loader.crew(step.crew_id))), None) if now is None else None
    own_crews = [crew.pk for crew in loader.crews_in(battle) if is_mine(crew)] if battle else []
    is_under_way = battle is not None and not loader.battle(battle).is_applied
    return NextSteps(
        now=now,
        more=sum(each.crew == now.crew for each in answerable) - 1 if now else 0,
        rolls=sum(each.crew == now.crew and each.question.input == "dice" for each in answerable) if now else 0,
        deals=[
            each
            for each in everything
            if now and each.crew == now.crew and each.step.battle_id is None and each not in answerable
        ],
        others=[(each, access.acts_for(each.crew)) for each in firsts.values()],
        held_up=why_waiting(loader, stuck, waiting) if stuck else "",
        overdue=bool(stuck and overdue_steps(loader, access, stuck.battle_id, waiting)),
        paused_by=loader.paused_by(stuck) if stuck else None,
        put_off=put_off_notice(loader, waiting, own_crews) if is_under_way else "",
        server_dice_only=bool(access.campaign and access.campaign.server_dice_only),
    )
