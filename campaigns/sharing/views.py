"""A player's pages for copying, comparing and sharing a crew."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.core import policy
from campaigns.sharing import lists, pictures, queries, services
from campaigns.sharing.forms import CopyForm
from rosters.files import exporting
from rosters.models import Crew
from web.forms import posted, show_form, submit
from web.requests import actor
from web.responses import download, shareable
from web.visitors import adds_draft, open_to_visitors


def _crew(request: HttpRequest, pk: int) -> Crew:
    return policy.get_or_404(policy.crews(request.user), pk)


@adds_draft
def copy(request: HttpRequest, pk: int) -> HttpResponse:
    crew = _crew(request, pk)
    form = CopyForm(posted(request), crew)
    if draft := submit(form, lambda: services.copy_crew(actor(request), crew, **form.cleaned_data)):
        messages.success(request, f"This is your copy of {crew}.")
        return redirect("crew-build", draft.pk)
    lead = "The copy is a draft of your own, and changing it leaves the original as it is."
    return show_form(request, form, title=f"Duplicate {crew}", lead=lead, button="Duplicate it", parent=crew)


@open_to_visitors
@require_safe
def compare(request: HttpRequest, pk: int) -> HttpResponse:
    crew = _crew(request, pk)
    if other := request.GET.get("with"):
        found = queries.comparison(request.user, crew, other)
        return render(request, "sharing/comparison.html", {"crew": crew, "comparison": found})
    own, rivals = queries.comparable(request.user, crew)
    groups = {"Your crews": own, "In your leagues": rivals}
    context = {"crew": crew, "groups": groups, "has_changed": lists.has_changed(crew), "has_others": own or rivals}
    return render(request, "sharing/compare.html", context)


@open_to_visitors
def share(request: HttpRequest, pk: int) -> HttpResponse:
    crew = _crew(request, pk)
    if request.method == "POST":
        if "revoke" in request.POST:
            services.revoke_link(actor(request), crew)
            messages.success(request, "The link is revoked, and opens nothing now.")
        else:
            services.share_crew(actor(request), crew)
        return redirect("crew-share", pk)
    link = policy.crew_links(request.user).filter(crew=crew).first()
    context = {
        "crew": crew,
        "acts": policy.access_of(request.user, policy.campaign_of(crew)).acts_for(crew),
        "share": link and shareable(request, link.get_absolute_url()),
        "text": exporting.as_text(crew, lists.state_for_outsiders(crew)),
        "undrawable": pictures.undrawable_names(queries.sheet_for_outsiders(crew)),
    }
    return render(request, "sharing/share.html", context)


@open_to_visitors
@require_safe
def picture(request: HttpRequest, pk: int) -> HttpResponse:
    crew = _crew(request, pk)
    return download(pictures.whole_list(crew), crew.name, "png")
