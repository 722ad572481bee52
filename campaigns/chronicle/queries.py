"""The chronicle and the memorial."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone

from campaigns.chronicle import naming
from campaigns.models import Battle, Campaign, EntryKind
from rosters.models import Entry, Member
from rules.terms import MemberStatus

# Kinds of entry that are in the chronicle even when they have no highlights.
STORY_KINDS = (
    EntryKind.LEAGUE,
    EntryKind.ENTERED,
    EntryKind.RESULT,
    EntryKind.FORFEIT,
    EntryKind.SEASON,
    EntryKind.AWARD,
    EntryKind.AMENDMENT,
    EntryKind.BATTLE_NOTE,
    EntryKind.EDITION,
)
PAST_GAME = Q(kind=EntryKind.BATTLE, record__battle__past=True)
REMOVED_NOTE = Q(kind=EntryKind.BATTLE_NOTE, reason="")


@dataclass(frozen=True)
class Passage:
    day: date
    text: str
    quote: str = ""
    by: str = ""
    battle: int | None = None
    by_username: str = ""


def story(campaign: Campaign) -> QuerySet[Entry]:
    told = Q(kind__in=STORY_KINDS) | ~Q(highlights=[]) | PAST_GAME
    entries = campaign.entries.filter(told, ~REMOVED_NOTE, undone_by=None).select_related("actor", "record__battle")
    return entries.prefetch_related("record__battle__sides__crew").order_by("-pk")


def past_games_last(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """Sort past games after everything else, by date, since they were played before the league was recorded here."""
    day = Case(When(PAST_GAME, then="record__battle__played_on"))
    return entries.order_by(day.desc(nulls_first=True), "-pk")


def passages(entries: Sequence[Entry]) -> list[Passage]:
    """The entries are of one league."""
    subjects = naming.subjects(entries)
    return [_passage(entry, subjects[entry.pk]) for entry in entries]


def _passage(entry: Entry, subjects: Sequence[naming.Subject]) -> Passage:
    battle, day = entry.record.battle, timezone.localdate(entry.created_at)
    opening, quote = f"{entry.summary}." if entry.kind in STORY_KINDS else "", ""
    told = entry.highlights
    if battle and entry.kind in (EntryKind.RESULT, EntryKind.BATTLE):
        opening, quote, day = _game(battle), (battle.report or {}).get("notes", ""), battle.played_on
    elif entry.kind == EntryKind.BATTLE_NOTE:
        quote = entry.reason
    elif entry.kind == EntryKind.AMENDMENT:
        told, quote = entry.notes, entry.reason
    text = " ".join([opening, *naming.with_crews(told, subjects)]).strip()
    return Passage(day, text, quote, str(entry.actor), entry.record.battle_id, entry.actor.username)


def _game(battle: Battle) -> str:
    crews = sorted((side.crew for side in battle.sides.all()), key=lambda crew: crew.pk != battle.winner_id)
    turf = next((f" on the Home Turf of {crew.name}" for crew in crews if crew.pk == battle.home_turf_of_id), "")
    where = turf or ("" if battle.past else " in the Wasteland")
    how = f"{crews[0].name} beats {crews[1].name}" if battle.winner_id else f"{crews[0].name} and {crews[1].name} draw"
    caveat = "" if battle.is_applied else " It is not confirmed."
    return f"{how}{where}, in a game of {battle.objective_name}.{caveat}"


def memorial(campaign: Campaign) -> QuerySet[Member]:
    dead = Member.objects.filter(crew__enrolment__campaign=campaign, status=MemberStatus.DEAD, void=False)
    return dead.filter(crew__enrolment__bygone=False).select_related("crew").order_by("crew", "pk")
