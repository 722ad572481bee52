"""What a side of a one-off game can be: a crew's list, a starter list, or only a name."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from campaigns.sharing import lists
from campaigns.sharing.entering import whole_list
from rosters import building
from rosters.files.crew_file import CrewFile, MemberFile
from rosters.models import Crew
from rules import limits
from rules.refusal import Refusal
from rules.rulebook import Rulebook, builtin, editing
from rules.starters import starter


@dataclass(frozen=True)
class Starter:
    # The id of a Faction or of a variant.
    faction: str

    def listed(self, book: Rulebook, limit: int) -> CrewFile:
        faction, variant = building.faction_and_variant(book, self.faction, "", ())
        found = book.factions[faction]
        name = found.variants[variant].name if variant else found.name
        if (bought := starter(book, faction, variant, limit)) is None:
            raise Refusal(f"A Rating of {limit} buys the {name} no Leader, so they have no starter list.")
        in_all, so_far, members = Counter(each.class_name for each in bought.models), Counter[str](), []
        for each in bought.models:
            so_far[each.class_name] += 1
            number = f" {so_far[each.class_name]}" if in_all[each.class_name] > 1 else ""
            members.append(MemberFile(name=f"{each.class_name}{number}", profile=each))
        return CrewFile(name=name, faction=faction, variant=variant, members=members)


@dataclass(frozen=True)
class Named:
    """An opponent whose list is on paper. Its crew has no Faction and no models."""

    name: str
    reputation: int | None = None

    def listed(self, book: Rulebook, limit: int) -> CrewFile:
        return CrewFile(name=self.name, faction="", members=[])


def list_of(crew: Crew) -> CrewFile:
    """The crew's living models, without its player's notes."""
    listed = lists.as_it_is(crew)
    if not listed.members:
        raise Refusal(f"{crew.name} has no models, so it cannot play.")
    members = [each.model_copy(update={"notes": ""}) for each in listed.members]
    return listed.model_copy(update={"members": members})


def rating_of(listed: CrewFile) -> int:
    return limits.spent(listed.unsaved()[1])


def book_for(brought: Sequence[tuple[Crew, CrewFile]]) -> Rulebook:
    """The built-in rulebook, unless a list has things that only its league's house rules know."""
    for book in (builtin(), *(editing.extended(crew.book, builtin()) for crew, _ in brought)):
        with suppress(Refusal):
            for _, listed in brought:
                whole_list(listed, tier=1).checked(book)
            return book
    raise Refusal("These lists follow different house rules, and no rulebook knows both. Pick another list.")
