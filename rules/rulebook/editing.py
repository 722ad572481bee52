"""Changing a rulebook: patches, the differences between two versions, and carrying edits over to a newer one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rules.refusal import parsed
from rules.rulebook.book import Rulebook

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
    return list(_differences(old.as_data(), new.as_data(), ()))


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
    if isinstance(value, Mapping):
        return "(" + ", ".join(f"{name} {_shown(name, each)}" for name, each in value.items() if name != "source") + ")"
    return ", ".join(_shown("", each) for each in value) if isinstance(value, list) else str(value)


# Crews and battles refer to entries of these sections by id, so a league's rulebook never loses one.
KEPT = (
    *("tables", "objectives", "story_actions", "rulings", "factions", "companions", "weapons", "traits"),
    *("critical_effects", "perks", "chems", "facilities", "hazards"),
)
KEPT_IN_FACTIONS = ("classes", "variants", "quest_lines")


def _missing(data: Data, wanted: Data) -> dict[str, Any]:
    """The patch that adds to `data` each entry that only `wanted` has."""

    def absent(held: Data, others: Data, sections: tuple[str, ...]) -> dict[str, Any]:
        found = {
            name: {k: v for k, v in others.get(name, {}).items() if k not in held.get(name, {})} for name in sections
        }
        return {name: entries for name, entries in found.items() if entries}

    patch = absent(data, wanted, KEPT)
    for faction, held in data["factions"].items():
        if added := absent(held, wanted["factions"].get(faction, {}), KEPT_IN_FACTIONS):
            patch.setdefault("factions", {})[faction] = added
    return patch


def first_missing(book: Rulebook, earlier: Rulebook) -> str | None:
    """Something that `earlier` has and `book` lacks, as a path."""
    path, patch = [], {} if book is earlier else _missing(book.as_data(), earlier.as_data())
    while patch and "name" not in patch:
        key = next(iter(patch))
        path.append(key)
        patch = patch[key]
    return " › ".join(path) or None


def extended(book: Rulebook, other: Rulebook) -> Rulebook:
    """`book`, with the entries that only `other` has."""
    patch = _missing(book.as_data(), other.as_data())
    return patched(book, patch) if patch else book


def rebased(book: Rulebook, based_on: Rulebook, newer: Rulebook) -> Rulebook:
    """`newer`, with the edits that `book` made to `based_on`."""
    return patched(extended(newer, book), patch_between(based_on.as_data(), book.as_data()))
