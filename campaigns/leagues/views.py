from urllib.parse import urlsplit

import segno
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import policy
from campaigns.battles.queries import with_crews
from campaigns.leagues import queries, services
from campaigns.leagues.demo import start_demo
from campaigns.leagues.forms import LeagueForm
from campaigns.pages import actor, posted, show_form, submit
from rosters.printing.sheet import profile_card

# Finishing Tier 3 takes some twenty games, so with fewer crews than this a fifth meeting tends to come first.
CREWS_FOR_ASCENSION = 8


def new(request: HttpRequest) -> HttpResponse:
    form = LeagueForm(posted(request))
    if campaign := submit(form, lambda: services.start_league(actor(request), form.cleaned_data["name"])):
        return redirect(campaign)
    lead = "You will be its organiser, and get a link that invites the players."
    return show_form(request, form, title="Start a league", lead=lead, button="Start the league")


@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    campaign = start_demo(actor(request))
    messages.info(
        request,
        "You run every crew here. Demo Crew v Rust Dogs will be an Annihilation, and Steel Vigil's next game "
        "an Ascension.",
    )
    return redirect(campaign)


@login_not_required
def join(request: HttpRequest, code: str) -> HttpResponse:
    campaign = services.invited_to(code)
    if request.method == "POST":
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        return redirect(services.join_league(actor(request), code))
    if policy.seat(request.user, campaign).member:
        return redirect(campaign)
    return render(request, "leagues/join.html", {"league": campaign})


@require_safe
def league(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.one(policy.campaigns(request.user), pk)
    seat = policy.seat(request.user, campaign)
    page = Paginator(queries.ranked(campaign), queries.PAGE_SIZE).get_page(request.GET.get("page"))
    visible = policy.crews(request.user).filter(enrolment__campaign=campaign, status__in=("draft", "active"))
    crews = list(visible.order_by("pk"))
    active = [crew for crew in crews if crew.is_active]
    context = {
        "league": campaign,
        "seat": seat,
        "page": page,
        "standings": queries.standings(list(page), page.start_index()),
        "drafts": [crew for crew in crews if crew.is_draft],
        "has_crew": any(seat.owns(crew) for crew in active),
        "can_fight": len(active) > 1 and any(seat.acts_for(crew) for crew in active),
        "is_small": len(active) < CREWS_FOR_ASCENSION,
        "battles": with_crews(campaign.battles.filter(void=False))[:8],
        "legends": [(each, profile_card(each.profile, campaign.book)) for each in queries.legends(campaign)],
        "captives": queries.captives(campaign),
        "legacies": queries.legacies(campaign),
        "abilities": queries.abilities(campaign),
        "players": campaign.memberships.filter(void=False).select_related("user").order_by("pk"),
    }
    if seat.organiser:
        link = request.build_absolute_uri(reverse("league-join", args=[campaign.invite_code]))
        context |= {"invite_link": link, "invite_qr": segno.make(link).svg_data_uri(scale=5, light="#fff")}
        context["link_is_local"] = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return render(request, "leagues/league.html", context)


@require_safe
def battles(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.one(policy.campaigns(request.user), pk)
    page = Paginator(with_crews(campaign.battles.all()), queries.PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "leagues/battles.html", {"league": campaign, "page": page})


@require_safe
def history(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.one(policy.campaigns(request.user), pk)
    page = Paginator(queries.history(campaign.entries), queries.PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "history.html", {"of": campaign, "page": page})
