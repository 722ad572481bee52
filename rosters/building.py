"""Building a draft crew. A draft may break the game's limits, but every id in it must be in the rulebook."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rosters import chance, flavour
from rosters.journal import Journal
from rosters.models import Crew, Entry, Member
from rules.limits import ListLimit
from rules.profile import Profile
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.rulebook.base import find
from rules.rulebook.builtin import refuse_if_newer
from rules.rulebook.factions import Faction, MemberClass
from rules.starters import starter
from rules.terms import NAME_LENGTH

# Far above any legal crew; it keeps a page and a sheet to a size that can be drawn.
MOST_MODELS = 200
ROLL = "roll"


@dataclass(frozen=True, kw_only=True)
class Hire:
    """A model to buy. Without a name it is called after its class."""

    class_id: str
    weapon_set: str = ""
    name: str = ""
    companions: Sequence["Hire"] = ()
    # For a Companion that is added later: the id of its Champion.
    companion_of: int | None = None


@dataclass(frozen=True, kw_only=True)
class Edits:
    """Changes to a draft. None leaves a choice as it is."""

    name: str | None = None
    quest_line: str | None = None
    facility: str | None = None
    hazard: str | None = None
    hire: Sequence[Hire] = ()
    remove: Sequence[int] = ()
    rename: dict[int, str] = field(default_factory=dict)
    # The models that get another fitting name.
    reroll: Sequence[int] = ()
    # Whether a hire without a name gets a fitting one.
    fitting_names: bool = False
    # Whether to fill an empty list with the starter list, and make the choices that are still open.
    starter: bool = False


def faction_and_variant(book: Rulebook, faction_id: str, variant: str, hires: Sequence[Hire]) -> tuple[str, str]:
    """The ids of the Faction and its variant. `faction_id` may name a variant; with none given, the classes decide."""
    for each in book.factions.values():
        if faction_id in each.variants:
            return each.id, faction_id
    refuse_if_newer(faction_id, book)
    faction = find(book.factions, faction_id, "a Faction", field="faction")
    if variant:
        return faction.id, find(faction.variants, variant, f"a variant of {faction.name}", field="variant").id
    wanted = {hire.class_id for hire in hires}
    return faction.id, next((each for each in ("", *faction.variants) if wanted <= set(faction.classes_of(each))), "")


def edit(journal: Journal, crew: Crew, edits: Edits, limit: ListLimit | None = None) -> None:
    if not crew.is_draft:
        raise Refusal(f"{crew.name} has entered a league, so it is no longer a draft. Use a correction to change it.")
    journal.rely_on(crew)
    members = {member.pk: member for member in crew.members.filter(void=False).order_by("pk")}
    if edits.starter:
        if members.keys() - set(edits.remove):
            raise Refusal(f"{crew.name} has models already, and the starter list is for an empty one.", field="starter")
        edits = _with_starter(crew, edits, limit)
    _choose(journal, crew, edits)
    for member_id, name in edits.rename.items():
        journal.update(_own(members, member_id, crew), name=name)
    for member in (_own(members, member_id, crew) for member_id in edits.reroll):
        journal.update(member, name=_fitting_name(crew, member.profile, members, member.companion_of_id) or member.name)
    for member_id in dict.fromkeys(edits.remove):
        _remove(journal, _own(members, member_id, crew), members)
    for hire in edits.hire:
        champion = None if hire.companion_of is None else _own(members, hire.companion_of, crew)
        _hire(journal, crew, hire, champion, members, fitting_names=edits.fitting_names)


def _with_starter(crew: Crew, edits: Edits, limit: ListLimit | None) -> Edits:
    if (listed := starter(crew.book, crew.faction, crew.variant, limit.rating if limit else None)) is None:
        raise Refusal(f"These rules allow {crew.faction_name} no Leader, so there is no starter list.", field="starter")
    hires = (Hire(class_id=each.class_id, weapon_set=each.weapon_set) for each in listed.models)
    edits = replace(edits, hire=[*hires, *edits.hire])
    if limit:
        return edits
    return replace(
        edits,
        quest_line=edits.quest_line or crew.quest_line or listed.quest_line,
        facility=edits.facility or (None if crew.facilities else listed.facility),
        hazard=edits.hazard or crew.hazard or ROLL,
    )


def _fitting_name(crew: Crew, profile: Profile, members: Mapping[int, Member], champion: int | None) -> str:
    """Empty once the crew has used them all."""
    companion = crew.book.companions.get(profile.class_id) if champion else None
    taken = {member.name for member in members.values()}
    names = flavour.model_names(crew.faction, profile, taken, companion=companion.kind if companion else "")
    return chance.draw(names) if names else ""


def _own(members: dict[int, Member], member_id: int, crew: Crew) -> Member:
    if member_id not in members:
        raise Refusal(f"Model {member_id} is not in {crew.name}.", field="members")
    return members[member_id]


def _choose(journal: Journal, crew: Crew, edits: Edits) -> None:
    book = crew.book
    faction = book.factions[crew.faction]
    if edits.name:
        journal.update(crew, name=edits.name)
    if edits.quest_line:
        line = find(faction.quest_lines, edits.quest_line, f"a Quest Line of {faction.name}", field="quest_line")
        journal.update(crew, quest_line=line.id)
    if edits.facility:
        journal.update(crew, facilities=[find(book.facilities, edits.facility, "a Facility", field="facility").id])
    if edits.hazard == ROLL:
        journal.entry.dice, journal.entry.dice_source = list(chance.roll(1)), Entry.Dice.SERVER
        hazard = next(hazard for hazard in book.hazards.values() if hazard.face == journal.entry.dice[0])
        journal.update(crew, hazard=hazard.id)
        journal.note(f"The Hazard roll is {hazard.face}: {hazard.name}.")
    elif edits.hazard:
        journal.update(crew, hazard=find(book.hazards, edits.hazard, "a Hazard", field="hazard").id)


def _remove(journal: Journal, member: Member, members: dict[int, Member]) -> None:
    for leaving in [each for each in members.values() if member.pk in (each.pk, each.companion_of_id)]:
        journal.update(members.pop(leaving.pk), void=True)
    if champion := members.get(member.companion_of_id or 0):
        drop_companion_perks(journal, champion, members)


def drop_companion_perks(journal: Journal, champion: Member, members: Mapping[int, Member]) -> None:
    """A Champion keeps the Perk for a kind of Companion only while it brings one of that kind."""
    book, profile = champion.crew.book, champion.profile
    brought = (each for each in members.values() if each.companion_of_id == champion.pk and each.state.on_roster)
    kinds = {book.companions[each.class_id].kind for each in brought if each.class_id in book.companions}
    for perk in champion.perks:
        if book.perks[perk].brings not in (None, *kinds):
            profile = profile.without_perk(perk)
    journal.update(champion, **Member.columns(profile))


def _hire(
    journal: Journal,
    crew: Crew,
    hire: Hire,
    champion: Member | None,
    members: dict[int, Member],
    *,
    fitting_names: bool,
) -> None:
    if len(members) >= MOST_MODELS:
        raise Refusal(f"A crew can hold {MOST_MODELS} models at most.", field="members")
    book = crew.book
    member_class: MemberClass
    if champion is None:
        member_class = _class_of(book.factions[crew.faction], crew, hire.class_id)
    else:
        member_class = companion = find(book.companions, hire.class_id, "a Companion", field="members")
        if champion.rank != "champion":
            raise Refusal(f"{champion.name} is a Grunt, and only a Champion brings a Companion.", field="members")
        journal.update(champion, **Member.columns(champion.profile.with_perk(book.companion_perk(companion))))
    sets = member_class.weapon_sets
    wanted = hire.weapon_set or (next(iter(sets)) if len(sets) == 1 else "")
    profile = Profile.bought(
        member_class, find(sets, wanted, f"a weapon set of the {member_class.name}", field="members"), book
    )
    name = hire.name or (
        _fitting_name(crew, profile, members, champion.pk if champion else None) if fitting_names else ""
    )
    name = name or unused_name(member_class.name, [member.name for member in members.values()])
    member = journal.create(Member(crew=crew, name=name, companion_of=champion, **Member.columns(profile)))
    members[member.pk] = member
    for brought in hire.companions:
        _hire(journal, crew, brought, member, members, fitting_names=fitting_names)


def _class_of(faction: Faction, crew: Crew, class_id: str) -> MemberClass:
    return find(faction.classes_of(crew.variant), class_id, f"a class of {crew.faction_name}", field="members")


def unused_name(class_name: str, taken: Sequence[str]) -> str:
    stem = class_name[: NAME_LENGTH - 4]
    names = (stem if number == 1 else f"{stem} {number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)
