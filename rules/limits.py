"""What makes a crew legal."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from rules.profile import Profile
from rules.rulebook import Rulebook
from rules.state import CrewState
from rules.words import counted, listed


@dataclass(frozen=True)
class ListLimit:
    """What a list for fixed-list games is built to. It needs no Quest Line or Home Turf."""

    rating: int
    tier: int


def most_rating(book: Rulebook, limit: ListLimit | None) -> int:
    return limit.rating if limit else book.values.starting_rating


def counted_profiles(crew: CrewState) -> list[Profile]:
    """The models that limits count: Outsiders and Companions are left out."""
    return [each.profile for each in crew.roster if each.companion_of is None and not each.profile.has("outsider")]


def spent(crew: CrewState) -> int:
    return sum(member.profile.rating for member in crew.roster)


def founding_faults(
    crew: CrewState, book: Rulebook, *, legacy_leader: Profile | None = None, limit: ListLimit | None = None
) -> list[str]:
    """Every reason why a new crew could not enter a league. A legacy Leader is free, but limits count it."""
    crew = replace(crew, tier=limit.tier) if limit else crew
    profiles = counted_profiles(crew) + ([legacy_leader] if legacy_leader else [])
    faults = []
    leaders = sum(profile.leader for profile in profiles)
    profiles = [profile for profile in profiles if not profile.has("outsider")]
    if leaders != 1:
        faults.append(f"A crew needs exactly one Leader, and this one has {leaders or 'none'}.")
    if (over := spent(crew) - most_rating(book, limit)) > 0:
        faults.append(f"The crew's Rating is {spent(crew)}: {over} over the limit of {most_rating(book, limit)}.")
    faults += roster_faults(profiles, crew, book)
    faults += _unavailable_class_faults(crew, book)
    faults += _companion_faults(crew, book)
    has_stash = any(crew.resources.values()) or crew.chems or crew.goals
    if not limit and (crew.tier > 1 or has_stash or len(crew.facilities) > 1):
        faults.append("A new crew starts at Tier 1, with one Facility and nothing in its stash.")
    if changed := [member.name for member in crew.roster if not is_as_bought(member.profile, crew, book)]:
        faults.append(f"A new crew's models are as the rulebook lists them, unlike {listed(changed)}.")
    return faults if limit else faults + open_choices(crew)


def open_choices(crew: CrewState) -> list[str]:
    """The fault of a draft that has choices left to make, if it has."""
    choices = {"a Quest Line": crew.quest_line, "a Facility": crew.facilities, "a Hazard": crew.hazard}
    missing = [what for what, choice in choices.items() if not choice and not (crew.nomadic and crew.quest_line)]
    return [f"The crew still needs {listed(missing)}."] if missing else []


def founding_obstacles(
    crew: CrewState, book: Rulebook, *, legacy_leader: Profile | None = None, limit: ListLimit | None = None
) -> Callable[[Profile], str]:
    """A function that names the limit which one more model would break in a new crew, or gives "" if none."""
    crew = replace(crew, tier=limit.tier) if limit else crew
    held = counted_profiles(crew) + ([legacy_leader] if legacy_leader else [])
    left, is_led = most_rating(book, limit) - spent(crew), bool(crew.leader or legacy_leader)

    def obstacle(wanted: Profile) -> str:
        if wanted.leader and is_led:
            return "The crew has its Leader."
        if fault := _added_fault(wanted, held, crew, book):
            return fault
        if wanted.rating > max(left, 0):
            return f"Only {left} Rating is left to spend." if left > 0 else "No Rating is left to spend."
        return ""

    return obstacle


def is_as_bought(profile: Profile, crew: CrewState, book: Rulebook) -> bool:
    """Whether the profile is one that this rulebook sells, apart from the Perk that a Companion adds."""
    own_perks = tuple(perk for perk in profile.perks if not book.perks[perk].brings)
    listed_as = (classes.get(profile.class_id) for classes in (crew.faction_in(book).classes, book.companions))
    return any(
        Profile.bought(each, each.weapon_sets[profile.weapon_set], book) == profile.but(perks=own_perks)
        for each in listed_as
        if each and profile.weapon_set in each.weapon_sets
    )


def roster_faults(profiles: Sequence[Profile], crew: CrewState, book: Rulebook) -> Iterator[str]:
    for rank in ("champion", "grunt"):
        yield from _rank_faults(rank, profiles, crew, book)
    for class_id in dict.fromkeys(profile.class_id for profile in profiles):
        yield from _class_faults(class_id, None, profiles, crew, book)


def purchase_fault(wanted: Profile, crew: CrewState, book: Rulebook) -> str | None:
    """The limit that buying this model would pass. One that is passed already bars only what adds to it."""
    if wanted.leader and crew.leader:
        return f"{crew.leader.name} leads this crew already."
    return _added_fault(wanted, counted_profiles(crew), crew, book)


def _added_fault(wanted: Profile, held: Sequence[Profile], crew: CrewState, book: Rulebook) -> str | None:
    profiles = [*held, wanted]
    by_rank = _rank_faults(wanted.rank, profiles, crew, book)
    return next(chain(by_rank, _class_faults(wanted.class_id, wanted.weapon_set, profiles, crew, book)), None)


def _rank_faults(rank: str, profiles: Sequence[Profile], crew: CrewState, book: Rulebook) -> Iterator[str]:
    champions = sum(profile.is_champion for profile in profiles)
    grunts = len(profiles) - champions
    if rank == "champion" and champions > (most := crew.faction_in(book).limits.champions[crew.tier - 1]):
        yield f"At Tier {crew.tier} the Champion limit is {most}, Leader included, and this makes {champions}."
    if rank == "grunt" and grunts > (most := max(champions, 1) * book.values.grunts_per_champion):
        yield f"With {counted(champions, 'Champion')} a crew can have {most} Grunts, and this makes {grunts}."


def _class_faults(
    class_id: str, weapon_set: str | None, profiles: Sequence[Profile], crew: CrewState, book: Rulebook
) -> Iterator[str]:
    if (limited := crew.faction_in(book).classes.get(class_id)) is None:
        return
    sets = Counter(profile.weapon_set for profile in profiles if profile.class_id == class_id)
    count, alike = sets.total(), sets[weapon_set] if weapon_set else max(sets.values())
    grunts = sum(not profile.is_champion for profile in profiles)
    if limited.max_in_crew is not None and count > limited.max_in_crew:
        yield f"{limited.name}: a crew can have {limited.max_in_crew}, and this makes {count}."
    if limited.max_share_of_grunts is not None and count > grunts * limited.max_share_of_grunts:
        share = f"{limited.max_share_of_grunts:.0%}"
        yield f"{limited.name}: at most {share} of the Grunts can be of this class, and this makes {count} of {grunts}."
    if limited.max_same_weapon_set is not None and alike > limited.max_same_weapon_set:
        yield f"{limited.name}: at most {limited.max_same_weapon_set} can have the same weapon set, not {alike}."
    for key, bought in limited.weapon_sets.items():
        if weapon_set in (None, key) and bought.max_in_crew is not None and sets[key] > bought.max_in_crew:
            yield f"{limited.name}: at most {bought.max_in_crew} can have {book.name_of(bought)}, not {sets[key]}."


def _unavailable_class_faults(crew: CrewState, book: Rulebook) -> Iterator[str]:
    """Classes that the rulebook has, but not for this crew. A file can hold them, though the builder offers none."""
    faction = crew.faction_in(book)
    available = faction.classes_of(crew.variant)
    for class_id in dict.fromkeys(each.class_id for each in counted_profiles(crew) if each.class_id not in available):
        if class_id in faction.classes:
            adding = [variant.name for variant in faction.variants.values() if class_id in variant.adds]
            owners = listed(adding, "or") if adding else f"the standard {faction.name} list"
            yield (
                f"{faction.classes[class_id].name} is a class of {owners}, and this crew is "
                f"{faction.name_with(crew.variant)}. A crew takes all its classes from one variant."
            )
        elif class_id in book.companions:
            yield f"{book.companions[class_id].name} is a Companion, and needs a Champion to bring it."
    for member in (each for each in crew.roster if each.companion_of is not None):
        if member.profile.class_id in faction.classes.keys() - book.companions.keys():
            yield f"{member.name} cannot be a Companion: {member.profile.class_name} is a class of {faction.name}."


def _companion_faults(crew: CrewState, book: Rulebook) -> Iterator[str]:
    for champion in crew.roster:
        brought = [book.companions.get(each.profile.class_id) for each in crew.companions(champion)]
        if len(brought) > min((companion.swarm for companion in brought if companion), default=len(brought)):
            yield f"{champion.name} has {len(brought)} Companions. A Champion brings one, or up to three with Swarm."


def unreachable_goals(crew: CrewState, book: Rulebook) -> list[str]:
    """The goals that need a class which this crew's variant cannot buy."""
    faction = crew.faction_in(book)
    classes = faction.classes_of(crew.variant)
    wanting = (goal for goal in crew.quest(book).values() if "class" in goal.where)
    out_of_reach = (goal for goal in wanting if not any(faction.counts_as(c, goal.where["class"]) for c in classes))
    return list(dict.fromkeys(goal.text for goal in out_of_reach))
