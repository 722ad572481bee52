"""Making a challenge, and answering or withdrawing it."""

from campaigns.challenges import queries
from campaigns.core.context import WriteContext
from campaigns.core.writing import require_open_season, write
from campaigns.models import Campaign, Challenge, EntryKind
from rosters.journal import Actor, idempotent
from rules.refusal import Refusal


@idempotent
def challenge(by: Actor, campaign: Campaign, challenger: int, challenged: int) -> Challenge:
    with write(by, EntryKind.CHALLENGE, campaign) as ctx:
        require_open_season(campaign)
        active = campaign.active_crews.in_bulk()
        for field, pk in (("challenger", challenger), ("challenged", challenged)):
            if pk not in active:
                raise Refusal(f"Crew {pk} is not in play in this league.", field=field)
        first, second = active[challenger], active[challenged]
        ctx.access.require_acts_for(first)
        if first == second or first.shares_player_with(second):
            raise Refusal(f"{first.name} can challenge only another player's crew.", field="challenged")
        both = (first, second)
        if earlier := queries.pending([campaign]).filter(challenger__in=both, challenged__in=both).first():
            raise Refusal(f"{earlier.challenger} has challenged {earlier.challenged} already.", field="challenged")
        made = ctx.journal.create(Challenge(campaign=campaign, challenger=first, challenged=second))
        return _conclude(ctx, made, f"{first} challenges {second}")


@idempotent
def answer(by: Actor, challenge: Challenge, *, accept: bool) -> Challenge:
    """A challenge that was accepted can still be declined."""
    with write(by, EntryKind.CHALLENGE, challenge.campaign) as ctx:
        ctx.access.require_acts_for(ctx.crew(challenge.challenged_id))
        challenge = _still_pending(challenge)
        if accept and (obstacle := queries.obstacle(challenge, queries.accepted(challenge.campaign))):
            raise Refusal(obstacle)
        ctx.journal.update(challenge, status=Challenge.Status.ACCEPTED if accept else Challenge.Status.DECLINED)
        verb = "accepts" if accept else "declines"
        return _conclude(ctx, challenge, f"{challenge.challenged} {verb} the challenge of {challenge.challenger}")


@idempotent
def withdraw(by: Actor, challenge: Challenge) -> Challenge:
    with write(by, EntryKind.CHALLENGE, challenge.campaign) as ctx:
        ctx.access.require_acts_for(ctx.crew(challenge.challenger_id))
        challenge = _still_pending(challenge)
        ctx.journal.update(challenge, status=Challenge.Status.WITHDRAWN)
        return _conclude(ctx, challenge, f"{challenge.challenger} withdraws its challenge to {challenge.challenged}")


def _still_pending(challenge: Challenge) -> Challenge:
    require_open_season(challenge.campaign)
    if current := queries.pending([challenge.campaign]).filter(pk=challenge.pk).first():
        return current
    raise Refusal("That challenge is over: it was withdrawn, declined or fought, or a crew has left play.")


def _conclude(ctx: WriteContext, challenge: Challenge, summary: str) -> Challenge:
    # Both players are told. The entry does not rely on the crews, or undoing an old game would take it back too.
    ctx.journal.crews.update(crew.pk for crew in challenge.crews)
    return ctx.journal.conclude(challenge, summary)
