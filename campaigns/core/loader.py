"""Loads crews, models and battles once, and turns them into the plain state that the rules take."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache

from django.db.models import Q, QuerySet

from campaigns.core.policy import Access
from campaigns.core.rivals import games
from campaigns.models import Battle, Legend, Side, Step
from rosters.models import Crew, Member
from rules import steps
from rules.state import BattleState, CrewState, LeagueState, Rival, State
from rules.steps.order import is_mid_action, must_wait, waits_for_result
from rules.terms import CrewStatus
from web.prepared import prepared


class StateLoader:
    """Keeps one instance of each crew, model and battle, so that later code sees every change to it."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Drop all that is loaded. Needed after rows change without these instances, as in an undo."""
        self._crews: dict[int, Crew] = {}
        self._members: dict[int, Member] = {}
        # Loaded crews whose models have not been fetched yet.
        self._without_members: set[int] = set()
        self._battles: dict[int, Battle] = {}
        self._sides: dict[int, list[Side]] = {}
        # By crew, its battles that had no applied result when they were fetched.
        self._unapplied: dict[int, list[int]] = {}
        self.leagues: dict[int, LeagueState] = {}

    def load(self, crews: Iterable[int | None] = (), battles: Iterable[int | None] = ()) -> None:
        """Fetch many at once, in a fixed number of queries. A battle's crews are loaded with it."""
        if new_battles := {pk for pk in battles if pk is not None and pk not in self._battles}:
            for side in _sides_of(new_battles):
                self.add_crews([side.crew])
                side.battle, side.crew = self._battles.setdefault(side.battle_id, side.battle), self.crew(side.crew_id)
                self._sides.setdefault(side.battle_id, []).append(side)
        if new_crews := {pk for pk in crews if pk is not None and pk not in self._crews}:
            self.add_crews(_crews(new_crews))

    def add_crews(self, crews: Iterable[Crew]) -> None:
        """Add crews that the caller has fetched already."""
        new = {crew.pk: crew for crew in crews if crew.pk not in self._crews}
        self._crews |= new
        self._without_members.update(new)

    def _load_members(self) -> None:
        """Fetch the models and Captives of all loaded crews in one query."""
        crews, self._without_members = sorted(self._without_members), set()
        for member in _members_around(crews):
            self._members.setdefault(member.pk, member)

    def crew(self, pk: int) -> Crew:
        if pk not in self._crews:
            self.load(crews=[pk])
        return self._crews[pk]

    def member(self, pk: int) -> Member:
        if pk not in self._members and self._without_members:
            self._load_members()
        if pk not in self._members:
            self._members[pk] = Member.objects.get(pk=pk)
        return self._members[pk]

    def add_member(self, member: Member) -> None:
        self._members[member.pk] = member

    def members(self, crew: int) -> list[Member]:
        return [member for member in self._related(crew) if member.crew_id == crew]

    def _related(self, crew: int) -> list[Member]:
        if self.crew(crew).pk in self._without_members:
            self._load_members()
        related = (
            each
            for each in self._members.values()
            if crew in (each.crew_id, each.captor_id, each.shares_with_id) and not each.void
        )
        return sorted(related, key=lambda member: member.pk)

    def battle(self, pk: int) -> Battle:
        if pk not in self._battles:
            self.load(battles=[pk])
        return self._battles[pk]

    def sides(self, battle: int) -> list[Side]:
        self.battle(battle)
        return self._sides[battle]

    def side(self, battle: int, crew: int) -> Side:
        return next(side for side in self.sides(battle) if side.crew_id == crew)

    def crews_in(self, battle: int) -> list[Crew]:
        return [self.crew(side.crew_id) for side in self.sides(battle)]

    def access_in(self, access: Access, battle: int | None) -> Access:
        return access.in_battle(self.sides(battle), self.crews_in(battle)) if battle else access

    def title(self, battle: int) -> str:
        return " v ".join(crew.name for crew in self.crews_in(battle))

    def crew_state(self, pk: int) -> CrewState:
        return self.crew(pk).state_with(self._related(pk))

    def battle_state(self, pk: int | None) -> BattleState | None:
        if pk is None:
            return None
        battle, sides = self.battle(pk), tuple(side.state for side in self.sides(pk))
        return replace(battle.state, sides=sides, has_progression=battle.campaign.format.has_progression)

    def state(self, battle: int) -> State:
        game = self.battle_state(battle)
        assert game
        return State(crews={side.crew: game.brought(self.crew_state(side.crew)) for side in game.sides}, battle=game)

    def state_for(self, step: Step) -> State:
        return self._state_for(step, self.crew_state)

    def _state_for(self, step: Step, crew_state: Callable[[int], CrewState]) -> State:
        pure = step.state
        crews = {step.crew_id, *([pure.other] if pure.other else [])}
        if step.battle_id:
            crews.update(side.crew_id for side in self.sides(step.battle_id))
        if step.member_id:
            crews.add(self.member(step.member_id).crew_id)
        game = self.battle_state(step.battle_id)
        return State(
            crews={crew: game.brought(crew_state(crew)) if game else crew_state(crew) for crew in crews},
            battle=game,
            league=self._league(step) if steps.reads_league(pure) else LeagueState(),
        )

    def _league(self, step: Step) -> LeagueState:
        if step.campaign_id not in self.leagues:
            self.leagues[step.campaign_id] = _league_state(step.campaign_id)
        league = self.leagues[step.campaign_id]
        if not step.book.factions[self.crew(step.crew_id).faction].training.borrows:
            return league
        fought = games(step.crew_id).order_by("-battle__played_on", "-pk")
        return replace(league, factions_met=tuple(fought.values_list("opponent__faction", flat=True)))

    def question(self, step: Step) -> steps.Question | None:
        return steps.ask(step.state, self.state_for(step), step.book)

    def questions(self, waiting: Iterable[Step]) -> dict[Step, steps.Question | None]:
        """As `question`, with each crew's state built once."""
        crew_state = cache(self.crew_state)
        return {step: steps.ask(step.state, self._state_for(step, crew_state), step.book) for step in waiting}

    def blockers(self, step: Step, open_steps: Iterable[Step]) -> list[Step]:
        """The open steps that this one waits for."""
        pure, battle = step.state, self.battle_state(step.battle_id)
        return [
            other
            for other in open_steps
            if is_mid_action(pure, other.state)
            or (other.battle_id == step.battle_id and must_wait(pure, other.state, battle))
        ]

    def answerable(self, open_steps: list[Step]) -> list[Step]:
        self.load(crews=(step.crew_id for step in open_steps), battles=(step.battle_id for step in open_steps))
        free = [step for step in open_steps if not self.blockers(step, open_steps)]
        self._load_unapplied(crew for step in free for crew in _crews_that_pause(step))
        return [step for step in free if not self.paused_by(step)]

    def paused_by(self, step: Step) -> Battle | None:
        """For a step that was put off, the battle whose result must come first."""
        crews = _crews_that_pause(step)
        self._load_unapplied(crews)
        battles = (self.battle(pk) for crew in crews for pk in self._unapplied[crew])
        return next(filter(is_unsettled, battles), None)

    def _load_unapplied(self, crews: Iterable[int]) -> None:
        if new := {crew for crew in crews if crew not in self._unapplied}:
            self._unapplied |= {crew: [] for crew in new}
            for crew, battle in _unapplied_battles(new):
                self._unapplied[crew].append(battle)
            self.load(battles=(battle for crew in new for battle in self._unapplied[crew]))


