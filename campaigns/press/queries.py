"""Reading what players have written, and an edition in a few lines."""

from collections.abc import Callable, Sequence

from django.db.models import QuerySet

from campaigns.gazette.contents import Edition
from campaigns.models import Battle, BattleReport, EntryKind
from rosters.models import Entry

# Of each section, in a digest.
MOST_LINES = 3


def reports_in(edition: Edition) -> QuerySet[BattleReport]:
    return BattleReport.standing().filter(battle__in=[result.battle for result in edition.results])


def notes(battle: Battle) -> dict[int | None, str]:
    """By the entry that added each. The one that came with the result is under None."""
    added = Entry.objects.filter(record__battle=battle, kind=EntryKind.BATTLE_NOTE).order_by("pk")
    found = [(None, (battle.report or {}).get("notes", "")), *added.values_list("pk", "reason")]
    return {entry: text for entry, text in found if text}


def digest(edition: Edition, absolute: Callable[[str], str]) -> list[str]:
    """The headline, a paragraph for each section that has news, and the link, which `absolute` makes of a path."""
    sections = {
        "Results": _first([result.text for result in edition.results], 2 * MOST_LINES),
        "Obituaries": _first([obituary.death for obituary in edition.obituaries]),
        "Wanted": _first([f"{poster.model} of {poster.model.crew}. {poster.notice}" for poster in edition.posters]),
        "On the rise": _first([climber.text for climber in edition.climbers]),
        "Grudge matches": _first([f"{each.first} v {each.second}. {each.text}" for each in edition.grudges]),
    }
    paragraphs = [f"{name}: {text}" for name, text in sections.items() if text]
    return [edition.headline, edition.lead.text, *paragraphs, absolute(edition.get_absolute_url())]


def _first(sentences: Sequence[str], most: int = MOST_LINES) -> str:
    return " ".join([*sentences[:most], *([f"And {len(sentences) - most} more."] if sentences[most:] else [])])
