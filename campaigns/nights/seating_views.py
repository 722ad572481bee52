"""The pages for checking in, coming late and leaving early."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.battles.forms import active_crews
from campaigns.core import policy, watches
from campaigns.core.lookups import organised_league, visible_league
from campaigns.dates import queries as dates
from campaigns.models import Night
from campaigns.nights import queries, seating, turnout
from campaigns.nights.forms import LatecomerForm, LeavingForm
from web.forms import posted, show_form, submit
from web.live import live
from web.requests import actor


@live(watches.league)
def check_in(request: HttpRequest, pk: int) -> HttpResponse:
    """Where the club screen's QR code leads. It goes on to show the player's table, or the bye that they can take."""
    league, access = visible_league(request, pk)
    form = forms.Form(posted(request))
    if submit(form, lambda: seating.check_in(actor(request), league)):
        return redirect("league-check-in", pk)
    date, night = None if league.ended_at else dates.tonight(league), queries.latest(league)
    if night and (league.ended_at or not night.is_under_way):
        night = None
    tables = queries.tables(night) if night else []
    own = [crew for crew in active_crews(league) if access.owns(crew)]
    own_tables = [table for table in tables if any(map(access.owns, table.places.values()))]
    may_take_bye = [] if own_tables or league.format.has_rounds else own
    context = {
        "league": league,
        "access": access,
        "date": date,
        "checked_in": request.user.pk in turnout.checked_in(league, date),
        "is_open": date or (league.format.has_rounds and not league.ended_at),
        "night": night,
        "has_crew": bool(own),
        "own_tables": own_tables,
        "offers": [(crew, bye) for crew in may_take_bye if (bye := queries.bye_for(crew, tables))],
    }
    return show_form(request, form, "nights/check_in.html", **context)


def latecomer(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    if night.number:
        organised_league(request, night.campaign_id, "seat a late entry")
    access, tables = policy.access_of(request.user, night.campaign), queries.tables(night)
    crews, seated = active_crews(night.campaign), {crew for table in tables for crew in table.places.values()}
    unpaired = [crew for crew in crews if crew not in seated]
    late = [crew for crew in unpaired if access.acts_for(crew)]
    idle = [table.pairing.first for table in tables if not table.pairing.second and table.pairing.first.is_active]
    others = unpaired if access.organiser and len(unpaired) > 1 else []
    form = LatecomerForm(posted(request), crews, late=late, here=turnout.latecomers(night), opponents=[*idle, *others])

    def seat() -> Night:
        sent = form.cleaned_data
        return seating.seat_latecomer(actor(request), night, sent["crew"].pk, sent["opponent"].pk)

    if submit(form, seat):
        return redirect(night)
    context = {"late": late, "idle": idle, "has_opponent": bool(idle or others)}
    return show_form(request, form, "nights/latecomer.html", title="A latecomer", parent=night, **context)


def leave(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    access, tables = policy.access_of(request.user, night.campaign), queries.tables(night)
    seats = [(crew, table) for table in tables for crew in table.places.values()]
    form = LeavingForm(posted(request), [*(crew for crew, _ in seats), *active_crews(night.campaign)])
    if submit(form, lambda: seating.leave_early(actor(request), night, form.cleaned_data["crew"].pk)):
        return redirect(night)
    offered = [queries.departure(crew, table, tables) for crew, table in seats if access.acts_for(crew)]
    departures = [each for each in offered if night.number or not each.table.battle]
    title = "Dropping out" if night.number else "Leaving early"
    return show_form(request, form, "nights/leave.html", title=title, parent=night, departures=departures)
