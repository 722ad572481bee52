"""Choosing among the ways to say a fact, which are in `phrases.yaml`."""

from functools import cache
from pathlib import Path
from zlib import crc32

import yaml

from rules.words import spelled


@cache
def phrasebook() -> dict[str, list[str]]:
    phrases: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    return phrases


def say(key: str, seed: int, /, **facts: object) -> str:
    """The same seed gives the same wording, and the next seed the next one."""
    wordings = phrasebook()[key]
    wording = wordings[(seed + crc32(key.encode())) % len(wordings)]
    # `{Count}` is `{count}` at the start of a sentence. Names are never changed.
    capitals = {name.capitalize(): str(value)[:1].upper() + str(value)[1:] for name, value in facts.items()}
    return wording.format(**facts, **capitals)


def paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or spelled(count, "time")
