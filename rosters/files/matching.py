"""Looking a listing's names up in a rulebook. What differs is kept and reported; what is unknown is asked."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.text import slugify

from rosters.building import faction_and_variant, unused_name
from rosters.files import profiles
from rosters.files.crew_file import CrewFile, MemberFile
from rosters.files.listing import ListedModel, Listing, key
from rosters.files.names import Names, Vocabulary
from rules.profile import CarriedWeapon, Profile
from rules.refusal import Refusal
from rules.rulebook.factions import Companion, MemberClass, WeaponSet
from rules.terms import NAME_LENGTH, STATS
from rules.words import listed

LEAVE_OUT = "leave-out"
JOINED = re.compile(r" ?[&+,;/] ?| and ", re.I)


@dataclass(frozen=True)
class Unmatched:
    """`suggestions` maps each answer that `key` can be given to its name."""

    key: str
    question: str
    suggestions: dict[str, str]


@dataclass(frozen=True)
class Reading:
    crew: CrewFile
    unmatched: list[Unmatched]
    notes: list[str]

    def settled(self) -> CrewFile:
        if self.unmatched:
            asked = (f"{each.question} Nearest: {', '.join(each.suggestions.values())}." for each in self.unmatched)
            raise Refusal(" ".join(asked), field="choices")
        return self.crew


class Matcher:
    def __init__(self, listing: Listing, words: Vocabulary, faction: str, choices: Mapping[str, str]) -> None:
        self.listing, self.book, self.choices = listing, words.book, choices
        self.notes, self.remarks = list(listing.notes), list[str]()
        self.unmatched: dict[str, Unmatched] = {}
        faction_id, variant = faction_and_variant(self.book, self._faction(words, faction), "", ())
        self.faction = self.book.factions[faction_id]
        self.variant = variant or max(("", *self.faction.variants), key=lambda v: self._fit(self.faction.classes_of(v)))
        # Variants reuse the names of classes, and of two with one name the later is found.
        ranked: list[Mapping[str, MemberClass]] = [self.book.companions, self.faction.classes]
        ranked += map(self.faction.classes_of, ("", self.variant))
        by_name = {key(each.name): each for classes in ranked for each in classes.values()}
        self.classes: dict[str, MemberClass] = {each.id: each for each in by_name.values()}

    def _fit(self, classes: Mapping[str, MemberClass]) -> tuple[int, int]:
        """How many models are of these classes, and how well their weapons and Ratings agree."""
        names = Names(classes)
        found = [(model, classes[each]) for model in self.listing.models if (each := names.exact(model.class_name))]
        return len(found), sum(self._agreement(model, known) for model, known in found)

    def _agreement(self, model: ListedModel, known: MemberClass) -> int:
        written = key(" ".join(weapon.name for weapon in model.weapons))
        return max(
            all(key(self.book.weapons[weapon].name) in written for weapon in each.weapons)
            + (each.rating == model.rating)
            for each in known.weapon_sets.values()
        )

    def _faction(self, words: Vocabulary, wanted: str) -> str:
        if known := words.faction(wanted or self.listing.faction):
            return known
        factions = self.book.factions.values()
        if wanted:
            raise Refusal(
                f"“{wanted}” is not a Faction. Choose from: {', '.join(self.book.factions)}.", field="faction"
            )
        fits = {each.id: max(self._fit(each.classes_of(v)) for v in ("", *each.variants)) for each in factions}
        best = [each for each in factions if fits[each.id] == max(fits.values())]
        if len(best) > 1:
            names = listed((each.name for each in best), "or")
            could_be = f"could be {names}" if any(fits[best[0].id]) else "is not clear"
            raise Refusal(f"From these classes the Faction {could_be}. Say which it is.", field="faction")
        self.notes.append(f"The Faction is taken to be {best[0].name}, from the classes.")
        return best[0].id

    def reading(self) -> Reading:
        members: list[MemberFile] = []
        for model in self.listing.models:
            known = self._class(model)
            if (known or model.describes_itself) and (profile := self._profile(model, known)):
                for _ in range(model.count):
                    self._enlist(members, model, profile, known)
        total = sum(member.profile.rating for member in members)
        if self.listing.total not in (None, total) and not self.unmatched:
            self.remarks.insert(0, f"The list says {self.listing.total} points, but its models add up to {total}.")
        crew = CrewFile(
            name=self.listing.name[:NAME_LENGTH] or f"{self.faction.name} crew",
            faction=self.faction.id,
            variant=self.variant,
            remarks=list(dict.fromkeys(self.remarks)),
            members=members,
        )
        return Reading(crew.checked(self.book), list(self.unmatched.values()), list(dict.fromkeys(self.notes)))

    def _enlist(
        self, members: list[MemberFile], model: ListedModel, profile: Profile, known: MemberClass | None
    ) -> None:
        if len(model.name) > NAME_LENGTH:
            raise Refusal(f"{model.where}: a name has {NAME_LENGTH} characters at most.")
        name = model.name
        if model.count > 1 or not name:
            name = unused_name(name or profile.class_name, [each.name for each in members])
        champion = None
        if isinstance(known, Companion):
            leads = (at for at, each in enumerate(members) if each.profile.is_champion and each.companion_of is None)
            if (champion := max(leads, default=None)) is None:
                raise Refusal(f"{model.where}: a {profile.class_name} is a Companion. List it after its Champion.")
            bringing = members[champion].profile.with_perk(self.book.companion_perk(known))
            members[champion] = members[champion].model_copy(update={"profile": bringing})
        members.append(MemberFile(name=name, profile=profile, companion_of=champion))

    def _ask(
        self, what: str, text: str, question: str, suggestions: dict[str, str], known: Mapping[str, object]
    ) -> str:
        """The player's choice, or "" if there is none yet or it is to leave this out."""
        about = f"{what}:{key(text)}"
        if (chosen := self.choices.get(about, "")) in known:
            return chosen
        if chosen == LEAVE_OUT:
            self.notes.append(f"“{text}” was left out, as you chose.")
        else:
            self.unmatched.setdefault(about, Unmatched(about, question, suggestions))
        return ""

    def _find(
        self, what: str, text: str, names: Names, where: str, *, ask: bool = True, likely: str | None = None
    ) -> str:
        if found := names.exact(text):
            return found
        if found := names.misspelt(text) or likely:
            self.notes.append(f"{where}: “{text}” is read as {names.entries[found].name}.")
            return found
        question = f"{where}: “{text}” is not a {what} that {self.faction.name} can have."
        return self._ask(what.lower(), text, question, names.suggestions(text), names.entries) if ask else ""

    def _class(self, model: ListedModel) -> MemberClass | None:
        found = self._find("class", model.class_name, Names(self.classes), model.where, ask=not model.describes_itself)
        if (known := self.classes.get(found)) is None:
            return None
        # A Faction can have a class with the name of a Companion.
        twins = (each for each in self.book.companions.values() if key(each.name) == key(known.name))
        marked = "companion" in key(model.role + model.class_name)
        return max((*twins, known) if marked else (known, *twins), key=lambda each: self._agreement(model, each))

    def _profile(self, model: ListedModel, known: MemberClass | None) -> Profile | None:
        weapons, extras = self._equipment(model, known)
        if known is None:
            self.remarks.append(f"{model.class_name} is not a class in the rulebook, and is kept as written.")
            usual = Profile(
                class_id=slugify(model.class_name)[:80] or "custom",
                class_name=model.class_name[:NAME_LENGTH],
                rank="grunt",
                stats={stat: model.stats[stat] for stat in STATS},
                health=1,
                price=0,
            )
        elif bought := self._weapon_set(model, known, weapons, extras):
            usual = Profile.bought(known, bought, self.book)
        else:
            return None
        profile = self._as_listed(model, usual, weapons, extras)
        if known and (differing := profiles.differences(profile, usual, self.book)):
            self.remarks.append(f"{model.name or known.name} differs from the rulebook, with {listed(differing)}.")
        return profile

    def _as_listed(
        self, model: ListedModel, usual: Profile, weapons: list[CarriedWeapon], extras: list[str]
    ) -> Profile:
        role, names = model.role.lower(), Names(self.book.perks)
        listed_perks = [perk for name in model.perks or () if (perk := self._find("Perk", name, names, model.where))]
        kept = [perk for perk in usual.perks if model.perks is None or perk in listed_perks]
        by_id = {weapon.id: weapon for weapon in weapons}
        same_set = Counter(each.id for each in weapons) == Counter(each.id for each in usual.weapons)
        profile = usual.but(
            rank="champion" if "champion" in role or "leader" in role else "grunt" if "grunt" in role else usual.rank,
            stats={stat: model.stats.get(stat, usual.stats[stat]) for stat in STATS},
            health=max(model.stats.get("H", usual.health), 1),
            price=usual.price if model.rating is None else model.rating,
            perks=tuple(dict.fromkeys([*kept, *listed_perks, *extras])),
            weapons=tuple(by_id[each.id] for each in usual.weapons) if same_set else tuple(weapons) or usual.weapons,
        )
        return profile.as_leader() if "leader" in role and not usual.leader else profile

    def _equipment(self, model: ListedModel, known: MemberClass | None) -> tuple[list[CarriedWeapon], list[str]]:
        """The weapons, and the Perks that are listed among them."""
        arms, perks = Names(self.book.weapons), Names(self.book.perks)
        sets = known.weapon_sets.values() if known else ()
        usual = Names({weapon: self.book.weapons[weapon] for each in sets for weapon in each.weapons})
        weapons, extras = [], []
        for each in model.weapons:
            for name in [each.name] if each.type or arms.exact(each.name) else filter(key, JOINED.split(each.name)):
                if not arms.exact(name) and (perk := perks.exact(name)):
                    extras.append(perk)
                    continue
                likely = None if each.type else usual.within(name)
                found = self._find("weapon", name, arms, model.where, ask=not each.type, likely=likely)
                weapon = CarriedWeapon.of(self.book.weapons[found]) if found else None
                if written := profiles.as_written(each, weapon, self.book, model.where) if each.type else weapon:
                    weapons.append(written)
        return weapons, extras

    def _weapon_set(
        self, model: ListedModel, known: MemberClass, weapons: list[CarriedWeapon], extras: list[str]
    ) -> WeaponSet | None:
        sets, carried = known.weapon_sets, Counter(weapon.id for weapon in weapons)
        fitting = [each for each in sets.values() if Counter(each.weapons) == carried or not model.weapons]
        if len(fitting) > 1 and model.rating is not None:
            fitting = [each for each in fitting if each.rating == model.rating] or fitting
        if len(fitting) == 1 or (fitting and model.weapons):
            return min(fitting, key=lambda each: len(set(each.perks) ^ set(extras)))
        names = " + ".join(weapon.name for weapon in weapons)
        if weapons and model.rating is not None:
            self.remarks.append(f"The rulebook has no {known.name} with {names}; it is kept as written.")
            return WeaponSet(id="", weapons=(), rating=model.rating)
        if model.weapons and any(each.question.startswith(f"{model.where}:") for each in self.unmatched.values()):
            return None
        question = f"{model.where}: which weapon set has the {known.name}?" + (
            f" None is just {names}." if names else ""
        )
        offered = {each.id: f"{self.book.name_of(each)} ({each.rating})" for each in sets.values()}
        chosen = self._ask("set", f"{known.name} {names}".strip(), question, offered, sets)
        weapons.clear()
        return sets.get(chosen)
