"""Copying a list into a tournament or a one-off game, which then never touch the crew that it came from."""

from campaigns.core.context import WriteContext
from campaigns.models import Enrolment
from rosters.files.crew_file import CrewFile
from rosters.models import Crew
from rules.terms import CrewStatus, MemberStatus

# What goes to the table. Resources, Chems, quests and Home Turf stay behind.
PLAYED_WITH = ("name", "faction", "variant", "colour", "emblem")


def enter_copy(ctx: WriteContext, listed: CrewFile, *, owner: int | None, tier: int = 1) -> Crew:
    """An active crew in the write's campaign, with every model ready. `listed` is as `lists.as_it_is` gives it.

    A list that uses something which the campaign's rulebook lacks is refused. Limits are the caller's to check.
    """
    whole = whole_list(listed, tier)
    # A side that is only a name has nothing to check.
    checked = whole.checked(ctx.book) if whole.faction else whole
    crew = checked.create(ctx.journal, owner, ctx.campaign.rulebook_id)
    ctx.journal.update(crew, status=CrewStatus.ACTIVE)
    ctx.journal.create(Enrolment(campaign=ctx.campaign, crew=crew))
    return crew


def whole_list(listed: CrewFile, tier: int) -> CrewFile:
    members = [each.model_copy(update={"status": MemberStatus.READY.value, "fate": ""}) for each in listed.members]
    return CrewFile(**{name: getattr(listed, name) for name in PLAYED_WITH}, tier=tier, members=members)
