"""Changing a rulebook: patches, the differences between two versions, and carrying edits over to a newer one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rules.refusal import parsed
from rules.rulebook.base import Entry
from rules.rulebook.book import Rulebook
from rules.rulebook.builtin import builtin
from rules.rulebook.factions import Faction
from rules.words import listed

Data = Mapping[str, Any]


def merged(data: Any, patch: Any) -> Any:
    """A JSON merge patch: mappings merge, null removes, and anything else replaces."""
    if not isinstance(patch, Mapping):
        return patch
    result = dict(data) if isinstance(data, Mapping) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


def patched(book: Rulebook, patch: Data) -> Rulebook:
    return parsed(Rulebook, merged(book.as_data(), patch))


def patch_between(old: Data, new: Data) -> dict[str, Any]:
    """The patch that makes `new` of `old`."""
    patch: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if old.get(key) != value:
            nested = isinstance(value, Mapping) and isinstance(old.get(key), Mapping)
            patch[key] = patch_between(old[key], value) if nested else value
    return patch


@dataclass(frozen=True)
class Difference:
    """`where` is the path, with names in place of ids."""

    where: tuple[str, ...]
    before: str
    after: str

    def __str__(self) -> str:
        return f"{' › '.join(self.where)}: from {self.before} to {self.after}."


# Keys that only hold others, and tell a reader nothing.
UNSPOKEN = ("tables", "results", "numbers", "value", "factions")


def differences(old: Rulebook, new: Rulebook) -> list[Difference]:
    return list(_differences(_as_played(old), _as_played(new), ()))


def _as_played(book: Rulebook) -> Data:
    """With the entries that any rulebook takes from the built-in one, since gaining those changes nothing."""
    data = book.as_data()
    lent = builtin().model_dump(mode="json", exclude_defaults=True, include={"ploys", "fortifications", "glossary"})
    return data | {section: entries | data.get(section, {}) for section, entries in lent.items()}


def _differences(old: Data, new: Data, where: tuple[str, ...]) -> Iterator[Difference]:
    for key in {**old, **new}:
        before, after = old.get(key), new.get(key)
        if before == after or key == "source":
            continue
        either = before if isinstance(before, Mapping) else after
        name = either.get("name") if isinstance(either, Mapping) else None
        label = name if isinstance(name, str) else key.replace("_", " ").replace("-", " ")
        place = where if key in UNSPOKEN and label == key else (*where, label)
        if isinstance(before, Mapping) and isinstance(after, Mapping):
            yield from _differences(before, after, place)
        else:
            yield Difference(place, _shown(key, before), _shown(key, after))


def _shown(key: str, value: Any) -> str:
    if value is None or value in ([], {}):
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if key.endswith("faces"):
        return "–".join(dict.fromkeys(map(str, value)))
    if isinstance(value, Mapping) and "captive_table" in value:
        # A whole Faction would fill pages.
        return f"a Faction that fields {_shown('classes', value['classes'])}"
    if isinstance(value, Mapping) and all(isinstance(each, Mapping) and "name" in each for each in value.values()):
        return listed(each["name"] for each in value.values())
    if isinstance(value, Mapping):
        return "(" + ", ".join(f"{name} {_shown(name, each)}" for name, each in value.items() if name != "source") + ")"
    return ", ".join(_shown("", each) for each in value) if isinstance(value, list) else str(value)


# Crews and battles refer to entries of these sections by id, so a league's rulebook never loses one.
KEPT = (
    *("tables", "objectives", "story_actions", "rulings", "factions", "companions", "weapons", "traits"),
    *("critical_effects", "perks", "chems", "facilities", "hazards", "extra_models"),
)
KEPT_IN_FACTIONS = ("classes", "variants", "quest_lines")


def _missing(holder: Rulebook | Faction, other: Rulebook | Faction, sections: Iterable[str]) -> dict[str, Data]:
    """By section, the entries that only `other` has."""
    found = {
        name: {key: entry for key, entry in getattr(other, name).items() if key not in getattr(holder, name)}
        for name in sections
    }
    return {name: entries for name, entries in found.items() if entries}


def _missing_in_factions(book: Rulebook, other: Rulebook) -> dict[str, dict[str, Data]]:
    shared = (key for key in book.factions if key in other.factions)
    found = {key: _missing(book.factions[key], other.factions[key], KEPT_IN_FACTIONS) for key in shared}
    return {key: sections for key, sections in found.items() if sections}


def first_missing(book: Rulebook, earlier: Rulebook) -> str | None:
    """Something that `earlier` has and `book` lacks, as a path."""
    places = {f"factions › {key} › ": sections for key, sections in _missing_in_factions(book, earlier).items()}
    for place, sections in ({"": _missing(book, earlier, KEPT)} | places).items():
        for name, entries in sections.items():
            return f"{place}{name} › {next(iter(entries))}"
    return None


def extended(book: Rulebook, other: Rulebook) -> Rulebook:
    """`book`, with the entries that only `other` has. It shares its parts with both, so it is cheap to make."""
    if not first_missing(book, other):
        return book
    parts = {name: getattr(book, name) for name in Rulebook.model_fields}
    for name, entries in _missing(book, other, KEPT).items():
        parts[name] = parts[name] | {key: _without_face(entry) for key, entry in entries.items()}
    for key, sections in _missing_in_factions(book, other).items():
        faction = book.factions[key]
        wider = {name: getattr(faction, name) | entries for name, entries in sections.items()}
        parts["factions"] = parts["factions"] | {key: faction.model_copy(update=wider)}
    return Rulebook.model_construct(**parts)


def _without_face(entry: Entry) -> Entry:
    """Every face of the die is taken in the rulebook that a Chem, Facility or Hazard joins."""
    return entry.model_copy(update={"face": None}) if getattr(entry, "face", None) else entry


def rebased(book: Rulebook, based_on: Rulebook, newer: Rulebook) -> Rulebook:
    """`newer`, with the edits that `book` made to `based_on`. An entry that both have added stays as `book` has it."""
    own = book.as_data()
    data = merged(extended(newer, book).as_data(), patch_between(based_on.as_data(), own))
    for section, added in _missing(based_on, book, KEPT).items():
        data[section] |= {key: own[section][key] for key in added if key in own[section]}
    return parsed(Rulebook, data)
