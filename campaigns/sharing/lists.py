"""The versions of a crew that can be copied, compared or shown: as it is, as it was founded, and to outsiders."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from rosters import undo
from rosters.files.crew_file import CrewFile
from rosters.models import Change, Crew, Entry, Journaled, Member
from rules.refusal import Refusal
from rules.state import CrewState
from rules.terms import CrewStatus, MemberStatus

# What makes a list. The rest is what a crew has gathered in its league, or its player's own words and pictures.
OF_A_LIST: dict[str, Any] = {
    **dict.fromkeys(("name", "faction", "variant", "quest_line", "tier"), True),
    **dict.fromkeys(("facilities", "hazard", "nomadic", "underground"), True),
    "members": {"__all__": {"name", "status", "companion_of", "profile"}},
}
# Columns that play does not change, so an earlier list is copied with today's.
IDENTITY = ("colour", "emblem", "backstory", "photo_id", "notes")


def living(crew: Crew) -> list[Member]:
    """The crew's own models, without the dead, the gone and hired Legends."""
    return _on_roster(crew, crew.members.order_by("pk"))


def as_it_is(crew: Crew) -> CrewFile:
    return CrewFile.of_rows(crew, living(crew))


def as_founded(crew: Crew) -> CrewFile:
    """The draft that was registered. A Leader or Captive that it took as a legacy stays in the league."""
    if (entering := _entering(crew)) is None:
        raise Refusal(
            f"{crew.name} has not been registered for a league, so it exists only as it is.", field="as_founded"
        )
    return _rewound(crew, entering, to_before=entering)


def has_changed(crew: Crew) -> bool:
    """Whether the crew has been registered, and something has happened to it since."""
    entering = _entering(crew)
    return entering is not None and _rewound(crew, entering, to_before=entering + 1) != as_it_is(crew)


def to_copy(crew: Crew, *, founded: bool) -> CrewFile:
    """A crew that has not changed is copied without its starting Caps and Reach, which registering gives again."""
    return as_founded(crew) if founded or (_entering(crew) and not has_changed(crew)) else as_it_is(crew)


def list_only(listed: CrewFile) -> CrewFile:
    """What somebody else's copy gets."""
    return CrewFile.model_validate(listed.model_dump(include=OF_A_LIST))


def state_for_outsiders(crew: Crew) -> CrewState:
    """The crew with no trace of other crews: no Captives, Bounties, hired Legends or borrowed Facilities."""
    roster = living(crew)
    members = (
        replace(each.state, status=_at_home(each.state.status), captor=None, bounties=(), offer=None) for each in roster
    )
    return replace(crew.state_with([]), members=tuple(members))


def _at_home(status: MemberStatus) -> MemberStatus:
    return MemberStatus.ABSENT if status == MemberStatus.CAPTIVE else status


def _on_roster(crew: Crew, members: Iterable[Member]) -> list[Member]:
    own = (each for each in members if each.crew_id == crew.pk and not each.void and not each.temporary)
    return [each for each in own if each.state.on_roster]


def _entering(crew: Crew) -> int | None:
    """The id of the journal entry that registered the crew."""
    left_draft = Change.objects.filter(table=Crew._meta.label_lower, row=crew.pk, before__status=CrewStatus.DRAFT)
    return (
        undo.standing(Entry.objects.filter(changes__in=left_draft)).order_by("pk").values_list("pk", flat=True).last()
    )


def _rewound(crew: Crew, entering: int, to_before: int) -> CrewFile:
    """The crew and the models that it entered with, as they stood just before an entry."""
    founders = Change.objects.filter(entry=entering, table=Member._meta.label_lower).values("row")
    members, then = Member.objects.filter(pk__in=founders).order_by("pk").in_bulk(), Crew.objects.get(pk=crew.pk)
    _rewind({then.pk: then}, Crew, to_before)
    _rewind(members, Member, to_before)
    return CrewFile.of_rows(then, _on_roster(then, members.values()))


def _rewind(rows: Mapping[int, Journaled], table: type[Journaled], to_before: int) -> None:
    """Give the rows their earlier values, in memory only."""
    later = Change.objects.filter(table=table._meta.label_lower, row__in=rows, entry__gte=to_before)
    for row, before in later.order_by("-entry").values_list("row", "before"):
        for name in before.keys() - IDENTITY:
            setattr(rows[row], name, before[name])
