"""The pure core of the step queue: `ask` what a step wants, and `resolve` an answer into effects and more steps."""

from dataclasses import replace

from rules import dice
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.state import State
from rules.steps import (  # noqa: F401 (each registers its kinds)
    actions,
    advantages,
    closing,
    endings,
    forms,
    objective,
    perks,
    tables,
    training,
)
from rules.steps.actions.captives import CaptiveTable
from rules.steps.base import KINDS, Answer, Kind, Outcome, Phase, Question, Step, in_turn
from rules.words import counted

__all__ = ["Answer", "Outcome", "Phase", "Question", "Step", "ask", "only_answer", "reads_league", "resolve"]


def _kind(step: Step) -> type[Kind]:
    """A Captive table is a kind of step by its id alone, so that a rulebook can add one."""
    return KINDS.get(step.kind, CaptiveTable)


def reads_league(step: Step) -> bool:
    return _kind(step).reads_league


def ask(step: Step, state: State, rulebook: Rulebook) -> Question | None:
    """None where the step has no possible answer, and so resolves itself."""
    if _crew_is_over(step, state) or _model_is_void(step, state):
        return None
    question = _kind(step)(step, state, rulebook).ask()
    if question and question.input == "choice" and not question.enabled and not question.explains:
        return None
    return question


def only_answer(question: Question) -> Answer | None:
    if question.input == "choice" and not question.optional and len(question.enabled) == 1:
        return Answer(choice=question.enabled[0].id)
    return None


def resolve(step: Step, answer: Answer, state: State, rulebook: Rulebook) -> Outcome:
    if _crew_is_over(step, state):
        return Outcome()
    if _model_is_void(step, state):
        return Outcome(consequences=_following(step, []))
    kind = _kind(step)(step, state, rulebook)
    question = ask(step, state, rulebook)
    outcome = kind.unanswered() if question is None else _answered(kind, question, answer)
    return replace(outcome, consequences=[*outcome.effects, *_following(step, outcome.steps)])


def _crew_is_over(step: Step, state: State) -> bool:
    return not state.crews[step.crew].active and step.phase != Phase.ENDING


def _model_is_void(step: Step, state: State) -> bool:
    """Another crew's model, whose recruiting has been undone."""
    return step.member is not None and state.member(step.member) is None


def _answered(kind: Kind, question: Question, answer: Answer) -> Outcome:
    if answer.skip or answer.cancel:
        if not question.optional:
            raise Refusal(f"This step cannot be skipped or cancelled. {_wants(question)}")
        return kind.unanswered()
    if answer.dice is not None and question.input == "dice":
        if len(answer.dice) != question.dice:
            wanted = counted(question.dice, "die", "dice")
            raise Refusal(f"This roll takes {wanted}, and you entered {len(answer.dice)}.", field="dice")
        return kind.answer(Answer(dice=dice.read(answer.dice)))
    if answer.choice is not None and question.options:
        option = forms.picked(question.options, answer.choice, "choice")
        outcome = kind.answer(answer)
        return replace(outcome, headline=outcome.headline or option.label, result=outcome.result or option.id)
    if answer.number is not None and question.input == "number":
        return kind.answer(Answer(number=forms.checked(question.fields[0], answer.number)))
    if answer.values is not None and question.input == "form":
        return kind.answer(Answer(values=forms.filled(question.fields, answer.values)))
    raise Refusal(f"That is not an answer to this step. {_wants(question)}")


def _wants(question: Question) -> str:
    return {
        "dice": f"It takes {counted(question.dice, 'die', 'dice')}.",
        "choice": "It takes one of its options.",
        "number": "It takes a number.",
        "form": "It takes values for its fields.",
    }[question.input]


def _goes_on_from(step: Step, later: Step) -> bool:
    return later.crew == step.crew and later.phase in (None, step.phase) and not later.apart


def _following(step: Step, steps: list[Step]) -> list[Step]:
    """The further steps, with what was to follow this one moved behind the last of the same crew's."""
    own = [index for index, each in enumerate(steps) if _goes_on_from(step, each)]
    if own:
        steps[own[-1]] = steps[own[-1]].followed_by(*step.then)
    else:
        steps += in_turn(step.then)
    return [each if each.phase else each.model_copy(update={"phase": step.phase}) for each in steps]
