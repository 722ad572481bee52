from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.archive import services
from campaigns.core import policy
from campaigns.core.lookups import organised_league
from campaigns.models import Battle, Campaign
from web.forms import posted, show_form, submit
from web.requests import actor


def archive(request: HttpRequest, pk: int) -> HttpResponse:
    league, form = organised_league(request, pk, "archive it"), forms.Form(posted(request))
    if submit(form, lambda: services.set_archived(actor(request), league, archived="back" not in request.POST)):
        messages.success(request, f"{league} is {'archived' if league.archived_at else 'back'}.")
        return redirect(league)
    unfinished = league.battles.filter(void=False).exclude(status=Battle.Status.DONE).count()
    return show_form(request, form, "archive/archive.html", league=league, unfinished=unfinished)


def delete(request: HttpRequest, pk: int) -> HttpResponse:
    league, form = organised_league(request, pk, "delete it"), forms.Form(posted(request))
    if submit(form, lambda: services.delete_league(actor(request), league)):
        messages.success(request, f"{league} is deleted.")
        return redirect("leagues")
    counts = {
        "people": league.memberships.filter(void=False).count(),
        "crews": league.crews.count(),
        "battles": league.battles.filter(void=False).count(),
        "days": Campaign.KEPT_WHEN_DELETED.days,
    }
    return show_form(request, form, "archive/delete.html", league=league, **counts)


@require_POST
def restore(request: HttpRequest, pk: int) -> HttpResponse:
    league = services.restore_league(actor(request), policy.get_or_404(policy.deleted_campaigns(request.user), pk))
    messages.success(request, f"{league} is restored.")
    return redirect(league)
