"""Advantages before a game: Chems, a Legend and a stand-in Leader. All are optional."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules import preparation
from rules.effects import Gain, GainChem, Happened, Note, Recruit
from rules.profile import Profile
from rules.refusal import Refusal
from rules.rulebook.equipment import Chem
from rules.steps.base import Answer, Consequence, Field, Kind, Option, Outcome, Question, member_option
from rules.steps.closing import fit_to_lead
from rules.terms import amount
from rules.words import counted, listed


class BeforeTheGame(Kind):
    @property
    def advantages(self) -> preparation.Advantages:
        sides = self.battle.side(self.crew.id), self.battle.side(self.opponent.id)
        return preparation.advantages(*sides, self.values, self.crew.faction_in(self.book))

    @property
    def common_chems(self) -> list[Chem]:
        return [chem for chem in self.book.chems.values() if not chem.rare]

    def price(self, chem: Chem) -> int:
        return max(chem.cost - self.values.stash_discount * bool(self.crew.with_perk("personal-stash")), 0)

    def room_for(self, chem: Chem) -> int:
        return max(self.values.chem_doses - self.crew.chems.get(chem.id, 0), 0)

    def gain_chems(self, doses: Mapping[str, int]) -> list[Consequence]:
        """A fixed list never changes, so its doses are kept with the game."""
        if self.battle.has_progression:
            return [GainChem(self.crew.id, chem, count) for chem, count in doses.items()]
        names = listed(f"{self.book.chems[chem].name} ×{count}" for chem, count in doses.items())
        held = dict(Counter(self.memo.chems) + Counter(doses))
        return [self.remember(chems=held), Note(f"{self.crew.name} brings {names}.")] if doses else []


class Advantages(BeforeTheGame, ids=["advantages"]):
    def ask(self) -> Question:
        got, memo = self.advantages, self.memo
        options = self._for_a_crew() if self.battle.has_progression else self._for_a_list()
        if self.crew.with_perk("chemist") and not memo.chemist_used:
            options.insert(0, Option("chemist", "Take the Chemist's free Chem"))
        if not self.crew.with_perk("natural-leader") and memo.stand_in is None and fit_to_lead(self.crew.ready):
            options.insert(0, Option("stand-in", "Name a stand-in Leader", "No Natural Leader is in this game."))
        return Question(
            title="Advantages",
            prompt=f"{self.crew.name} has {counted(got.ploy_tokens, 'Ploy Token')}. Anything more before the game?",
            options=options,
            skip="Nothing more",
            caution=self._caution(),
        )

    def _for_a_crew(self) -> list[Option]:
        budget = f" and an Underdog's budget of {self.advantages.budget}" if self.advantages.budget else ""
        hired = "A crew hires one Legend." if self.memo.legend else None
        return [
            Option("buy-chems", "Buy Chems", f"You have {self.purse('caps')}{budget}."),
            Option("hire-legend", "Hire a Legend", "For this game only.", hired),
        ]

    def _for_a_list(self) -> list[Option]:
        budget, options = self.advantages.budget, []
        if budget and any(self.room_for(chem) and self.price(chem) <= budget for chem in self.common_chems):
            options.append(Option("buy-chems", "Buy Chems", f"You have {amount(budget, 'caps')} for this game."))
        if self.crew.id == self.battle.attacker:
            options.append(Option("defend", "Defend instead", f"{self.opponent.name} becomes the Attacker."))
        return options

    def _caution(self) -> str:
        if not self.battle.has_progression:
            return "Who attacks, and the Caps for Chems, are our rulings."
        return "The Underdog's extra Ploy Tokens and budget are the starter set's." if self.advantages.budget else ""

    def answer(self, answer: Answer) -> Outcome:
        if answer.choice == "defend":
            swapped = preparation.brief_away(self.battle.objective, self.opponent.id, self.crew, self.book)
            return Outcome(consequences=[replace(swapped, hazard=self.battle.hazard), self.next("advantages")])
        return Outcome(consequences=[self.next(str(answer.choice)).followed_by(self.next("advantages"))], quiet=True)


class BuyChems(BeforeTheGame, ids=["buy-chems"]):
    def ask(self) -> Question:
        budget, caps = self.advantages.budget, self.purse("caps")
        purse = f"Your budget of {budget} is spent first, and then your {caps}." if budget else f"You have {caps}."
        if not self.battle.has_progression:
            purse = f"You have {amount(budget, 'caps')} to spend."
        return Question(
            title="Buy Chems",
            prompt=f"{purse} Common Chems last for this game.",
            input="form",
            fields=[
                Field(
                    id=chem.id,
                    label=f"{chem.name}, {amount(self.price(chem), 'caps')}",
                    text=chem.text,
                    most=self.room_for(chem),
                )
                for chem in self.common_chems
            ],
            skip="Cancel",
        )

    def answer(self, answer: Answer) -> Outcome:
        doses, memo = {chem: count for chem, count in (answer.values or {}).items() if count}, self.memo
        total = sum(self.price(self.book.chems[chem]) * count for chem, count in doses.items())
        from_budget = min(total, self.advantages.budget)
        if total > from_budget and not self.battle.has_progression:
            raise Refusal(f"That comes to {amount(total, 'caps')}, and the crew has {from_budget} for this game.")
        if lacking := self.lacks("caps", total - from_budget):
            raise Refusal(f"That is too much{' even with the budget' if from_budget else ''}. {lacking}")
        spent, names = memo.chems_bought_for + total, listed(self.book.chems[chem].name for chem in doses)
        running = {"caps_before": memo.chems_bought_for, "caps": spent}
        return Outcome(
            f"Chems for {amount(total, 'caps')}",
            [
                self.remember(budget_spent=memo.budget_spent + from_budget, chems_bought_for=spent),
                Gain(self.crew.id, "caps", from_budget - total, "Chems"),
                *self.gain_chems(doses),
                Happened(self.crew.id, "buy_chems", names, times=sum(doses.values())),
                Happened(self.crew.id, "buy_chems", f"{spent} Caps of Chems", running, needs="min_caps"),
            ],
        )


class Chemist(BeforeTheGame, ids=["chemist"]):
    def ask(self) -> Question:
        chems = (chem for chem in self.common_chems if chem.cost <= self.values.chemist_worth and self.room_for(chem))
        options = [Option(chem.id, chem.name, chem.text) for chem in chems]
        return Question(title="Chemist", prompt="Pick the free Chem.", options=options, skip="Cancel")

    def answer(self, answer: Answer) -> Outcome:
        return Outcome(consequences=[self.remember(chemist_used=True), *self.gain_chems({str(answer.choice): 1})])


class StandIn(Kind, ids=["stand-in"]):
    def ask(self) -> Question:
        options = [member_option(member) for member in fit_to_lead(self.crew.ready)]
        return Question(title="Stand-in Leader", prompt="Pick who leads in this game.", options=options, skip="Cancel")

    def answer(self, answer: Answer) -> Outcome:
        member = self.find_member(answer.choice)
        return Outcome(consequences=[self.remember(stand_in=member.id), Note(f"{member.name} leads in this game.")])


@dataclass(frozen=True)
class ForHire:
    name: str
    profile: Profile
    fee: int
    models: int = 1
    # Only one crew of a game can hire it.
    unique: bool = False


class HireLegend(BeforeTheGame, ids=["hire-legend"]):
    """First the Legend; then, for an Underdog who could pay either way, whether its gap goes toward the fee."""

    reads_league = True

    @property
    def for_hire(self) -> dict[str, ForHire]:
        retired = self.state.league.legends
        found = {str(pk): ForHire(name, profile, profile.rating, unique=True) for pk, name, profile in retired}
        for legend in sorted(self.book.legends.values(), key=lambda legend: legend.fee):
            profile = Profile.of_legend(legend, self.book)
            found[legend.id] = ForHire(legend.name, profile, legend.fee, legend.models, profile.has("the-one-and-only"))
        return found

    def covered(self, legend: ForHire) -> int:
        gap = preparation.gap_of(self.battle.side(self.crew.id), self.battle.side(self.opponent.id))
        return 0 if self.memo.budget_spent else min(gap, legend.fee)

    def obstacle(self, legend_id: str, legend: ForHire) -> str | None:
        if legend.unique and self.battle.side(self.opponent.id).memo.legend == legend_id:
            name = "The One and Only" if legend.profile.has("the-one-and-only") else legend.name
            return f"{self.opponent.name} has hired {name} for this game."
        return self.lacks("caps", legend.fee - self.covered(legend))

    def ask(self) -> Question | None:
        for_hire = self.for_hire
        if "legend" in self.data:
            legend = for_hire.get(self.data["legend"])
            return None if legend is None or self.obstacle(self.data["legend"], legend) else self._how_to_pay(legend)
        options = [
            Option(pk, each.name, self._described(each), self.obstacle(pk, each), faces=str(each.fee))
            for pk, each in for_hire.items()
        ]
        return Question(
            title="Hire a Legend",
            prompt="The fee is in Caps. If both crews want The One and Only, the one with Initiative picks first.",
            options=options,
            skip="Cancel",
            explains=True,
        )

    def _described(self, legend: ForHire) -> str:
        profile = legend.profile
        stats = " ".join(f"{stat}{value}" for stat, value in profile.current.items())
        has = [*(weapon.name for weapon in profile.weapons), *(self.book.perks[perk].name for perk in profile.perks)]
        return f"{stats} H{profile.health}. {', '.join(has)}."

    def _how_to_pay(self, legend: ForHire) -> Question:
        covered = self.covered(legend)
        by_gap = f"{covered} of the gap, and {amount(legend.fee - covered, 'caps')}"
        return Question(
            title=f"Hire {legend.name}",
            prompt="As Underdog you can put the Reputation gap toward the fee.",
            options=[
                Option("gap", by_gap, "What is left of the gap gives your Ploy Tokens and budget."),
                Option("caps", amount(legend.fee, "caps"), "You keep the whole gap.", self.lacks("caps", legend.fee)),
            ],
            skip="Cancel",
            caution=self.book.rulings["hired-legends"].text,
        )

    def answer(self, answer: Answer) -> Outcome:
        legend_id = str(self.data.get("legend", answer.choice))
        legend = self.for_hire[legend_id]
        if "legend" not in self.data and self.covered(legend):
            return Outcome(consequences=[self.next("hire-legend", legend=legend_id)], quiet=True)
        covered = self.covered(legend) if answer.choice == "gap" else 0
        hired = Recruit(self.crew.id, legend.profile, legend.name, temporary=True)
        consequences: list[Consequence] = [
            self.remember(legend=legend_id, gap_spent=covered),
            Gain(self.crew.id, "caps", covered - legend.fee, "a Legend's fee"),
            *[hired] * legend.models,
        ]
        if gift := legend.profile.perk_values.get("on-the-house"):
            consequences.append(GainChem(self.crew.id, gift, 1))
        return Outcome(f"{legend.name} is hired", consequences)
