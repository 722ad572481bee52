"""Pairing a night, and changing its pairs."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal

from campaigns.challenges.queries import accepted
from campaigns.core.context import WriteContext
from campaigns.core.rivals import meetings
from campaigns.core.writing import require_open_season, write
from campaigns.dates.queries import dates, tonight
from campaigns.models import Campaign, EntryKind, LeagueDate, Night, Pairing
from campaigns.nights import rounds
from campaigns.nights.queries import tables
from campaigns.standings.queries import byes_of, of_crews
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.pairing import Entrant
from rules.refusal import Refusal


@idempotent
def pair_night(
    by: Actor,
    campaign: Campaign,
    crews: Sequence[int] | None = None,
    pinned: Sequence[Sequence[int]] = (),
    rivalry: bool = False,
    *,
    challenges: Collection[int] | None = None,
    date: int | Literal["tonight"] | None = "tonight",
) -> Night:
    """`crews` are those present; by default, every active crew whose player has not dropped out.

    Accepted challenges are pinned after `pinned`, if both crews are present: all of them, or those in `challenges`.
    """
    with write(by, EntryKind.NIGHT, campaign) as ctx:
        ctx.access.require_organiser("pair a night")
        require_open_season(campaign)
        present = _present(ctx, crews, pinned)
        pinned = _with_challenges(campaign, present, pinned, challenges)
        challenged = {crew for challenge in pinned for crew in challenge}
        free = [crew for pk, crew in present.items() if pk not in challenged]
        if campaign.format.has_rounds:
            night, entrants = rounds.open_round(ctx), rounds.entrants(campaign, free)
        else:
            night = ctx.journal.create(Night(campaign=campaign, date=_date(campaign, date), rivalry=rivalry))
            entrants = _entrants(ctx, free)
        pairs, left_over = campaign.format.pair(entrants, rivalry=rivalry)
        if not (pairs or pinned):
            raise Refusal("No pair can be made: it takes two crews of different players.", field="crews")
        pairings = [
            Pairing(night=night, first=present[first], second=present[second], pinned=first in challenged, table=number)
            for number, (first, second) in enumerate([*pinned, *pairs], start=1)
        ]
        pairings += (Pairing(night=night, first=present[crew]) for crew in left_over)
        for pairing in ctx.journal.create_all(Pairing, pairings):
            ctx.journal.note(f"{pairing}.")
        return ctx.journal.conclude(night, f"{night if night.number else 'A league night'} is paired")


def _entrants(ctx: WriteContext, crews: Sequence[Crew]) -> list[Entrant]:
    met, byes = meetings(crew.pk for crew in crews), byes_of(ctx.campaign)
    places = {row.crew.pk: row.position for row in of_crews(ctx.campaign)}
    return [
        Entrant(
            id=crew.pk,
            player=crew.owner_id,
            reputation=ctx.crew_state(crew.pk).reputation,
            byes=byes[crew.pk],
            met=met[crew.pk],
            place=places[crew.pk],
        )
        for crew in crews
    ]


def _date(campaign: Campaign, wanted: int | Literal["tonight"] | None) -> LeagueDate | None:
    if wanted is None:
        return None
    if wanted == "tonight":
        return tonight(campaign)
    if date := dates(campaign).filter(called_off=False).in_bulk().get(wanted):
        return date
    raise Refusal("That date is not one of this league's, or was called off.", field="date")


def _with_challenges(
    campaign: Campaign, present: Collection[int], pinned: Sequence[Sequence[int]], wanted: Collection[int] | None
) -> list[Sequence[int]]:
    pins, free = list(pinned), set(present).difference(*pinned)
    for challenge in accepted(campaign):
        crews = [challenge.challenger_id, challenge.challenged_id]
        is_wanted = wanted is None or challenge.pk in wanted
        # A crew can have changed hands since the challenge.
        if is_wanted and free.issuperset(crews) and not challenge.challenger.shares_player_with(challenge.challenged):
            pins.append(crews)
            free.difference_update(crews)
    return pins


def _present(ctx: WriteContext, wanted: Sequence[int] | None, pinned: Sequence[Sequence[int]]) -> dict[int, Crew]:
    active = ctx.campaign.active_crews.in_bulk()
    challenged = [crew for challenge in pinned for crew in challenge]
    ids = [*(ctx.campaign.expected_crews.values_list("pk", flat=True) if wanted is None else wanted), *challenged]
    if strangers := [pk for pk in ids if pk not in active]:
        raise Refusal(f"Crew {strangers[0]} is not in play in this league.", field="crews")
    if twice := [pk for pk, count in Counter(challenged).items() if count > 1]:
        raise Refusal(f"{active[twice[0]].name} can be in only one challenge, and not against itself.", field="pinned")
    for first, second in pinned:
        require_two_players(active[first], active[second])
    ctx.add_crews(active[pk] for pk in ids)
    return {pk: active[pk] for pk in sorted(set(ids))}


def require_two_players(first: Crew, second: Crew | None) -> None:
    if second and first.shares_player_with(second):
        raise Refusal(f"{first.name} and {second.name} have the same player, who cannot be at both sides of a table.")


@idempotent
def swap(by: Actor, night: Night, one: int, other: int) -> Night:
    """Two crews change places, a bye included."""
    with write(by, EntryKind.NIGHT, night.campaign) as ctx:
        ctx.access.require_organiser("change the pairings")
        rounds.require_latest(night)
        places = {crew.pk: (table, place) for table in tables(night) for place, crew in table.places.items()}
        if one not in places or other not in places or places[one][0] == places[other][0]:
            raise Refusal("Pick two crews that are in different pairings of this night.")
        for crew, replacement in ((one, other), (other, one)):
            table, place = places[crew]
            if table.battle:
                raise Refusal(f"{table.pairing} has begun. Cancel that battle first.")
            ctx.journal.update(table.pairing, **{f"{place}_id": replacement}, pinned=False)
            require_two_players(table.pairing.first, table.pairing.second)
            ctx.journal.note(f"{table.pairing}.")
        return ctx.journal.conclude(night, "Two crews swap tables")


@idempotent
def discard_night(by: Actor, night: Night) -> Night:
    """Its byes no longer count. Battles that were started from a league night stand."""
    with write(by, EntryKind.NIGHT, night.campaign) as ctx:
        ctx.access.require_organiser("discard the pairings")
        rounds.require_latest(night)
        if night.number and (begun := next((table for table in tables(night) if table.battle), None)):
            raise Refusal(f"{begun.pairing} has begun. Cancel or undo the round's games first, or swap two crews.")
        ctx.journal.update(night, void=True)
        whose = f"{night}'s" if night.number else "A night's"
        return ctx.journal.conclude(night, f"{whose} pairings are discarded")
