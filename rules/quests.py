"""Quest goals: which can be marked, and what a mark is worth."""

from rules.effects import Effect, Gain, MarkGoal
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.rulebook.base import find
from rules.state import CrewState


def check_markable(crew: CrewState, goal_id: str, book: Rulebook) -> None:
    goal = find(crew.quest(book), goal_id, f"a goal of {crew.name}", field="goals")
    if goal.tier != crew.tier:
        raise Refusal(
            f"“{goal.text}” is a Tier {goal.tier} goal, and {crew.name} can mark only those of Tier {crew.tier}.",
            field="goals",
        )


def mark(crew: CrewState, goal_id: str, marks: int, book: Rulebook, why: str = "") -> list[Effect]:
    """Marks stop at the target, and reaching it gives XP."""
    goal = crew.open_goals(book).get(goal_id)
    if goal is None or marks < 1:
        return []
    needed = goal.target - crew.goals.get(goal_id, 0)
    marked = MarkGoal(crew.id, goal_id, min(marks, needed), why)
    return [marked] if marks < needed else [marked, Gain(crew.id, "xp", book.values.xp_for_goal, "a goal achieved")]
