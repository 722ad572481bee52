from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.core import policy
from campaigns.identity import services
from campaigns.identity.forms import CrewForm, MemberForm
from rosters import looks, photos
from rosters.models import Crew
from web import rate_limits
from web.forms import posted, show_form, submit
from web.requests import actor


def crew_identity(request: HttpRequest, pk: int) -> HttpResponse:
    crew = _own_crew(request, pk)
    form = CrewForm(posted(request), initial={**vars(crew.look), "backstory": crew.backstory})

    def save() -> Crew:
        return services.describe_crew(actor(request), crew, form.changes()) if form.has_changed() else crew

    if submit(form, save):
        return redirect("crew-story" if "backstory" in form.changed_data else "crew", crew.pk)
    emblems = [(radio, looks.Look(crew.look.colour, radio.data["value"])) for radio in form["emblem"]]
    return show_form(request, form, "identity/crew.html", crew=crew, emblems=emblems)


def member_identity(request: HttpRequest, pk: int, member_pk: int) -> HttpResponse:
    crew = _own_crew(request, pk)
    member = policy.get_or_404(crew.members.filter(void=False), member_pk)
    form = MemberForm(posted(request), request.FILES or None, initial={"notes": member.notes})
    removing = "remove_photo" in request.POST

    def save() -> Crew:
        if not (form.has_changed() or removing):
            return crew
        if file := form.cleaned_data["file"]:
            rate_limits.spend(request, "photo")
        notes, photo = form.changes().get("notes"), photos.portrait(file) if file else None
        return services.describe_member(actor(request), member, notes=notes, photo=photo, remove_photo=removing)

    if submit(form, save):
        return redirect(crew) if member.state.on_roster else redirect("member-career", crew.pk, member.pk)
    limit = {"most_bytes": photos.MOST_MEGABYTES * 10**6, "too_large": photos.TOO_MANY_BYTES}
    return show_form(request, form, "identity/member.html", crew=crew, member=member, **limit)


def _own_crew(request: HttpRequest, pk: int) -> Crew:
    """Unlike `lookups.own_crew`, also one that has ended."""
    crew = policy.get_or_404(policy.crews(request.user), pk)
    policy.access_of(request.user, policy.campaign_of(crew)).require_acts_for(crew)
    return crew
