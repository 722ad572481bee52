"""A crew as plain data to show: the printed sheet and the crew's page both draw from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules import model_updates, ploys
from rules.profile import CarriedWeapon, Profile
from rules.rulebook import Rulebook
from rules.rulebook.base import Entry
from rules.rulebook.equipment import Keyword, keywords
from rules.rulebook.ploys import Ploy
from rules.state import CrewState, MemberState
from rules.terms import RESOURCES, STAT_NAMES, MemberStatus
from rules.words import counted


@dataclass(frozen=True)
class Term:
    name: str
    text: str
    page: str = ""


@dataclass(frozen=True)
class StatBox:
    letter: str
    name: str
    value: int
    lowered: bool


@dataclass(frozen=True)
class WeaponLine:
    name: str
    type: str
    range: str
    test: str
    traits: str
    criticals: str
    modified: bool


@dataclass(frozen=True)
class ProfileCard:
    class_name: str
    role: str
    stats: list[StatBox]
    health: range
    harm: range
    perks: list[Term]
    weapons: list[WeaponLine]
    upgrades: int


@dataclass(frozen=True)
class Personal:
    """A model's notes, and its photo's digest and address."""

    notes: str = ""
    photo: str = ""
    photo_url: str = ""


@dataclass(frozen=True)
class Card:
    member: MemberState
    profile: ProfileCard
    rating: int
    # The parts of the Rating, each with its amount.
    sum: list[tuple[str, int]]
    # Why the model cannot fight, if it cannot.
    away: str
    champion: str
    # How the model differs from its crew's rulebook.
    differences: Sequence[str] = ()
    # Only on a printout.
    personal: Personal = Personal()

    @property
    def bounty(self) -> int:
        return sum(bounty.caps for bounty in self.member.bounties)


@dataclass(frozen=True)
class Sheet:
    name: str
    faction: str
    tier: int
    reputation: int
    resources: list[tuple[str, int]]
    chems: list[Term]
    turf: list[Term]
    ploys: list[Term]
    cards: list[Card]
    glossary: list[tuple[str, list[Term]]]
    # Supplied by `campaigns`: a line under the title, and rules that apply to the whole crew.
    byline: str = ""
    abilities: Sequence[Term] = ()
    # A fixed list does not.
    takes_recruits: bool = True

    @property
    def reference(self) -> list[tuple[str, Sequence[Term]]]:
        """All that is printed below the models, by heading."""
        crew_wide = [
            ("Ascension Ability", self.abilities),
            ("Chems", self.chems),
            ("Home Turf", self.turf),
            ("Ploys", self.ploys),
        ]
        return [*self.glossary, *((title, terms) for title, terms in crew_wide if terms)]


def sheet_of(crew: CrewState, book: Rulebook, *, byline: str = "", abilities: Sequence[Term] = ()) -> Sheet:
    faction = crew.faction_in(book)
    members = in_order([member for member in crew.members if member.on_roster])
    return Sheet(
        name=crew.name,
        faction=faction.name_with(crew.variant),
        tier=crew.tier,
        reputation=crew.reputation,
        resources=[(label, crew.holds(resource)) for resource, label in RESOURCES.items()],
        chems=[Term(f"{book.chems[chem].name} ×{doses}", book.chems[chem].text) for chem, doses in crew.chems.items()],
        turf=_turf(crew, book),
        ploys=ploy_terms(ploys.of_crew(crew, book).values(), crew.faction, crew.tier, book),
        cards=[card_of(member, crew, book) for member in members],
        glossary=glossary([member.profile for member in members], book),
        byline=byline,
        abilities=abilities,
    )


def in_order(members: Sequence[MemberState]) -> list[MemberState]:
    """The Leader, the Champions, the Grunts and hired Legends, with each Companion after its Champion."""
    by_id = {member.id: member for member in members}

    def place(member: MemberState) -> tuple[bool, bool, bool, int, int]:
        head = by_id.get(member.companion_of or 0, member)
        return head.temporary, not head.profile.leader, not head.profile.is_champion, head.id, member.id

    return sorted(members, key=place)


def card_of(member: MemberState, crew: CrewState, book: Rulebook) -> Card:
    profile = member.profile
    champion = next((each for each in crew.members if each.id == member.companion_of), None)
    away = "" if member.status == MemberStatus.READY else member.status.title()
    if champion and champion.status != MemberStatus.READY:
        away = away or "Absent"
    companions = (each for each in crew.companions(member) if each.status == MemberStatus.READY)
    follows_rulebook = member.on_roster and not member.temporary
    faction = None if member.companion_of else crew.faction
    return Card(
        member=member,
        profile=profile_card(profile, book),
        rating=crew.rating(member),
        sum=[
            (profile.class_name, profile.price),
            *((gain.label, gain.rating) for gain in profile.gains),
            *((f"Companion: {each.name}", each.profile.rating) for each in companions),
        ],
        away=away,
        champion=champion.name if champion else "",
        differences=model_updates.differences(profile, faction, book) if follows_rulebook else (),
    )


def profile_card(profile: Profile, book: Rulebook) -> ProfileCard:
    return ProfileCard(
        class_name=profile.class_name,
        role=profile.rank.title() + (", Leader" if profile.leader else ""),
        stats=[StatBox(s, STAT_NAMES[s], value, s in profile.lowered) for s, value in profile.current.items()],
        health=range(profile.health),
        harm=range(profile.harm_limit),
        perks=[_perk(perk, profile, book) for perk in profile.perks],
        weapons=[weapon_line(weapon, book) for weapon in profile.weapons],
        upgrades=profile.upgrades,
    )


def _perk(perk_id: str, profile: Profile, book: Rulebook) -> Term:
    perk, value = book.perks[perk_id], profile.perk_values.get(perk_id, "")
    named = book.factions.get(value) or book.chems.get(value)
    return Term(f"{perk.name} ({named.name})" if named else perk.name, perk.text, perk.page)


def weapon_line(weapon: CarriedWeapon, book: Rulebook) -> WeaponLine:
    modes = f" ({keywords(weapon.modes, book.traits).replace(', ', ' or ')})" if weapon.modes else ""
    return WeaponLine(
        name=weapon.name,
        type=weapon.type.title(),
        range=f'{weapon.range}"' if weapon.range else "",
        test=weapon.test or "",
        traits=keywords(weapon.traits, book.traits).replace("Selective Fire", f"Selective Fire{modes}"),
        criticals=keywords(weapon.criticals, book.critical_effects),
        modified=bool(weapon.mods),
    )


def glossary(profiles: Sequence[Profile], book: Rulebook) -> list[tuple[str, list[Term]]]:
    """The rules' reminders, by heading, for only those terms that these models use."""
    weapons = [weapon for profile in profiles for weapon in profile.weapons]
    sections = {
        "Perks": _terms(book.perks[perk] for profile in profiles for perk in profile.perks),
        "Weapon Traits": _terms(book.traits[each] for weapon in weapons for each in weapon.traits | weapon.modes),
        "Critical Effects": _terms(book.critical_effects[each] for weapon in weapons for each in weapon.criticals),
    }
    return [(title, terms) for title, terms in sections.items() if terms]


