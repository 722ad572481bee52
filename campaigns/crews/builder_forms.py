"""The forms of the crew builder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django import forms

from campaigns.core import policy
from campaigns.models import Campaign, Legacy
from rosters.building import ROLL, Edits, Hire
from rosters.models import Crew
from rosters.printing.sheet import Card, ProfileCard, profile_card
from rules.legacies import FACILITIES, LEADERS
from rules.profile import Profile
from rules.rulebook import Rulebook
from rules.rulebook.base import Entry
from rules.rulebook.factions import MemberClass
from rules.state import CrewState
from rules.terms import NAME_LENGTH
from web.edit_forms import EditForm
from web.forms import Crispy, ReasonForm


def choices_of(entries: Iterable[Entry], blank: str | None = None) -> list[tuple[str, str]]:
    return ([] if blank is None else [("", blank)]) + [(entry.id, entry.name) for entry in entries]


class NewCrewForm(Crispy, forms.Form):
    name = forms.CharField(label="Crew name", max_length=NAME_LENGTH)
    faction = forms.ChoiceField(help_text="A variant swaps some of its Faction's classes for its own.")

    def __init__(self, data: Any, book: Rulebook, faction: str = "") -> None:
        super().__init__(data, initial={"faction": faction})
        factions = sorted(book.factions.values(), key=lambda faction: faction.name)
        variants = [
            (f"Variants of {faction.name}", [(variant.id, variant.name) for variant in faction.variants.values()])
            for faction in factions
            if faction.variants
        ]
        self.fields["faction"].choices = [*choices_of(factions, "Pick a Faction"), *variants]  # type: ignore[attr-defined]


@dataclass(frozen=True)
class WeaponSetOffer:
    value: str
    name: str
    rating: int
    profile: ProfileCard
    hired: int


@dataclass(frozen=True)
class ClassOffer:
    member_class: MemberClass
    profile: ProfileCard
    sets: list[WeaponSetOffer]


def offers(crew: CrewState, book: Rulebook) -> list[ClassOffer]:
    """What the crew can buy, and how many of each it has."""
    hired = [(member.profile.class_id, member.profile.weapon_set) for member in crew.roster if not member.companion_of]
    found = []
    for member_class in crew.faction_in(book).classes_of(crew.variant).values():
        sets = [
            WeaponSetOffer(
                value=f"{member_class.id}/{each.id}",
                name=book.name_of(each),
                rating=each.rating,
                profile=profile_card(Profile.bought(member_class, each, book), book),
                hired=hired.count((member_class.id, each.id)),
            )
            for each in member_class.weapon_sets.values()
        ]
        found.append(ClassOffer(member_class, sets[0].profile, sets))
    return found


class BuildForm(EditForm):
    """The whole builder is one form, so that whichever button is pressed, nothing that was typed is lost."""

    name = forms.CharField(label="Crew name", max_length=NAME_LENGTH, required=False)
    hire = forms.CharField(required=False)
    remove = forms.IntegerField(required=False)
    action = forms.SlugField(required=False)

    def __init__(
        self, data: Any, crew: Crew, cards: Sequence[Card], leagues: Sequence[Campaign], legacies: Sequence[Legacy]
    ) -> None:
        initial = {"name": crew.name, "quest_line": crew.quest_line, "hazard": crew.hazard}
        super().__init__(data, initial=initial | {"facility": next(iter(crew.facilities), "")})
        book, self.cards = crew.book, cards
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
        companions = [("", "Add a Companion…"), *_companion_choices(book)]
        for card in cards:
            member = card.member
            self.fields[f"name_{member.id}"] = forms.CharField(
                max_length=NAME_LENGTH, required=False, initial=member.name
            )
            if member.profile.is_champion:
                self.fields[f"companion_{member.id}"] = _optional(f"Companion for {member.name}", companions)

    def is_edited(self, name: str) -> bool | None:
        """The page's script lists the stored fields that each tap changes, since several taps may leave one page."""
        if "edited" not in self.data or not (name in self.initial or name.startswith(("name_", "legacies"))):
            return None
        return name in self.data["edited"].split()

    @property
    def roster(self) -> list[tuple[Card, forms.BoundField, forms.BoundField | None]]:
        return [
            (card, self[f"name_{card.member.id}"], self[key] if key in self.fields else None)
            for card in self.cards
            for key in [f"companion_{card.member.id}"]
        ]

    def edits(self) -> Edits:
        sent, changes = self.cleaned_data, self.changes()
        ids = [card.member.id for card in self.cards]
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


def _companion_choices(book: Rulebook) -> list[tuple[str, list[tuple[str, str]]]]:
    groups: dict[str, list[tuple[str, str]]] = {"Robots": [], "Creatures": []}
    for companion in book.companions.values():
        groups["Robots" if companion.kind == "robot" else "Creatures"] += [
            (f"{companion.id}/{each.id}", f"{companion.name}: {book.name_of(each)} ({each.rating})")
            for each in companion.weapon_sets.values()
        ]
    return list(groups.items())
