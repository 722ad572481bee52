"""Handing in a copy of a list."""

from campaigns.core import policy
from campaigns.core.writing import require_open_season, write
from campaigns.crews.services import handing_in
from campaigns.models import Campaign, EntryKind
from campaigns.sharing import lists
from campaigns.sharing.entering import enter_copy
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.refusal import Refusal


def require_takes_lists(campaign: Campaign) -> None:
    if not campaign.format.has_rounds:
        raise Refusal(f"Only a tournament takes lists. {campaign} is a league: register a draft for it instead.")
    require_open_season(campaign)


@idempotent
def hand_in(
    by: Actor, campaign: Campaign, crew: Crew, *, as_founded: bool = False, player: int | None = None, waiver: str = ""
) -> Crew:
    """The copy replaces the player's earlier list. An organiser can name another `player`, by membership."""
    with write(by, EntryKind.LIST, campaign, reason=waiver) as ctx:
        require_takes_lists(campaign)
        owner = by.user.pk
        if player is not None:
            if (membership := campaign.memberships.filter(pk=player, void=False).first()) is None:
                raise Refusal(f"Player {player} is not in this tournament.", field="player")
            if (owner := membership.user_id) != by.user.pk:
                ctx.access.require_organiser("hand in a list for somebody else")
        listed = lists.as_founded(crew) if as_founded else lists.as_it_is(crew)
        if not policy.access_of(by.user, policy.campaign_of(crew)).owns(crew):
            listed = lists.list_only(listed)
        copy = enter_copy(ctx, listed, owner=owner, tier=campaign.tier)
        return handing_in.admit(ctx, ctx.crew(copy.pk), waiver)
