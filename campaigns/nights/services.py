"""Pairing a night, and changing its pairs."""

from collections import Counter
from collections.abc import Sequence

from campaigns.core.context import WriteContext
from campaigns.core.rivals import meetings
from campaigns.core.writing import require_open_season, write
from campaigns.models import Campaign, EntryKind, Night, Pairing
from campaigns.nights.queries import expected_crews, tables
from campaigns.standings.queries import byes_of, of_crews
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.refusal import Refusal


@idempotent
def pair_night(
    by: Actor,
    campaign: Campaign,
    crews: Sequence[int] | None = None,
    pinned: Sequence[Sequence[int]] = (),
    rivalry: bool = False,
) -> Night:
    """`crews` are those present; by default, every active crew whose player has not dropped out."""
    # networkx is slow to import, and only this needs it.
    from rules.pairing import Entrant, pair

    with write(by, EntryKind.NIGHT, campaign) as ctx:
        ctx.access.require_organiser("pair a night")
        require_open_season(campaign)
        present = _present(ctx, crews, pinned)
        challenged = {crew for challenge in pinned for crew in challenge}
        met = meetings(present)
        byes = byes_of(campaign)
        places = {row.crew.pk: row.position for row in of_crews(campaign)}
        entrants = [
            Entrant(
                id=pk,
                player=crew.owner_id,
                reputation=ctx.crew_state(pk).reputation,
                byes=byes[pk],
                met=met[pk],
                place=places[pk],
            )
            for pk, crew in present.items()
            if pk not in challenged
        ]
        pairs, left_over = pair(entrants, rivalry=rivalry)
        if not (pairs or pinned):
            raise Refusal("No pair can be made: it takes two crews of different players.", field="crews")
        night = ctx.journal.create(Night(campaign=campaign, rivalry=rivalry))
        matches: list[Sequence[int]] = [*pinned, *pairs, *((crew, 0) for crew in left_over)]
        pairings = (
            Pairing(night=night, first=present[first], second=present.get(second), pinned=first in challenged)
            for first, second in matches
        )
        for pairing in ctx.journal.create_all(Pairing, pairings):
            ctx.journal.note(f"{pairing}.")
        return ctx.journal.conclude(night, "A league night is paired")


def _present(ctx: WriteContext, wanted: Sequence[int] | None, pinned: Sequence[Sequence[int]]) -> dict[int, Crew]:
    active = ctx.campaign.active_crews.in_bulk()
    challenged = [crew for challenge in pinned for crew in challenge]
    ids = [*(expected_crews(ctx.campaign).values_list("pk", flat=True) if wanted is None else wanted), *challenged]
    if strangers := [pk for pk in ids if pk not in active]:
        raise Refusal(f"Crew {strangers[0]} is not in play in this league.", field="crews")
    if twice := [pk for pk, count in Counter(challenged).items() if count > 1]:
        raise Refusal(f"{active[twice[0]].name} can be in only one challenge, and not against itself.", field="pinned")
    for first, second in pinned:
        _require_two_players(active[first], active[second])
    ctx.add_crews(active[pk] for pk in ids)
    return {pk: active[pk] for pk in sorted(set(ids))}


def _require_two_players(first: Crew, second: Crew | None) -> None:
    if second and first.owner_id is not None and first.owner_id == second.owner_id:
        raise Refusal(f"{first.name} and {second.name} have the same player, who cannot be at both sides of a table.")


@idempotent
def swap(by: Actor, night: Night, one: int, other: int) -> Night:
    """Two crews change places, a bye included."""
    with write(by, EntryKind.NIGHT, night.campaign) as ctx:
        ctx.access.require_organiser("change the pairings")
        places = {crew.pk: (table, place) for table in tables(night) for place, crew in table.places.items()}
        if one not in places or other not in places or places[one][0] == places[other][0]:
            raise Refusal("Pick two crews that are in different pairings of this night.")
        for crew, replacement in ((one, other), (other, one)):
            table, place = places[crew]
            if table.battle:
                raise Refusal(f"{table.pairing} has begun. Cancel that battle first.")
            ctx.journal.update(table.pairing, **{f"{place}_id": replacement}, pinned=False)
            _require_two_players(table.pairing.first, table.pairing.second)
            ctx.journal.note(f"{table.pairing}.")
        return ctx.journal.conclude(night, "Two crews swap tables")


@idempotent
def discard_night(by: Actor, night: Night) -> Night:
    """Its byes no longer count. Battles that were started from it stand."""
    with write(by, EntryKind.NIGHT, night.campaign) as ctx:
        ctx.access.require_organiser("discard the pairings")
        ctx.journal.update(night, void=True)
        return ctx.journal.conclude(night, "A night's pairings are discarded")
