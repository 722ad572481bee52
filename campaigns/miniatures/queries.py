"""Which miniatures a user owns, and whether their lists of models show only those."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpRequest

from campaigns.models import Miniature
from rules.rulebook.factions import Faction, MemberClass
from web.requests import AnyUser

ONLY_OWNED = "only_owned_miniatures"


class Sculpt(NamedTuple):
    """A class with one weapon set. A Companion has no Faction."""

    faction: str
    class_id: str
    weapon_set: str


def sculpt_of(faction: Faction | None, member_class: MemberClass, weapon_set: str) -> Sculpt:
    """A variant's class is the same miniature as an earlier class with its name and weapons."""
    if faction is None:
        return Sculpt("", member_class.id, weapon_set)
    alike = (each for each in faction.classes.values() if each.name == member_class.name)
    return Sculpt(faction.id, next(each.id for each in alike if weapon_set in each.weapon_sets), weapon_set)


def counts(user: AnyUser) -> dict[Sculpt, int]:
    rows = Miniature.objects.filter(user=user.pk).values_list(*Sculpt._fields, "count")
    return {Sculpt(faction, class_id, weapon_set): count for faction, class_id, weapon_set, count in rows}


@dataclass(frozen=True)
class Collection:
    """What a user owns of the models that one crew can buy, by `<class>/<weapon set>`."""

    models: dict[str, int]
    companions: dict[str, int]
    # It is never on while `models` is empty, since that would hide everything.
    is_filtering: bool


def collection(request: HttpRequest, faction: Faction, variant: str) -> Collection:
    owned = counts(request.user)
    models = {
        f"{each.id}/{arms}": count
        for each in (faction.classes_of(variant).values() if owned else ())
        for arms in each.weapon_sets
        if (count := owned.get(sculpt_of(faction, each, arms)))
    }
    companions = {f"{each.class_id}/{each.weapon_set}": count for each, count in owned.items() if not each.faction}
    return Collection(models, companions, bool(models and request.session.get(ONLY_OWNED)))
