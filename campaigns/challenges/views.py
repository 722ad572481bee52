from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.battles.forms import active_crews
from campaigns.challenges import queries, services
from campaigns.challenges.forms import ChallengeForm
from campaigns.core import policy, watches
from campaigns.core.lookups import visible_league
from campaigns.core.writing import require_progression
from campaigns.models import Challenge
from web.forms import posted, show_form, submit
from web.live import live
from web.requests import actor


@live(watches.league)
def challenges(request: HttpRequest, pk: int) -> HttpResponse:
    league, access = visible_league(request, pk)
    require_progression(league, "challenges")
    crews = active_crews(league)
    own = [crew for crew in crews if access.speaks_for(crew)]
    rivals = [crew for crew in crews if not access.owns(crew) and [crew] != own]
    form = ChallengeForm(posted(request), own, rivals, request.GET.get("against", ""))

    def send() -> Challenge:
        sent = form.cleaned_data
        return services.challenge(actor(request), league, sent["challenger"].pk, sent["challenged"].pk)

    if made := submit(form, send):
        return redirect(made)
    pending = list(queries.pending([league]))
    rows = [
        {
            "challenge": each,
            "answers": access.speaks_for(each.challenged) or access.is_neutral(each.crews),
            "withdraws": access.speaks_for(each.challenger),
            "obstacle": "" if each.is_accepted else queries.obstacle(each, pending),
        }
        for each in sorted(pending, key=lambda each: not any(map(access.owns, each.crews)))
    ]
    can_challenge = bool(own and rivals) and not league.ended_at
    context = {"league": league, "access": access, "rows": rows, "can_challenge": can_challenge}
    return show_form(request, form, "challenges/challenges.html", **context)


@require_POST
def answer(request: HttpRequest, pk: int, *, accept: bool) -> HttpResponse:
    challenge = policy.get_or_404(policy.challenges(request.user), pk)
    return redirect(services.answer(actor(request), challenge, accept=accept))


@require_POST
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    challenge = policy.get_or_404(policy.challenges(request.user), pk)
    return redirect(services.withdraw(actor(request), challenge))
