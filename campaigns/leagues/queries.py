"""Reading a league: its standings, and what ended crews have left to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Q, QuerySet

from campaigns.board import Board
from campaigns.models import Ability, Battle, Campaign, Legacy, Legend
from rosters.models import Crew, Entry, Member
from rosters.printing.sheet import Term

PAGE_SIZE = 50
# Edits of a draft, and moves through a menu that changed nothing in the game.
PRIVATE_ENTRIES = ("draft", "menu")


@dataclass(frozen=True)
class Standing:
    position: int
    crew: Crew
    reputation: int
    wins: int
    draws: int
    losses: int

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses


def ranked(campaign: Campaign) -> QuerySet[Any]:
    """By Reach, then wins, then fewest games, then the order of entry."""
    counted = Q(sides__void=False, sides__battle__status__in=Battle.APPLIED)
    return (
        campaign.crews.select_related("owner")
        .annotate(
            played=Count("sides", filter=counted),
            wins=Count("sides", filter=counted & Q(sides__battle__winner=F("pk"))),
            draws=Count("sides", filter=counted & Q(sides__battle__winner=None)),
        )
        .order_by("-reach", "-wins", "played", "pk")
    )


def standings(page: Sequence[Any], first_position: int = 1) -> list[Standing]:
    """One page of `ranked`, with Reputations."""
    board = Board()
    board.hold(page)
    return [
        Standing(position, c, board.crew_state(c.pk).reputation, c.wins, c.draws, c.played - c.wins - c.draws)
        for position, c in enumerate(page, start=first_position)
    ]


def legends(campaign: Campaign) -> QuerySet[Legend]:
    return campaign.legends.filter(void=False).order_by("pk")


def captives(campaign: Campaign) -> QuerySet[Member]:
    held = Member.objects.filter(captor__enrolment__campaign=campaign, void=False)
    return held.select_related("crew", "captor").order_by("pk")


def legacies(campaign: Campaign) -> list[Legacy]:
    """Those that can still be used."""
    unused = campaign.legacies.filter(void=False, used_by=None).select_related("member__captor", "crew__owner")
    return [legacy for legacy in unused.order_by("pk") if not legacy.has_lapsed]


@dataclass(frozen=True)
class Unlocked:
    campaign: int
    faction: str
    faction_name: str
    quest_line: str
    name: str
    text: str

    @property
    def term(self) -> Term:
        return Term(self.name, self.text or "See this Quest Line's Ascension Ability in your book.")


def abilities(*campaigns: Campaign) -> list[Unlocked]:
    books = {campaign.pk: campaign.book for campaign in campaigns}
    unlocked = []
    for ability in Ability.objects.filter(campaign__in=books, void=False).order_by("faction"):
        faction = books[ability.campaign_id].factions[ability.faction]
        line = faction.quest_lines[ability.quest_line]
        name = line.ability_name or line.name
        unlocked.append(Unlocked(ability.campaign_id, faction.id, faction.name, line.id, name, line.ability_text))
    return unlocked


def history(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.exclude(kind__in=PRIVATE_ENTRIES).select_related("actor", "record").order_by("-pk")
