"""Copying a crew, and making and revoking its link."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.core import policy
from campaigns.crews.services import founding
from campaigns.models import CrewLink, EntryKind
from campaigns.sharing import lists
from rosters.files.crew_file import CrewFile
from rosters.journal import Actor, Journal, idempotent, writing
from rosters.models import Crew
from rules.refusal import Refusal
from rules.rulebook import builtin
from rules.terms import NAME_LENGTH

COPY = " (copy)"
HOUSE_RULED = "This crew has things that only its league's house rules know, so it cannot be copied."


def name_of_copy(crew: Crew) -> str:
    return crew.name.removesuffix(COPY)[: NAME_LENGTH - len(COPY)] + COPY


def copy_crew(by: Actor, crew: Crew, *, name: str = "", as_founded: bool = False) -> Crew:
    """The copy keeps the crew's rulebook, with any house rules."""
    listed = lists.to_copy(crew, founded=as_founded)
    if not policy.access_of(by.user, policy.campaign_of(crew)).acts_for(crew):
        listed = lists.list_only(listed)
    return founding.draft_copy(by, _named(listed, name or name_of_copy(crew)), crew.book)


def copy_shared_crew(by: Actor, link: CrewLink, *, name: str = "") -> Crew:
    """The copy follows the built-in rulebook, since a league's house rules are for its members."""
    if not is_copyable(link.crew):
        raise Refusal(HOUSE_RULED)
    listed = lists.list_only(lists.as_it_is(link.crew))
    return founding.draft_copy(by, _named(listed, name or listed.name), builtin())


def is_copyable(crew: Crew) -> bool:
    try:
        lists.list_only(lists.as_it_is(crew)).checked(builtin())
    except Refusal:
        return False
    return True


def _named(listed: CrewFile, name: str) -> CrewFile:
    return listed.model_copy(update={"name": name})


@idempotent
def share_crew(by: Actor, crew: Crew) -> Crew:
    """A crew that has a link keeps it."""
    with _sharing(by, crew) as journal:
        CrewLink.objects.get_or_create(crew=crew)
        return journal.conclude(crew, f"{crew.name} is shared by a link")


@idempotent
def revoke_link(by: Actor, crew: Crew) -> Crew:
    with _sharing(by, crew) as journal:
        CrewLink.objects.filter(crew=crew).delete()
        return journal.conclude(crew, f"The link to {crew.name} is revoked")


@contextmanager
def _sharing(by: Actor, crew: Crew) -> Iterator[Journal]:
    """The entry holds the idempotency key. It changes nothing in the game, so it is in no league's history."""
    with writing(by, EntryKind.SHARING, lock=crew) as journal:
        policy.access_of(by.user, policy.campaign_of(crew)).require_acts_for(crew)
        if crew.is_draft:
            # What a visitor may store is counted in changes.
            journal.rely_on(crew)
        yield journal
