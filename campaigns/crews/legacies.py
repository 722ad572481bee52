"""What ended crews have left to a league's later ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import Ability, Campaign, Legacy, Legend
from rosters.models import Crew
from rosters.printing.sheet import Term
from rules import legacies
from rules.profile import Profile
from web.prepared import prepared


def legends(campaign: Campaign | int) -> QuerySet[Legend]:
    return Legend.objects.filter(campaign=campaign, void=False).order_by("pk")


def usable_legacies(campaign: Campaign) -> list[Legacy]:
    return [legacy for legacy in _unused(campaign.pk) if not legacy.has_lapsed]


@prepared
def _unused(campaign: int) -> QuerySet[Legacy]:
    unused = Legacy.objects.filter(campaign=campaign, void=False, used_by=None)
    return unused.select_related("member__captor", "crew__owner").order_by("pk")


@dataclass(frozen=True)
class UnlockedAbility:
    campaign: int
    faction: str
    faction_name: str
    quest_line: str
    name: str
    text: str

    @property
    def term(self) -> Term:
        return Term(self.name, self.text or "See this Quest Line's Ascension Ability in your book.")


@prepared
def _abilities(campaigns: Collection[int]) -> QuerySet[Ability]:
    return Ability.objects.filter(campaign__in=campaigns, void=False).order_by("faction")


def abilities(*campaigns: Campaign) -> list[UnlockedAbility]:
    books = {campaign.pk: campaign.book for campaign in campaigns}
    unlocked = []
    for ability in _abilities(books):
        faction = books[ability.campaign_id].factions[ability.faction]
        line = faction.quest_lines[ability.quest_line]
        name = line.ability_name or line.name
        unlocked.append(
            UnlockedAbility(ability.campaign_id, faction.id, faction.name, line.id, name, line.ability_text)
        )
    return unlocked


def available_legacies(crew: Crew, campaign: Campaign | None) -> list[Legacy]:
    # The builder asks at every tap, and most players have none, so a cheap query comes first.
    has_any = campaign and campaign.legacies.filter(crew__owner=crew.owner_id).exists()
    usable = usable_legacies(campaign) if campaign and has_any else []
    return [each for each in usable if (each.crew.owner_id, each.crew.faction) == (crew.owner_id, crew.faction)]


def taken_by(draft: Crew, campaign: Campaign | None) -> list[Legacy]:
    chosen = draft.enrolment.legacies if campaign else []
    return [each for each in available_legacies(draft, campaign) if each.pk in chosen] if chosen else []


def leader_of(taken: Sequence[Legacy]) -> Profile | None:
    return next((each.member.profile.as_leader() for each in taken if each.kind in legacies.LEADERS), None)


def clashes(crew: Crew, taken: Sequence[Legacy]) -> list[str]:
    """Conflicts among the chosen legacies, or with the crew's Facilities. They cannot be waived."""
    leaders = sum(each.kind in legacies.LEADERS for each in taken)
    faults = ["A crew takes only one legacy Leader."] if leaders > 1 else []
    facilities = [*crew.facilities, *(legacies.FACILITIES[e.kind] for e in taken if e.kind in legacies.FACILITIES)]
    doubled = (each for each in dict.fromkeys(facilities) if facilities.count(each) > 1)
    return faults + [f"A Home Turf cannot have a second {crew.book.facilities[each].name}." for each in doubled]
