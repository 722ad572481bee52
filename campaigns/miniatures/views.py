from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.core import policy
from campaigns.core.lookups import own_crew
from campaigns.miniatures import queries, services
from campaigns.miniatures.forms import MiniaturesForm
from web.forms import posted, show_form
from web.numbers import whole_number


def miniatures(request: HttpRequest, pk: int) -> HttpResponse:
    """The user's own miniatures, among those that this crew can buy. `?step=` is the Recruit to go back to."""
    crew = own_crew(request, pk)
    form = MiniaturesForm(posted(request), crew, queries.counts(request.user))
    if not form.is_valid():
        return show_form(request, form, "miniatures/miniatures.html", crew=crew)
    services.set_counts(request.user, form.counts())
    messages.success(request, "Your miniatures are saved.")
    if crew.is_draft:
        return redirect("crew-build", pk)
    step = policy.steps(request.user).filter(crew=crew, pk=whole_number(request.GET.get("step", "")) or 0).first()
    return redirect(step or crew)


@require_POST
def filter_recruits(request: HttpRequest, pk: int) -> HttpResponse:
    step = policy.get_or_404(policy.steps(request.user), pk)
    services.set_filter(request, only_owned=request.POST.get("action") == "show-owned")
    return redirect(step)
