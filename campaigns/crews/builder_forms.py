"""The forms of the crew builder."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django import forms

from campaigns.core import policy
from campaigns.crews.services.founding import NewCrew
from campaigns.models import Campaign, Legacy
from rosters import flavour
from rosters.building import ROLL, Edits, Hire
from rosters.models import Crew
from rules.legacies import FACILITIES, LEADERS
from rules.rulebook import Rulebook
from rules.rulebook.base import Entry
from rules.state import MemberState
from rules.terms import NAME_LENGTH
from web.edit_forms import EditForm
from web.forms import PlainErrors, ReasonForm


def choices_of(entries: Iterable[Entry], blank: str | None = None) -> list[tuple[str, str]]:
    return ([] if blank is None else [("", blank)]) + [(entry.id, entry.name) for entry in entries]


class NewCrewForm(PlainErrors, forms.Form):
    """The button that is pressed sends `faction` for an empty list, or `starter` for a starter list."""

    name = forms.CharField(label="Crew name", max_length=NAME_LENGTH, required=False)

    def __init__(self, data: Any, book: Rulebook) -> None:
        super().__init__(data)
        self.factions = {
            each: faction.id for faction in book.factions.values() for each in (faction.id, *faction.variants)
        }
        self.fields["name"].widget.attrs["placeholder"] = "Leave it empty, and we pick one"
        for name in ("faction", "starter"):
            self.fields[name] = _optional("Faction", [(each, each) for each in self.factions])

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["faction"] or self.cleaned_data["starter"]):
            raise forms.ValidationError("Pick a Faction.")

    def new_crew(self, taken: Collection[str]) -> NewCrew:
        """`taken` has the names of the player's other crews."""
        sent = self.cleaned_data
        wanted = sent["starter"] or sent["faction"]
        name = sent["name"] or flavour.crew_name(self.factions[wanted], taken)
        return NewCrew(name=name, faction=wanted, edits=Edits(starter=bool(sent["starter"]), fitting_names=True))


class BuildForm(EditForm):
    """The whole builder is one form, so that whichever button is pressed, nothing that was typed is lost."""

    name = forms.CharField(label="Crew name", max_length=NAME_LENGTH, required=False)
    hire = forms.CharField(required=False)
    remove = forms.IntegerField(required=False)
    reroll = forms.IntegerField(required=False)
    action = forms.SlugField(required=False)

    def __init__(
        self,
        data: Any,
        crew: Crew,
        members: Sequence[MemberState],
        leagues: Sequence[Campaign],
        legacies: Sequence[Legacy],
    ) -> None:
        initial = {"name": crew.name, "quest_line": crew.quest_line, "hazard": crew.hazard}
        super().__init__(data, initial=initial | {"facility": next(iter(crew.facilities), "")})
        book, self.members = crew.book, members
        self.taken = crew.enrolment.legacies if policy.campaign_of(crew) else []
        self.fields |= {
            "quest_line": _optional("Quest Line", choices_of(book.factions[crew.faction].quest_lines.values(), "Pick")),
            "facility": _optional("Facility", choices_of(book.facilities.values(), "Pick")),
            "hazard": _optional("Hazard", choices_of(book.hazards.values(), "Pick, or roll")),
            "league": _optional("League", [(str(league.pk), league.name) for league in leagues]),
            "waiver": forms.CharField(label="Organiser's waiver", max_length=500, required=False),
        }
        if legacies:
            self.fields["legacies"] = forms.TypedMultipleChoiceField(
                choices=[(legacy.pk, _legacy_label(legacy)) for legacy in legacies],
                coerce=int,
                initial=self.taken,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        for member in members:
            self.fields[f"name_{member.id}"] = forms.CharField(
                max_length=NAME_LENGTH, required=False, initial=member.name
            )
            if member.profile.is_champion:
                self.fields[f"companion_{member.id}"] = forms.CharField(
                    label=f"Companion for {member.name}", required=False
                )

    def is_edited(self, name: str) -> bool | None:
        """The page's script lists the stored fields that each tap changes, since several taps may leave one page."""
        if "edited" not in self.data or not (name in self.initial or name.startswith(("name_", "legacies"))):
            return None
        return name in self.data["edited"].split()

    @property
    def roster(self) -> list[tuple[MemberState, str]]:
        """Each model, and what its name's field holds."""
        return [(each, self.data.get(f"name_{each.id}", each.name)) for each in self.members]

    def edits(self) -> Edits:
        sent, changes = self.cleaned_data, self.changes()
        ids = [member.id for member in self.members]
        wanted = [(None, sent["hire"]), *((pk, sent.get(f"companion_{pk}")) for pk in ids if pk != sent["remove"])]
        return Edits(
            name=changes.get("name"),
            quest_line=changes.get("quest_line"),
            facility=changes.get("facility"),
            hazard=ROLL if sent["action"] == "roll-hazard" else changes.get("hazard"),
            hire=tuple(
                Hire(class_id=value.partition("/")[0], weapon_set=value.partition("/")[2], companion_of=champion)
                for champion, value in wanted
                if value
            ),
            # Another device may have removed it already.
            remove=(sent["remove"],) if sent["remove"] in ids else (),
            reroll=(sent["reroll"],) if sent["reroll"] in ids else (),
            starter=sent["action"] == "starter",
            rename={pk: name for pk in ids if (name := changes.get(f"name_{pk}"))},
        )

    def legacies_taken(self) -> list[int] | None:
        """The ticked legacies, or None if they are unchanged. One that is no longer available is dropped."""
        ticked = self.cleaned_data.get("legacies", [])
        return None if set(ticked) == set(self.taken) else ticked


class AdmitForm(ReasonForm):
    """Carries the fingerprint of the roster that the organiser was shown."""

    list_shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, fingerprint: str) -> None:
        self.read = data.get("list_shown", "") if data else ""
        if data is not None:
            # After an error the page shows the current roster, so it must carry the current fingerprint.
            data = data.copy()
            data["list_shown"] = fingerprint
        super().__init__(data, initial={"list_shown": fingerprint})


def _legacy_label(legacy: Legacy) -> str:
    member = legacy.member
    if legacy.kind in LEADERS:
        return f"{member.name} leads the crew, in place of a bought Leader: a {member.class_name} who costs nothing"
    if legacy.kind in FACILITIES:
        return f"{legacy.get_kind_display()} beside your Facility, from {member.name}"
    return f"{member.name} is one of yours, " + (f"held by {member.captor}" if member.captor else "and joins at once")


def _optional(label: str, choices: Sequence[Any]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False)


def companion_choices(book: Rulebook, only: Collection[str] | None = None) -> list[tuple[str, list[tuple[str, str]]]]:
    groups: dict[str, list[tuple[str, str]]] = {"Robots": [], "Creatures": []}
    for companion in book.companions.values():
        groups["Robots" if companion.kind == "robot" else "Creatures"] += [
            (value, f"{companion.name}: {book.name_of(each)} ({each.rating})")
            for each in companion.weapon_sets.values()
            for value in [f"{companion.id}/{each.id}"]
            if only is None or value in only
        ]
    return [(title, choices) for title, choices in groups.items() if choices]
