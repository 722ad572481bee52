"""Recuperate, and restoring a lowered statistic."""

from rules.effects import Reprofile
from rules.state import MemberState
from rules.steps.actions.menu import Action
from rules.steps.base import Answer, Consequence, Kind, Option, Outcome, Question, in_turn
from rules.steps.stat_tests import StatTest
from rules.terms import STAT_NAMES, Stat
from rules.words import listed


def restored(at: Kind, member: MemberState, stats: list[Stat]) -> list[Consequence]:
    names = listed(STAT_NAMES[stat] for stat in stats)
    healed = member.profile.but(lowered=tuple(stat for stat in member.profile.lowered if stat not in stats))
    event = at.happened("story_event", f"{member.name}: {names}", what="recover-serious-injury")
    return [Reprofile(member.id, healed, f"recovers {names}"), *[event] * (len(stats) * member.profile.is_champion)]


class Recuperate(Action, ids=["recuperate"]):
    """Asks nothing: it leads to the test of the next injured model."""

    @property
    def injured(self) -> list[MemberState]:
        return [member for member in self.crew.ready if member.profile.lowered]

    def obstacle(self) -> str | None:
        return None if self.injured else "Nobody who is here has a lowered statistic."

    def question(self) -> None:
        return None

    def unanswered(self) -> Outcome:
        waiting = [member for member in self.injured if str(member.id) not in self.memo.done]
        return Outcome(consequences=[self.about(member, "recuperate-test") for member in waiting[:1]])


class RecuperateTest(StatTest, ids=["recuperate-test"]):
    name = "Recuperate"

    def test(self) -> tuple[int, Stat, int]:
        return self.values.recuperate_dice, "E", self.values.infirmary_dice * self.has_facility("infirmary")

    def stakes(self) -> str:
        return f"{'Each Hit' if self.has_facility('infirmary') else 'A pass'} restores one statistic."

    def tested(self, hits: int, luck_hits: int) -> list[Consequence]:
        count = hits if self.has_facility("infirmary") else min(hits, 1)
        done = self.remember(done=(*self.memo.done, str(self.member.id)))
        return [done, *in_turn([self.next("restore", count=count), self.next("recuperate")])]


class Restore(Kind, ids=["restore"]):
    """Restores `count` statistics, and asks which only where the model has more than that lowered."""

    def ask(self) -> Question | None:
        lowered = self.member.profile.lowered
        if not 0 < self.data["count"] < len(lowered):
            return None
        options = [Option(stat, STAT_NAMES[stat]) for stat in lowered]
        return Question(title=f"Recovery: {self.member.name}", prompt="Pick the statistic to restore.", options=options)

    def answer(self, answer: Answer) -> Outcome:
        stats = [stat for stat in self.member.profile.lowered if stat == answer.choice]
        return Outcome(
            consequences=[*restored(self, self.member, stats), self.next("restore", count=self.data["count"] - 1)]
        )

    def unanswered(self) -> Outcome:
        stats = list(self.member.profile.lowered[: self.data["count"]])
        return Outcome(consequences=restored(self, self.member, stats) if stats else [])
