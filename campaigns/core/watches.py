"""What each live page watches. See `web.live`.

A league's writes take turns, so the id of its latest entry always grows. That does not hold across leagues, so each
league and crew has a row of its own. A game's pages leave out the other tables, or a club night would redraw them all.
"""

from collections.abc import Iterable
from typing import Any

from django.db.models import Max, OuterRef, Q, QuerySet, Subquery
from django.db.models.fields.json import KT

from campaigns.core.history import PRIVATE_ENTRIES
from campaigns.models import (
    Battle,
    Campaign,
    DiscordPost,
    Enrolment,
    Invitation,
    Membership,
    Night,
    Pack,
    Record,
    ScreenLink,
    Side,
    Step,
    Tap,
    Transfer,
)
from rosters.models import Crew, Entry
from web.live import Watched

# A query of one column of ids.
Ids = QuerySet[Any, Any]

_OUTSIDE_BATTLES = Q(battle=None) & ~Q(entry__kind__in=PRIVATE_ENTRIES)


def notices(user: int) -> Watched:
    """All that can bring the user a notice. Every page watches this."""
    yield from _crews(Crew.objects.filter(owner=user, void=False).values("pk"))
    yield _latest_records(_leagues_of(user), _OUTSIDE_BATTLES)
    yield Membership.objects.filter(user=user).values("read_up_to")


def today(user: int) -> Watched:
    yield _latest_records(_leagues_of(user))
    yield Transfer.objects.filter(user=user).values("status")
    organised = _leagues_of(user).filter(organiser=True)
    yield DiscordPost.objects.filter(campaign__in=organised, status=DiscordPost.Status.STOPPED).values("campaign")


def league(pk: int) -> Watched:
    yield _latest_records(Campaign.objects.filter(pk=pk).values("pk"))


def night(pk: int) -> Watched:
    leagues = Night.objects.filter(pk=pk).values("campaign")
    yield _latest_records(leagues)
    yield tracked_rounds(leagues).values("round")


def screen(pk: int) -> Watched:
    yield from league(pk)
    yield tracked_rounds([pk]).values("round")
    yield ScreenLink.objects.filter(campaign=pk).values("code")


def tracked_rounds(leagues: Iterable[Any]) -> Ids:
    """The battles being played, each with its `round`. Watching that, and not each tap, keeps a night's pages quiet."""
    latest = Tap.objects.filter(battle=OuterRef("pk")).order_by("-number").values(round=KT("game__round"))[:1]
    return Battle.objects.filter(campaign__in=leagues, status=Battle.Status.PLAYING).annotate(round=Subquery(latest))


def crew(pk: int) -> Watched:
    return _crews_and_league(Crew.objects.filter(pk=pk).values("pk"))


def battle(pk: int) -> Watched:
    yield from _crews_and_league(Side.objects.filter(battle=pk).values("crew"))
    # The page says whether the game is being tracked, and no more.
    yield Tap.objects.filter(battle=pk, number=1).values("number")


def tracker(pk: int) -> Watched:
    yield from battle(pk)
    yield Tap.objects.filter(battle=pk).order_by("-number").values("number")[:1]


def step(pk: int) -> Watched:
    yield from _crews_and_league(Step.objects.filter(pk=pk).values("crew"))
    yield from _crews(Side.objects.filter(battle__steps=pk).values("crew"))


def invitation(pk: int) -> Watched:
    yield Invitation.objects.filter(pk=pk).values("battle")


def pack(pk: int) -> Watched:
    return (Pack.objects.filter(pk=pk).values(column) for column in ("status", "printed"))


def transfer(pk: int) -> Watched:
    return (Transfer.objects.filter(pk=pk).values(column) for column in ("status", "percent"))


def _leagues_of(user: int) -> Ids:
    return Membership.objects.filter(user=user, void=False).values("campaign")


def _latest_records(leagues: Ids, *only: Q) -> Ids:
    latest = Record.objects.filter(*only, campaign=OuterRef("pk")).order_by("-pk").values("pk")[:1]
    return Campaign.objects.filter(pk__in=leagues).values(latest=Subquery(latest))


def _crews(crews: Ids) -> Watched:
    """Each crew's latest entry, its open steps, and the latest entry in its battles, which may not name it."""
    latest = Entry.crews.through.objects.filter(crew=OuterRef("pk")).order_by("-pk").values("entry")[:1]
    yield Crew.objects.filter(pk__in=crews).values(latest=Subquery(latest))
    yield Step.objects.open().filter(crew__in=crews).values("pk")
    yield Side.objects.filter(crew__in=crews).values("crew").annotate(latest=Max("battle__records")).values("latest")


def _crews_and_league(crews: Ids) -> Watched:
    yield from _crews(crews)
    yield _latest_records(Enrolment.objects.filter(crew__in=crews).values("campaign"), _OUTSIDE_BATTLES)
