"""A crew as a file. Each of these can be imported again."""

from collections.abc import Callable

from rosters.files.crew_file import CrewFile
from rosters.files.tables import as_csv
from rosters.models import Crew
from rosters.printing.sheet import in_order
from rules.profile import Profile
from rules.state import CrewState, MemberState
from rules.terms import STATS
from rules.words import one_line


def as_json(crew: Crew, state: CrewState) -> str:
    return CrewFile.of(crew).model_dump_json(indent=2) + "\n"


def as_table(crew: Crew, state: CrewState) -> str:
    rows: list[list[object]] = [["crew", "faction", "name", "class", "rank", "weapons", "rating", *STATS, "H", "perks"]]
    for member in in_order(state.roster):
        profile = member.profile
        who = [member.name, _class(member), profile.rank.title() + ", Leader" * profile.leader]
        numbers = [profile.rating, *profile.stats.values(), profile.health]
        perks = ", ".join(crew.book.perks[perk].name for perk in profile.perks)
        rows.append([crew.name, _faction(crew), *who, _weapons(profile), *numbers, perks])
    return as_csv(rows)


def as_text(crew: Crew, state: CrewState) -> str:
    members = in_order(state.roster)
    lines = [f"{m.name} ({_class(m)}) - {_weapons(m.profile)} [{m.profile.rating}]" for m in members]
    total = sum(member.profile.rating for member in members)
    head = [f"Crew: {crew.name}", f"Faction: {_faction(crew)}"]
    return "".join(f"{one_line(line)}\n" for line in (*head, *lines, f"Total: {total}"))


def _faction(crew: Crew) -> str:
    faction = crew.book.factions[crew.faction]
    return faction.variants[crew.variant].name if crew.variant else faction.name


def _class(member: MemberState) -> str:
    return member.profile.class_name + " (Companion)" * (member.companion_of is not None)


def _weapons(profile: Profile) -> str:
    return " & ".join(weapon.name for weapon in profile.weapons)


FORMATS: dict[str, Callable[[Crew, CrewState], str]] = {"json": as_json, "csv": as_table, "txt": as_text}
