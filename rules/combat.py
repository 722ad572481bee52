"""An attack, and what its Hits do to the target."""

from typing import Annotated, Literal

from pydantic import Field

from rules.dice import SIDES
from rules.pools import Pool
from rules.refusal import Refusal, parsed
from rules.rulebook import Rulebook
from rules.rulebook.base import Frozen, find

LARGEST_POOL = 60
# The dice of the target's Endurance test for Meltdown, Odd Anatomy or Toughness.
SAVING_DICE = 2
MOST_HARM = 99
MOST_HITS = 99
PENETRATED_FROM = 5
POISONS = ("poison", "tranquilize")

Result = Literal["miss", "harm", "injury", "incapacitated"]
RESULTS: dict[Result, str] = {"miss": "A miss", "harm": "Harm", "injury": "Injury", "incapacitated": "Incapacitated"}
Statistic = Annotated[int, Field(ge=1, le=SIDES)]
Few = Annotated[int, Field(ge=0, le=SIDES)]


class Attack(Frozen):
    """From `endurance` on, the values are the target's. `amount` is the Critical Effect's X."""

    test: str = Field(pattern=r"^[1-9][0-9]{0,3}[SPECIALspecial]?$")
    stat: Statistic
    luck: Few
    bonus: int = Field(default=0, ge=0)
    unlucky: bool = False
    no_bonus: bool = Field(default=False, description="As with an Unwieldy weapon: not even Harm gives Bonus Dice.")
    critical: str = ""
    amount: Few = 1
    criticals: dict[str, Few] = Field(default={}, description="For a weapon with several: each id, and its X.")
    starter_harm: bool = Field(default=False, description="The Harm that comes with an Injury never makes a second.")
    sure_bonus: Few = Field(default=0, description="Bonus Dice that count despite `no_bonus`, as from Selfless.")
    non_lethal: bool = Field(default=False, description="It deals Harm up to the limit, and never an Injury.")
    four_leaf_clover: bool = Field(default=False, description="Each Luck Hit adds two dice.")
    called_hits: int = Field(default=0, ge=0, le=MOST_HITS, description="With V.A.T.S.: this many Hits count double.")

    endurance: Statistic
    health: Statistic = 1
    injuries: Few = 0
    harm: int = Field(default=0, ge=0, le=MOST_HARM)
    harm_limit: int = Field(default=3, ge=1, le=MOST_HARM)
    agility: Few = Field(default=0, description="Only Ignite needs it.")
    target_luck: Few = 0
    penetrator: bool = Field(default=False, description="Against this shot, an Endurance of 5 or more is 1 lower.")
    odd_anatomy: bool = Field(default=False, description="It cancels Critical Effects with a Hit for each Luck Hit.")
    toughness: bool = Field(default=False, description="A passed 2E test keeps it from being Incapacitated.")

    @property
    def effects(self) -> dict[str, int]:
        """Each Critical Effect, and its X."""
        return self.criticals | ({self.critical: self.amount} if self.critical else {})

    @property
    def pool(self) -> Pool:
        """Each Harm on the target is a Bonus Die."""
        dice, bonus = int(self.test.upper().rstrip("SPECIAL")), 0 if self.no_bonus else self.bonus + self.harm
        return Pool(dice, self.stat, 0) if self.unlucky else Pool(dice, self.stat, self.luck, bonus + self.sure_bonus)

    @property
    def fortune(self) -> int:
        """The dice that each Luck Hit adds."""
        return 1 + self.four_leaf_clover

    @property
    def saving_pool(self) -> Pool:
        return Pool(SAVING_DICE, self.endurance, self.target_luck)

    @property
    def against(self) -> int:
        """The Endurance that Damage is compared with, before any Pierce."""
        return self.endurance - (self.penetrator and self.endurance >= PENETRATED_FROM)

    def damage(self, hits: int) -> int:
        return 2 * hits if hits == self.called_hits else hits

    def after_pierce(self, *, critical: bool) -> int:
        return max(self.against - (critical and "pierce" in self.effects), 1)

    def result(self, damage: int, *, critical: bool) -> Result:
        endurance = self.after_pierce(critical=critical)
        if damage >= endurance and not self.non_lethal:
            return "incapacitated" if damage >= 2 * endurance else "injury"
        return "harm" if damage else "miss"

    def after(self, result: Result, more_harm: int = 0, *, critical: bool = False) -> tuple[int, int]:
        """The target's Harm and Injuries. Harm past its limit is one Injury, however much of it there is."""
        harm = self.harm + (result in ("harm", "injury"))
        if self.starter_harm and result == "injury" and not (critical and "showstopper" in self.effects):
            harm = min(harm, self.harm_limit)
        harm += more_harm
        injuries = self.injuries + (result == "injury") + (harm > self.harm_limit and not self.non_lethal)
        return min(harm, self.harm_limit), self.health if result == "incapacitated" else injuries

    def can_melt(self, *, critical: bool) -> bool:
        return critical and "meltdown" in self.effects and not self.non_lethal


def attack_of(sent: dict[str, object], book: Rulebook) -> Attack:
    """From a player's values, of which None is "not given"."""
    attack = parsed(Attack, {name: value for name, value in sent.items() if value is not None})
    for effect in attack.effects:
        find(book.critical_effects, effect, "a Critical Effect", field="critical")
    if attack.pool.size > LARGEST_POOL:
        raise Refusal(f"That is a pool of {attack.pool.size} dice, and the most is {LARGEST_POOL}.", field="test")
    if "ignite" in attack.effects and not attack.agility:
        raise Refusal("Ignite is rolled against the target's Agility. Give that too.", field="agility")
    if attack.harm > attack.harm_limit:
        raise Refusal(f"This target can hold {attack.harm_limit} Harm at most.", field="harm")
    if attack.injuries >= attack.health:
        raise Refusal("With as many Injuries as Health, the target is Incapacitated already.", field="injuries")
    return attack
