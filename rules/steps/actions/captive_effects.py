"""What the rows of the Captive tables do. The step's crew is the captor, and its model the Captive."""

from rules import limits, training, turf
from rules.effects import Gain, Join, Note, Recruit, Release, Reprofile, SetFeast, SetStatus, ShareFacility
from rules.profile import Profile
from rules.rulebook.tables import RowEffect
from rules.state import MemberState
from rules.steps.actions.recuperating import restored
from rules.steps.base import Answer, Consequence, Kind, Option, Outcome, Question, in_turn, member_option
from rules.steps.rows import verb
from rules.steps.stat_tests import StatTest
from rules.steps.training import teach, upgrade
from rules.terms import STAT_NAMES, MemberStatus, Stat, amount

MOTHMAN = "holy-mothman"


def joins(at: Kind, captive: MemberState) -> list[Consequence]:
    return [Join(captive.id, at.crew.id), Reprofile(captive.id, captive.profile.as_turncoat(outsider=True), "")]


@verb("go-home")
def go_home(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    return [Release(at.member.id)]


@verb("join")
def join(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    return joins(at, at.member)


def cash_value(captive: MemberState) -> int:
    return captive.profile.rating // 2


def cashed_in(at: Kind, why: str) -> list[Consequence]:
    paid = Gain(at.crew.id, "caps", cash_value(at.member), why)
    return [SetStatus(at.member.id, MemberStatus.GONE, why), paid]


@verb("cash-in")
def cash_in(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    return cashed_in(at, why)


@verb("feast")
def feast(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    return [SetFeast(at.crew.id, True)]


@verb("heal-crew")
def heal_crew(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    return [*in_turn([at.about(member, "restore", count=1) for member in at.crew.ready if member.profile.lowered])]


@verb("redeem")
def redeem(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    leader = at.crew.leader
    if leader not in at.crew.ready or leader is None:
        return [Note(f"With no Leader here to take the test, {at.member.name} stays Captive.")]
    return [at.about(leader, "redeem", captive=at.member.id, hits_needed=effect.amount)]


@verb("trial")
@verb("take-place")
@verb("injure-champion")
@verb("upgrade-any")
@verb("bless")
@verb("share-facility")
@verb("copy")
def ask_the_captor(at: Kind, effect: RowEffect, why: str) -> list[Consequence]:
    return [at.next(effect.do, count=effect.amount, why=why)]


class Redeem(StatTest, ids=["redeem"]):
    name = "Redeem"

    def applies(self) -> bool:
        return super().applies() and any(captive.id == self.data["captive"] for captive in self.crew.captives)

    def test(self) -> tuple[int, Stat, int]:
        return 4, "C", 0

    def stakes(self) -> str:
        return f"With {self.data['hits_needed']} or more Hits, the Captive joins the crew."

    def tested(self, hits: int, luck_hits: int) -> list[Consequence]:
        captive = self.find_member(self.data["captive"])
        return joins(self, captive) if hits >= self.data["hits_needed"] else [Note(f"{captive.name} stays Captive.")]


class Trial(StatTest, ids=["trial"]):
    name = "Trial"

    def applies(self) -> bool:
        return self.member.captor == self.crew.id

    def test(self) -> tuple[int, Stat, int]:
        stats = self.member.profile.current
        return 1, "C" if stats["C"] >= stats["I"] else "I", 0

    def stakes(self) -> str:
        return "On a pass the Captive goes home; otherwise it dies."

    def tested(self, hits: int, luck_hits: int) -> list[Consequence]:
        return [Release(self.member.id) if hits else SetStatus(self.member.id, MemberStatus.DEAD, self.data["why"])]


class TakePlace(Kind, ids=["take-place"]):
    def ask(self) -> Question:
        options = [member_option(member) for member in self.crew.roster if member.at_home]
        return Question(title=self.data["why"], prompt="The loser is drawn by lot.", options=options, by_lot=True)

    def answer(self, answer: Answer) -> Outcome:
        loser, winner = self.find_member(answer.choice), self.member
        death = SetStatus(loser.id, MemberStatus.DEAD, f"beaten by the Captive {winner.name}")
        if not loser.profile.has("natural-leader"):
            return Outcome(consequences=[death, *joins(self, winner)])
        crowned = Reprofile(
            winner.id, winner.profile.without_perk("outsider").as_leader(), f"now leads {self.crew.name}"
        )
        return Outcome(consequences=[death, Join(winner.id, self.crew.id), crowned])

    def unanswered(self) -> Outcome:
        return Outcome(consequences=joins(self, self.member))


class InjureChampion(Kind, ids=["injure-champion"]):
    def ask(self) -> Question:
        champions = (each for each in self.crew.roster if each.profile.is_champion and each.at_home)
        options = [member_option(member) for member in champions if member.id != self.member.id]
        return Question(title=self.data["why"], prompt="A Champion is drawn by lot.", options=options, by_lot=True)

    def answer(self, answer: Answer) -> Outcome:
        victim = self.find_member(answer.choice)
        rolls = in_turn([self.about(victim, "serious-injury", spared=True)] * self.data["count"])
        return Outcome(consequences=[Note(f"The lot falls on {victim.name}."), *rolls])


def cannot_upgrade(at: Kind, profile: Profile) -> str | None:
    return training.cannot_train(profile, at.book) or training.at_limit(profile, at.crew, at.book)


class UpgradeAny(Kind, ids=["upgrade-any"]):
    def ask(self) -> Question:
        options = [member_option(each, disabled_reason=cannot_upgrade(self, each.profile)) for each in self.crew.ready]
        return Question(title=self.data["why"], prompt="Pick who takes the free Upgrade.", options=options)

    def answer(self, answer: Answer) -> Outcome:
        return Outcome(consequences=[self.about(self.find_member(answer.choice), "training", limited=True)], quiet=True)


class Bless(Kind, ids=["bless"]):
    @property
    def mothman(self) -> Profile | None:
        offered = self.crew.faction_in(self.book).classes.get(MOTHMAN)
        return Profile.bought(offered, next(iter(offered.weapon_sets.values())), self.book) if offered else None

    @property
    def injured_mothmen(self) -> list[MemberState]:
        return [each for each in self.crew.roster if each.profile.class_id == MOTHMAN and each.profile.lowered]

    def ask(self) -> Question | None:
        if not self.data["count"]:
            return None
        options = [
            Option("xp", amount(self.values.blessing_xp, "xp")),
            Option("scouting-points", amount(self.values.blessing_scouting_points, "scouting_points")),
            Option("rare-chem", "Any Rare Chem"),
            Option(
                "heal", "Heal a Holy Mothman", "", None if self.injured_mothmen else "None has a lowered statistic."
            ),
        ]
        if self.data["count"] > 1 and (mothman := self.mothman):
            fault = limits.purchase_fault(mothman, self.crew, self.book)
            options.append(Option("mothman", "A free Holy Mothman", "In place of both blessings.", fault))
        left = [option for option in options if option.id not in self.data.get("taken", ())]
        return Question(title=self.data["why"], prompt="Pick a blessing.", options=left)

    def answer(self, answer: Answer) -> Outcome:
        crew, why = self.crew.id, self.data["why"]
        if answer.choice == "mothman" and (mothman := self.mothman):
            return Outcome(consequences=[Recruit(crew, mothman)])
        later = self.next(
            "bless", why=why, count=self.data["count"] - 1, taken=[*self.data.get("taken", ()), answer.choice]
        )
        blessings: dict[str | None, list[Consequence]] = {
            "xp": [Gain(crew, "xp", self.values.blessing_xp, why), later],
            "scouting-points": [Gain(crew, "scouting_points", self.values.blessing_scouting_points, why), later],
            "rare-chem": [self.next("pick-chem", rare=True).followed_by(later)],
            "heal": [*(c for m in self.injured_mothmen[:1] for c in restored(self, m, list(m.profile.lowered))), later],
        }
        return Outcome(consequences=blessings[answer.choice])


class Share(Kind, ids=["share-facility"]):
    def ask(self) -> Question:
        home = self.state.crews[self.member.crew]
        facilities = (self.book.facilities[each] for each in turf.lendable(home) if home.active)
        options = [Option(facility.id, facility.name, facility.text) for facility in facilities]
        return Question(title=self.data["why"], prompt=f"Pick the Facility of {home.name} to share.", options=options)

    def answer(self, answer: Answer) -> Outcome:
        return Outcome(consequences=[ShareFacility(self.member.id, self.crew.id, str(answer.choice))])

    def unanswered(self) -> Outcome:
        return Outcome(consequences=[Note("Its crew has no Facility to share.")])


class Copy(Kind, ids=["copy"]):
    """First what to copy, a statistic or a Perk, and then who learns it."""

    def cannot_copy(self, member: MemberState, what: str) -> str | None:
        profile = member.profile
        if what in STAT_NAMES:
            maxed = None if profile.can_raise(what, self.book) else "It cannot rise any further."
            return cannot_upgrade(self, profile) or maxed
        fits = not profile.has("programmed") and self.book.perks[what] in training.perks_on_offer(profile, self.book)
        return None if fits else "It has that Perk, or cannot learn it."

    def ask(self) -> Question:
        why, ready = self.data["why"], self.crew.ready
        if what := self.data.get("what"):
            options = [member_option(member, disabled_reason=self.cannot_copy(member, what)) for member in ready]
            return Question(title=why, prompt="Pick who copies it.", options=options)
        earned = self.member.profile
        names: dict[str, str] = {
            gain.stat: f"An Upgrade to {STAT_NAMES[gain.stat]}" for gain in earned.gains if gain.stat
        }
        names |= {perk: self.book.perks[perk].name for perk in earned.learned}
        options = [
            Option(what, name, "", "Nobody can take it." if all(self.cannot_copy(m, what) for m in ready) else None)
            for what, name in names.items()
        ]
        return Question(title=why, prompt=f"Pick what to copy from {self.member.name}.", options=options)

    def answer(self, answer: Answer) -> Outcome:
        what = self.data.get("what")
        if what is None:
            return Outcome(consequences=[self.next("copy", why=self.data["why"], what=answer.choice)], quiet=True)
        pupil = self.find_member(answer.choice)
        learned = upgrade(self, pupil, what) if what in STAT_NAMES else teach(self, pupil, self.book.perks[what])
        return Outcome(consequences=learned)

    def unanswered(self) -> Outcome:
        return Outcome(consequences=[Note(f"{self.member.name} has earned nothing that the crew can copy.")])
