"""What the tests of a night share. The Reputations are Hill Folk 75, Rust Dogs 123 and Steel Vigil 197."""

from django.utils import timezone

from campaigns.models import Attendance, LeagueDate
from tests.club import ok


def paired(league, *crews, pinned=()):
    body = {"crews": [crew.id for crew in crews], "pinned": [[crew.id for crew in pair] for pair in pinned]}
    return ok(league.olga.post(f"campaigns/{league.id}/nights/", body))


def tonight(league, coming=(), not_coming=()):
    date = LeagueDate.objects.create(campaign_id=league.id, starts_at=timezone.now())
    for player in (*coming, *not_coming):
        Attendance.objects.create(date=date, user=player.user, coming=player in coming)
    return date


def wins(league, crew):
    return next(row.wins for row in league.list("standings") if row.crew == crew.id)


def undo_latest(league, player):
    return player.post(f"entries/{league.list('history')[0].id}/undo/", {"reason": "A slip"})
