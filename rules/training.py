"""Upgrades: who can take one, on which table, for how much Rating, and which Perks it opens."""

from rules.profile import Profile
from rules.rulebook import Rulebook
from rules.rulebook.equipment import Perk
from rules.rulebook.factions import Faction, TrainingRow
from rules.state import CrewState
from rules.terms import STAT_NAMES, Resource, Trainable


def cannot_train(profile: Profile, book: Rulebook) -> str | None:
    if profile.has("outsider"):
        return "An Outsider cannot train."
    if profile.has("programmed"):
        return "A Programmed model cannot train."
    if not any(profile.can_raise(stat, book) for stat in STAT_NAMES):
        return "Every statistic is at its maximum."
    return None


def at_limit(profile: Profile, crew: CrewState, book: Rulebook) -> str | None:
    most = crew.faction_in(book).limits.upgrades[crew.tier - 1]
    return f"At Tier {crew.tier} a model can hold {most} Upgrades." if profile.upgrades >= most else None


def cost(profile: Profile, book: Rulebook) -> tuple[Resource, int]:
    price = book.upgrade_costs.of(profile.rank, profile.upgrades)
    if profile.has("all-the-toys"):
        return "parts", price
    return "xp", max(price - book.values.savant_discount * profile.has("savant"), 0)


def trains_with(faction: Faction, factions_met: tuple[str, ...], book: Rulebook) -> Faction:
    """Zetans use the table of the last other Faction that they fought."""
    if not faction.training.borrows:
        return faction
    return next((book.factions[met] for met in factions_met if met != faction.id), faction)


def table_of(profile: Profile, faction: Faction) -> tuple[TrainingRow, ...] | None:
    """None where no source gives the Faction's table."""
    tables = faction.training.tables
    member_class = faction.classes.get(profile.class_id)
    return tables.get(member_class.training if member_class else "default", tables.get("default"))


def stats_for(die: int, table: tuple[TrainingRow, ...]) -> tuple[Trainable, ...]:
    return next(row.stats for row in table if row.faces[0] <= die <= row.faces[1])


def added_rating(profile: Profile, stat: Trainable, faction: Faction) -> int:
    exempting = faction.training.champion_rating_unless_perk
    rank = "champion" if exempting and not profile.has(exempting) else profile.rank
    return faction.training.rating[rank][stat]


def brings_perk(upgrades: int, book: Rulebook) -> bool:
    return upgrades % book.values.upgrades_per_perk == 0 and upgrades <= book.values.last_upgrade_with_perk


def perks_on_offer(profile: Profile, book: Rulebook) -> list[Perk]:
    """Requisites ignore injuries, so they are checked against the unlowered statistics."""
    if profile.has("beast"):
        return []
    kind = "automatron" if profile.has("all-the-toys") else "learned"
    return [
        perk
        for perk in book.perks.values()
        if perk.kind == kind
        and not profile.has(perk.id, *perk.excludes)
        and (perk.stat is None or profile.stats[perk.stat] >= perk.least)
    ]
