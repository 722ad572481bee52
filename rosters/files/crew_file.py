"""Our own JSON for a crew, which is also what every other kind of file is read into."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PrivateAttr

from rosters import prose
from rosters.building import MOST_MODELS
from rosters.journal import Journal
from rosters.models import Crew, Member
from rules.profile import Profile
from rules.refusal import Refusal, parsed
from rules.rulebook import Rulebook
from rules.rulebook.base import MOST_DRAWN, Count, Frozen, find
from rules.rulebook.builtin import refuse_if_newer
from rules.state import CrewState
from rules.terms import LARGEST_AMOUNT, NAME_LENGTH, TOP_TIER, CrewStatus, MemberStatus

FORMAT, VERSION = "wasteland-crew", 1
Name = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH, pattern=r"^[^\x00]+$")]
# Values can grow in play beyond what a form accepts, so a file's limits are wider than a form's.
Stash = Annotated[int, Field(ge=0, le=10**8)]
MOST_UPGRADES = 2 * LARGEST_AMOUNT
MOST_EVER_HIRED = 10 * MOST_MODELS
HOUSE_RULE_HINT = "If it is a house rule, import the crew from the page of a league that has it."


class MemberFile(Frozen):
    name: Name
    status: Literal["ready", "absent", "dead", "gone"] = "ready"
    fate: str = Field(default="", max_length=200)
    # Its Champion's place in the crew's `members`, from 0.
    companion_of: int | None = None
    profile: Profile
    notes: str = Field(default="", max_length=prose.LONGEST_NOTES)
    # No file holds a photo, but a copy of a crew on this site shares its photos.
    _photo_id: str | None = PrivateAttr(default=None)

    def row(self) -> Member:
        own = self.model_dump(include={"name", "status", "fate", "notes"})
        return Member(photo_id=self._photo_id, **own, **Member.columns(self.profile))

    def check(self, book: Rulebook) -> None:
        profile, weapons = self.profile, self.profile.weapons
        used = (
            ("a Perk", book.perks, (*profile.perks, *profile.learned)),
            ("a Trait", book.traits, [name for each in weapons for name in each.traits | each.modes]),
            ("a Critical Effect", book.critical_effects, [name for each in weapons for name in each.criticals]),
        )
        for what, known, names in used:
            if unknown := [name for name in names if name not in known]:
                fault = f"{self.name} has “{unknown[0]}”, which is not {what} in this rulebook."
                raise Refusal(f"{fault} {HOUSE_RULE_HINT}")
        if not _has_possible_numbers(profile):
            raise Refusal(f"{self.name} has a Health, Rating or Upgrade count that no model can have.")
        if max(len(profile.class_id), len(profile.class_name)) > 80 or len(profile.weapon_set) > 120:
            raise Refusal(f"{self.name} has a class or weapon set whose name is too long.")


def _has_possible_numbers(profile: Profile) -> bool:
    """Whether play could lead to these numbers.

    A correction can make a gain negative, and training can raise Health past its usual limit.
    """
    trained_health = min(sum(gain.stat == "H" for gain in profile.gains), MOST_DRAWN)
    return (
        1 <= profile.health <= MOST_DRAWN + trained_health
        and 0 <= profile.upgrades <= MOST_UPGRADES
        and 0 <= profile.price <= LARGEST_AMOUNT
        and all(gain.rating <= LARGEST_AMOUNT for gain in profile.gains)
        and profile.rating >= 0
    )


class CrewFile(Frozen):
    format: Literal["wasteland-crew"] = "wasteland-crew"
    version: Literal[1] = 1
    name: Name
    faction: str
    variant: str = ""
    quest_line: str = ""
    tier: int = Field(default=1, ge=1, le=TOP_TIER)
    goals: dict[str, Count] = {}
    xp: Stash = 0
    reach: Stash = 0
    caps: Stash = 0
    parts: Stash = 0
    scouting_points: Stash = 0
    chems: dict[str, Count] = {}
    facilities: list[str] = []
    hazard: str = ""
    nomadic: bool = False
    underground: bool = False
    remarks: list[str] = []
    colour: str = Field(default="", max_length=20)
    emblem: str = Field(default="", max_length=40)
    backstory: str = Field(default="", max_length=prose.LONGEST_BACKSTORY)
    members: list[MemberFile] = Field(max_length=MOST_EVER_HIRED)

    @classmethod
    def of(cls, crew: Crew) -> Self:
        """The file for a crew, without hired Legends. A Captive is written as Absent, since its captor is not in it."""
        return cls.of_rows(crew, list(crew.members.filter(void=False, temporary=False).order_by("pk")))

    @classmethod
    def of_rows(cls, crew: Crew, own: list[Member]) -> Self:
        places: dict[int | None, int] = {member.pk: at for at, member in enumerate(own)}
        members = [
            {
                "name": member.name,
                "status": "absent" if member.status == MemberStatus.CAPTIVE else member.status,
                "fate": member.fate,
                "companion_of": places.get(member.companion_of_id),
                "profile": member.profile,
                "notes": member.notes,
            }
            for member in own
        ]
        listed = parsed(cls, {name: getattr(crew, name) for name in COLUMNS} | {"members": members})
        for filed, member in zip(listed.members, own, strict=True):
            filed._photo_id = member.photo_id
        return listed

    def checked(self, book: Rulebook) -> Self:
        refuse_if_newer(self.faction, book, field=None)
        faction = find(book.factions, self.faction, "a Faction in this rulebook")
        used: tuple[tuple[str, Any, Any], ...] = (
            ("a variant", faction.variants, filter(None, [self.variant])),
            ("a Quest Line", faction.quest_lines, filter(None, [self.quest_line])),
            ("a Hazard", book.hazards, filter(None, [self.hazard])),
            ("a Chem", book.chems, self.chems),
            ("a Facility", book.facilities, self.facilities),
        )
        for what, known, names in used:
            for name in names:
                find(known, name, f"{what} in this rulebook")
        for goal in self.goals:
            # A crew keeps its marks on a goal that a house rule has removed, so only the Quest Line must exist.
            if goal.rsplit("-", 2)[0] not in faction.quest_lines:
                raise Refusal(f"“{goal}” is not a goal in this rulebook.")
        self._check_members(book)
        return self

    def _check_members(self, book: Rulebook) -> None:
        if sum(member.status in ("ready", "absent") for member in self.members) > MOST_MODELS:
            raise Refusal(f"That file has over {MOST_MODELS} models, which no crew has.", field="members")
        bringers = {at for at, each in enumerate(self.members) if each.companion_of is None}
        for at, member in enumerate(self.members):
            member.check(book)
            if member.companion_of is not None and member.companion_of not in bringers:
                raise Refusal(f"{member.name} is the Companion of a model that cannot bring one.")
            # A Companion that became a Champion can have Companions too, but only later in the list, to rule out a
            # cycle.
            if member.profile.is_champion:
                bringers.add(at)

    def rows(self) -> tuple[Crew, list[Member]]:
        """The crew and its members as unsaved rows. Companions are not yet linked to their Champions."""
        members = [each.row() for each in self.members]
        return Crew(status=CrewStatus.DRAFT, **self.model_dump(include=set(COLUMNS))), members

    def unsaved(self) -> tuple[Crew, CrewState]:
        """The crew, to show or print with no database."""
        crew, members = self.rows()
        crew.pk = 0
        for pk, (member, filed) in enumerate(zip(members, self.members, strict=True), start=1):
            member.pk, member.crew_id = pk, crew.pk
            member.companion_of_id = None if filed.companion_of is None else filed.companion_of + 1
        return crew, crew.state_with(members)

    def create(self, journal: Journal, owner: int | None, rulebook: str) -> Crew:
        crew, members = self.rows()
        crew.owner_id, crew.rulebook_id = owner, rulebook
        journal.create(crew)
        for member in members:
            member.crew = crew
            journal.create(member)
        for member, filed in zip(members, self.members, strict=True):
            if filed.companion_of is not None:
                journal.update(member, companion_of_id=members[filed.companion_of].pk)
        return crew


COLUMNS = [name for name in CrewFile.model_fields if name not in ("format", "version", "members")]


def opened(data: dict[str, Any]) -> CrewFile:
    if data.get("format") != FORMAT:
        raise Refusal("That JSON is neither a crew that Wasteland Ledger exported nor a New Recruit roster.")
    require_version(data, "crew file", VERSION)
    return parsed(CrewFile, data)


def require_version(data: dict[str, Any], kind: str, known: int) -> None:
    """Refuse a file of another version. A later one needs an upgrade; any other means an edited or damaged file."""
    version = data.get("version")
    if version == known and version is not True:
        return
    if isinstance(version, int) and version > known:
        raise Refusal(f"That {kind} is of version {version}. Update Wasteland Ledger to open it.")
    if version is None:
        fault = "has no version"
    elif isinstance(version, str):
        fault = f"has the text “{version[:20]}” as its version"
    else:
        fault = f"has {json.dumps(version)[:20]} as its version"
    raise Refusal(f"That {kind} {fault}. Its “version” must be the number {known}, without quotes.")
