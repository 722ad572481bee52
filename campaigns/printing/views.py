from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.core import policy, watches
from campaigns.files import transfers
from campaigns.models import Pack
from campaigns.printing import documents, packs
from campaigns.printing.forms import PackForm
from rosters.printing import fonts, kept, pdf
from rosters.printing.layouts import PAPERS
from rosters.revisions import with_revisions
from web.forms import posted, show_form, submit
from web.live import live
from web.outbox import is_first_sending
from web.printing import as_pdf, in_place_of_pdf, print_options, printed
from web.requests import site_of
from web.responses import download


def roster_pdf(request: HttpRequest, pk: int) -> HttpResponse:
    """An unchanged roster is served from the cache, without loading its models."""
    crew = policy.get_or_404(with_revisions(policy.crews(request.user)), pk)
    asked = crew, print_options(request), site_of(request)
    key = documents.crew_cache_key(*asked)
    if key and (name := cache.get(key)) and (unchanged := kept.find(name)):
        return download(unchanged, crew.name, "pdf")
    document = documents.of_crew(*asked)
    if key:
        cache.set(key, kept.name_of(document))
    return as_pdf(request, document)


@require_safe
def crew_page(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    letters = documents.unprintable(crew) if pdf.available() else []
    context = {"crew": crew, "papers": PAPERS, "unprintable": letters, "font_advice": fonts.advice(letters)}
    return render(request, "printing/crew.html", context | {"grows": policy.has_progression(crew)})


@require_safe
def crew_html(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    return HttpResponse(documents.of_crew(crew, print_options(request), site_of(request)).for_screen(back=crew))


@require_safe
def crew_pdf(request: HttpRequest, pk: int) -> HttpResponse:
    if pdf.available():
        return roster_pdf(request, pk)
    crew = policy.get_or_404(policy.crews(request.user), pk)
    return in_place_of_pdf(documents.of_crew(crew, print_options(request), site_of(request)), crew)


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
    return render(request, "printing/pack.html", {"pack": pack, "league": pack.campaign})


@require_safe
def pack_pdf(request: HttpRequest, pk: int) -> HttpResponse:
    pack = policy.get_or_404(policy.packs(request.user), pk)
    return download(packs.file_of(pack), f"{pack.campaign} {pack}", "pdf")
