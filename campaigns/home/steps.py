"""Cards for what a player must roll or choose, and for whom their steps wait."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaigns.core.steps.queries import AnswerableStep, answerable_steps, overdue_steps, why_waiting
from campaigns.home.cards import CardKind, TodayCard, Urgency, dotted
from campaigns.home.viewer import Viewer
from campaigns.models import Step
from rules.steps import Phase
from rules.words import counted
from web.prepared import prepared


def cards(viewer: Viewer) -> Iterator[TodayCard]:
    """One for each crew's Story Phase, and for each deal. Steps before a result are on the battle's card."""
    loader, waiting = viewer.loader, viewer.open_steps
    loader.load(crews=(step.crew_id for step in waiting), battles=(step.battle_id for step in waiting))
    groups: dict[tuple[int, int | None, int | None], list[Step]] = defaultdict(list)
    for step in waiting:
        if viewer.answers_for(step) and not (step.battle_id and loader.battle(step.battle_id).is_unreported):
            groups[step.crew_id, step.battle_id, None if step.battle_id else step.member_id].append(step)
    answerable = answerable_steps(loader, waiting, crews={crew for crew, _, _ in groups})
    for steps in groups.values():
        if now := [each for each in answerable if each.step in steps]:
            yield _to_answer(viewer, now)
        elif card := _held_up(viewer, steps[0]):
            yield card
    yield from _awaited_rolls(viewer)


def _about(viewer: Viewer, step: Step) -> str:
    if step.battle_id:
        return viewer.about(viewer.loader.battle(step.battle_id))
    return viewer.about_day(step.campaign_id, step.created_at)


def _to_answer(viewer: Viewer, now: list[AnswerableStep]) -> TodayCard:
    step, crew, question = now[0].step, now[0].crew, now[0].question
    kind, button = CardKind.STEP, "Roll" if question.input == "dice" else "Choose"
    if question.only_waits:
        kind, urgency, button = CardKind.WAITING, Urgency.WAITS_FOR_OTHERS, "See the offer"
    elif step.phase <= Phase.WOUNDED:
        urgency = Urgency.BLOCKS_PLAY
    else:
        urgency = Urgency.OWN_TIME if step.battle_id else Urgency.OTHERS_WAIT
    is_lent = crew.pk not in viewer.runs
    whose = f"For {crew.name}, lent to you" if is_lent else f"For {crew.name}" if len(viewer.runs) > 1 else ""
    more = f"{counted(len(now) - 1, 'more step')} after this" if len(now) > 1 else ""
    return TodayCard(
        kind=kind,
        urgency=Urgency.OPTIONAL if is_lent and step.phase > Phase.WOUNDED else urgency,
        title=question.title,
        detail=question.prompt,
        lines=[dotted(whose, more)] if whose or more else [],
        about=_about(viewer, step),
        url=step.get_absolute_url(),
        button=button,
    )


def _held_up(viewer: Viewer, step: Step) -> TodayCard | None:
    """None for a step that waits for another of the user's, which has a card."""
    loader, waiting = viewer.loader, viewer.open_steps
    kind, urgency, button = CardKind.WAITING, Urgency.WAITS_FOR_OTHERS, "See the battle"
    detail = why_waiting(loader, step, waiting)
    if battle := loader.paused_by(step):
        title, url = f"Put off by {loader.crew(step.crew_id).name}", battle.get_absolute_url()
    elif others := [each for each in loader.blockers(step, waiting) if not viewer.answers_for(each)]:
        name, url = loader.crew(others[0].crew_id).name, reverse("battle", args=[step.battle_id])
        title = f"Waiting for {name}"
        if overdue_steps(loader, viewer.access(step.campaign_id), step.battle_id, waiting):
            kind, urgency = CardKind.STEP, Urgency.BLOCKS_PLAY
            title, button = f"The server can now roll for {name}", "To the battle"
    else:
        return None
    return TodayCard(
        kind=kind, urgency=urgency, title=title, detail=detail, about=_about(viewer, step), url=url, button=button
    )


@prepared
def _ransom_rolls(crews: Collection[int]) -> QuerySet[Step]:
    handover = Q(kind="ransom", member__captor__in=crews, member__offer__answer="yes")
    fate = Q(member__crew__in=crews, member__offer__answer="failed")
    steps = Step.objects.open().filter(handover | fate, battle=None).exclude(crew__in=crews)
    return steps.select_related("crew", "member").order_by("pk")


def _awaited_rolls(viewer: Viewer) -> Iterator[TodayCard]:
    """The roll that ends a ransom belongs to one crew, and the other waits for it with no step of its own."""
    for step in _ransom_rolls(viewer.runs):
        assert step.member
        what = "handover" if step.kind == "ransom" else "fate"
        yield TodayCard(
            kind=CardKind.WAITING,
            urgency=Urgency.WAITS_FOR_OTHERS,
            title=f"Waiting for {step.crew.name}",
            detail=f"They have yet to roll for the {what} of {step.member.name}.",
            about=_about(viewer, step),
            url=step.get_absolute_url(),
            button="See the roll",
        )
