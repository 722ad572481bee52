"""Starting a league, joining it, its options, and the end of its season."""

from typing import Any

from django.http import Http404
from django.utils import timezone
from django.utils.text import capfirst

from campaigns.chronicle.discord import check_webhook, reset_queue
from campaigns.core import policy
from campaigns.core.writing import write
from campaigns.dates.services import keep_wall_times
from campaigns.leagues import round_options
from campaigns.models import Campaign, EntryKind, Membership
from campaigns.nights import rounds
from campaigns.people.services import admit, require_account
from campaigns.standings import queries as standings
from rosters.journal import Actor, idempotent
from rules.models import StoredRulebook
from rules.refusal import Refusal
from rules.rulebook import builtin
from rules.words import listed


@idempotent
def start_league(by: Actor, name: str, format_id: str = "reach", **options: Any) -> Campaign:
    """`options` are among `Campaign.ROUND_OPTIONS`."""
    with write(by, EntryKind.LEAGUE, None) as ctx:
        require_account(by.user)
        rulebook = StoredRulebook.keep(builtin())
        campaign = Campaign(name=name, format_id=format_id, rulebook=rulebook, based_on=rulebook)
        if campaign.format.has_rounds:
            campaign.rating_limit, campaign.rank_by = campaign.book.values.starting_rating, "points"
            campaign.confirm_every_result = True
        for option, value in round_options.checked(campaign, options).items():
            setattr(campaign, option, value)
        ctx.journal.create(campaign)
        ctx.journal.create(Membership(campaign=campaign, user_id=by.user.pk, organiser=True))
        ctx.access = policy.access_of(by.user, campaign)
        return ctx.journal.conclude(campaign, f"{name} begins")


def invited_to(invite_code: str) -> Campaign:
    campaign = policy.listed(Campaign.objects.filter(invite_code=invite_code.strip().lower(), void=False), "").first()
    if campaign is None or not campaign.format.is_organised:
        raise Http404("No league has that invite code. Ask its organiser for the link again.")
    return campaign


@idempotent
def join_league(by: Actor, invite_code: str) -> Campaign:
    campaign = invited_to(invite_code)
    if policy.access_of(by.user, campaign).member:
        return campaign
    with write(by, EntryKind.JOINED, campaign) as ctx:
        require_account(by.user)
        admit(ctx, by.user)
        return ctx.journal.conclude(campaign, f"{by.user} joins the {campaign.format.name.lower()}")


@idempotent
def set_options(by: Actor, campaign: Campaign, **options: Any) -> Campaign:
    with write(by, EntryKind.OPTIONS, campaign) as ctx:
        ctx.access.require_organiser("change its settings")
        options = round_options.checked(campaign, options)
        check_webhook(options.get("discord_webhook", ""))
        if options.get("discord_webhook", ctx.campaign.discord_webhook) != ctx.campaign.discord_webhook:
            reset_queue(campaign)
        for name, value in options.items():
            if value != getattr(campaign, name):
                label = {each.name: each for each in Campaign._meta.concrete_fields}[name].verbose_name
                plain = {"True": "yes", "False": "no", "": "none", "None": "automatic"}.get(str(value), value)
                shown = "changed" if name in ("discord_webhook", "description", "schedule") else plain
                ctx.journal.note(f"{capfirst(label)}: {shown}.")
        zone = campaign.zone
        ctx.journal.update(campaign, **options)
        if "tier" in options:
            for crew in campaign.active_crews:
                ctx.journal.update(crew, tier=campaign.tier)
        if campaign.zone != zone:
            keep_wall_times(ctx, zone)
        return ctx.journal.conclude(campaign, f"The {campaign.format.name.lower()}'s settings are saved")


@idempotent
def set_season(by: Actor, campaign: Campaign, *, over: bool) -> Campaign:
    """Ending the season stops new battles, crews and nights. Those under way can be finished."""
    with write(by, EntryKind.SEASON, campaign) as ctx:
        ctx.access.require_organiser("end or reopen the season")
        what = "tournament" if campaign.format.has_rounds else "season"
        if over == bool(campaign.ended_at):
            raise Refusal(f"The {what} is {'over' if over else 'open'} already.", code="already-done")
        if over and campaign.format.has_rounds:
            rounds.require_finished(campaign)
        ctx.journal.update(campaign, ended_at=timezone.now() if over else None)
        if not over:
            return ctx.journal.conclude(campaign, f"The {what} is open again")
        winners = _winners(campaign)
        won = f", and {listed(winners)} {'share first place' if winners[1:] else 'has won it'}" if winners else ""
        return ctx.journal.conclude(campaign, f"The {what} is over{won}")


def _winners(campaign: Campaign) -> list[str]:
    rows = standings.of_crews(campaign)
    if campaign.format.has_rounds:
        return [row.crew.name for row in rows if row.place == 1 and row.played]
    return [str(row.player) for row in standings.of_players(campaign, rows)[:1]]
