from typing import Any

from django import forms

from campaigns.battles.forms import CrewField
from campaigns.models import Challenge, LeagueDate
from campaigns.nights.turnout import Candidate
from rosters.models import Crew
from rules.refusal import Refusal
from web.forms import Crispy, PlainErrors

PINS = range(1, 4)


class NightForm(PlainErrors, forms.Form):
    rivalry = forms.BooleanField(label="Rivalry mode: favour rematches, so that fifth meetings come", required=False)

    def __init__(
        self, data: Any, candidates: list[Candidate], challenges: list[Challenge], ahead: LeagueDate | None
    ) -> None:
        """`ahead` is the next date, if there is none tonight."""
        super().__init__(data)
        self.candidates, self.accepted = candidates, challenges
        crews = [each.crew for each in candidates]
        self.fields["crews"] = forms.TypedMultipleChoiceField(
            label="Who is here?",
            choices=[(crew.pk, crew.name) for crew in crews],
            coerce=int,
            initial=[each.crew.pk for each in candidates if each.expected],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"required": "Tick the crews that play."},
        )
        self.fields["challenges"] = forms.TypedMultipleChoiceField(
            label="Accepted challenges",
            choices=[(each.pk, str(each)) for each in challenges],
            coerce=int,
            initial=[each.pk for each in challenges],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
        self.fields["shown"] = forms.CharField(
            initial=" ".join(str(each.pk) for each in challenges), widget=forms.HiddenInput, required=False
        )
        if ahead:
            is_awaited = any(each.answer for each in candidates)
            self.fields["for_date"] = forms.BooleanField(label=f"For {ahead}", initial=is_awaited, required=False)
        for number in PINS:
            for name, label in ((f"challenger{number}", "Challenger"), (f"challenged{number}", "Against")):
                self.fields[name] = CrewField(label, crews)
                self.fields[name].required = False

    def rows(self) -> list[tuple[Any, Candidate]]:
        """Each crew's tick box."""
        return list(zip(self["crews"], self.candidates, strict=True))

    def challenges_to_pin(self) -> list[int]:
        """All but those that were unticked, so also one that was accepted after the page was drawn."""
        shown, ticked = self.cleaned_data["shown"].split(), self.cleaned_data["challenges"]
        return [each.pk for each in self.accepted if each.pk in ticked or str(each.pk) not in shown]

    def pins(self) -> list[list[forms.BoundField]]:
        return [[self[f"{who}{number}"] for who in ("challenger", "challenged")] for number in PINS]

    def has_pins(self) -> bool:
        return any(field.value() for row in self.pins() for field in row)

    def pinned(self) -> list[list[int]]:
        rows = ([self.cleaned_data[field.name] for field in row] for row in self.pins())
        chosen = [row for row in rows if any(row)]
        if not all(map(all, chosen)):
            raise Refusal("A challenge takes two crews.")
        return [[crew.pk for crew in row] for row in chosen]


class SeatField(CrewField):
    """Offers some crews and takes any, so that the service can say what has changed since the page was drawn."""

    def __init__(self, label: str, offered: list[Crew], crews: list[Crew], *, initial: Crew | None = None) -> None:
        super().__init__(label, [*offered, *crews], initial=initial)
        self.widget.choices = CrewField(label, offered).choices


class SwapForm(Crispy, forms.Form):
    def __init__(self, data: Any, free: list[Crew], crews: list[Crew]) -> None:
        super().__init__(data)
        self.fields["one"] = SeatField("This crew", free, crews)
        self.fields["other"] = SeatField("Changes places with", free, crews)


class LatecomerForm(Crispy, forms.Form):
    def __init__(
        self, data: Any, crews: list[Crew], *, late: list[Crew], here: list[Crew], opponents: list[Crew]
    ) -> None:
        """`late` can be seated, and `here` have checked in. A crew with a bye comes first among the `opponents`."""
        super().__init__(data)
        first = next((crew for crew in late if crew in here or len(late) == 1), None)
        second = next((crew for crew in opponents if crew not in late or (crew in here and crew != first)), None)
        self.fields["crew"] = SeatField("Who has come?", late, crews, initial=first)
        self.fields["opponent"] = SeatField("Plays", opponents, crews, initial=second)


class LeavingForm(PlainErrors, forms.Form):
    def __init__(self, data: Any, crews: list[Crew]) -> None:
        super().__init__(data)
        self.fields["crew"] = CrewField("Who leaves?", crews)
