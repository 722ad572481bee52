"""What waits in an organiser's inbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from campaigns.battles.queries import with_crews
from campaigns.core import policy
from campaigns.core.loader import StateLoader, open_steps
from campaigns.models import Battle, Campaign, EntryKind, Record
from rosters.models import Crew

# A forfeit that no organiser has looked at leaves the Inbox after this long.
FORFEIT_SHOWN = timedelta(days=14)


@dataclass(frozen=True)
class Inbox:
    # Battles, each with why it is here.
    battles: list[tuple[Battle, str]]
    undo_requests: list[Record]
    waivers: list[Crew]
    # Crews with steps open for longer than `policy.OPPONENT_WAIT`, and how many.
    stalled: list[tuple[Crew, int]]
    # Each with who forfeited to whom.
    forfeits: list[tuple[Battle, str]]

    def __len__(self) -> int:
        return len(self.battles) + len(self.undo_requests) + len(self.waivers) + len(self.stalled) + len(self.forfeits)


def inbox(campaign: Campaign) -> Inbox:
    return inboxes([campaign])[campaign.pk]


def inboxes(campaigns: Sequence[Campaign]) -> dict[int, Inbox]:
    """By league, in as many queries as one league takes."""
    long_ago = timezone.now() - policy.OPPONENT_WAIT
    unconfirmed = ~Q(confirmation=Battle.Confirmation.CONFIRMED)
    troubled = (
        Q(confirmation=Battle.Confirmation.DISPUTED)
        | Q(status=Battle.Status.REPORTED)
        | ~Q(undo_agreed={})
        | (unconfirmed & ~Q(conflicts=[]))
        | Q(status__in=Battle.UNREPORTED, created_at__lt=long_ago)
    )
    idle = Q(steps__closed_by=None, steps__void=False, steps__created_at__lt=long_ago) & ~Q(steps__kind="close-phase")
    enrolled = Crew.objects.filter(enrolment__campaign__in=campaigns, void=False).select_related("owner", "enrolment")
    stalled = enrolled.filter(idle).annotate(waiting=Count("steps")).order_by("pk")
    # Steps that wait for an opponent or for a battle's result cannot be finished.
    can_move = {step.crew_id for step in StateLoader().answerable(open_steps(crew.pk for crew in stalled))}
    found = {campaign.pk: Inbox([], [], [], [], []) for campaign in campaigns}
    forfeited = Q(~Exists(acceptances(OuterRef("pk"))), forfeit=True, created_at__gt=timezone.now() - FORFEIT_SHOWN)
    # A tournament's forfeits are in plain sight, at their round's tables.
    forfeited &= Q(campaign__in=[each for each in campaigns if not each.format.has_rounds])
    for battle in with_crews(Battle.objects.filter(troubled | forfeited, campaign__in=campaigns, void=False)):
        if battle.forfeit and not battle.undo_agreed and battle.confirmation != Battle.Confirmation.DISPUTED:
            found[battle.campaign_id].forfeits.append((battle, _who_forfeited(battle)))
        else:
            found[battle.campaign_id].battles.append((battle, _why(battle)))
    for record in Record.objects.filter(campaign__in=campaigns).exclude(undo_agreed={}).select_related("entry"):
        if not record.entry.undone_by_id:
            found[record.campaign_id].undo_requests.append(record)
    for crew in enrolled.filter(enrolment__waiver_asked=True):
        found[crew.enrolment.campaign_id].waivers.append(crew)
    for each in stalled:
        if each.pk in can_move:
            found[each.enrolment.campaign_id].stalled.append((each, each.waiting))
    return found


def acceptances(battle: Battle | OuterRef) -> QuerySet[Record]:
    """The entries in which an organiser has let a forfeit stand."""
    return Record.objects.filter(battle=battle, entry__kind=EntryKind.FORFEIT_ACCEPTED).exclude(entry__undone_by__gt=0)


def _who_forfeited(battle: Battle) -> str:
    loser, winner = sorted((side.crew for side in battle.sides.all()), key=lambda crew: crew.pk == battle.winner_id)
    return f"{loser} forfeited to {winner}"


def _why(battle: Battle) -> str:
    if objections := [side.objection for side in battle.sides.all() if side.stance == side.Stance.DISPUTES]:
        return f"Disputed: {objections[0]}"
    if battle.undo_agreed:
        return "An undo is asked for"
    if battle.status == Battle.Status.REPORTED:
        return "Its result waits to be confirmed"
    if battle.conflicts:
        return f"Logged late: {battle.conflicts[0]}"
    return f"It has had no result for {policy.opponent_wait_in_days()}"