@prepared
def _crews(crews: Collection[int]) -> QuerySet[Crew]:
    return Crew.objects.filter(pk__in=crews)


@prepared
def _members_around(crews: Collection[int]) -> QuerySet[Member]:
    return Member.objects.filter(Q(crew__in=crews) | Q(captor__in=crews) | Q(shares_with__in=crews), void=False)


@prepared
def _sides_of(battles: Collection[int]) -> QuerySet[Side]:
    return Side.objects.filter(battle__in=battles).select_related("battle__campaign", "crew").order_by("pk")


@prepared
def _unapplied_battles(crews: Collection[int]) -> QuerySet[Side, tuple[int, int]]:
    sides = Side.objects.filter(crew__in=crews, void=False).exclude(battle__status__in=Battle.APPLIED)
    return sides.order_by().values_list("crew", "battle")


def _crews_that_pause(step: Step) -> list[int]:
    """The crews whose battles pause this step. A sale also waits for the seller's, which may rescue the Captive."""
    pure = step.state
    if not waits_for_result(pure):
        return []
    return [pure.crew, pure.other] if pure.kind == "sale-offer" and pure.other else [pure.crew]


def _league_state(campaign: int) -> LeagueState:
    active = Crew.objects.filter(enrolment__campaign=campaign, status=CrewStatus.ACTIVE, void=False).order_by("name")
    legends = Legend.objects.filter(campaign=campaign, void=False).order_by("pk")
    return LeagueState(
        crews=tuple(
            Rival(id=pk, name=name, owner=owner) for pk, name, owner in active.values_list("pk", "name", "owner")
        ),
        legends=tuple((each.pk, each.name, each.profile) for each in legends),
    )


def open_steps(crews: Iterable[int]) -> list[Step]:
    """The open steps of these crews, and their opponents' in the same battles."""
    return in_queue_order(_open_steps(list(crews)))


@prepared
def _open_steps(crews: Collection[int]) -> QuerySet[Step]:
    battles = Side.objects.filter(crew__in=crews).exclude(battle__status=Battle.Status.DONE).values("battle")
    return Step.objects.open().filter(Q(crew__in=crews) | Q(battle__in=battles))


def in_queue_order(waiting: Iterable[Step]) -> list[Step]:
    """By phase and battle, with each model's rolls together."""
    return sorted(waiting, key=lambda step: (step.phase, step.battle_id or 0, step.member_id or 0, step.pk))


def is_unsettled(battle: Battle) -> bool:
    is_disputed = battle.confirmation == Battle.Confirmation.DISPUTED
    return battle.is_unreported or (battle.status == Battle.Status.REPORTED and not is_disputed)
