"""The forms that change a crew in play."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.battles.leftovers import Leftover, leftovers
from campaigns.core import policy
from campaigns.core.loader import StateLoader
from campaigns.core.lookups import own_crew
from campaigns.crews import queries
from campaigns.crews.forms import CrewCorrectionForm, MemberCorrectionForm
from campaigns.crews.services import upkeep
from rosters.corrections import Correction
from rosters.models import Crew
from rules.refusal import Refusal
from web.forms import posted, show_form, submit
from web.numbers import whole_number
from web.requests import actor


@require_POST
def tick_goal(request: HttpRequest, pk: int) -> HttpResponse:
    crew = upkeep.mark_goal(actor(request), own_crew(request, pk), request.POST.get("goal", ""))
    return redirect(reverse("crew-story", args=[crew.pk], fragment="quest"))


def correct(request: HttpRequest, pk: int) -> HttpResponse:
    crew = _correctable(request, pk)
    form = CrewCorrectionForm(posted(request), crew, queries.progress(crew, StateLoader().crew_state(crew.pk)))
    return _correct(request, crew, form, crew.name)


def correct_member(request: HttpRequest, pk: int, member_pk: int) -> HttpResponse:
    crew = _correctable(request, pk)
    member = policy.get_or_404(crew.members.filter(void=False), member_pk)
    return _correct(request, crew, MemberCorrectionForm(posted(request), member, queries.rivals_of(crew)), member.name)


def _correctable(request: HttpRequest, pk: int) -> Crew:
    crew = own_crew(request, pk)
    upkeep.require_correctable(crew)
    return crew


def _correct(
    request: HttpRequest, crew: Crew, form: CrewCorrectionForm | MemberCorrectionForm, name: str
) -> HttpResponse:
    leftover = _requested_leftover(request, crew)
    battle = leftover.battle if leftover else None

    def save() -> Crew:
        reason = form.cleaned_data["reason"]
        return upkeep.correct_crew(actor(request), crew, form.correction(), reason, battle=battle)

    if submit(form, save):
        messages.success(request, f"{name} is corrected.")
        return redirect("battle", battle) if battle else redirect(crew)
    lead = "Change what is wrong. A correction sets values and nothing more: it pays no XP and costs no Caps."
    if leftover and not form.is_bound:
        form.suggest(leftover.form_values | {"reason": "Left over from an amended battle"})
        lead = f"{leftover.text} The form is filled in to put that right."
    return show_form(request, form, title=f"Correct {name}", lead=lead, button="Save the correction", parent=crew)


def _requested_leftover(request: HttpRequest, crew: Crew) -> Leftover | None:
    """The leftover named in the query string, unless it has been corrected."""
    wanted = whole_number(request.GET.get("battle", ""))
    side = crew.sides.filter(battle=wanted).first() if wanted else None
    found = leftovers(StateLoader(), side.battle) if side else []
    return next((each for each in found if (each.crew, each.key) == (crew.pk, request.GET.get("leftover"))), None)


def retire(request: HttpRequest, pk: int) -> HttpResponse:
    crew = own_crew(request, pk)
    form = forms.Form(posted(request))
    if submit(form, lambda: upkeep.retire_crew(actor(request), crew)):
        return redirect(crew)
    lead = (
        "The crew leaves play for good, with no table rolls and no legacies. Its Captives go home; its history stays."
    )
    return show_form(request, form, title=f"Retire {crew}?", lead=lead, button="Retire it", danger=True, parent=crew)


def opening(request: HttpRequest, pk: int) -> HttpResponse:
    """The whole crew and all its models on one page, saved as one correction."""
    crew = _correctable(request, pk)
    sent, rivals = posted(request), queries.rivals_of(crew)
    form = CrewCorrectionForm(sent, crew, queries.progress(crew, StateLoader().crew_state(crew.pk)))
    form.fields["reason"].initial = "As it stood on paper"
    models = [
        MemberCorrectionForm(sent, each, rivals, prefix=str(each.pk))
        for each in crew.members.filter(void=False).order_by("pk")
    ]

    def correction() -> Correction:
        if any(each.errors for each in models):
            raise Refusal("One of the models below has a value that cannot be right.")
        members = {pk: wanted for each in models for pk, wanted in each.correction().members.items()}
        return form.correction().model_copy(update={"members": members})

    if submit(form, lambda: upkeep.correct_crew(actor(request), crew, correction(), form.cleaned_data["reason"])):
        return redirect(crew)
    return show_form(request, form, "crews/opening.html", crew=crew, models=models)
