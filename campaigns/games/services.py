"""Starting a one-off game, and its rematches. They share an unlisted campaign, which holds a copy of each list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction

from campaigns.battles.services.starting import begin_battle
from campaigns.core import policy
from campaigns.core.writing import write
from campaigns.games import queries
from campaigns.games.lists import Named, Starter, book_for, list_of, rating_of
from campaigns.models import Battle, Campaign, EntryKind, Invitation, Membership
from campaigns.sharing.entering import enter_copy
from rosters import chance
from rosters.files.crew_file import CrewFile
from rosters.journal import Actor, idempotent, writing
from rosters.models import Crew
from rules.formats import OneOff
from rules.models import StoredRulebook
from rules.refusal import Refusal
from rules.rulebook import Rulebook
from rules.rulebook.base import find

# Where a page would name a league, it leads back to the player's games.
CAMPAIGN_NAME = "My games"
DRAWN = "random"


@dataclass(frozen=True, kw_only=True)
class Terms:
    """With no `objective`, the players choose one. With no limit, it is the rulebook's, or the larger list's Rating."""

    objective: str = ""
    rating_limit: int | None = None
    tier: int | None = None


@dataclass(frozen=True)
class Seat:
    player: int
    brings: Crew | Starter | Named


@idempotent
def start_game(by: Actor, crew: Crew, opponent: Crew | Starter | Named, terms: Terms) -> Battle:
    """A game in which the user runs both sides."""
    for each in (crew, opponent):
        _require_may_use(by.user, each)
    return _start(by, [Seat(by.user.pk, crew), Seat(by.user.pk, opponent)], terms)


@idempotent
def invite(by: Actor, crew: Crew, terms: Terms) -> Invitation:
    """Showing the invitation is the player's consent to show the list. A crew has one open invitation at most."""
    with writing(by, EntryKind.SHARING, lock=crew) as journal:
        if not policy.Access(by.user.pk).owns(crew):
            raise Refusal(f"Only the player of {crew.name} can invite an opponent for it.", code="forbidden")
        listed = list_of(crew)
        book = book_for([(crew, listed)])
        _limit([listed], book, terms)
        _objective(book, terms)
        if crew.is_draft:
            # What a visitor may store is counted in changes.
            journal.rely_on(crew)
        unanswered = crew.invitations.filter(battle=None)
        # The code is kept while it is open, since the opponent may be building a list under it.
        invitation = queries.open_invitations().filter(crew=crew).first() or Invitation(crew=crew)
        unanswered.exclude(pk=invitation.pk).delete()
        invitation.objective, invitation.rating_limit, invitation.tier = terms.objective, terms.rating_limit, terms.tier
        invitation.save()
        return journal.conclude(invitation, f"{crew.name} invites an opponent")


def withdraw(invitation: Invitation) -> None:
    Invitation.objects.filter(pk=invitation.pk, battle=None).delete()


@idempotent
@transaction.atomic
def accept(by: Actor, code: str, brings: Crew | Starter) -> Battle:
    """Answering is the opponent's consent to show their list. Whoever has answered gets the same game again."""
    list(Invitation.objects.select_for_update().filter(code=code))
    invitation = queries.invitation_with(code, by.user)
    if invitation.battle:
        return invitation.battle
    host = invitation.crew.owner_id
    assert host
    if host == by.user.pk:
        raise Refusal("This is your own invitation. Your opponent opens it, on their phone.")
    _require_may_use(by.user, brings)
    terms = Terms(objective=invitation.objective, rating_limit=invitation.rating_limit, tier=invitation.tier)
    invitation.battle = _start(by, [Seat(host, invitation.crew), Seat(by.user.pk, brings)], terms)
    invitation.save()
    return invitation.battle


