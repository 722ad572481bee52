"""The tests that Perks call for between games."""

from rules.effects import Gain, Note
from rules.state import MemberState
from rules.steps import rows
from rules.steps.base import Consequence, Kind, Phase
from rules.steps.stat_tests import StatTest
from rules.terms import Stat


def _cleverest(members: list[MemberState]) -> list[MemberState]:
    return sorted(members, key=lambda member: -member.profile.current["I"])[:1]


def spend_scouting_points(at: Kind, points: int, why: str) -> list[Consequence]:
    if not points:
        return []
    tests = (at.about(member, "strategist") for member in _cleverest(at.crew.with_perk("strategist")))
    return [Gain(at.crew.id, "scouting_points", -points, why), *tests]


def inquest(at: Kind) -> list[Consequence]:
    """What follows a Dead or Broken result for the step's model."""
    coroners = [member for member in at.crew.with_perk("coroner") if member.id != at.member.id]
    return [at.about(member, "coroner") for member in _cleverest(coroners)]


class Strategist(StatTest, ids=["strategist"]):
    name = "Strategist"

    def test(self) -> tuple[int, Stat, int]:
        return 1, "I", 0

    def stakes(self) -> str:
        return "A pass brings one Scouting Point back."

    def tested(self, hits: int, luck_hits: int) -> list[Consequence]:
        return [Gain(self.crew.id, "scouting_points", min(hits, 1), "its Strategist")]


class Coroner(StatTest, ids=["coroner"]):
    name = "Coroner"

    def test(self) -> tuple[int, Stat, int]:
        return 2, "I", 0

    def stakes(self) -> str:
        return "Each Hit is 1 XP."

    def tested(self, hits: int, luck_hits: int) -> list[Consequence]:
        return [Gain(self.crew.id, "xp", hits, "its Coroner", of_game=self.step.phase == Phase.WOUNDED)]


class FastTalker(StatTest, ids=["fast-talker"]):
    name = "Fast Talker"

    def test(self) -> tuple[int, Stat, int]:
        return 2, "C", 0

    def stakes(self) -> str:
        return "A pass avoids capture."

    def tested(self, hits: int, luck_hits: int) -> list[Consequence]:
        table = self.data.get("table", "")
        if not hits:
            return rows.captured(self, self.member, self.data["how"], table)
        talked = Note(f"{self.member.name} talks their way out of it.")
        return [talked, self.next(table)] if table else [talked]


class Mancatcher(StatTest, ids=["mancatcher"]):
    """The victim's Aftermath roll waits for this, and lapses if the victim is taken."""

    name = "Mancatcher"

    @property
    def victim(self) -> MemberState:
        return self.find_member(self.data["victim"])

    def applies(self) -> bool:
        return self.victim.at_home

    def test(self) -> tuple[int, Stat, int]:
        return 1, "S", 0

    def stakes(self) -> str:
        return f"If {self.victim.name} fell to it in melee, a pass takes them Captive."

    def skip(self) -> str:
        return "Let them go"

    def tested(self, hits: int, luck_hits: int) -> list[Consequence]:
        return rows.unless_it_talks(self, self.victim, "capture") if hits else []