def _terms(entries: Iterable[Entry]) -> list[Term]:
    terms = {Term(e.written("X") if isinstance(e, Keyword) else e.name, e.text, e.page) for e in entries}
    return sorted(terms, key=lambda term: term.name)


def ploy_terms(held: Iterable[Ploy], faction: str, tier: int, book: Rulebook) -> list[Term]:
    """Each Ploy with its moment and effect, and then what the crew's Resource Points buy."""
    terms = [
        Term(
            ploy.name + " (Home Turf)" * (ploy.kind == "home-turf"),
            ploy.reminder + " Its cost is provisional." * ploys.has_provisional_cost(ploy, faction, book),
        )
        for ploy in held
    ]
    if earning := book.faction_of(faction).ploy_tokens:
        gain = counted(earning.per_enemy_downed, "Ploy Token")
        terms.append(Term("Earning Ploy Tokens", f"The crew gains {gain} for each enemy that is Incapacitated."))
    if options := ploys.fortifications(faction, book).values():
        prices = ", ".join(f"{each.name} {each.cost}" for each in options)
        texts = "".join(f" {each.name}: {each.text}" for each in options if each.text)
        points = counted(ploys.resource_points(faction, tier, book), "Resource Point")
        terms.append(Term(points, f"Spend them in each game on fortifications: {prices}.{texts}"))
    return terms


def _turf(crew: CrewState, book: Rulebook) -> list[Term]:
    terms = [Term("Nomadic", "The crew has no Home Turf, and cannot be raided.")] if crew.nomadic else []
    if crew.underground:
        terms.append(Term("Underground", "Its Tunnels will not save it from another lost Raid until it Surfaces."))
    if hazard := book.hazards.get(crew.hazard):
        terms.append(Term(f"Hazard: {hazard.name}" if hazard.ploy else hazard.name, hazard.text))
    terms += [Term(book.facilities[each].name, book.facilities[each].text) for each in crew.facilities]
    return terms + [
        Term(f"{book.facilities[e].name} (shared)", book.facilities[e].text) for e in crew.shared_facilities
    ]
