"""The standings as an edition left them, and who climbed."""

from collections.abc import Iterable

from campaigns.gazette.contents import Climber, NamedCrew, Place
from campaigns.gazette.facts import Facts
from campaigns.gazette.phrases import say
from rules.words import ordinal, spelled


def positions_before(facts: Facts) -> dict[int, int]:
    """By crew. Until somebody has played, the standings are only the order of entry, so there are none."""
    rows = facts.standings_before
    return {row.crew.pk: row.position for row in rows} if any(row.played for row in rows) else {}


def places(facts: Facts) -> list[Place]:
    before = positions_before(facts)
    return [
        Place(
            crew=NamedCrew.of(row.crew),
            position=row.position,
            moved=before.get(row.crew.pk, row.position) - row.position,
            score=row.score,
            wins=row.wins,
            draws=row.draws,
            losses=row.losses,
        )
        for row in facts.standings
    ]


def climbers(standings: Iterable[Place]) -> list[Climber]:
    return [_climber(place) for place in sorted(standings, key=lambda place: -place.moved) if place.moved > 0]


def _climber(place: Place) -> Climber:
    before, after = place.position + place.moved, place.position
    words = {"before": ordinal(before), "after": ordinal(after), "places": spelled(place.moved, "place")}
    return Climber(place.crew, before, after, say("climb", place.crew.id, crew=place.crew, **words))
