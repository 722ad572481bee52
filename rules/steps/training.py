"""One Upgrade: the dice, the statistic, and the Perk that every second one brings.

A `training` step's data may hold `price` (a resource and an amount), `limited` (the Upgrade limit binds) and
`quarters` (Comfortable Quarters apply).
"""

from typing import cast

from rules import training
from rules.dice import SIDES
from rules.effects import Gain, Note, Reprofile
from rules.rulebook.equipment import Perk
from rules.rulebook.factions import Faction, TrainingRow
from rules.rulebook.tables import span
from rules.state import MemberState
from rules.steps.base import Answer, Consequence, Kind, Option, Outcome, Question
from rules.terms import STAT_NAMES, Trainable, amount

# Where the Faction's table is unknown and the dice still matter, any face can stand for any statistic.
OPEN_TABLE = (TrainingRow(faces=(1, SIDES), stats=tuple(STAT_NAMES)),)
STAND_INS = {
    "starter": "These are the starter set's ranges.",
    "ruling": "No source gives this Faction's ranges, so the Survivors' stand in.",
}


def upgrade(at: Kind, member: MemberState, stat: Trainable, roll: int = 0) -> list[Consequence]:
    rating = training.added_rating(member.profile, stat, at.crew.faction_in(at.book))
    trained = member.profile.upgraded(stat, rating)
    return [
        Reprofile(member.id, trained, f"gains 1 {STAT_NAMES[stat]} and {rating} Rating"),
        at.happened("upgrade_model", f"{member.name}: {STAT_NAMES[stat]}", stat=stat, roll=roll),
        *([at.about(member, "perk", stat=stat)] if training.brings_perk(trained.upgrades, at.book) else []),
    ]


def teach(at: Kind, member: MemberState, perk: Perk) -> list[Consequence]:
    taught = member.profile.having_learned(perk, at.book)
    facts = {"stat": perk.stat, "perk": perk.id, "classes": [taught.class_id], "nth": len(taught.learned)}
    return [
        Reprofile(member.id, taught, f"learns {perk.name}"),
        at.happened("gain_perk", f"{member.name}: {perk.name}", **facts),
    ]


class Upgrading(Kind):
    reads_league = True

    @property
    def teacher(self) -> Faction:
        return training.trains_with(self.crew.faction_in(self.book), self.state.league.factions_met, self.book)

    @property
    def table(self) -> tuple[TrainingRow, ...] | None:
        return training.table_of(self.member.profile, self.teacher)

    @property
    def obstacle(self) -> str | None:
        if not self.member.at_home:
            return "The model is no longer with the crew."
        return training.cannot_train(self.member.profile, self.book)

    def stat_option(self, stat: Trainable, faces: str = "") -> Option:
        profile = self.member.profile
        now = profile.health if stat == "H" else profile.stats[stat]
        if not profile.can_raise(stat, self.book):
            return Option(stat, STAT_NAMES[stat], disabled_reason="It cannot rise any further.", faces=faces)
        rating = training.added_rating(profile, stat, self.crew.faction_in(self.book))
        return Option(stat, STAT_NAMES[stat], f"From {now} to {now + 1}, for {rating} Rating.", faces=faces)


class TrainingRoll(Upgrading, ids=["training"]):
    @property
    def obstacle(self) -> str | None:
        limit = training.at_limit(self.member.profile, self.crew, self.book) if self.data.get("limited") else None
        return super().obstacle or limit or (self.lacks(*self.data["price"]) if "price" in self.data else None)

    def ask(self) -> Question | None:
        if self.obstacle:
            return None
        table = self.table
        costs = f"It costs {amount(self.data['price'][1], self.data['price'][0])}. " if "price" in self.data else ""
        rolls = bool(table or self.data.get("quarters"))
        if table:
            prompt = f"Roll two dice on the Training Table of {self.teacher.name}. You keep one."
            caution = STAND_INS.get(self.teacher.training.source, "")
        else:
            prompt = "Roll two dice on the Training Table in your book, and pick the statistic that you keep."
            caution = f"No source gives the Training Table of {self.teacher.name}."
        faces = {stat: ", ".join(span(row.faces) for row in table or () if stat in row.stats) for stat in STAT_NAMES}
        return Question(
            title=f"Upgrade: {self.member.name}",
            prompt=costs + prompt,
            input="dice" if rolls else "choice",
            dice=2 * rolls,
            options=[self.stat_option(stat, faces[stat]) for stat in STAT_NAMES],
            skip="No Upgrade",
            caution=caution,
        )

    def answer(self, answer: Answer) -> Outcome:
        paid = self.commit()
        if "price" in self.data:
            resource, price = self.data["price"]
            paid.append(Gain(self.crew.id, resource, -price, "an Upgrade"))
        if self.data.get("counts"):
            paid.append(self.remember(done=(*self.memo.done, str(self.member.id))))
        if answer.dice:
            spare = [0, 1] if self.data.get("quarters") else []
            pick = self.next("training-pick", dice=answer.dice, spare=spare, quarters=bool(spare))
            return Outcome("Training dice", [*paid, pick])
        return Outcome(consequences=[*paid, *upgrade(self, self.member, cast(Trainable, answer.choice))])

    def unanswered(self) -> Outcome:
        return Outcome(
            consequences=[Note(f"No Upgrade for {self.member.name}. {self.obstacle}")] if self.obstacle else []
        )


