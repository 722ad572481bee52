"""Making rosters before they are asked for, in the job process of each server."""

import logging
import time

from django.db.models import Q
from django.utils import timezone

from campaigns.models import Night, Pairing
from campaigns.models.nights import NIGHT_LASTS
from campaigns.printing import habits
from campaigns.printing.habits import Printing
from campaigns.printing.roster import Roster
from rosters.models import Crew, Entry
from rosters.printing import pdf
from rosters.printing.layouts import Options
from rosters.revisions import revision, with_revisions
from rules.refusal import Refusal

# In seconds: how long a crew must stay unchanged; and how often to look, after a write and without one.
SETTLED, WHEN_BUSY, WHEN_IDLE = 8, 3, 60


class Press:
    """It remembers only what it has seen. Whether a kept PDF is up to date is decided when it is asked for."""

    def __init__(self) -> None:
        self.revisions: dict[Printing, str] = {}
        self.due: dict[Printing, float] = {}
        self.latest_entry: str | None = None
        self.glanced = self.looked = -float("inf")

    def make_one(self) -> bool:
        """Make one roster at most, so that other jobs need not wait. Returns whether one was due."""
        now = time.monotonic()
        self._look(now)
        settled = [each for each, due in self.due.items() if due <= now]
        if not settled:
            return False
        # The latest to change is the likeliest to be printed.
        printing = max(settled, key=self.due.__getitem__)
        del self.due[printing]
        _make(printing)
        return True

    def _look(self, now: float) -> None:
        if now < self.glanced + WHEN_BUSY:
            return
        self.glanced = now
        latest = Entry.objects.order_by("-pk").values_list("key", flat=True).first()
        if latest == self.latest_entry and now < self.looked + WHEN_IDLE:
            return
        found = _wanted()
        changed = {each: now + SETTLED for each in found if found[each] != self.revisions.get(each)}
        self.due = {each: due for each, due in self.due.items() if each in found} | changed
        self.revisions, self.latest_entry, self.looked = found, latest, now


def _wanted() -> dict[Printing, str]:
    """Each with its crew's revision. A crew that is paired and was never printed gets the plain sheet."""
    printings, addresses = habits.printings(), habits.addresses()
    printed = {each.crew for each in printings}
    crews = Crew.objects.filter(pk__in=printed | _paired_tonight(), void=False).only("owner", "rulebook")
    found = {crew.pk: crew for crew in with_revisions(crews)}
    for crew in found.values():
        if crew.pk not in printed and addresses:
            printings.append(Printing(crew.pk, Options(), addresses.get(crew.owner_id, addresses[None])))
    return {each: revision(found[each.crew]) for each in printings if each.crew in found}


def _paired_tonight() -> set[int]:
    now = timezone.now()
    is_recent = Q(created_at__gt=now - NIGHT_LASTS) | Q(date__starts_at__range=(now - NIGHT_LASTS, now + NIGHT_LASTS))
    recent = Night.objects.filter(is_recent, void=False, campaign__void=False).select_related("date", "campaign")
    pairings = Pairing.standing().filter(night__in=[night for night in recent if night.is_under_way])
    return {crew for pair in pairings.values_list("first", "second") for crew in pair if crew}


def _make(printing: Printing) -> None:
    try:
        if pdf.available():
            roster = Roster(with_revisions(Crew.objects.all()).get(pk=printing.crew), printing.options, printing.site)
            if not roster.ready():
                roster.make()
                pdf.free_layouts()
    except (Crew.DoesNotExist, Refusal):
        pass
    except Exception:
        logging.exception("The roster of crew %s could not be made ahead.", printing.crew)
