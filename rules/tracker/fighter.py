"""A model on the table: its profile together with its counters."""

from dataclasses import dataclass

from rules.combat import MOST_HARM
from rules.dice import SIDES
from rules.profile import CarriedWeapon
from rules.refusal import Refusal
from rules.state import MemberState
from rules.terms import Stat
from rules.tracker.game import EXHAUSTED, Condition
from rules.words import listed

# The Perks that Unstoppable brings, one in each Round.
UNSTOPPABLE = ("toughness", "iron-fist", "wide-swings")


@dataclass(frozen=True)
class Fighter:
    member: MemberState
    condition: Condition
    # What it Brawls with if it carries no melee weapon.
    makeshift: CarriedWeapon | None
    round: int
    # What a Ploy lets it attack with once, for no Action.
    trap: CarriedWeapon | None = None

    def __str__(self) -> str:
        return self.member.name

    @property
    def id(self) -> int:
        return self.member.id

    @property
    def crew(self) -> int:
        return self.member.crew

    @property
    def health(self) -> int:
        return min(max(self.member.profile.health + self.condition.more_health, 1), SIDES)

    @property
    def harm_limit(self) -> int:
        return MOST_HARM if self.has("every-minimum-acceptable-safety-standard-met") else self.member.profile.harm_limit

    @property
    def incapacitated(self) -> bool:
        return self.condition.injuries >= self.health

    @property
    def exhausted(self) -> bool:
        return self.condition.fatigue >= EXHAUSTED

    @property
    def can_act(self) -> bool:
        return not (self.incapacitated or self.exhausted)

    @property
    def weapons(self) -> list[CarriedWeapon]:
        """Those that can attack, once each."""
        carried = list({weapon.id: weapon for weapon in self.member.profile.weapons if weapon.test}.values())
        makeshift = self.makeshift if all(each.type != "melee" for each in carried) else None
        return [*carried, *filter(None, (makeshift, self.trap))]

    def carries(self, weapon: str) -> bool:
        return any(each.id == weapon for each in self.member.profile.weapons)

    def has(self, *perks: str) -> bool:
        profile = self.member.profile
        gained = UNSTOPPABLE[: self.round] if profile.has("unstoppable") else ()
        return profile.has(*perks) or any(perk in gained for perk in perks)

    def bears(self, trait: str) -> bool:
        return any(trait in each.traits for each in self.member.profile.weapons)

    @property
    def is_hardy(self) -> bool:
        """It takes Fatigue only for its own Actions."""
        return self.has("hardy", "power-armor")

    @property
    def is_never_confused(self) -> bool:
        return self.has("machine", "natural-leader")

    def stat(self, stat: Stat) -> int:
        return self.member.profile.current[stat]

    def weapon(self, wanted: str) -> CarriedWeapon:
        for weapon in self.weapons:
            if weapon.id == wanted:
                return weapon
        carried = listed((weapon.id for weapon in self.weapons), "or") or "nothing"
        raise Refusal(f"{self} has no weapon “{wanted}”. It can attack with {carried}.", field="weapon")

    def is_fast_with(self, weapon: CarriedWeapon) -> bool:
        return "fast" in weapon.traits or (weapon.type == "pistol" and self.has("guns-akimbo"))

    def why_spent(self, weapon: CarriedWeapon) -> str:
        """Why a Slow or One & Done weapon cannot attack now, or nothing if it can."""
        last = self.condition.used.get(weapon.id)
        if last and "one-and-done" in weapon.traits:
            return f"{weapon.name} is One & Done, and {self} used it in Round {last}."
        if last == self.round and "slow" in weapon.traits:
            return f"{weapon.name} is Slow, and {self} has attacked with it in this Round."
        return ""

    def require_unspent(self, weapon: CarriedWeapon) -> None:
        if why := self.why_spent(weapon):
            raise Refusal(why, field="weapon")

    def use(self, weapon: CarriedWeapon) -> None:
        if "slow" in weapon.traits or "one-and-done" in weapon.traits:
            self.condition.used[weapon.id] = self.round

    def require_standing(self, field: str) -> None:
        if self.incapacitated:
            raise Refusal(f"{self} is Incapacitated. If that is wrong, set its Injuries.", field=field)

    def take_fatigue(self, fatigue: int, field: str = "model") -> None:
        if self.exhausted:
            raise Refusal(f"{self} is Exhausted until the Round ends.", field=field)
        if self.condition.fatigue + fatigue > EXHAUSTED:
            room = EXHAUSTED - self.condition.fatigue
            raise Refusal(f"That costs {fatigue} Fatigue, and {self} has room for only {room}.", field=field)
        self.condition.fatigue += fatigue

    def suffer(self, harm: int, *, can_injure: bool = True) -> None:
        now = self.condition
        now.injuries = min(now.injuries + (can_injure and now.harm + harm > self.harm_limit), self.health)
        now.harm = min(now.harm + harm, self.harm_limit)

    def recover(self, harm: int) -> int:
        """Returns how much Harm there was to lose."""
        recovered = min(harm, self.condition.harm)
        self.condition.harm -= recovered
        return recovered
