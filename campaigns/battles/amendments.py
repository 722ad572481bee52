"""An amended battle, as its page shows it."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.battles.history import describe
from campaigns.battles.leftovers import Leftover, leftovers
from campaigns.battles.summary import has_summary
from campaigns.core.loader import StateLoader
from campaigns.core.policy import Access, is_amendable
from campaigns.models import Battle, EntryKind
from rosters.models import Crew, Entry


@dataclass(frozen=True)
class AmendmentSummary:
    rewards: list[tuple[Crew, str]]
    changes: list[str]
    # Each leftover, and whether this user may correct it.
    leftovers: list[tuple[Leftover, bool]]


def amendment_summary(
    loader: StateLoader, access: Access, battle: Battle, entries: Sequence[Entry]
) -> AmendmentSummary | None:
    """`entries` are the battle's, latest first."""
    # Additions are listed too, since the opponent has to confirm them.
    kinds = (EntryKind.AMENDMENT, EntryKind.ADDITION)
    changing = [each for each in reversed(entries) if each.kind in kinds and not each.undone_by_id]
    report, crews = battle.state.report, loader.crews_in(battle.pk)
    if not (report and any(each.kind == EntryKind.AMENDMENT for each in changing)):
        return None
    objective = battle.book.objectives[battle.objective]
    rewards = [(crew, describe(report.rewards_for(crew.pk, battle.winner_id, objective), battle)) for crew in crews]

    def may_correct(leftover: Leftover) -> bool:
        if leftover.correction is None:
            return is_amendable(access, crews, battle)
        return access.organiser or access.owns(loader.crew(leftover.crew))

    return AmendmentSummary(
        rewards=rewards if any(paid for _, paid in rewards) and has_summary(battle) else [],
        changes=[note for entry in changing for note in entry.notes],
        leftovers=[(each, may_correct(each)) for each in leftovers(loader, battle)],
    )
