"""Starting a league, and joining one."""

from django.http import Http404

from campaigns import policy
from campaigns.models import Campaign, Membership
from campaigns.writing import write
from rosters.journal import Actor, idempotent
from rules.models import StoredRulebook
from rules.rulebook import builtin


@idempotent
def start_league(by: Actor, name: str) -> Campaign:
    with write(by, "league", None) as scene:
        campaign = scene.journal.create(Campaign(name=name, rulebook=StoredRulebook.keep(builtin())))
        scene.journal.create(Membership(campaign=campaign, user_id=by.user.pk, organiser=True))
        scene.seat = policy.seat(by.user, campaign)
        return scene.journal.conclude(campaign, f"{name} begins")


def invited_to(invite_code: str) -> Campaign:
    campaign = Campaign.objects.filter(invite_code=invite_code.strip().lower(), void=False).first()
    if campaign is None:
        raise Http404("No league has that invite code. Ask its organiser for the link again.")
    return campaign


@idempotent
def join_league(by: Actor, invite_code: str) -> Campaign:
    campaign = invited_to(invite_code)
    if policy.seat(by.user, campaign).member:
        return campaign
    with write(by, "joined", campaign) as scene:
        if not scene.seat.member:
            scene.journal.create(Membership(campaign=campaign, user_id=by.user.pk))
        return scene.journal.conclude(campaign, f"{by.user} joins the league")
