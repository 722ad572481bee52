"""The chronicle as its page tells it: each battle once, with all that came of it underneath."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.chronicle import queries
from campaigns.chronicle.queries import Passage
from campaigns.models import BattleReport, Campaign, EntryKind
from rosters.models import Entry

# The kinds of entry that tell how a battle ended. The story has a `BATTLE` only for a past game.
ENDINGS = (EntryKind.RESULT, EntryKind.FORFEIT, EntryKind.BATTLE)


@dataclass(frozen=True)
class Chapter:
    opening: Passage
    is_battle: bool
    consequences: Sequence[Passage]
    reports: Sequence[BattleReport]


def _follows_an_ending() -> Exists:
    earlier = Entry.objects.filter(record__battle=OuterRef("record__battle"), pk__lt=OuterRef("pk"), undone_by=None)
    return Exists(earlier.filter(kind__in=(EntryKind.RESULT, EntryKind.FORFEIT)) | earlier.filter(queries.PAST_GAME))


def openings(campaign: Campaign) -> QuerySet[Entry]:
    return queries.past_games_last(queries.story(campaign).exclude(_follows_an_ending()))


def chapters(campaign: Campaign, openings: Sequence[Entry]) -> list[Chapter]:
    battles = {entry.pk: entry.record.battle_id for entry in openings if entry.kind in ENDINGS}
    later = queries.story(campaign).filter(_follows_an_ending(), record__battle__in=battles.values()).reverse()
    told = queries.passages([*openings, *later])
    consequences, reports = defaultdict(list), defaultdict(list)
    for passage in told[len(openings) :]:
        consequences[passage.battle].append(passage)
    for report in BattleReport.standing().filter(battle__in=battles.values()):
        reports[report.battle_id].append(report)
    return [
        Chapter(passage, True, consequences[passage.battle], reports[passage.battle])
        if entry.pk in battles and passage.battle
        else Chapter(passage, False, [], [])
        for entry, passage in zip(openings, told, strict=False)
    ]
