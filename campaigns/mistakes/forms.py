"""The forms that amend a battle. They send only what was changed."""

from typing import Any

from crispy_forms.layout import HTML, Div, Layout
from django import forms

from campaigns.battles.forms import PAST_RESULTS, objective_choices
from campaigns.battles.history import BattleHistory, describe
from campaigns.battles.report_form import DRAW
from campaigns.core.loader import StateLoader
from campaigns.crews.forms import ChangesForm, number
from campaigns.mistakes.services import amending
from campaigns.models import Battle
from rules.refusal import parsed
from rules.terms import RESOURCES
from web.forms import folded


def _date(battle: Battle) -> forms.DateField:
    return forms.DateField(initial=battle.played_on, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))


class AmendForm(ChangesForm):
    def __init__(self, data: Any, battle: Battle, loader: StateLoader, *, move: bool = False) -> None:
        """`move` ticks "Move the rewards" from the start, for rewards that an earlier amendment did not move."""
        super().__init__(data)
        self.crews, report = loader.crews_in(battle.pk), battle.state.report
        assert report
        if not battle.state.is_final:
            results = [*((str(crew.pk), f"{crew.name} won") for crew in self.crews), (DRAW, "A draw")]
            self.fields["winner"] = forms.ChoiceField(
                label="Result", choices=results, initial=str(battle.winner_id or DRAW)
            )
            self._offer_to_move(battle, move)
        self.has_progression = battle.campaign.format.has_progression
        for crew in () if self.has_progression else self.crews:
            self.fields[f"score:{crew.pk}"] = forms.IntegerField(
                label=f"{crew.name} scored", initial=report.scores.get(crew.pk), min_value=0, required=False
            )
        for crew in self.crews if self.has_progression else ():
            paid = report.rewards_for(crew.pk, battle.winner_id, battle.book.objectives[battle.objective]).resources
            self.fields |= {f"{crew.pk}:{each}": number(label, paid.get(each, 0)) for each, label in RESOURCES.items()}
        if battle.state.fallen and self.has_progression:
            fallen = [("", "Nobody"), *((pk, loader.member(pk).name) for pk in battle.state.fallen)]
            fates = [("", "Pick"), *((pk, row.name) for pk, (_, row) in amending.fates(battle.book).items())]
            self.fields["member"] = forms.ChoiceField(label="Change the fate of", choices=fallen, required=False)
            self.fields["fate"] = forms.ChoiceField(label="To", choices=fates, required=False)
        self.fields["played_on"] = _date(battle)

    def _offer_to_move(self, battle: Battle, move: bool) -> None:
        typed = battle.state.report.rewards if battle.state.report else {}
        former = BattleHistory(battle).former_winner()
        holder, other = sorted(self.crews, key=lambda crew: crew.pk != (former or battle.winner_id))
        won, lost = (describe(typed[crew.pk], battle) if crew.pk in typed else "" for crew in (holder, other))
        if (former or battle.winner_id) and won != lost:
            self.fields["move_rewards"] = forms.BooleanField(
                label="Move the rewards with the result",
                help_text=f"If {other.name} won, it gets {won or 'the usual rewards'}, and {holder.name} gets "
                f"{lost or 'only what a loss pays'}. In a draw, {holder.name} gets the same as {other.name}.",
                initial=move or not former,
                required=False,
            )

    def layout(self) -> Layout:
        rewards = (
            folded(
                f"Rewards of {{{{ form.crews.{place}.name }}}}",
                HTML('<p class="muted small">As they stand now. A number that you change here is what it gets.</p>'),
                Div(*self.named(f"{crew.pk}:"), css_class="numbers"),
            )
            for place, crew in enumerate(self.crews if self.has_progression else ())
        )
        fate = [Div("member", "fate", css_class="pair")] if "fate" in self.fields else []
        result = (*self.named("winner"), *self.named("move_rewards"))
        scores = [] if self.has_progression else [Div(*self.named("score:"), css_class="pair")]
        return Layout(*scores, *result, *fate, *rewards, folded("Date", "played_on"), "reason")

    def amendment(self) -> amending.Amendment:
        changes = self.changes() | {
            "rewards": {crew.pk: self.changes(f"{crew.pk}:") for crew in self.crews},
            "scores": {crew: score for crew, score in self.changes("score:").items() if score is not None},
            "move_rewards": self.cleaned_data.get("move_rewards", False),
        }
        return parsed(amending.Amendment, changes | ({"winner": None} if changes.get("winner") == DRAW else {}))


class PastGameForm(ChangesForm):
    def __init__(self, data: Any, battle: Battle, loader: StateLoader) -> None:
        super().__init__(data)
        first, second = loader.crews_in(battle.pk)
        crews = list(battle.campaign.crews.order_by("name").values_list("pk", "name"))
        result = {first.pk: "crew", second.pk: "opponent", None: DRAW}[battle.winner_id]
        self.fields |= {
            "crew": forms.TypedChoiceField(choices=crews, coerce=int, initial=first.pk),
            "opponent": forms.TypedChoiceField(label="Its opponent", choices=crews, coerce=int, initial=second.pk),
            "winner": forms.ChoiceField(label="Result", choices=PAST_RESULTS, initial=result),
            "objective": forms.ChoiceField(choices=objective_choices(battle.campaign), initial=battle.objective),
            "played_on": _date(battle),
        }

    def layout(self) -> Layout:
        return Layout("crew", "opponent", "winner", "objective", "played_on", "reason")

    def amendment(self) -> amending.Amendment:
        sent, changes = self.cleaned_data, self.changes()
        values: dict[str, Any] = {name: changes[name] for name in ("objective", "played_on") if name in changes}
        if changes.keys() & {"crew", "opponent", "winner"}:
            values |= {"crews": (sent["crew"], sent["opponent"]), "winner": sent.get(sent["winner"])}
        return parsed(amending.Amendment, values)
