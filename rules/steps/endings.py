"""The choices that the Annihilation and Ascension Tables lead to."""

from rules.effects import Capture, Join, Note, RecordLegacy, Reprofile, SetStatus
from rules.steps.base import Answer, Kind, Option, Outcome, Question, member_option
from rules.terms import MemberStatus


class LastStand(Kind, ids=["last-stand"]):
    def ask(self) -> Question:
        fallen = (each for each in self.opponent.roster if each.id in self.battle.fallen and each.at_home)
        return Question(
            title=f"Last Stand: {self.member.name}",
            prompt=f"Pick the fallen enemy whom {self.member.name} takes to the grave.",
            options=[member_option(each) for each in fallen],
        )

    def answer(self, answer: Answer) -> Outcome:
        victim = self.find_member(answer.choice)
        return Outcome(consequences=[SetStatus(victim.id, MemberStatus.DEAD, f"the Last Stand of {self.member.name}")])

    def unanswered(self) -> Outcome:
        return Outcome(consequences=[Note("No fallen enemy is left to take along.")])


class Betrayal(Kind, ids=["betrayal"]):
    """An offer to the crew that won."""

    @property
    def as_outsider(self) -> bool:
        return self.crew.faction != self.opponent.faction

    def ask(self) -> Question | None:
        if not self.crew.active or not self.member.at_home:
            return None
        profile = self.member.profile
        terms = "An Outsider cannot train or modify weapons." if self.as_outsider else "They join as one of your own."
        return Question(
            title=f"Betrayal: {self.member.name}",
            prompt=f"{self.member.name} ({profile.class_name}, Rating {profile.rating}) was on your side all along, "
            f"and offers to join {self.crew.name}.",
            options=[Option("accept", "Take them in", terms), Option("refuse", "Turn them away", "They are gone.")],
        )

    def answer(self, answer: Answer) -> Outcome:
        if answer.choice == "refuse":
            return self.unanswered()
        turncoat = self.member.profile.as_turncoat(outsider=self.as_outsider)
        becomes = "is an Outsider now" if self.as_outsider else ""
        return Outcome(consequences=[Join(self.member.id, self.crew.id), Reprofile(self.member.id, turncoat, becomes)])

    def unanswered(self) -> Outcome:
        if not self.member.at_home:
            return Outcome()
        return Outcome(consequences=[SetStatus(self.member.id, MemberStatus.GONE, "Betrayal, and turned away")])


class Captor(Kind, ids=["captor"]):
    """Draws the crew that takes an Ascending Champion Captive."""

    reads_league = True

    def ask(self) -> Question:
        others = (each for each in self.state.league.crews if each.owner is None or each.owner != self.crew.owner)
        return Question(
            title=f"Captor of {self.member.name}",
            prompt="One active crew of another player is drawn by lot.",
            options=[Option(str(each.id), each.name) for each in others],
            by_lot=True,
        )

    def answer(self, answer: Answer) -> Outcome:
        captor = int(answer.choice or 0)
        return Outcome(consequences=[Capture(self.member.id, captor), RecordLegacy(self.member.id, "captured")])

    def unanswered(self) -> Outcome:
        nobody = Note("No other player has an active crew to take a Captive, so roll again.")
        return Outcome(consequences=[nobody, self.next(self.data["table"])])
