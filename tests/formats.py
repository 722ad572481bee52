"""The cast's league, played in another format."""

from campaigns.core.writing import write
from campaigns.models import Campaign, EntryKind
from rosters.journal import Actor
from tests.club import League


def played_as(league: League, format_id: str, rating_limit: int = 250, **columns) -> League:
    """The league becomes a campaign of this format, with Rust Dogs (Rating 123) and Steel Vigil (197) in it.

    Crews that the league has already stay. `league.start()`, `league.play()` and the like work as in any league.
    """
    assert all([league.dogs, league.vigil])
    columns |= {"format_id": format_id, "rating_limit": rating_limit}

    def convert():
        with write(Actor(league.olga.user), EntryKind.OPTIONS, Campaign.objects.get(pk=league.id)) as ctx:
            ctx.journal.update(ctx.campaign, **columns)
            ctx.journal.conclude(ctx.campaign, "The format is set")

    league.memory.once(("format", league.id, columns), convert)
    return league
