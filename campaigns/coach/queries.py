"""Shows stored crews to the coach, and gives its advice an address."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from django.core.cache import cache
from django.db.models import QuerySet
from django.urls import reverse

from campaigns.core import policy
from campaigns.core.loader import StateLoader, open_steps
from campaigns.core.rivals import RivalMarks, rivals_by_crew
from campaigns.models import Battle, Step
from rosters.models import Crew
from rosters.revisions import content_key
from rules.coach import Advice, CrewSituation, Moment, advise, goals
from rules.coach.options import COACHED, Notes
from rules.state import CrewState, LeagueState, Rival, State
from rules.terms import CrewStatus
from web.prepared import prepared

# What the coach reads of a rival.
RIVAL_FIELDS = ("id", "name", "faction", "quest_line", "tier", "goals", "nomadic")


@dataclass(frozen=True)
class Tip:
    """Advice, with the page on which to follow it or to read more."""

    crew: Crew
    advice: Advice
    url: str


class Surroundings:
    """What the coach reads around some crews. A page that shows the same things shares it, and each is read once."""

    def __init__(
        self, crews: Sequence[Crew], loader: StateLoader | None = None, waiting: list[Step] | None = None
    ) -> None:
        self.crews, self.loader = crews, loader or StateLoader()
        self.loader.add_crews(crews)
        self.waiting = open_steps(crew.pk for crew in crews) if waiting is None else waiting

    @cached_property
    def met(self) -> dict[int, list[RivalMarks]]:
        return rivals_by_crew(crew.pk for crew in self.crews)

    def opponents(self, crew: Crew) -> list[CrewState]:
        """The other crews in play in an active crew's league."""
        return [each for each in self._in_play[crew.enrolment.campaign_id] if each.id != crew.pk]

    @cached_property
    def _in_play(self) -> dict[int, list[CrewState]]:
        found, leagues = defaultdict(list), {crew.enrolment.campaign_id for crew in self.crews if crew.is_active}
        for league, *values in _rivals_in(leagues):
            found[league].append(CrewState(**dict(zip(RIVAL_FIELDS, values, strict=True))))
        return found


@prepared
def _rivals_in(leagues: Collection[int]) -> QuerySet[Crew, tuple[Any, ...]]:
    active = Crew.objects.filter(enrolment__campaign__in=leagues, status=CrewStatus.ACTIVE, void=False)
    return active.order_by("name").values_list("enrolment__campaign", *RIVAL_FIELDS)


def tips_for(crews: Sequence[Crew], around: Surroundings | None = None) -> list[Tip]:
    """The most pressing first, in as many queries for many crews as for one."""
    crews = [crew for crew in crews if crew.is_active and policy.has_progression(crew)]
    if not crews:
        return []
    around = around or Surroundings(crews)
    loader, waiting, met = around.loader, around.waiting, around.met
    answerable = loader.answerable(waiting)
    battle_state, tips = lru_cache(loader.state), []
    for crew in crews:
        league, state = crew.enrolment.campaign, loader.crew_state(crew.pk)
        rivals = around.opponents(crew)
        in_brief = LeagueState(crews=tuple(Rival(id=each.id, name=each.name, owner=None) for each in rivals))
        steps = [step for step in waiting if step.crew_id == crew.pk]
        moments = {
            step: Moment(
                step.state,
                replace(
                    battle_state(step.battle_id) if step.battle_id else State(crews={crew.pk: state}), league=in_brief
                ),
                step.book,
                step in answerable,
            )
            for step in steps
            if not loader.paused_by(step)
        }
        situation = CrewSituation(
            crew=state,
            book=crew.book,
            rivals=rivals,
            games={rival.id: rival.finished for rival in met[crew.pk]},
            fighting=next((rival.id for rival in met[crew.pk] if rival.marks > rival.finished), None),
            moments=list(moments.values()),
        )
        # Once the season is over, only what is open already can be done.
        found = (advice for advice in _advice(situation) if advice.moment or not league.ended_at)
        tips += [Tip(crew, advice, _url(crew, advice, moments)) for advice in found]
    return sorted(tips, key=lambda tip: tip.advice.rank)


def _advice(situation: CrewSituation) -> list[Advice]:
    """Kept under all that the coach is shown. A moment holds a whole rulebook, so only its place is kept."""
    moments = situation.moments
    named = [vars(each) | {"book": each.book.digest} for each in moments]
    key = f"advice:{content_key(vars(situation) | {'book': situation.book.digest, 'moments': named})}"
    kept: list[tuple[Advice, int | None, bool]] | None = cache.get(key)
    if kept is None:
        places = {id(each.step): place for place, each in enumerate(moments)}
        kept = [
            (replace(each, moment=None), places[id(each.moment.step)] if each.moment else None, each.now)
            for each in advise(situation)
        ]
        cache.set(key, kept)
    return [
        advice if place is None else replace(advice, moment=replace(moments[place], answerable=now))
        for advice, place, now in kept
    ]


def _url(crew: Crew, advice: Advice, moments: dict[Step, Moment]) -> str:
    if advice.moment:
        # The page of a step that waits shows the one that comes first.
        return next(step for step, each in moments.items() if each.step is advice.moment.step).get_absolute_url()
    if advice.rival:
        return reverse("crew", args=[advice.rival])
    return reverse("crew-story", args=[crew.pk]) + ("#quest" if advice.kind in ("goal", "tier", "save") else "#advice")


def goals_in(battle: Battle, crews: Iterable[Crew], loader: StateLoader) -> list[Tip]:
    """The goals that a game can mark for these crews, from when it has its Objective until it has its result."""
    if battle.void or not (battle.is_unreported and battle.attacker_id):
        return []
    game = loader.state(battle.pk)
    return [
        Tip(crew, advice, reverse("crew-story", args=[crew.pk]) + "#quest")
        for crew in crews
        for advice in goals.in_game(game.crews[crew.pk], game, battle.book)
    ]


def notes_on(step: Step, loader: StateLoader) -> dict[str, Notes]:
    """By option, for a step that can be answered now."""
    if step.kind not in COACHED:
        return {}
    return COACHED[step.kind](Moment(step.state, loader.state_for(step), step.book))
