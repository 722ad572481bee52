"""Reads the rulebook that ships in `rules/data`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rules.refusal import Refusal
from rules.rulebook.book import Rulebook

DATA = Path(__file__).parent.parent / "data"
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def builtin() -> Rulebook:
    """Each file holds some sections of the book; a section may be spread over several files."""
    data: dict[str, Any] = {}
    for path in sorted(DATA.rglob("*.yaml")):
        for section, content in yaml.load(path.read_text(encoding="utf-8"), Loader).items():
            data[section] = {**data[section], **content} if section in data else content
    _copy_borrowed_quest_lines(data["factions"])
    return Rulebook.model_validate(data)


def refuse_if_newer(faction: str, book: Rulebook, field: str | None = "faction") -> None:
    """For a Faction that the built-in rulebook has gained since `book` was made of it."""
    if faction not in book.factions and (newer := builtin().factions.get(faction)):
        raise Refusal(
            f"The Faction {newer.name} is newer than this league's rulebook. "
            "An organiser can update it on the league's Rules tab.",
            field=field,
        )


def _copy_borrowed_quest_lines(factions: dict[str, Any]) -> None:
    """A borrower gets copies, so that a league can edit them, and their Ascension Abilities, for it alone."""
    copies = {
        key: line | {"borrowed_from": owner, "source": "ruling"}
        for owner, faction in factions.items()
        for key, line in faction.get("quest_lines", {}).items()
    }
    for faction in factions.values():
        if borrowed := faction.pop("borrows_quest_lines", None):
            faction["quest_lines"] = {key: copies[key] for key in sorted(borrowed)}
