"""Turning the tracker's buttons and its attack form into moves."""

import re
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.tracker.screens import fighters_of
from rules.dice import SIDES
from rules.refusal import Refusal, parsed
from rules.tracker import Move, Tabletop, edges, move_of
from rules.tracker.attacks import Declare
from rules.tracker.fighter import Fighter
from rules.tracker.turns import Act, attack_action
from web.forms import PlainErrors
from web.numbers import whole_number

ADJUSTMENTS = {"more_dice": "Bonus Dice", "more_stat": "Statistic", "more_luck": "Luck", "more_endurance": "Endurance"}


def move_from(sent: QueryDict) -> Move:
    """A button's value is its move, as a query string. `reports` is for the page's script.

    The page is one form, so `fields` names those that complete the move: with `fields=a`, the field `a.dice` is `dice`.
    """
    values: dict[str, Any] = QueryDict(sent.get("tap", "")).dict()
    values.pop("reports", None)
    prefix = f"{values.pop('fields', '')}."
    for field in (each for each in sent if each.startswith(prefix)):
        if given := [each for each in sent.getlist(field) if each]:
            name = field.removeprefix(prefix)
            values[name] = _read(name, given)
    if values.get("move") == "roll" and not {"roll", "hits"} & set(values):
        values["dice"] = _dice(sent.get("dice", ""))
    return move_of(values)


def _read(name: str, given: list[str]) -> object:
    if name == "dice":
        return _dice(given[-1])
    if name == "redirects":
        return dict(each.partition(":")[::2] for each in given)
    return given if name in ("models", "chems") else given[-1]


def _dice(typed: str) -> list[int]:
    """A phone's number pad has no space bar, so dice can also be run together, with 0 for 10."""
    if not re.fullmatch(r"[0-9\s,.]{0,400}", typed):
        raise Refusal("Enter the dice as numbers, like 3 7 10.", field="dice")
    words = re.findall(r"[0-9]+", typed)
    return [int(die) for word in words for die in (word if len(words) == 1 and word != "10" else [word])]


