"""What a Faction is like, and names that suit it. None of it is a rule, so it is kept out of the rulebook."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rosters import chance
from rules.profile import Profile
from rules.rulebook.base import Frozen

DATA = Path(__file__).parent / "data"


class Flavour(Frozen):
    """The defaults are for a Faction that a house rule adds."""

    blurb: str = ""
    names: str = "settlers"
    classes: dict[str, str] = {}
    crews: tuple[str, ...] = ("The Drifters", "New in Town", "The Long Walk")


@cache
def _read(name: str) -> Any:
    return yaml.safe_load((DATA / f"{name}.yaml").read_text(encoding="utf-8"))


def of_faction(faction: str) -> Flavour:
    return Flavour.model_validate(_read("factions").get(faction, {}))


def crew_name(faction: str, taken: Collection[str] = ()) -> str:
    names = of_faction(faction).crews
    return chance.draw([name for name in names if name not in taken] or names)


def model_names(faction: str, model: Profile, taken: Collection[str], *, companion: str = "") -> list[str]:
    """The names that suit a model and are not taken. `companion` is its kind, if it is one."""
    flavour = of_faction(faction)
    if model.class_name in flavour.classes:
        style = flavour.classes[model.class_name]
    elif companion == "robot" or model.has("machine"):
        style = "robots"
    elif companion or model.has("beast", "sic-em"):
        style = "beasts"
    else:
        style = flavour.names
    return [name for name in _read("names")[style] if name not in taken]
