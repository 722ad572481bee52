"""A second report of a game: how it differs from the first, and what adding one side's part to the first does."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from rules import quests
from rules.effects import Gain, GainChem, Happened, MarkGoal, Remember
from rules.game_events import game_facts
from rules.outcomes import story_outcomes
from rules.report import Casualty, Report
from rules.rulebook import Rulebook
from rules.rulebook.tables import Rewards
from rules.state import BattleState, CrewState, State
from rules.steps.base import Consequence, Phase, Step
from rules.terms import RESOURCES, Resource
from rules.verdict import Verdict, check_details

WHY = "the addition to the result"


def as_fought(state: State) -> State:
    """After a result has applied: with the models that fought and no later recruits, and with the Chems they used."""
    battle = state.battle
    assert battle
    assert battle.report
    sides = tuple(
        replace(side, lineup=side.memo.fought or side.lineup, memo=side.memo.model_copy(update={"as_played": True}))
        for side in battle.sides
    )
    crews = {
        pk: replace(crew, chems=Counter(crew.chems) + Counter(battle.report.chems_used.get(pk, {})))
        for pk, crew in state.crews.items()
    }
    return replace(state, crews=crews, battle=replace(battle, sides=sides))


def merged(first: Report, second: Report, crews: Collection[int], state: State, book: Rulebook) -> Report:
    """The first report with what the second says of `crews`. No casualty, tick or quest mark is taken away."""
    own = {member.id for crew in crews for member in state.crews[crew].members}
    goals = {
        crew: {goal: marks for goal, marks in sent.items() if marks > first.goals.get(crew, {}).get(goal, 0)}
        for crew, sent in second.goals.items()
    }
    check_details(second.model_copy(update={"goals": goals}), state, book)
    seconds = {each.member: each for each in second.incapacitated}
    listed = {each.member for each in first.incapacitated}
    changes: dict[str, object] = {
        "incapacitated": (
            *(_with_blow(each, seconds.get(each.member)) for each in first.incapacitated),
            *(each for each in second.incapacitated if each.member in own - listed),
        ),
        "failing_forward": tuple(
            dict.fromkeys([*first.failing_forward, *(crew for crew in second.failing_forward if crew in crews)])
        ),
    }
    for name, old, new in (("rewards", first.rewards, second.rewards), ("found", first.found, second.found)):
        given = (crew for crew in crews if new.get(crew, Rewards()) != Rewards())
        changes[name] = old | {crew: new[crew].over(old.get(crew, Rewards())) for crew in given}
    for name, before, after in (("chems_used", first.chems_used, second.chems_used), ("goals", first.goals, goals)):
        changes[name] = before | {crew: before.get(crew, {}) | after[crew] for crew in crews if after.get(crew)}
    if second.notes not in first.notes:
        changes["notes"] = f"{first.notes}\n\n{second.notes}".strip()
    return first.model_copy(update={name: value for name, value in changes.items() if value != getattr(first, name)})


def _with_blow(first: Casualty, second: Casualty | None) -> Casualty:
    """Either player can say who downed a model, where the first report does not."""
    if second is None or second.by is None or first.detonated or second.detonated:
        return first
    return second if first.by is None or (first.by == second.by and not first.weapon) else first


@dataclass(frozen=True)
class ReportDifference:
    about: str
    stored: str
    yours: str
    # Adding the second reporter's own part would settle it.
    addable: bool


def differences(first: Report, second: Report, added: Report, state: State, book: Rulebook) -> list[ReportDifference]:
    """`added` is what `merged` makes of the two. An amount or a blow that the second leaves out is no difference."""
    stored, yours, after = (dict(_statements(each, state, book)) for each in (first, second, added))
    found = [
        ReportDifference(key[1], stored.get(key, "None"), said, after.get(key) == said)
        for key, said in yours.items()
        if said != stored.get(key, "0")
    ]
    return found + [ReportDifference("Notes", first.notes or "None", second.notes, True)] * (added.notes != first.notes)


# What a report says, each under a key of the crew or model that it is about, and a label.
Statements = Iterator[tuple[tuple[int, str], str]]


def _statements(report: Report, state: State, book: Rulebook) -> Statements:
    names: dict[int | None, str] = {pk: crew.name for pk, crew in state.crews.items()}
    if report.names_winner:
        yield (0, "Winner"), names.get(report.winner, "A draw")
    yield (0, "Retreated"), names.get(report.retreated, "Nobody")
    yield (0, "Driven from its Home Turf"), _yes(report.made_nomadic)
    casualties = {each.member: each for each in report.incapacitated}
    for crew in state.crews.values():
        for member in crew.members:
            who, casualty = f"{member.name} ({crew.name})", casualties.get(member.id)
            yield (member.id, f"{who} was Incapacitated"), _yes(casualty is not None)
            yield (member.id, f"{who} was freed"), _yes(member.id in report.freed)
            if casualty and (blow := _blow(casualty, state)):
                yield (member.id, f"{who} was downed by"), blow
        yield (crew.id, f"{crew.name}: Failing Forward"), _yes(crew.id in report.failing_forward)
        yield from (((crew.id, f"{crew.name}: {what}"), str(count)) for what, count in _amounts(report, crew, book))


def _yes(is_so: bool) -> str:
    return "Yes" if is_so else "No"


def _blow(casualty: Casualty, state: State) -> str:
    by = state.member(casualty.by or 0)
    if by is None:
        return "Its own Kaboom!" if casualty.detonated else ""
    return ", ".join([by.name, *{each.name for each in by.profile.weapons if each.id == casualty.weapon}])


def _amounts(report: Report, crew: CrewState, book: Rulebook) -> Iterator[tuple[str, int]]:
    if crew.id in report.scores:
        yield "Score", report.scores[crew.id]
    if crew.id in report.tokens:
        yield "Uncontested Tokens", report.tokens[crew.id]
    for how, taken in (("awarded", report.rewards), ("found", report.found)):
        rewards = taken.get(crew.id, Rewards())
        yield from ((f"{RESOURCES[resource]} {how}", count) for resource, count in rewards.resources.items())
        yield from ((f"{book.chems[chem].name} {how}", doses) for chem, doses in rewards.chems.items())
    yield from ((f"{book.chems[chem].name} used", doses) for chem, doses in report.chems_used.get(crew.id, {}).items())
    quest = crew.quest(book)
    yield from ((f"“{quest[goal].text}”", n) for goal, n in report.goals.get(crew.id, {}).items() if goal in quest)


def consequences(old: Report, new: Report, verdict: Verdict, state: State, book: Rulebook) -> list[Consequence]:
    """What `new` would have done and `old` did not. `state` is from `as_fought`."""
    assert state.battle
    if not state.battle.has_progression:
        return []
    before, after = (story_outcomes(each, verdict, state, book) for each in (old, new))
    gains, doses = _gains(after), _doses(after, book)
    gains.subtract(_gains(before))
    doses.subtract(_doses(before, book))
    more_xp = {crew: gains[crew, "xp"] for crew in state.crews}
    marks = _marks([*after, *_xp_events(state.battle, more_xp)], state, book)
    marks -= _marks([*before, *_xp_events(state.battle, dict.fromkeys(more_xp, 0))], state, book)
    fallen = {each.member for each in new.incapacitated} - {each.member for each in old.incapacitated}
    return [
        *(Gain(crew, resource, count, WHY, of_game=True) for (crew, resource), count in gains.items() if count),
        *(GainChem(crew, chem, count) for (crew, chem), count in doses.items() if count),
        *(MarkGoal(crew, goal, count, WHY) for (crew, goal), count in marks.items()),
        *(Remember(crew, {"recruiter": False}) for crew in _recruiting(before) - _recruiting(after)),
        *(
            each
            for each in after
            if isinstance(each, Step) and each.phase == Phase.WOUNDED and each.data.get("victim", each.member) in fallen
        ),
    ]


def _gains(outcomes: list[Consequence]) -> Counter[tuple[int, Resource]]:
    total = Counter[tuple[int, Resource]]()
    for each in (each for each in outcomes if isinstance(each, Gain)):
        total[each.crew, each.resource] += each.amount
    return total


def _doses(outcomes: list[Consequence], book: Rulebook) -> Counter[tuple[int, str]]:
    """Of Rare Chems only, since the Common ones are cleared after a game."""
    total = Counter[tuple[int, str]]()
    for each in (each for each in outcomes if isinstance(each, GainChem) and book.chems[each.chem].rare):
        total[each.crew, each.chem] += each.doses
    return total


def _marks(outcomes: list[Consequence], state: State, book: Rulebook) -> Counter[tuple[int, str]]:
    """A crew that has moved up a Tier since had achieved every goal that this game could mark."""
    assert state.battle
    total = Counter[tuple[int, str]]()
    for outcome in outcomes:
        made = quests.marks_for(outcome, state.crews[outcome.crew], book) if isinstance(outcome, Happened) else []
        for each in (outcome, *made):
            if isinstance(each, MarkGoal) and state.crews[each.crew].tier == state.battle.side(each.crew).tier:
                total[each.crew, each.goal] += each.marks
    return total


def _xp_events(battle: BattleState, more_xp: dict[int, int]) -> Iterator[Happened]:
    """What the `game-xp` step tells the quests, for the crews that are past it."""
    xp = {side.crew: side.memo.xp + more_xp[side.crew] for side in battle.sides if side.memo.wounded_treated}
    for crew, earned in xp.items():
        yield Happened(crew, "earn_xp", WHY, {"amount": earned})
        if earned > xp.get(battle.other(crew), earned):
            yield Happened(crew, "most_xp", WHY, game_facts(crew, battle))


def _recruiting(outcomes: list[Consequence]) -> set[int]:
    return {each.crew for each in outcomes if isinstance(each, Remember) and each.changes.get("recruiter")}
