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


def climbers(facts: Facts, standings: Iterable[Place]) -> list[Climber]:
    risen = sorted((place for place in standings if place.moved > 0), key=lambda place: -place.moved)
    return [_climber(place, seed) for seed, place in facts.seeded(risen)]


def _climber(place: Place, seed: int) -> Climber:
    before, after = place.position + place.moved, place.position
    words = {"before": ordinal(before), "after": ordinal(after), "places": spelled(place.moved, "place")}
    return Climber(place.crew, before, after, say("climb", seed, crew=place.crew, **words))
