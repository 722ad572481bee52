"""Checks all stored data against the journal, and against what must hold in every league."""

from collections.abc import Iterator

from campaigns.integrity import formats, invariants, progress, replay
from web.snapshot import snapshot

__all__ = ["faults", "verify"]

CHECKS = {
    "the journal": replay.disagreements,
    "the links between rows": replay.broken_links,
    "the league's records": invariants.entries_without_record,
    "resources": invariants.negative_amounts,
    "where each model is": invariants.misplaced_models,
    "who is in which battle": invariants.double_bookings,
    "Captives": invariants.unheld_captives,
    "legacies": invariants.reused_legacies,
    "the tracker": invariants.broken_trackers,
    "fixed lists": formats.changed_lists,
    "one-off games": formats.crowded_games,
    "scores": formats.wrong_winners,
    "rounds": formats.broken_rounds,
    "battles under way": progress.stalled_battles,
    "open steps": progress.stuck_crews,
}


def faults() -> Iterator[str]:
    """A sentence for each fault. It reads one snapshot, and keeps no writer waiting."""
    with snapshot():
        for subject, check in CHECKS.items():
            try:
                yield from check()
            except invariants.UNREADABLE as error:
                cause = invariants.short_error(error)
                yield f"The check of {subject} met a row that cannot be read, and stopped: {cause}."


def verify() -> list[str]:
    """Empty when all is well."""
    return list(faults())
