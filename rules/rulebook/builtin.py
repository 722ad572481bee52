"""Reads the rulebook that ships in `rules/data`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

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
    return Rulebook.model_validate(data)
