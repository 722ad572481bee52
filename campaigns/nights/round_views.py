"""The pages that only a tournament's round has: its clock, and a table's scores or no-show."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.core import policy
from campaigns.core.lookups import organised_league
from campaigns.models import Battle, Night
from campaigns.nights import queries, table_results
from campaigns.nights.clock import clock_of, set_clock
from campaigns.nights.round_forms import ClockForm, NoShowForm, TableResultForm
from web.forms import posted, show_form, submit
from web.requests import actor


def clock(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    organised_league(request, night.campaign_id, "run the clock")
    _require_round(night)
    form = ClockForm(posted(request))
    if submit(form, lambda: set_clock(actor(request), night, **form.change)):
        return redirect(night)
    return show_form(request, form, "nights/set_clock.html", title="The clock", parent=night, clock=clock_of(night))


def result(request: HttpRequest, pk: int, pairing_pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    table, access = queries.table_or_404(night, pairing_pk), policy.access_of(request.user, night.campaign)
    access.require_acts_for(*table.places.values())
    _require_round(night)
    if request.method != "POST" and table.battle and not table.battle.is_unreported:
        return redirect(table.battle)
    form = TableResultForm(posted(request), night, table)

    def report() -> Battle:
        return table_results.report_table(actor(request), night, table.number, form.report, **form.setting)

    if submit(form, report):
        return redirect(night)
    if table.battle and not table.battle.is_unreported:
        messages.warning(request, "This table had its result already, so yours was not saved. Check it below.")
        return redirect(table.battle)
    context = {"title": f"Table {table.number}: the result", "table": table, "access": access}
    return show_form(request, form, "nights/result.html", parent=night, button="Send the result", **context)


def no_show(request: HttpRequest, pk: int, pairing_pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    organised_league(request, night.campaign_id, "enter a no-show")
    _require_round(night)
    table = queries.table_or_404(night, pairing_pk)
    form = NoShowForm(posted(request), table)
    if submit(form, lambda: table_results.no_show(actor(request), night, **form.cleaned_data)):
        return redirect(night)
    lead = "The crew that did not come forfeits. If neither came, drop both instead, from the round's menu."
    title = f"Table {table.number}: a no-show"
    return show_form(request, form, title=title, lead=lead, button="Enter the no-show", parent=night)


def _require_round(night: Night) -> None:
    if not night.number:
        raise Http404("Only a tournament's round has this page.")
