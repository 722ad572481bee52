"""Giving a league a new version of its rulebook."""

from collections.abc import Callable

from campaigns.models import Campaign
from campaigns.scene import Scene
from campaigns.writing import write
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.models import StoredRulebook
from rules.refusal import Refusal
from rules.rulebook import Rulebook, editing

# An entry lists this many differences, and counts the rest.
MOST_NOTES = 40
Edit = Callable[[Campaign], Rulebook]


def patching(patch: editing.Data) -> Edit:
    return lambda campaign: editing.patched(campaign.book, patch)


def preview(campaign: Campaign, edit: Edit) -> tuple[Rulebook, list[editing.Difference]]:
    """The new version, if the league could play by it, and how it differs."""
    book = edit(campaign)
    if book.digest == campaign.rulebook_id:
        raise Refusal("Nothing would change: the rulebook says that already.")
    return book, editing.differences(campaign.book, book)


@idempotent
def change_rulebook(by: Actor, campaign: Campaign, edit: Edit) -> Campaign:
    """Battles that have begun keep the version that they began with, and no roster changes."""
    with write(by, "house-rule", campaign) as scene:
        scene.seat.require_organiser("change the rules")
        book, differences = preview(campaign, edit)
        _adopt(scene, book)
        for difference in differences[:MOST_NOTES]:
            scene.journal.note(str(difference))
        if len(differences) > MOST_NOTES:
            scene.journal.note(f"There are {len(differences) - MOST_NOTES} more differences.")
        return scene.journal.conclude(campaign, "The league's rulebook is changed")


def _adopt(scene: Scene, book: Rulebook) -> None:
    stored = StoredRulebook.keep(book)
    scene.journal.update(scene.campaign, rulebook_id=stored.pk)
    # A crew's rulebook only mirrors its league's. Journalled, it would tie every crew's undo to this entry.
    Crew.objects.filter(enrolment__campaign=scene.campaign).update(rulebook=stored)
