from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns import policy
from campaigns.models import Campaign, Pack
from campaigns.pages import Crispy, download, posted, show_form, site_of, submit
from campaigns.printing import documents, packs
from rosters.models import Crew
from rosters.printing import pdf
from rosters.printing.layouts import PAPERS, Document, Options


class PackForm(Crispy, forms.Form):
    crews = forms.ChoiceField(label="Whose sheets?", choices=Pack.WHOSE, initial="everyone", widget=forms.RadioSelect)
    paper = forms.ChoiceField(choices=PAPERS)


def options(request: HttpRequest) -> Options:
    asked = request.GET
    return Options.asked(asked.get("layout"), asked.get("paper"), grouped=asked.get("grouped") in ("true", "1", "on"))


def as_pdf(document: Document) -> HttpResponse:
    return download(pdf.render(document), document.title, "pdf")


def _printed(document: Document, back: Crew | Campaign) -> HttpResponse:
    if pdf.available():
        return as_pdf(document)
    return HttpResponse(document.html(back=back, notice=pdf.NEEDS_PANGO))


@require_safe
def crew_page(request: HttpRequest, pk: int) -> HttpResponse:
    return render(request, "printing/crew.html", {"crew": policy.one(policy.crews(request.user), pk), "papers": PAPERS})


@require_safe
def crew_html(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.one(policy.crews(request.user), pk)
    return HttpResponse(documents.of_crew(crew, options(request), site_of(request)).html(back=crew))


@require_safe
def crew_pdf(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.one(policy.crews(request.user), pk)
    return _printed(documents.of_crew(crew, options(request), site_of(request)), crew)


@require_safe
def briefing(request: HttpRequest, pk: int) -> HttpResponse:
    battle = policy.one(policy.battles(request.user), pk)
    return _printed(documents.briefing(battle, options(request).paper), battle.campaign)


@require_safe
def league_pdf(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    league = policy.one(policy.campaigns(request.user), pk)
    return _printed(documents.of_league(league, name, options(request).paper), league)


def league_page(request: HttpRequest, pk: int) -> HttpResponse:
    league, form = policy.one(policy.campaigns(request.user), pk), PackForm(posted(request))

    def order() -> Pack:
        sent = form.cleaned_data
        return packs.order(request.user, league, sent["crews"], sent["paper"], site_of(request))

    if pack := submit(form, order):
        return redirect(pack)
    latest = league.packs.defer("pdf").order_by("-pk")[: packs.FILES_KEPT]
    seat = policy.seat(request.user, league)
    return show_form(request, form, "printing/league.html", league=league, seat=seat, packs=latest, papers=PAPERS)


@require_safe
def pack(request: HttpRequest, pk: int) -> HttpResponse:
    pack = policy.one(policy.packs(request.user), pk)
    return render(request, "printing/pack.html", {"pack": pack, "league": pack.campaign})


@require_safe
def pack_pdf(request: HttpRequest, pk: int) -> HttpResponse:
    pack = policy.one(policy.packs(request.user), pk)
    return download(packs.file_of(pack), f"{pack.campaign} {pack}", "pdf")
