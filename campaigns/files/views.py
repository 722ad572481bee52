"""The pages that import and export a league."""

from tempfile import TemporaryFile
from typing import IO, Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns.core import policy, watches
from campaigns.files import league_file, league_import, league_reading, spreadsheets, transfers
from campaigns.models import Campaign, Transfer
from rules.refusal import Refusal
from web.forms import Crispy, posted, show_form, submit
from web.live import live
from web.outbox import is_first_sending
from web.requests import actor
from web.responses import download, file_headers

# In bytes: a larger upload is imported by a job, and a larger export is sent from the disk.
LONG_IMPORT, LONG_PACKED_IMPORT, LARGE_EXPORT = 3_000_000, 300_000, 10_000_000


class LeagueImportForm(Crispy, forms.Form):
    file = forms.FileField(label="The league's JSON file", help_text="Its name ends in .json or .json.gz.")


@require_safe
def export_league(request: HttpRequest, pk: int, name: str, extension: str) -> HttpResponseBase:
    league = policy.get_or_404(policy.campaigns(request.user), pk)
    sheets = {"standings.csv": spreadsheets.of_standings, "battles.csv": spreadsheets.of_battles}
    wanted, whole = f"{name}.{extension}", ("league.json", "league.json.gz")
    if wanted in sheets:
        return download(sheets[wanted](league), f"{league} {name}", extension)
    if wanted not in whole:
        raise Http404(f"A league's files are {', '.join((*sheets, *whole))}.")
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    league_file.write(request.user, league, file, packed=extension == "json.gz")
    return _file_response(file, f"{league} {name}", extension)


def export_packed_league(request: HttpRequest, pk: int) -> HttpResponseBase:
    return export_league(request, pk, "league", "json.gz")


def _file_response(file: IO[bytes], name: str, extension: str) -> HttpResponseBase:
    size = file.tell()
    file.seek(0)
    if size <= LARGE_EXPORT:
        with file:
            return download(file.read(), name, extension)
    response = FileResponse(file)
    for header, value in file_headers(name, extension).items():
        response[header] = value
    return response


@require_POST
@transaction.atomic
def order_export(request: HttpRequest, pk: int) -> HttpResponse:
    league = policy.get_or_404(policy.campaigns(request.user), pk)
    made = None if is_first_sending(request) else transfers.latest_export(request.user, league)
    return redirect(made or transfers.order_export(request.user, league))


def import_league(request: HttpRequest) -> HttpResponse:
    form = LeagueImportForm(posted(request), request.FILES or None)

    def start() -> Campaign | Transfer:
        file: Any = form.cleaned_data["file"]
        if file.size > (LONG_PACKED_IMPORT if league_reading.is_packed(file) else LONG_IMPORT):
            return transfers.order_import(actor(request), file)
        return league_import.import_league(actor(request), file)

    match submit(form, start):
        case Transfer() as job:
            return redirect(job)
        case Campaign() as league:
            messages.success(request, "The league is here. Send each player their guest link, and claim your own.")
            return redirect("league-people", league.pk)
    lead = "It becomes a new league that you organise. Its players arrive as guests, each with a link to their crews."
    return show_form(request, form, title="Import a league", lead=lead, button="Import it")


@require_safe
@live(watches.transfer, in_play=True)
def transfer(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "files/transfer.html", {"transfer": policy.get_or_404(policy.transfers(request.user), pk)})


@require_safe
def transfer_file(request: HttpRequest, pk: int) -> HttpResponseBase:
    export = policy.get_or_404(policy.transfers(request.user).filter(kind=Transfer.Kind.EXPORT), pk)
    if export.status != Transfer.Status.DONE:
        raise Refusal(f"This export is not ready: it is {export.status}.")
    headers = file_headers(f"{export.campaign} league", "json.gz")
    return StreamingHttpResponse(transfers.content_of(export), headers=headers)
