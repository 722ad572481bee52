"""Answering steps at random, favouring options that have seldom been picked."""

from contextlib import suppress

from campaigns.core.answering import answer_step
from campaigns.core.loader import StateLoader, open_steps
from campaigns.models import Step
from campaigns.simulation import names
from campaigns.simulation.league import SimulatedLeague
from rosters.models import Member
from rules.refusal import Refusal
from rules.steps import Answer, Question
from rules.steps.base import Field
from rules.steps.order import must_wait

# An optional step is skipped one time in this many. Steps that repeat are skipped more often.
SKIP_ODDS = {"advantages": 1.3, "hazard": 2, "recruit": 3, "sell-chem": 2, "story-action": 5}
USUAL_SKIP_ODDS = 8
MOST_OFFERED = 12
# Kinds of step that may be skipped without loading their question, to save time.
SKIPPABLE_KINDS = ("advantages", "hazard", "sell-chem", "story-action")


def answer_one(sim: SimulatedLeague, crews: list[int]) -> bool:
    """Answer a step that is open to these crews or their opponents. Returns whether there was one."""
    loader, waiting = StateLoader(), open_steps(crews)
    for step in sim.dice.sample(waiting, len(waiting)):
        step.campaign = sim.campaign
        # A cheap first check, since loading the full state is slow.
        if any(must_wait(step.state, other.state, None) for other in waiting if other.battle_id == step.battle_id):
            continue
        if _is_skipped_unread(sim, step):
            with suppress(Refusal):
                answer_step(sim.as_organiser, step, Answer(skip=True))
                return True
        # An opponent's step can also wait for one of the opponent's own, in a battle that is not among these.
        around = waiting if step.crew_id in crews else open_steps([step.crew_id])
        if not (loader.blockers(step, around) or loader.paused_by(step)) and (question := loader.question(step)):
            _answer(sim, loader, step, question)
            return True
    return False


def _is_skipped_unread(sim: SimulatedLeague, step: Step) -> bool:
    """A captor always reads the Story Actions, since the Captive tables are the least seen part of the game."""
    if step.kind not in SKIPPABLE_KINDS or sim.is_thorough():
        return False
    return step.kind != "story-action" or not Member.objects.filter(captor=step.crew_id, void=False).exists()


def _answer(sim: SimulatedLeague, loader: StateLoader, step: Step, question: Question) -> None:
    by = sim.organiser_one_in(20) or sim.player_of(loader.crew(step.crew_id))
    answer = _chosen(sim, step.kind, question)
    try:
        answer_step(by, step, answer)
    except Refusal:
        # A random form may cost more than the crew has. Any other refusal of an offered answer is a bug.
        if question.input != "form":
            raise
        answer_step(by, step, Answer(skip=True))


def _chosen(sim: SimulatedLeague, kind: str, question: Question) -> Answer | None:
    """None has the server roll."""
    dice, options = sim.dice, [option.id for option in question.enabled]
    nothing_else = question.input == "choice" and not options
    if question.optional and (nothing_else or dice.random() * SKIP_ODDS.get(kind, USUAL_SKIP_ODDS) < 1):
        return Answer(skip=True)
    if kind == "story-action" and options[-1] in sim.campaign.book.tables and sim.one_in(2):
        return Answer(choice=options[-1])
    if question.input == "choice":
        # Numeric options are row ids, which differ between databases, so weighting by them would break the seed.
        named = not any(option[:1].isdecimal() for option in options)
        return Answer(choice=sim.pick(kind, options) if named else dice.choice(options))
    if question.input == "number":
        return Answer(number=_number(sim, question.fields[0]))
    if question.input == "form":
        return Answer(values={each.id: _value(sim, each) for each in question.fields})
    if sim.campaign.server_dice_only or sim.one_in(4):
        return None
    if options and not options[0].isdecimal() and sim.one_in(2):
        return Answer(choice=sim.pick(kind, options))
    return Answer(dice=tuple(dice.randrange(10) for _ in range(question.dice)))


def _number(sim: SimulatedLeague, field: Field) -> int:
    return sim.dice.randint(field.least, min(field.most, field.least + MOST_OFFERED))


def _value(sim: SimulatedLeague, field: Field) -> int | str:
    if field.type == "text":
        return names.of_model(sim)
    if not (field.required or sim.one_in(3)):
        return ""
    if field.type == "number":
        return _number(sim, field)
    return sim.dice.choice([option.id for option in field.options if not option.disabled_reason] or [""])
