from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns.chronicle import discord
from campaigns.core import policy
from campaigns.core.lookups import own_battle, visible_battle
from campaigns.gazette.queries import edition
from campaigns.models import BattleReport, Night
from campaigns.press import queries, services, sheet
from campaigns.press.forms import HeadlineForm, NoteRemovalForm, ReportForm
from rosters import photos
from web import rate_limits
from web.forms import posted, show_form, submit
from web.printing import print_options, printed
from web.requests import actor


def add_report(request: HttpRequest, pk: int) -> HttpResponse:
    battle, _ = own_battle(request, pk)
    form = ReportForm(posted(request), request.FILES or None)
    if submit(form, lambda: services.add_report(actor(request), battle, form.cleaned_data["text"], _photo(request))):
        return redirect(f"{battle.get_absolute_url()}#reports")
    return show_form(request, form, "press/report.html", battle=battle, title="Write a battle report")


def edit_report(request: HttpRequest, pk: int) -> HttpResponse:
    report = policy.get_or_404(policy.battle_reports(request.user), pk)
    services.require_writer(report, request.user.pk)
    has_photo = bool(report.photo_id)
    form = ReportForm(posted(request), request.FILES or None, initial={"text": report.text}, has_photo=has_photo)

    def save() -> BattleReport:
        changes = {name: value for name, value in form.changes().items() if name != "file"}
        return services.edit_report(actor(request), report, photo=_photo(request), **changes)

    if submit(form, lambda: save() if form.has_changed() else report):
        return redirect(f"{report.battle.get_absolute_url()}#reports")
    return show_form(request, form, "press/report.html", battle=report.battle, report=report, title="Edit your report")


def _photo(request: HttpRequest) -> bytes | None:
    if "file" not in request.FILES:
        return None
    rate_limits.spend(request, "photo")
    return photos.scene(request.FILES.getlist("file")[-1])


def remove_report(request: HttpRequest, pk: int) -> HttpResponse:
    report = policy.get_or_404(policy.battle_reports(request.user), pk)
    if report.user_id != request.user.pk:
        policy.access_of(request.user, report.campaign).require_organiser("remove another player's report")
    form = forms.Form(posted(request))
    if submit(form, lambda: services.remove_report(actor(request), report)):
        return redirect(report.battle)
    lead = "Its words and its photo leave the battle's page, the chronicle and the Gazette."
    words = {"title": f"Remove the report by {report.user}?", "lead": lead, "button": "Remove it"}
    return show_form(request, form, "web/form.html", parent=report.battle, danger=True, **words)


def remove_note(request: HttpRequest, pk: int) -> HttpResponse:
    battle, access, _ = visible_battle(request, pk)
    access.require_organiser("remove a note")
    form = NoteRemovalForm(posted(request), queries.notes(battle))
    if submit(form, lambda: services.remove_note(actor(request), battle, form.cleaned_data["entry"] or None)):
        return redirect(battle)
    lead = "It leaves every page, and this cannot be undone. A copy that Discord has stays there."
    return show_form(request, form, title="Remove a note", lead=lead, button="Remove it", parent=battle, danger=True)


def headline(request: HttpRequest, pk: int) -> HttpResponse:
    night = _organised_night(request, pk, "change the headline")
    written = night.headlines.filter(void=False).first()
    form = HeadlineForm(posted(request), initial={"headline": written.text if written else ""})

    def save() -> Night:
        return services.set_headline(actor(request), night, form.cleaned_data["headline"])

    if submit(form, lambda: save() if form.has_changed() else night):
        return redirect("night-gazette", night.pk)
    lead = f"The Gazette's own is “{edition(night).lead.headline}”."
    return show_form(request, form, title="Change the headline", lead=lead, button="Save", parent=night)


def post(request: HttpRequest, pk: int) -> HttpResponse:
    night = _organised_night(request, pk, "post the Gazette to Discord")
    current, form = edition(night), forms.Form(posted(request))
    if submit(form, lambda: services.post_edition(actor(request), night, request.build_absolute_uri)):
        messages.success(request, "The Gazette is on its way to Discord.")
        return redirect(current)
    text = discord.edition_text(queries.digest(current, request.build_absolute_uri))
    return show_form(request, form, "press/post.html", edition=current, league=night.campaign, text=text)


@require_safe
def pdf(request: HttpRequest, pk: int) -> HttpResponse:
    night = policy.night_or_404(request.user, pk)
    return printed(request, sheet.document(night, print_options(request), request.build_absolute_uri), night)


def _organised_night(request: HttpRequest, pk: int, what: str) -> Night:
    night = policy.night_or_404(request.user, pk)
    policy.access_of(request.user, night.campaign).require_organiser(what)
    return night
