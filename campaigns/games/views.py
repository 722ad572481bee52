from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.core import policy, watches
from campaigns.core.history import PAGE_SIZE
from campaigns.crews.queries import crews_of
from campaigns.games import queries, services
from campaigns.games.forms import AnswerForm, PlayForm
from campaigns.games.lists import Starter, list_of, rating_of
from campaigns.models import Battle, Invitation
from rosters.models import Crew
from rules.rulebook import builtin
from rules.storable import LARGEST_NUMBER
from web.forms import posted, show_form, submit
from web.live import live
from web.requests import actor
from web.responses import shareable

# A cookie with the code of the invitation that the player opened last, which waits while they build a list.
INVITED = "invited"


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    page = Paginator(queries.games_of(request.user), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "games/games.html", {"page": page, "crews": crews_of(request.user)})


def play(request: HttpRequest, pk: int) -> HttpResponse:
    crew = policy.get_or_404(policy.crews(request.user), pk)
    policy.access_of(request.user, policy.campaign_of(crew)).require_acts_for(crew)
    form = PlayForm(posted(request), builtin(), [each for each in crews_of(request.user) if each != crew])

    def begin() -> Battle | Invitation:
        if form.cleaned_data["against"] == "invited":
            return services.invite(actor(request), crew, form.terms)
        return services.start_game(actor(request), crew, form.opponent, form.terms)

    if begun := submit(form, begin):
        return redirect(begun)
    waiting = queries.open_invitations().filter(code=request.COOKIES.get(INVITED, ""))
    context = {
        "crew": crew,
        "rating": rating_of(list_of(crew)),
        "usual_limit": builtin().values.starting_rating,
        "invited": waiting.exclude(crew__owner=request.user.pk).first(),
    }
    return show_form(request, form, "games/play.html", **context)


@require_safe
@live(watches.invitation, in_play=True)
def invitation(request: HttpRequest, pk: int) -> HttpResponse:
    """The host's page, which leads to the game as soon as the opponent has answered."""
    found = policy.get_or_404(queries.own_invitations(request.user), pk)
    if found.battle:
        return redirect(found.battle)
    context = {
        "invitation": found,
        "is_open": queries.open_invitations().filter(pk=pk).exists(),
        "share": shareable(request, reverse("invited", args=[found.code])),
    }
    return render(request, "games/invitation.html", context)


@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    """An invitation that is gone has been withdrawn already, as by a double tap."""
    if found := queries.own_invitations(request.user).filter(pk=min(pk, LARGEST_NUMBER)).first():
        if found.battle:
            messages.warning(request, "Your opponent had answered already. You can cancel the game instead.")
            return redirect(found.battle)
        services.withdraw(found)
        messages.success(request, "The invitation is withdrawn.")
    return redirect("games")


@never_cache
def invited(request: HttpRequest, code: str) -> HttpResponse:
    """What the QR code opens. It names no league."""
    found = queries.invitation_with(code, request.user)
    if found.battle or found.crew.owner_id == request.user.pk:
        return redirect(found.battle or found)
    form = AnswerForm(posted(request), builtin())

    def brought() -> Crew | Starter:
        pk = form.cleaned_data["crew"]
        return policy.get_or_404(policy.crews(request.user), pk) if pk else Starter(form.cleaned_data["starter"])

    if battle := submit(form, lambda: services.accept(actor(request), code, brought())):
        return redirect(battle)
    context = {
        "invitation": found,
        "rating": rating_of(list_of(found.crew)),
        "objective": builtin().objectives.get(found.objective),
        "crews": crews_of(request.user) if request.user.is_authenticated else [],
    }
    response = show_form(request, form, "games/invited.html", **context)
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(INVITED, code, max_age=Invitation.LASTS, secure=secure, httponly=True, samesite="Lax")
    return response


@require_POST
def rematch(request: HttpRequest, pk: int) -> HttpResponse:
    return redirect(services.rematch(actor(request), policy.get_or_404(policy.battles(request.user), pk)))
