"""How much an edit may write. These limits are no part of `Rulebook`, so whatever was stored or exported opens."""

import json
from collections.abc import Iterator
from typing import Any

from rules.refusal import Refusal
from rules.rulebook.book import Rulebook

LONGEST_TEXT = 3000
# Half of what a YAML file may hold, so that an export can be imported again.
LARGEST_BOOK = 1_000_000


def check_edit(old: Rulebook, new: Rulebook) -> None:
    before, after = old.as_data(), new.as_data()
    kept = {text for _, text in _long_texts(before, ())}
    for path, text in _long_texts(after, ()):
        if text not in kept:
            raise Refusal(
                f"A rule's text can have {LONGEST_TEXT:,} characters, and “{' › '.join(path)}” has {len(text):,}.",
                field=path[0],
            )
    if len(json.dumps(before)) <= LARGEST_BOOK < len(json.dumps(after)):
        raise Refusal("That would take the rulebook over 1 MB. Shorten some of its texts.")


def _long_texts(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _long_texts(key, path)
            yield from _long_texts(inner, (*path, key))
    elif isinstance(value, list):
        for inner in value:
            yield from _long_texts(inner, path)
    elif isinstance(value, str) and len(value) > LONGEST_TEXT:
        yield path, value
