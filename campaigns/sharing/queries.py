"""Finding a shared crew, and the lists that a crew can be compared with."""

from django.db.models import Q
from django.http import Http404

from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.models import CrewLink
from campaigns.sharing import lists
from campaigns.sharing.comparison import Comparison, Roster, compare
from rosters.models import Crew
from rosters.printing.sheet import Sheet, sheet_of
from rules.refusal import Refusal
from rules.words import counted
from web.numbers import whole_number
from web.requests import AnyUser

# In place of another crew's id, for comparing a crew with itself as it was founded.
FOUNDED = "founded"


def link_with(code: str) -> CrewLink:
    shown = Q(crew__status="draft") | Q(crew__enrolment__campaign__void=False)
    if link := CrewLink.objects.filter(shown, code=code, crew__void=False).select_related("crew").first():
        return link
    raise Http404("That link has been revoked, or is not complete. Ask whoever sent it for a new one.")


def sheet_for_outsiders(crew: Crew) -> Sheet:
    return sheet_of(lists.state_for_outsiders(crew), crew.book)


def summary(sheet: Sheet) -> str:
    return f"{sheet.faction} · Tier {sheet.tier} · {counted(len(sheet.cards), 'model')} · Reputation {sheet.reputation}"


def comparable(user: AnyUser, crew: Crew) -> tuple[list[Crew], list[Crew]]:
    """The user's other crews, newest first, and the other players' crews that are in play in the user's leagues."""
    seen = policy.listed_crews(user).filter(Q(owner=user.pk) | Q(status="active")).exclude(pk=crew.pk).order_by("-pk")
    rivals = sorted((each for each in seen if each.owner_id != user.pk), key=lambda each: each.name.casefold())
    return [each for each in seen if each.owner_id == user.pk], rivals


def comparison(user: AnyUser, crew: Crew, other: str) -> Comparison:
    """`other` is a crew's id, or `FOUNDED`."""
    if other == FOUNDED:
        _, founded = lists.as_founded(crew).unsaved()
        return compare(_roster(crew, "As it is"), Roster("As founded", founded, crew.book))
    if (pk := whole_number(other)) is None:
        raise Refusal(f"Name the crew to compare with by its id, or as “{FOUNDED}”.", field="with")
    rival = policy.get_or_404(policy.crews(user, public=True), pk)
    return compare(_roster(crew, crew.name), _roster(rival, rival.name))


def _roster(crew: Crew, name: str) -> Roster:
    return Roster(name, StateLoader().crew_state(crew.pk), crew.book)
