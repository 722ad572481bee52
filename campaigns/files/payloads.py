"""The type of each JSON column of a league. An import checks values by it, and renumbers the ids that it marks."""

from typing import Any, Literal

from django.db import models
from typing_extensions import TypedDict

from campaigns.models import Battle, Campaign, Enrolment, Legend, Record, Side, Step, Tap
from rosters.models import Crew, Entry, Member
from rules import steps
from rules.ids import CrewId, EntryId, LegacyId, MemberId, UserId
from rules.profile import Profile
from rules.report import Report
from rules.rulebook.base import Count
from rules.state import Bounty, Memo, Offer
from rules.steps.data import StepData
from rules.tracker import Game

Sentences = list[str]
UndoAgreed = dict[UserId, EntryId]


class PlannedRound(TypedDict, total=False):
    objective: str | None
    minutes: Count | None


class StepPayload(TypedDict, total=False):
    """Those fields of a `rules.steps.Step` that have no column of their own."""

    other: CrewId | None
    data: StepData
    then: list[steps.Step]


class StepOutcome(TypedDict, total=False):
    title: str
    dice: list[int]
    source: Literal["typed", "server", "picked"]
    # The option that was chosen. It is only a record, so an id in it is not renumbered.
    result: str
    headline: str
    meaning: str
    caution: str
    changes: Sentences


# A change's `before` and `after` hold columns of the table that it names, and so take their types from here.
TYPES: dict[type[models.Model], dict[str, Any]] = {
    Campaign: {"schedule": list[PlannedRound]},
    Entry: {"notes": Sentences, "highlights": Sentences, "dice": list[int]},
    Crew: {
        "goals": dict[str, Count],
        "goal_log": dict[str, Sentences],
        "chems": dict[str, Count],
        "facilities": list[str],
        "remarks": Sentences,
    },
    Member: {
        "bounties": list[Bounty],
        "offer": Offer | None,
        **{name: field.rebuild_annotation() for name, field in Profile.model_fields.items()},
    },
    Legend: {"stored_profile": Profile},
    Enrolment: {"legacies": list[LegacyId]},
    Battle: {"conflicts": Sentences, "report": Report | None, "undo_agreed": UndoAgreed},
    Side: {"lineup": list[MemberId], "sitting_out": list[MemberId], "memo": Memo},
    Step: {"payload": StepPayload, "outcome": StepOutcome},
    Record: {"undo_agreed": UndoAgreed},
    Tap: {"said": Sentences, "game": Game},
}
