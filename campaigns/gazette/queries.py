"""Reading the Gazette. Nothing that it writes is stored, so it follows every undo and amendment."""

from datetime import date
from typing import cast

from django.core.cache import cache
from django.db.models import Case, Q, QuerySet, Subquery, When
from django.utils import timezone

from campaigns.core.writing import require_progression
from campaigns.gazette import grudges, obituaries, places, posters, results, stories
from campaigns.gazette.contents import Edition, Issue
from campaigns.gazette.facts import Facts
from campaigns.models import Battle, Campaign, Headline, Night


def nights(league: Campaign) -> QuerySet[Night]:
    """Those that have an edition, oldest first."""
    return league.nights.filter(void=False).select_related("date").order_by("pk")


def edition(night: Night) -> Edition:
    """It is cached under the key of the league's latest entry, since any write might change it."""
    require_progression(night.campaign, "a Gazette")
    latest = night.campaign.records.order_by("-entry").values_list("entry__key", flat=True).first()
    key = f"edition:{night.pk}:{latest}"
    if (found := cache.get(key)) is None:
        cache.set(key, found := _write(night))
    return cast(Edition, found)


def _write(night: Night) -> Edition:
    league = night.campaign
    began = dict(nights(league).values_list("pk", "created_at"))
    facts = Facts(night, until=next((moment for pk, moment in began.items() if pk > night.pk), None))
    lead, *others = stories.stories(facts)
    chosen = Headline.standing().filter(night=night).last()
    standings = places.places(facts)
    return Edition(
        night=night.pk,
        league=league.name,
        number=1 + sum(pk < night.pk for pk in began),
        day=_day(night, league),
        headline=chosen.text if chosen else lead.headline,
        lead=lead,
        stories=others,
        results=[results.result(facts, game) for game in facts.games],
        briefs=list(results.briefs(facts)),
        obituaries=obituaries.obituaries(facts),
        posters=posters.posters(facts),
        ranked_by=league.rank_by.capitalize(),
        standings=standings,
        climbers=places.climbers(facts, standings),
        grudges=grudges.grudges(facts),
    )


def latest_night(league: Campaign) -> Night | None:
    """That of the last game with a result, so that new pairings do not replace the news; or else the last."""
    played = league.battles.filter(void=False, past=False, status__in=Battle.APPLIED).order_by("-pk")
    has_news = Q(created_at__lte=Subquery(played.values("created_at")[:1]))
    return nights(league).order_by(Case(When(has_news, then=1), default=0), "pk").last()


def headlines(league: Campaign, most: int = 5) -> list[str]:
    """Of the latest edition with news, the lead first."""
    if (night := latest_night(league)) is None:
        return []
    latest = edition(night)
    return [latest.headline, *(story.headline for story in latest.stories)][:most]


def issues(league: Campaign) -> list[Issue]:
    """Every edition, latest first, without writing any."""
    require_progression(league, "a Gazette")
    numbered = enumerate(nights(league), start=1)
    return [Issue(night.pk, number, _day(night, league)) for number, night in numbered][::-1]


def _day(night: Night, league: Campaign) -> date:
    """A night can be paired days before its date."""
    return timezone.localdate(night.date.starts_at if night.date else night.created_at, league.zone)
