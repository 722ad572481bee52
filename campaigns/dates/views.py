from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.core import policy, watches
from campaigns.core.history import PAGE_SIZE
from campaigns.core.lookups import organised_league, visible_league
from campaigns.dates import calendar, queries, services
from campaigns.dates.forms import DateForm, NewDatesForm
from campaigns.models import LeagueDate
from rules.refusal import Refusal
from web.forms import posted, show_form, submit
from web.live import live
from web.requests import actor
from web.responses import public_page, shareable


@public_page
@live(watches.league)
def dates(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, access = visible_league(request, pk, public=True)
    context = {
        "league": campaign,
        "access": access,
        "upcoming": queries.with_answers(queries.upcoming(campaign), request.user.pk),
        "page": Paginator(queries.nights(campaign), PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "dates/dates.html", context)


def new(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = organised_league(request, pk, "set its dates")
    form = NewDatesForm(posted(request), campaign, queries.dates(campaign).last())

    def add() -> LeagueDate:
        sent = {name: value for name, value in form.cleaned_data.items() if name not in ("day", "time")}
        return services.add_dates(actor(request), campaign, form.starts_at(), **sent)

    if submit(form, add):
        return redirect("dates", pk)
    lead = "" if "time_zone" in form.fields else f"Times are those of {campaign.zone_name}."
    return show_form(request, form, "dates/new.html", title="Add dates", lead=lead, button="Add them", parent=campaign)


def edit(request: HttpRequest, pk: int) -> HttpResponse:
    date = policy.get_or_404(queries.visible(request.user), pk)
    organised_league(request, date.campaign_id, "change its dates")
    if "called_off" in request.POST:
        services.change_date(actor(request), date, called_off=request.POST["called_off"] == "yes")
        return redirect("dates", date.campaign_id)
    form = DateForm(posted(request), date)

    def move() -> LeagueDate:
        starts_at = form.starts_at() if {"day", "time"} & set(form.changed_data) else None
        return services.change_date(actor(request), date, starts_at=starts_at, venue=form.cleaned_data["venue"])

    if submit(form, move):
        return redirect("dates", date.campaign_id)
    night = date.nights.filter(void=False).last()
    lead = "" if night else "If you move it to another day, the players are asked again whether they are coming."
    context = {"title": str(date), "lead": lead, "button": "Save", "parent": date.campaign, "date": date}
    return show_form(request, form, "dates/edit.html", night=night, **context)


@require_POST
def rsvp(request: HttpRequest, pk: int) -> HttpResponse:
    date, coming = policy.get_or_404(queries.visible(request.user), pk), request.POST.get("coming")
    if coming not in ("yes", "no"):
        raise Refusal("Say whether you are coming.", field="coming")
    services.answer(actor(request), date, coming=coming == "yes")
    pages = {"today": reverse("home"), "league": date.campaign.get_absolute_url()}
    return redirect(pages.get(request.POST.get("back", ""), date.get_absolute_url()))


def subscribe(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, _ = visible_league(request, pk)
    if request.method == "POST":
        services.set_calendar_link(actor(request), campaign, wanted="revoke" not in request.POST)
        if "revoke" in request.POST:
            messages.success(request, "The link is revoked. A calendar that uses it gets no more dates.")
        return redirect("league-calendar", pk)
    link = queries.calendar_link(campaign, request.user.pk)
    context = {"league": campaign, "link": link, "share": link and shareable(request, link.get_absolute_url())}
    return render(request, "dates/calendar.html", context)


@require_safe
def calendar_file(request: HttpRequest, pk: int) -> HttpResponse:
    campaign, _ = visible_league(request, pk)
    return calendar.response(request, campaign, request.user.pk)


@login_not_required
@require_safe
def feed(request: HttpRequest, code: str) -> HttpResponse:
    subscriber = queries.subscriber(code)
    return calendar.response(request, subscriber.campaign, subscriber.user_id)
