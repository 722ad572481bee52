"""The journal entries that the history pages show."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from campaigns.models import Battle, EntryKind, Record, Step
from rosters.models import Change, Entry
from web.prepared import prepared

# The reason of an undo that was made from a message, where nobody is asked for one.
UNDONE_AT_ONCE = "Taken back at once"
PAGE_SIZE = 50
# Edits of a draft, and moves through a menu that changed nothing in the game.
PRIVATE_ENTRIES = (EntryKind.DRAFT, EntryKind.MENU)
# Begins the note that an undo keeps of each entry. Notices find such notes by it, also those stored long ago.
TAKEN_BACK = "Taken back: "
# Likewise in summaries: the first two come before that of the entry in question, and the last after a battle's title.
UNDONE = "Undone: "
UNDO_ASKED = "An undo is asked for: "
CANCELLED = ": cancelled"


def shown_entries(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.exclude(kind__in=PRIVATE_ENTRIES).select_related("actor", "record").order_by("-pk")


def battle_log(battle: Battle) -> list[Entry]:
    """A battle's own entries, and those of the deals that began in it, such as a ransom: these belong to no battle."""
    later = set[int]()
    while found := set(_answers_to_deals(battle.pk, later)) - later:
        later |= found
    return _shown_of_battle(battle.pk, later)


def _of_battle(battle: int, later: Collection[int]) -> QuerySet[Entry]:
    return Entry.objects.filter(Q(pk__in=Record.objects.filter(battle=battle).values("entry")) | Q(pk__in=later))


@prepared
def _shown_of_battle(battle: int, later: Collection[int]) -> QuerySet[Entry]:
    return shown_entries(_of_battle(battle, later))


@prepared
def _answers_to_deals(battle: int, later: Collection[int]) -> QuerySet[Change, int]:
    made = Change.objects.filter(entry__in=_of_battle(battle, later), table="campaigns.step", kind=Change.Kind.CREATED)
    apart = Step.objects.filter(pk__in=made.values("row"), battle=None).values("pk")
    answers = Change.objects.filter(table="campaigns.step", row__in=apart, entry__record__battle=None)
    return answers.values_list("entry", flat=True)
