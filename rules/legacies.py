"""What a legacy gives the crew that takes it."""

from rules.profile import Profile
from rules.rulebook import Rulebook

LEADERS = ("vengeance", "started-their-own-crew")
FACILITIES = {"noble-end": "monument", "vault-hunter": "unopened-vault"}


def alone(profile: Profile, book: Rulebook) -> Profile:
    """Its Companion ended with the old crew, and in a crew of its old Faction it is no Outsider."""
    for perk in ("outsider", *(perk.id for perk in book.perks.values() if perk.brings)):
        profile = profile.without_perk(perk)
    return profile


def as_founder(profile: Profile, enemy_faction: str, book: Rulebook) -> Profile:
    """It keeps what its Upgrades gave, and starts counting them again."""
    founder = alone(profile, book).as_leader().but(upgrades=0)
    if not enemy_faction:
        return founder
    return founder.with_perk("know-your-enemy").but(
        perk_values=founder.perk_values | {"know-your-enemy": enemy_faction}
    )


def as_rescued(profile: Profile, book: Rulebook) -> Profile:
    return alone(profile, book).as_turncoat(outsider=profile.has("outsider"))
