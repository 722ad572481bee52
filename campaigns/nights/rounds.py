"""Pairing a tournament's next round, and what has to be so before that."""

from collections import Counter, defaultdict
from collections.abc import Collection

from campaigns.core.context import WriteContext
from campaigns.models import Campaign, Night, Pairing
from campaigns.nights import queries
from campaigns.standings.queries import of_crews
from rosters import chance
from rosters.models import Crew
from rules.pairing import Entrant
from rules.refusal import Refusal
from rules.words import listed

MOST_NAMED = 8
LOTS = range(10**9)


def why_unfinished(night: Night) -> str:
    """Empty once every table has a result that nobody disputes."""
    missing = [str(table.number) for table in queries.tables(night) if table.is_missing]
    if not missing:
        return ""
    named = f"tables {listed(missing)}" if len(missing) > 1 else f"table {missing[0]}"
    return f"{night} has no settled result at {named if len(missing) <= MOST_NAMED else f'{len(missing)} tables'}."


def first_unfinished(campaign: Campaign) -> tuple[Night, str] | None:
    """An undo can leave a gap in any round, so this looks at all of them."""
    nights = list(campaign.nights.filter(void=False).order_by("pk"))
    tables = queries.tables_of(nights)
    night = next((each for each in nights if any(table.is_missing for table in tables[each.pk])), None)
    return (night, why_unfinished(night)) if night else None


def require_finished(campaign: Campaign) -> None:
    if unfinished := first_unfinished(campaign):
        raise Refusal(f"{unfinished[1]} Enter what is missing, or a no-show, first.")


def open_round(ctx: WriteContext) -> Night:
    campaign, last = ctx.campaign, queries.latest(ctx.campaign)
    require_finished(campaign)
    if last and last.is_last_round:
        raise Refusal(f"{last} was the last. End the tournament, or add a round under Settings.")
    number = last.number + 1 if last else 1
    # So an undo can neither take out the round before, nor bring back one that this replaces, and leave this one.
    ctx.journal.rely_on(*campaign.nights.filter(number__in=(number - 1, number)))
    return ctx.journal.create(Night(campaign=campaign, number=number))


def entrants(campaign: Campaign, crews: Collection[Crew]) -> list[Entrant]:
    """A pair that was drawn has met, even if one of the two did not come."""
    met: dict[int, Counter[int]] = defaultdict(Counter)
    tables: dict[int, set[int]] = defaultdict(set)
    byes: Counter[int] = Counter()
    earlier = Pairing.standing().filter(night__campaign=campaign, night__void=False)
    for first, second, table in earlier.values_list("first", "second", "table"):
        if second is None:
            byes[first] += 1
            continue
        for crew, opponent in ((first, second), (second, first)):
            met[crew][opponent] += 1
            tables[crew].add(table or 0)
    rows = {row.crew.pk: row for row in of_crews(campaign)}
    return [
        Entrant(
            id=crew.pk,
            player=crew.owner_id,
            points=rows[crew.pk].points,
            place=rows[crew.pk].place,
            byes=byes[crew.pk],
            met=met[crew.pk],
            tables=tables[crew.pk],
            lot=chance.draw(LOTS),
        )
        for crew in crews
    ]


def require_latest(night: Night) -> None:
    """Later rounds were paired from a round's tables, so those stay as they were."""
    if night.number and night.campaign.nights.filter(void=False, pk__gt=night.pk).exists():
        raise Refusal(f"{night} is over, so its pairings cannot change. Its results can still be mended.")
