"""The cast's league, played in another format."""

from campaigns.core.writing import write
from campaigns.models import Campaign, EntryKind, Night, Pairing
from rosters.journal import Actor
from tests.club import League


def played_as(league: League, format_id: str, rating_limit: int = 250, table=None, **columns) -> League:
    """The league becomes a campaign of this format, with Rust Dogs (Rating 123) and Steel Vigil (197) in it.

    Crews that the league has already stay. `league.start()`, `league.play()` and the like work as in any league.
    In a tournament, round 1 is paired: `table` has its two crews, by default those, or none for no round.
    """
    assert all([league.dogs, league.vigil])
    seated = [crew.id for crew in ((league.dogs, league.vigil) if table is None else table)]
    columns |= {"format_id": format_id, "rating_limit": rating_limit}

    def convert():
        with write(Actor(league.olga.user), EntryKind.OPTIONS, Campaign.objects.get(pk=league.id)) as ctx:
            ctx.journal.update(ctx.campaign, **columns)
            if seated and ctx.campaign.format.has_rounds:
                night = ctx.journal.create(Night(campaign=ctx.campaign, number=1))
                ctx.journal.create(Pairing(night=night, first_id=seated[0], second_id=seated[1], table=1))
            ctx.journal.conclude(ctx.campaign, "The format is set")

    league.memory.once(("format", league.id, columns, seated), convert)
    return league
