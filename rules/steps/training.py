"""One Upgrade: the dice, the statistic, and the Perk that every second one brings."""

from typing import cast

from rules import training
from rules.effects import Gain, Note, Reprofile
from rules.rulebook.base import PROVISIONAL
from rules.rulebook.factions import Faction, TrainingRow
from rules.rulebook.tables import span
from rules.steps.base import Answer, Consequence, Kind, Option, Outcome, Question
from rules.terms import STAT_NAMES, Trainable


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

    def rating(self, stat: Trainable) -> int:
        return training.added_rating(self.member.profile, stat, self.crew.faction_in(self.book))

    def stat_option(self, stat: Trainable, faces: str = "") -> Option:
        profile = self.member.profile
        now = profile.health if stat == "H" else profile.stats[stat]
        if not profile.can_raise(stat, self.book):
            return Option(stat, STAT_NAMES[stat], disabled_reason="It cannot rise any further.", faces=faces)
        return Option(stat, STAT_NAMES[stat], f"From {now} to {now + 1}, for {self.rating(stat)} Rating.", faces=faces)

    def upgrade(self, choice: str | None) -> list[Consequence]:
        stat = cast(Trainable, choice)
        trained = self.member.profile.upgraded(stat, self.rating(stat))
        raised = Reprofile(self.member.id, trained, f"gains 1 {STAT_NAMES[stat]} and {self.rating(stat)} Rating")
        return [raised, self.next("perk", stat=stat)] if training.brings_perk(trained.upgrades, self.book) else [raised]


class TrainingRoll(Upgrading, ids=["training"]):
    def ask(self) -> Question | None:
        if self.obstacle:
            return None
        title, table = f"Upgrade: {self.member.name}", self.table
        if table is None:
            return Question(
                title=title,
                prompt="Roll on the Training Table in your book, and pick the statistic that you keep.",
                options=[self.stat_option(stat) for stat in STAT_NAMES],
                skip="No Upgrade",
                caution=f"No source gives the Training Table of {self.teacher.name}.",
            )
        faces = {stat: ", ".join(span(row.faces) for row in table if stat in row.stats) for stat in STAT_NAMES}
        return Question(
            title=title,
            prompt=f"Roll two dice on the Training Table of {self.teacher.name}. You keep one.",
            input="dice",
            dice=2,
            options=[self.stat_option(stat, faces[stat]) for stat in STAT_NAMES],
            skip="No Upgrade",
            caution="These are the starter set's ranges." if self.teacher.training.source in PROVISIONAL else "",
        )

    def answer(self, answer: Answer) -> Outcome:
        if answer.dice:
            return Outcome("Training dice", [self.next("training-pick", dice=list(answer.dice))])
        return Outcome(consequences=self.upgrade(answer.choice))

    def unanswered(self) -> Outcome:
        return Outcome(consequences=[Note(f"No Upgrade for {self.member.name}. {self.obstacle or ''}".strip())])


class TrainingPick(Upgrading, ids=["training-pick"]):
    def ask(self) -> Question | None:
        table, rolled = self.table, self.data["dice"]
        if self.obstacle or table is None:
            return None
        stats = dict.fromkeys(stat for die in rolled for stat in training.stats_for(die, table))
        rerolls = [
            Option(f"reroll-{position}", f"Roll the {die} again", "It shows only what cannot rise.")
            for position, die in enumerate(rolled, start=1)
            if not any(self.member.profile.can_raise(stat, self.book) for stat in training.stats_for(die, table))
        ]
        return Question(
            title=f"Upgrade: {self.member.name}",
            prompt="Pick the statistic to raise.",
            options=[*(self.stat_option(stat) for stat in stats), *rerolls],
            rolled=rolled,
        )

    def answer(self, answer: Answer) -> Outcome:
        choice = str(answer.choice)
        if choice.startswith("reroll-"):
            position = int(choice.removeprefix("reroll-")) - 1
            return Outcome(consequences=[self.next("training-reroll", dice=self.data["dice"], position=position)])
        return Outcome(consequences=self.upgrade(choice))


class TrainingReroll(Kind, ids=["training-reroll"]):
    def ask(self) -> Question:
        old = self.data["dice"][self.data["position"]]
        title = f"Upgrade: {self.member.name}"
        return Question(title=title, prompt=f"Roll the {old} again.", input="dice", dice=1, rolled=self.data["dice"])

    def answer(self, answer: Answer) -> Outcome:
        rolled = list(self.data["dice"])
        rolled[self.data["position"]] = answer.die
        return Outcome("Training dice", [self.next("training-pick", dice=rolled)])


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
        taught = self.member.profile.having_learned(perk, self.book)
        consequences: list[Consequence] = [Reprofile(self.member.id, taught, f"learns {perk.name}")]
        if perk.stat == self.data["stat"]:
            why = "a Perk of the statistic just raised"
            consequences.append(Gain(self.crew.id, "xp", self.values.xp_for_matching_perk, why))
        return Outcome(consequences=consequences, meaning=perk.text)
