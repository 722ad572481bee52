"""The odds page, which needs no account."""

from typing import Any

from crispy_forms.layout import Div, Layout
from django import forms
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.codex.chosen_rules import chosen_rules
from rules.combat import attack_of
from rules.odds import shares
from rules.rulebook import builtin
from wasteland import roller
from web.forms import Crispy, folded, show_form, submit

OF_ATTACKER = ("no_bonus", "non_lethal", "penetrator", "four_leaf_clover", "called_hits")
OF_TARGET = ("odd_anatomy", "toughness")


def _number(label: str, initial: int | None = None, *, required: bool = False, least: int = 0) -> forms.IntegerField:
    return forms.IntegerField(label=label, initial=initial, required=required, min_value=least)


def _tick(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class OddsForm(Crispy, forms.Form):
    test = forms.RegexField(
        r"^[1-9][0-9]{0,3}[SPECIALspecial]?$", initial="4P", error_messages={"invalid": "Write a test like 4P."}
    )
    stat = _number("Statistic", 5, required=True, least=1)
    luck = _number("Luck", 2, required=True)
    endurance = _number("Target's Endurance", 4, required=True, least=1)
    health = _number("Target's Health", 1, least=1)
    bonus = _number("Bonus Dice", 0)
    amount = _number("Its X", 1)
    unlucky = _tick("Unlucky, as when out of range")
    harm = _number("Harm", 0)
    injuries = _number("Injuries", 0)
    harm_limit = _number("Harm limit", 3, least=1)
    agility = _number("Agility, for Ignite")
    target_luck = _number("Luck, for its own tests")
    odd_anatomy = _tick("Odd Anatomy")
    toughness = _tick("Unused Toughness")
    no_bonus = _tick("No Bonus Dice (Area, Pulse or Unwieldy)")
    non_lethal = _tick("Non-Lethal")
    penetrator = _tick("Penetrator")
    four_leaf_clover = _tick("Four Leaf Clover")
    called_hits = _number("Hits called with V.A.T.S.")

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        effects = [("", "None"), *((each.id, each.name) for each in builtin().critical_effects.values())]
        self.fields["critical"] = forms.ChoiceField(label="Critical Effect", choices=effects, required=False)

    def layout(self) -> Any:
        wounds, tests = Div("harm", "injuries", "harm_limit", css_class="numbers"), ("agility", "target_luck")
        return Layout(
            Div("test", "stat", "luck", "bonus", "endurance", "health", css_class="numbers"),
            Div("critical", "amount", css_class="pair"),
            "unlucky",
            folded("The attacker's Traits and Perks", *OF_ATTACKER),
            folded("More about the target", wounds, Div(*tests, css_class="pair"), *OF_TARGET),
        )


@login_not_required
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    form, context = OddsForm(request.GET if "test" in request.GET else None), {}
    if attack := submit(form, lambda: attack_of(form.cleaned_data, builtin())):
        counted = [form[name].label for name in (*OF_ATTACKER, *OF_TARGET) if form.cleaned_data[name]]
        context = {"pool": attack.pool, "odds": shares(attack), "counted": counted}
    context |= {"rules": chosen_rules(request), "tables": roller.tables().values()}
    return show_form(request, form, "site/odds.html", ruling=builtin().rulings["critical-harm"], **context)
