from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.core import policy, watches
from campaigns.files import transfers
from campaigns.models import Pack
from campaigns.printing import documents, habits, packs
from campaigns.printing.forms import PackForm
from campaigns.printing.roster import Roster
from rosters.printing import fonts, pdf
from rosters.printing.layouts import PAPERS
from rosters.revisions import with_revisions
from web import rate_limits
from web.forms import posted, show_form, submit
from web.live import live
from web.outbox import is_first_sending
from web.printing import as_page, print_options, printed
from web.requests import site_of
from web.responses import download


def roster_pdf(request: HttpRequest, pk: int, *, or_page: bool = False) -> HttpResponse:
    """One that is ready is sent without importing WeasyPrint, which takes a second."""
    crew = policy.get_or_404(with_revisions(policy.crews(request.user)), pk)
    roster = Roster(crew, print_options(request), site_of(request))
    if (content := roster.ready()) is None:
        if or_page and not pdf.available():
            return crew_html(request, pk)
        pdf.require_pango()
        content = roster.make(lambda: rate_limits.spend(request, "pdf"))
    habits.note_printing(habits.Printing(crew.pk, roster.options, roster.site))
    return download(content, crew.name, "pdf")


@require_safe
def crew_page(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    letters = documents.unprintable(crew) if pdf.available() else []
    context = {"crew": crew, "papers": PAPERS, "unprintable": letters, "font_advice": fonts.advice(letters)}
    return render(request, "printing/crew.html", context | {"grows": policy.has_progression(crew)})


@require_safe
def crew_html(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    return as_page(crew.name, [documents.of_crew(crew, print_options(request), site_of(request))], crew)


@require_safe
def crew_pdf(request: HttpRequest, pk: int) -> HttpResponse:
    return roster_pdf(request, pk, or_page=True)


@require_safe
def briefing(request: HttpRequest, pk: int) -> HttpResponse:
    battle = policy.get_or_404(policy.battles(request.user), pk)
    return printed(request, documents.briefing(battle, print_options(request)), battle.campaign)


@require_safe
def league_pdf(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    league = policy.get_or_404(policy.campaigns(request.user), pk)
    return printed(request, documents.of_league(league, name, print_options(request).paper), league)


def league_page(request: HttpRequest, pk: int) -> HttpResponse:
    league, form = policy.get_or_404(policy.campaigns(request.user), pk), PackForm(posted(request))

    @transaction.atomic
    def order() -> Pack:
        sent = form.cleaned_data
        earlier = policy.packs(request.user).filter(campaign=league).order_by("pk")
        made = None if is_first_sending(request) else earlier.last()
        return made or packs.order(
            request.user, league, sent["crews"], sent["paper"], site_of(request), save_ink=sent["save_ink"]
        )

    if pack := submit(form, order):
        return redirect(pack)
    latest = policy.packs(request.user).filter(campaign=league).order_by("-pk")[: packs.FILES_KEPT]
    access = policy.access_of(request.user, league)
    whole = {"is_long": transfers.is_long_export(league), "export": transfers.latest_export(request.user, league)}
    return show_form(
        request, form, "printing/league.html", league=league, access=access, packs=latest, papers=PAPERS, **whole
    )


@require_safe
@live(watches.pack, in_play=True)
def pack(request: HttpRequest, pk: int) -> HttpResponse:
    pack = policy.get_or_404(policy.packs(request.user), pk)
    return render(request, "printing/pack.html", {"pack": pack, "league": pack.campaign, "is_pdf": pdf.available()})


@require_safe
def pack_pdf(request: HttpRequest, pk: int, *, or_page: bool = True) -> HttpResponse:
    pack = policy.get_or_404(policy.packs(request.user), pk)
    title = f"{pack.campaign} {pack}"
    if or_page and not pdf.available():
        return as_page(title, list(packs.contents(pack)), pack.campaign)
    return download(packs.file_of(pack), title, "pdf")
