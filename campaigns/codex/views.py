from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.core import policy
from rules import codex
from rules.rulebook import builtin


@login_not_required
@require_safe
def term(request: HttpRequest, kind: str, term_id: str) -> HttpResponse:
    leagues = {str(league.pk): league for league in policy.campaigns(request.user)}
    league = leagues.get(request.GET.get("league", ""))
    found = codex.index(league.book if league else builtin()).get(kind, {}).get(term_id)
    if found is None:
        raise Http404("The codex has no such page.")
    return render(request, "codex/term.html", {"term": found})
