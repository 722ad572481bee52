"""The ids that rows keep inside JSON. A league that arrives from a file has them all renumbered.

A shape mirrors its value: a label stands for an id of that model, a list for each item, and a mapping for those keys.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

USER, ENTRY, CREW, MEMBER = "user", "rosters.entry", "rosters.crew", "rosters.member"
LEGEND, LEGACY = "campaigns.legend", "campaigns.legacy"

Ids = Mapping[str, Mapping[Any, Any]]


@dataclass(frozen=True)
class KeyedBy:
    label: str
    values: Any = None


STEP: dict[str, Any] = {"crew": CREW, "member": MEMBER, "other": CREW, "data": {"victim": MEMBER, "legend": LEGEND}}
STEP["then"] = [STEP]
BLOW = {"by": MEMBER}

SHAPES: dict[str, dict[str, Any]] = {
    MEMBER: {"bounties": [{"set_by": CREW}], "offer": {"to": CREW}},
    "campaigns.enrolment": {"legacies": [LEGACY]},
    "campaigns.record": {"undo_agreed": KeyedBy(USER, ENTRY)},
    "campaigns.step": {"payload": STEP},
    "campaigns.battle": {
        "undo_agreed": KeyedBy(USER, ENTRY),
        "report": {
            **dict.fromkeys(("winner", "retreated"), CREW),
            **dict.fromkeys(("tokens", "rewards", "found", "chems_used", "goals"), KeyedBy(CREW)),
            "incapacitated": [{"member": MEMBER, "by": MEMBER}],
            "failing_forward": [CREW],
            "freed": [MEMBER],
        },
    },
    "campaigns.tap": {
        "game": {
            **dict.fromkeys(("initiative", "turn", "retreated"), CREW),
            "passed": [CREW],
            "active": MEMBER,
            "strike": {"blow": BLOW, "target": MEMBER},
            "last_blow": BLOW,
            "models": KeyedBy(MEMBER, {"fell_to": BLOW}),
            "spent": KeyedBy(CREW),
        }
    },
    "campaigns.side": {
        "lineup": [MEMBER],
        "sitting_out": [MEMBER],
        "memo": {"stand_in": MEMBER, "legend": LEGEND, "fought": [MEMBER], "negotiated": [MEMBER], "done": [MEMBER]},
    },
}


def renumbered(value: Any, shape: Any, ids: Ids) -> Any:
    """An id that the file does not hold becomes 0, so that it can never name a row of another league."""
    if value is None or shape is None:
        return value
    if isinstance(shape, list):
        return [renumbered(item, shape[0], ids) for item in value]
    if isinstance(shape, dict):
        return {name: renumbered(item, shape.get(name), ids) for name, item in value.items()}
    if isinstance(shape, KeyedBy):
        return {renumbered(name, shape.label, ids): renumbered(item, shape.values, ids) for name, item in value.items()}
    if isinstance(value, str):
        # As text it can be a catalogue's id instead, or be followed by a weapon's place: "12/0".
        first, slash, rest = value.partition("/")
        return f"{ids[shape].get(int(first), 0)}{slash}{rest}" if first.isdecimal() else value
    return ids[shape].get(value, 0)
