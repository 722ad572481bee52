"""Reading a league: its history, and what ended crews have left to it."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import Ability, Campaign, Legacy, Legend
from rosters.models import Entry, Member
from rosters.ordering import oldest_first
from rosters.printing.sheet import Term

PAGE_SIZE = 50
# Edits of a draft, and moves through a menu that changed nothing in the game.
PRIVATE_ENTRIES = ("draft", "menu")


def legends(campaign: Campaign) -> QuerySet[Legend]:
    return campaign.legends.filter(void=False).order_by("pk")


def captives(campaign: Campaign) -> QuerySet[Member]:
    held = Member.objects.filter(captor__enrolment__campaign=campaign, void=False)
    return held.select_related("crew", "captor").only("name", "crew__name", "captor__name").order_by("pk")


def legacies(campaign: Campaign) -> list[Legacy]:
    """Those that can still be used."""
    unused = campaign.legacies.filter(void=False, used_by=None).select_related("member__captor", "crew__owner")
    return [legacy for legacy in oldest_first(unused) if not legacy.has_lapsed]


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