@idempotent
@transaction.atomic
def rematch(by: Actor, battle: Battle) -> Battle:
    """The same lists and Objective again. If the opponent has started it already, it is that game."""
    campaign = Campaign.objects.select_for_update().get(pk=battle.campaign_id)
    if campaign.format.is_organised:
        raise Refusal(f"Only a one-off game has a rematch. Start this one in {campaign.name}.")
    running = Battle.objects.filter(campaign=campaign, void=False, status__in=Battle.UNREPORTED).first()
    if running == battle:
        raise Refusal("This game has no result yet. Report it, or cancel the game, before the rematch.")
    if running:
        return running
    sides = list(battle.sides.order_by("pk"))
    return _begin(by, campaign, [side.crew_id for side in sides], battle.objective, sides[1].reputation)


def _require_may_use(user: AbstractBaseUser, brings: Crew | Starter | Named) -> None:
    if isinstance(brings, Crew) and not policy.access_of(user, policy.campaign_of(brings)).acts_for(brings):
        why = f"{brings.name} is another player's crew. Invite them, or play against a copy of it."
        raise Refusal(why, code="forbidden")


@transaction.atomic
def _start(by: Actor, seats: Sequence[Seat], terms: Terms) -> Battle:
    """The lists have an entry of their own, so that cancelling the game leaves them for a rematch."""
    built = {seat.brings: list_of(seat.brings) for seat in seats if isinstance(seat.brings, Crew)}
    book = book_for(list(built.items()))
    limit = _limit(list(built.values()), book, terms)
    lists = [built[each] if isinstance(each := seat.brings, Crew) else each.listed(book, limit) for seat in seats]
    objective, tier = _objective(book, terms), terms.tier or 1
    with write(by.again(), EntryKind.LEAGUE, None) as ctx:
        rulebook = StoredRulebook.keep(book)
        campaign = ctx.journal.create(
            Campaign(name=CAMPAIGN_NAME, format_id=OneOff.id, rulebook=rulebook, rating_limit=limit, tier=tier)
        )
        for player in dict.fromkeys(seat.player for seat in seats):
            # Nobody needs a notice of the lists that they have just agreed to.
            ctx.journal.create(Membership(campaign=campaign, user_id=player, read_up_to=ctx.journal.entry.pk))
        ctx.access = replace(ctx.access, campaign=campaign, member=True)
        if lists[0].name == lists[1].name:
            lists[1] = lists[1].model_copy(update={"name": queries.name_of_twin(lists[1].name)})
        crews = [enter_copy(ctx, each, owner=seat.player, tier=tier) for each, seat in zip(lists, seats, strict=True)]
        ctx.journal.conclude(campaign, f"{crews[0].name} and {crews[1].name} are copied for a one-off game")
    stated = seats[1].brings.reputation if isinstance(seats[1].brings, Named) else None
    return _begin(by, campaign, [crew.pk for crew in crews], objective, stated)


def _begin(by: Actor, campaign: Campaign, crews: Sequence[int], objective: str, stated: int | None) -> Battle:
    """`stated` is the second crew's Reputation if it is only a name. With none, it is taken to equal the first's."""
    with write(by, EntryKind.BATTLE, campaign) as ctx:
        first, second = map(ctx.crew, crews)
        ctx.access.require_acts_for(first, second)
        unlisted = None if second.faction else stated or ctx.crew_state(first.pk).reputation
        battle = begin_battle(ctx, first, second, objective=objective or None, unlisted_reputation=unlisted)
        return ctx.journal.conclude(battle, ctx.title(battle.pk))


def _limit(lists: Sequence[CrewFile], book: Rulebook, terms: Terms) -> int:
    largest = max(lists, key=rating_of)
    if terms.rating_limit is None:
        return max(book.values.starting_rating, rating_of(largest))
    if (rating := rating_of(largest)) > terms.rating_limit:
        why = f"{largest.name} has a Rating of {rating}, which is over this game's limit of {terms.rating_limit}."
        raise Refusal(why, field="rating_limit")
    return terms.rating_limit


def _objective(book: Rulebook, terms: Terms) -> str:
    offered = queries.objectives(book)
    if terms.objective == DRAWN:
        return chance.draw(list(offered))
    return terms.objective and find(offered, terms.objective, "an Objective of a one-off game", field="objective").id