class AttackForm(PlainErrors, forms.Form):
    """Asks only what can matter to this weapon."""

    def __init__(self, data: QueryDict, table: Tabletop, attacker: Fighter) -> None:
        if not attacker.weapons:
            raise Refusal(f"{attacker} carries nothing to attack with.")
        carried = {weapon.id: weapon for weapon in attacker.weapons}
        self.table, self.attacker = table, attacker
        self.chosen = carried.get(data.get("weapon", ""), attacker.weapons[0])
        sent = data.copy()
        sent["weapon"] = self.chosen.id
        super().__init__(sent)
        enemies = [each for each in fighters_of(table, table.battle.other(attacker.crew)) if not each.incapacitated]
        self.fields["weapon"] = forms.ChoiceField(choices=[(each.id, each.name) for each in attacker.weapons])
        self.fields["target"] = forms.TypedChoiceField(
            choices=[(enemy.id, str(enemy)) for enemy in enemies],
            coerce=int,
            required=False,
            error_messages={"invalid_choice": "That model is no longer standing. Pick another."},
        )
        self.fields |= self._brawling() if self.chosen.type == "melee" else self._shooting()
        self.fields |= self._edges()
        self._forget_other_weapons(sent)
        self.fields["luck_hits"] = forms.IntegerField(label="Luck Hits", min_value=0, max_value=SIDES, required=False)
        self.fields["unlucky"] = forms.BooleanField(label="Unlucky for another reason", required=False)
        self.fields["free"] = forms.BooleanField(label="A free attack: no Action, no Fatigue", required=False)
        for name, label in ADJUSTMENTS.items():
            steps = [("", "±0"), *((step, f"{step:+}") for step in range(-3, 7) if step)]
            self.fields[name] = forms.TypedChoiceField(label=label, choices=steps, coerce=int, required=False)

    def _forget_other_weapons(self, sent: QueryDict) -> None:
        """What was picked for another weapon comes along when the player switches."""
        for name, offered in (("mode", self.chosen.modes), ("using", self.offered)):
            sent.setlist(name, [each for each in sent.getlist(name) if each in offered])

    def _edges(self) -> dict[str, forms.Field]:
        table, attacker, traits = self.table, self.attacker, self.chosen.traits | self.chosen.modes
        self.offered = edges.ticks(table, attacker, self.chosen)
        fields: dict[str, forms.Field] = {
            name: forms.IntegerField(label=label, min_value=0, max_value=SIDES, required=False)
            for name, label in edges.numbers(attacker, self.chosen).items()
        }
        fields["using"] = forms.MultipleChoiceField(
            choices=list(self.offered.items()), required=False, widget=forms.CheckboxSelectMultiple
        )
        if edges.spreads(traits):
            crews = (table.battle.other(attacker.crew), attacker.crew)
            near = [each for crew in crews for each in fighters_of(table, crew) if not each.incapacitated]
            fields["more_targets"] = forms.TypedMultipleChoiceField(
                label="Also struck",
                choices=[(each.id, str(each)) for each in near if each is not attacker or "area" in traits],
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        return fields

    def _shooting(self) -> dict[str, forms.Field]:
        weapon, traits = self.chosen, self.chosen.traits | self.chosen.modes
        ticks = {
            "wide_open": "Wide Open",
            "out_of_range": "cqb" not in traits and f'Out of range, past {weapon.range}"',
            "half_range": "storm" in traits and f'Within half range, {(weapon.range or 0) / 2:g}"',
            "aim": "aim" in traits and "Aim, for 1 more Fatigue",
        }
        fields: dict[str, forms.Field] = {
            name: forms.BooleanField(label=label, required=False) for name, label in ticks.items() if label
        }
        if weapon.modes:
            modes = [(mode, self.table.book.traits[mode].written(x)) for mode, x in weapon.modes.items()]
            fields["mode"] = forms.ChoiceField(label="Selective Fire", choices=modes, required=False)
        friends = (each for each in fighters_of(self.table, self.attacker.crew) if each is not self.attacker)
        fields["supporters"] = forms.TypedMultipleChoiceField(
            label="Supporting Fire",
            choices=[(friend.id, str(friend)) for friend in friends if friend.can_act],
            coerce=int,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        return fields

    def _brawling(self) -> dict[str, forms.Field]:
        most = min(len(self.table.friends_of(self.attacker)), SIDES)
        others = [("", "0"), *((count, str(count)) for count in range(1, most + 1))]
        return {
            "charged": forms.BooleanField(label="Charged: moved into Engagement this Turn", required=False),
            "friends_engaged": forms.TypedChoiceField(
                label="Other friends Engaged with the target", choices=others, coerce=int, required=False
            ),
        }

    @property
    def ticks(self) -> list[forms.BoundField]:
        return [
            self[name] for name in ("wide_open", "out_of_range", "half_range", "aim", "charged") if name in self.fields
        ]

    @property
    def adjustments(self) -> list[forms.BoundField]:
        return [self[name] for name in ADJUSTMENTS]

    @property
    def numbers(self) -> list[forms.BoundField]:
        asked = ("friends_engaged", *edges.numbers(self.attacker, self.chosen))
        return [self[name] for name in asked if name in self.fields]

    def move(self, how: str) -> Move:
        """`how` is the button that was tapped: `mark`, `roll`, `dice`, or a number of Hits."""
        if how == "mark":
            return Act(model=self.attacker.id, action=attack_action(self.chosen), weapon=self.chosen.id)
        if how in ("roll", "dice"):
            return self.declared(roll=how == "roll")
        if (hits := whole_number(how, max_digits=2)) is None:
            raise Refusal("Tap the number of Hits, or say who rolls the dice.")
        return self.declared(hits=hits, luck_hits=self.cleaned_data["luck_hits"] or 0)

    def declared(self, **dice: int) -> Declare:
        if not self.cleaned_data["target"]:
            raise Refusal("Pick the target.", field="target")
        given = {name: value for name, value in self.cleaned_data.items() if value and name != "luck_hits"}
        usual = {"model": self.attacker.id, "full_rules": True, "mode": next(iter(self.chosen.modes), "")}
        return parsed(Declare, usual | given | dice)
