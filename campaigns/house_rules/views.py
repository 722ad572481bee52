from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from campaigns import policy
from campaigns.house_rules import entry_forms, forms, services
from campaigns.house_rules.table_form import TableForm
from campaigns.pages import actor, download, organised, posted, show_form, submit
from rules.rulebook import files

FORMS: dict[str, type[forms.RuleForm]] = {
    "table": TableForm,
    "numbers": forms.NumbersForm,
    "rewards": forms.RewardsForm,
    "abilities": forms.AbilitiesForm,
    "weapon": entry_forms.WeaponForm,
    "perk": entry_forms.PerkForm,
    "objective": entry_forms.ObjectiveForm,
    "class": entry_forms.ClassForm,
    "quest-line": entry_forms.QuestLineForm,
    "import": forms.ImportForm,
    "update": forms.UpdateForm,
}


@require_safe
def rules(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.one(policy.campaigns(request.user), pk)
    context = {"league": campaign, "book": campaign.book, "seat": policy.seat(request.user, campaign)}
    return render(request, "house_rules/index.html", context | {"can_update": services.can_update(campaign)})


def edit(request: HttpRequest, pk: int, part: str, key: str) -> HttpResponse:
    """The first sending shows the difference, and the second applies it if it is still the same."""
    campaign = organised(request, pk, "change the rules")
    if part not in FORMS:
        raise Http404("The rulebook has no such part.")
    form = FORMS[part](posted(request), campaign.book, key, request.FILES or None)
    previewed = submit(form, lambda: services.preview(campaign, form.edit()))
    if previewed and request.POST.get("apply") == previewed[0].digest:
        services.change_rulebook(actor(request), campaign, form.edit())
        messages.success(request, "The rulebook is changed. Battles that have begun keep the old one.")
        return redirect("league-rules", pk)
    return show_form(request, form, "house_rules/edit.html", league=campaign, previewed=previewed)


@require_POST
def checked(request: HttpRequest, pk: int) -> HttpResponse:
    campaign = policy.one(policy.campaigns(request.user), pk)
    return redirect(services.note_aftermath_checked(actor(request), campaign))


@require_safe
def export(request: HttpRequest, pk: int) -> HttpResponse:
    text = files.dumped(policy.one(policy.campaigns(request.user), pk).book)
    return download(text, "rulebook", "yaml")