class TrainingPick(Upgrading, ids=["training-pick"]):
    """`spare` holds the positions of the dice that Comfortable Quarters still let the player roll again."""

    def stats_for(self, die: int) -> tuple[Trainable, ...]:
        return training.stats_for(die, self.table or OPEN_TABLE)

    def is_wasted(self, die: int) -> bool:
        return not any(self.member.profile.can_raise(stat, self.book) for stat in self.stats_for(die))

    def ask(self) -> Question | None:
        if self.obstacle:
            return None
        rolled = self.data["dice"]
        stats = dict.fromkeys(stat for die in rolled for stat in self.stats_for(die))
        rerolls = [
            Option(
                f"reroll-{position + 1}",
                f"Roll the {die} again",
                "It shows only what cannot rise." if self.is_wasted(die) else "Comfortable Quarters allow it, once.",
            )
            for position, die in enumerate(rolled)
            if self.is_wasted(die) or position in self.data["spare"]
        ]
        return Question(
            title=f"Upgrade: {self.member.name}",
            prompt="Pick the statistic to raise.",
            options=[*(self.stat_option(stat) for stat in stats), *rerolls],
            rolled=rolled,
        )

    def answer(self, answer: Answer) -> Outcome:
        choice, rolled = str(answer.choice), self.data["dice"]
        if choice.startswith("reroll-"):
            position = int(choice.removeprefix("reroll-")) - 1
            spare = [each for each in self.data["spare"] if each != position or self.is_wasted(rolled[position])]
            return Outcome(
                consequences=[self.next("training-reroll", **self.data | {"spare": spare}, position=position)]
            )
        stat = cast(Trainable, choice)
        kept = max(die for die in rolled if stat in self.stats_for(die))
        double = self.values.quarters_xp if self.data["quarters"] and rolled[0] == rolled[1] else 0
        bonus = Gain(self.crew.id, "xp", double, "a double in Comfortable Quarters")
        return Outcome(consequences=[bonus, *upgrade(self, self.member, stat, kept)])


class TrainingReroll(Kind, ids=["training-reroll"]):
    def ask(self) -> Question:
        old = self.data["dice"][self.data["position"]]
        title = f"Upgrade: {self.member.name}"
        return Question(title=title, prompt=f"Roll the {old} again.", input="dice", dice=1, rolled=self.data["dice"])

    def answer(self, answer: Answer) -> Outcome:
        rolled = list(self.data["dice"])
        rolled[self.data["position"]] = answer.die
        pick = self.next("training-pick", dice=rolled, spare=self.data["spare"], quarters=self.data["quarters"])
        return Outcome("Training dice", [pick])


class PerkPick(Kind, ids=["perk"]):
    def ask(self) -> Question:
        raised = self.data["stat"]
        offered = sorted(training.perks_on_offer(self.member.profile, self.book), key=lambda perk: perk.stat != raised)
        bonus = f" One of {STAT_NAMES[raised]} gives {self.values.xp_for_matching_perk} XP."
        return Question(
            title=f"Perk: {self.member.name}",
            prompt="This Upgrade brings a Perk." + (bonus if offered and offered[0].stat == raised else ""),
            options=[Option(perk.id, perk.name, perk.text, faces=perk.requires or "") for perk in offered],
        )

    def answer(self, answer: Answer) -> Outcome:
        perk = self.book.perks[str(answer.choice)]
        xp = self.values.xp_for_matching_perk if perk.stat == self.data["stat"] else 0
        bonus = Gain(self.crew.id, "xp", xp, "a Perk of the statistic just raised")
        return Outcome(consequences=[*teach(self, self.member, perk), bonus], meaning=perk.text)
