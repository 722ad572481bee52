"""Who is there to be paired, and what the organiser should know first."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Q
from django.utils import timezone

from campaigns.battles.forms import active_crews
from campaigns.battles.queries import blocking_battles
from campaigns.dates import queries as dates
from campaigns.models import Battle, Campaign, LeagueDate, Night, Pairing
from campaigns.nights.queries import tables
from rosters.models import Crew
from rules.words import listed


@dataclass(frozen=True)
class Candidate:
    crew: Crew
    # `checked-in`, `coming`, `not-coming`, `dropped-out` in a tournament, or empty.
    answer: str
    # Whether the pairing starts with this crew in it.
    expected: bool
    # Why it cannot start a game yet, if it cannot.
    warning: str

    @property
    def answer_in_words(self) -> str:
        return self.answer.replace("-", " ").capitalize()


def date_to_pair(campaign: Campaign) -> LeagueDate | None:
    """Tonight's date or, for pairing ahead, the next."""
    ahead = dates.dates(campaign).filter(called_off=False, starts_at__gt=timezone.now())
    return dates.tonight(campaign) or ahead.first()


def candidates(campaign: Campaign, date: LeagueDate | None) -> list[Candidate]:
    """Every crew in play, by name. Until somebody says that they are coming, all are expected who have not said no."""
    if campaign.format.has_rounds:
        return _for_a_round(campaign)
    crews, turnout = active_crews(campaign), dates.turnout(date)
    regulars = set(campaign.expected_crews.values_list("pk", flat=True))
    held = blocking_battles(crew.pk for crew in crews)
    answers: dict[int | None, str] = {
        **dict.fromkeys(turnout.not_coming, "not-coming"),
        **dict.fromkeys(turnout.coming, "coming"),
        **dict.fromkeys(turnout.checked_in, "checked-in"),
    }

    def is_expected(crew: Crew) -> bool:
        if turnout.coming:
            return crew.owner_id in turnout.coming
        return crew.pk in regulars and crew.owner_id not in turnout.not_coming

    return [
        Candidate(crew, answers.get(crew.owner_id, ""), is_expected(crew), _why_held(crew, held.get(crew.pk)))
        for crew in crews
    ]


def checked_in(campaign: Campaign, date: LeagueDate | None) -> set[int]:
    """The players who have arrived for this date or, whatever the date, at a tournament."""
    if not campaign.format.has_rounds:
        return set(dates.turnout(date).checked_in)
    here = campaign.memberships.filter(checked_in=True, dropped_out=False, void=False)
    return set(here.values_list("user", flat=True))


def _for_a_round(campaign: Campaign) -> list[Candidate]:
    """Once anybody has checked in, only those are expected who have too, or have been in a round."""
    here, regulars = checked_in(campaign, None), set(campaign.expected_crews.values_list("pk", flat=True))
    earlier = Pairing.standing().filter(night__campaign=campaign, night__void=False)
    known = {crew for pair in earlier.values_list("first", "second") for crew in pair}

    def candidate(crew: Crew) -> Candidate:
        if crew.pk not in regulars:
            return Candidate(crew, "dropped-out", False, "")
        is_expected = not here or crew.owner_id in (None, *here) or crew.pk in known
        return Candidate(crew, "checked-in" if crew.owner_id in here else "", is_expected, "")

    return [candidate(crew) for crew in active_crews(campaign)]


def latecomers(night: Night) -> list[Crew]:
    """The crews of those who have checked in for its date, and are in none of that date's pairings."""
    if night.date is None and not night.number:
        return []
    nights = Q(night=night) if night.number else Q(night__date=night.date, night__void=False)
    pairings = Pairing.standing().filter(nights)
    seated = {player for pair in pairings.values_list("first__owner", "second__owner") for player in pair}
    waiting = checked_in(night.campaign, night.date) - seated
    return [crew for crew in active_crews(night.campaign) if crew.owner_id in waiting]


def warnings(night: Night) -> list[str]:
    """What will hold up a table that has not begun, and who has none."""
    playing = [
        table for table in tables(night) if table.pairing.second and (not table.battle or table.battle.is_unreported)
    ]
    waiting = [crew for table in playing if not table.battle for crew in table.places.values()]
    held = blocking_battles(crew.pk for crew in waiting)
    seated = [crew for table in playing for crew in table.places.values()]
    return [
        *(_why_held(crew, held[crew.pk]) for crew in waiting if crew.pk in held),
        *(f"{player} is at {len(own)} tables, with {listed(own)}." for player, own in doubled(seated).items()),
        *(f"{crew.owner} has checked in, and {crew.name} has no table." for crew in latecomers(night)),
    ]


def doubled(crews: Collection[Crew]) -> dict[object, list[str]]:
    """The players who have several of these crews, each with those crews' names."""
    names: dict[object, list[str]] = defaultdict(list)
    for crew in crews:
        names[crew.owner].append(crew.name)
    return {player: own for player, own in names.items() if player and len(own) > 1}


def _why_held(crew: Crew, battle: Battle | None) -> str:
    if battle is None:
        return ""
    if battle.is_unreported:
        return f"{crew.name} is still in a battle."
    if battle.is_applied:
        return f"{crew.name} owes rolls from its last battle."
    return f"{crew.name} has a result that is not confirmed yet."
