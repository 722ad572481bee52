"""The housekeeping of a Story Phase."""

from rules.effects import Gain, GainChem, Reprofile
from rules.state import CrewState, MemberState
from rules.steps.base import Answer, Kind, Outcome, Question, member_option


def fit_to_lead(members: list[MemberState]) -> list[MemberState]:
    """The Champions who can lead, or failing that the Grunts."""
    able = [member for member in members if member.profile.can_lead and member.companion_of is None]
    return [member for member in able if member.profile.is_champion] or able


def needs_leader(crew: CrewState) -> bool:
    return crew.active and crew.leader is None and bool(fit_to_lead(crew.roster))


class ClearChems(Kind, ids=["clear-chems"]):
    def unanswered(self) -> Outcome:
        common = {chem: doses for chem, doses in self.crew.chems.items() if not self.book.chems[chem].rare}
        return Outcome(consequences=[GainChem(self.crew.id, chem, -doses) for chem, doses in common.items()])


class ClosePhase(Kind, ids=["close-phase"]):
    def unanswered(self) -> Outcome:
        if "monument" not in self.crew.facilities:
            return Outcome()
        return Outcome(consequences=[Gain(self.crew.id, "reach", self.values.monument_reach, "its Monument")])


class PromoteLeader(Kind, ids=["promote-leader"]):
    def ask(self) -> Question | None:
        if not needs_leader(self.crew):
            return None
        return Question(
            title="A new Leader",
            prompt=f"{self.crew.name} has lost its Leader for good. Pick who takes over.",
            options=[member_option(member) for member in fit_to_lead(self.crew.roster)],
            caution=self.book.rulings["promotion"].text,
        )

    def answer(self, answer: Answer) -> Outcome:
        member = self.find_member(answer.choice)
        return Outcome(consequences=[Reprofile(member.id, member.profile.as_leader(), f"now leads {self.crew.name}")])
