"""What an edition says. The Reputations are Hill Folk 75, Rust Dogs 123 and Steel Vigil 197."""

from campaigns.gazette import queries
from campaigns.models import Night
from tests.club import ok


def pair(league):
    """A night with Rust Dogs against Steel Vigil, and a bye for Hill Folk."""
    table, _ = [league.dogs.id, league.vigil.id], league.folk
    return ok(league.olga.post(f"campaigns/{league.id}/nights/", {"pinned": [table]})).id


def read(night):
    return queries.edition(Night.objects.get(pk=night))


def kinds(edition):
    return [story.kind for story in (edition.lead, *edition.stories)]


def test_before_any_result_it_gives_the_pairings(league):
    edition = read(pair(league))
    assert (edition.number, kinds(edition), edition.results) == (1, ["waiting"], [])
    assert "Rust Dogs v Steel Vigil" in edition.lead.text
    assert "Hill Folk" in edition.briefs[0]


def test_a_win_by_the_far_weaker_crew_is_an_upset(league):
    night = pair(league)
    league.play(winner=league.dogs)
    edition = read(night)
    assert (edition.lead.kind, edition.lead.crew.name) == ("upset", "Rust Dogs")
    assert ("123" in edition.lead.text and "197" in edition.lead.text) or "74" in edition.lead.text
    assert queries.headlines(Night.objects.get(pk=night).campaign) == [edition.headline]
