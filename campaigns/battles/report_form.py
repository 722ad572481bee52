"""The form on which a result is reported."""

import hashlib
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from django import forms
from django.forms import BoundField
from django.http import QueryDict

from campaigns.battles.downed_by_field import KABOOM, DownedByChoices, DownedByField
from campaigns.battles.suggested_rewards import SuggestedRewardsField, Suggestion
from rosters.printing.sheet import in_order
from rules import doubts
from rules.preparation import held_by
from rules.refusal import Refusal
from rules.report import Casualty, Report, result_for
from rules.rulebook import Rulebook
from rules.rulebook.tables import Rewards
from rules.state import BattleState, CrewState, MemberState, SideState, State
from rules.terms import ANNIHILATION, ASCENSION, LARGEST_AMOUNT, RESOURCES, Resource
from rules.verdict import fielded, judge, leader
from web.forms import PlainErrors

DRAW = "draw"
FINDS: tuple[Resource, ...] = ("caps", "parts")
# A tracked game can have found more Chems than the form asks for at first.
CHEM_SLOTS, MOST_CHEM_SLOTS = 3, 50


def _amount(label: str, most: int = LARGEST_AMOUNT) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(label=label, min_value=0, max_value=most, required=False, widget=widget)


def _any_filled(fields: Sequence[BoundField]) -> bool:
    return any(field.value() not in (None, "") for field in fields)


def as_if_logged(
    crews: Sequence[CrewState], objective: str, attacker: int | None, book: Rulebook, *, has_progression: bool = True
) -> State:
    """The state of a battle that a slip will create, with every model in the line-up."""
    sides = tuple(
        SideState(crew=crew.id, ready_to_ascend=crew.ready_to_ascend(book), lineup=tuple(m.id for m in crew.roster))
        for crew in crews
    )
    battle = BattleState(id=0, sides=sides, objective=objective, attacker=attacker, has_progression=has_progression)
    return State(crews={crew.id: battle.brought(crew) for crew in crews}, battle=battle)


@dataclass(frozen=True)
class CrewFields:
    crew: CrewState
    casualties: list[tuple[MemberState, BoundField, BoundField]]
    blows: DownedByChoices
    failing_forward: BoundField | None
    tokens: BoundField | None
    rewards: list[BoundField]
    found: list[BoundField]
    chems: list[BoundField]
    chems_used: list[BoundField]
    goals: list[BoundField]
    # What the enemy stands to gain if the report says who downed this crew's models, and with what.
    blows_matter: list[str]

    @property
    def has_rewards(self) -> bool:
        return _any_filled(self.rewards)

    @property
    def has_found(self) -> bool:
        return _any_filled([*self.found, *self.chems])

    @property
    def has_marks(self) -> bool:
        return _any_filled(self.goals)


class ReportForm(PlainErrors, forms.Form):
    """A field of one crew is named `<crew id>:<what>`."""

    notes = forms.CharField(max_length=2000, required=False, widget=forms.Textarea({"rows": 2}))
    suggested = SuggestedRewardsField(label="Suggested rewards", required=False)

    def __init__(self, data: Any, state: State, book: Rulebook, suggestions: Sequence[Suggestion] = ()) -> None:
        super().__init__(data)
        assert state.battle
        self.suggestions = suggestions if state.battle.has_progression else ()
        self.suggested_value = SuggestedRewardsField.value_for(self.suggestions)
        self.state, self.battle, self.book = state, state.battle, book
        self.crews = [state.crews[side.crew] for side in self.battle.sides]
        self.fighters = {crew.id: in_order(fielded(crew, self.battle)) for crew in self.crews}
        self.blows = {
            crew.id: DownedByChoices(self.fighters[self.battle.other(crew.id)], f"blows-{crew.id}")
            for crew in self.crews
        }
        # The stored report, if any. A second one still offers the Captives that it freed and the goals it achieved.
        self.first = self.battle.report or Report()
        self.questions: list[str] = []
        self.known_scores: dict[int, int] = {}
        self._ask_for_outcome()
        for crew in self.crews:
            self.fields |= {f"{crew.id}:{name}": field for name, field in self._fields_of(crew).items()}

    def _ask_for_outcome(self) -> None:
        battle, names = self.battle, [(str(crew.id), crew.name) for crew in self.crews]
        if battle.objective != ASCENSION:
            scenario = self.book.scenario_of(battle.objective)
            has_draws = battle.objective != ANNIHILATION and not (scenario and scenario.tie_goes_to)
            self.fields["winner"] = forms.ChoiceField(
                label="Who won?",
                choices=[*names, (DRAW, "A draw")] if has_draws else names,
                required=not battle.keeps_score,
                error_messages={"required": "Say who won.", "invalid_choice": "The winner is one of the two crews."},
            )
        self.fields["retreated"] = forms.ChoiceField(
            label="Who Retreated?", choices=[("", "Nobody"), *names], initial="", required=False
        )
        assert battle.attacker is not None
        attacker, defender = self.state.crews[battle.attacker], self.state.crews[battle.other(battle.attacker)]
        if battle.objective == "raid" and battle.has_progression:
            label = f"{attacker.name} won, and drove {defender.name} from its Home Turf"
            self.fields["made_nomadic"] = forms.BooleanField(label=label, required=False)
        if battle.objective == "rescue":
            captives = [*held_by(attacker, defender), *(m for m in attacker.members if m.id in self.first.freed)]
            self.fields["freed"] = forms.TypedMultipleChoiceField(
                label="Who was freed?",
                choices=list({member.id: member.name for member in captives}.items()),
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def _fields_of(self, crew: CrewState) -> dict[str, forms.Field]:
        fields: dict[str, forms.Field] = {}
        for member in self.fighters[crew.id]:
            fields[f"down:{member.id}"] = forms.BooleanField(label=member.name, required=False)
            fields[f"by:{member.id}"] = DownedByField(member, self.blows[crew.id])
        if self.battle.keeps_score:
            fields["score"] = _amount(f"Score of {crew.name}")
        if self.battle.objective == ASCENSION and self.battle.side(crew.id).ready_to_ascend:
            fields["tokens"] = _amount(f"Uncontested Tokens held by {crew.name}")
        return fields | self._gains_of(crew) if self.battle.has_progression else fields

    def _gains_of(self, crew: CrewState) -> dict[str, forms.Field]:
        # Failing any test earns it, so nearly every crew does.
        fields: dict[str, forms.Field] = {
            "failing": forms.BooleanField(label="Failing Forward", initial=True, required=False)
        }
        if not self.battle.is_final:
            fields |= {f"reward:{resource}": _amount(label) for resource, label in RESOURCES.items()}
        fields |= {f"found:{resource}": _amount(RESOURCES[resource]) for resource in FINDS}
        slots = (slot for slot in range(MOST_CHEM_SLOTS) if slot < CHEM_SLOTS or f"{crew.id}:chem:{slot}" in self.data)
        fields |= {f"chem:{slot}": self._chem_slot() for slot in slots}
        for chem in (self.book.chems[held] for held in crew.chems if self.book.chems[held].rare):
            fields[f"used:{chem.id}"] = _amount(f"Doses of {chem.name} used", crew.chems[chem.id])
        markable = {*crew.open_goals(self.book), *self.first.goals.get(crew.id, ())}
        unseen = {key: goal for key, goal in crew.quest(self.book).items() if key in markable and not goal.auto}
        for goal_id, goal in unseen.items():
            fields[f"goal:{goal_id}"] = _amount(f"{goal.text} ({crew.goals.get(goal_id, 0)} of {goal.target})")
        return fields

    def _chem_slot(self) -> forms.ChoiceField:
        chems = [("", "None")] + [
            (label, [(chem.id, chem.name) for chem in self.book.chems.values() if chem.rare == rare])
            for label, rare in (("Rare", True), ("Common (cleared after the game)", False))
        ]
        return forms.ChoiceField(label="Chem", choices=chems, required=False)

    def start_from(self, known: Report) -> None:
        """Set the initial values from the tracker's report, or from the stored one."""
        self.known_scores = known.scores
        self.initial = {
            "winner": str(known.winner or (DRAW if self.battle.report or known.names_winner else "")),
            **{f"{crew}:score": score for crew, score in known.scores.items()},
            "retreated": str(known.retreated or ""),
            "made_nomadic": known.made_nomadic,
            "freed": list(known.freed),
            **{f"{crew}:failing": crew in known.failing_forward or not self.battle.report for crew in self.fighters},
            **{f"{crew}:tokens": held for crew, held in known.tokens.items()},
        }
        crew_of = {member.id: crew for crew, members in self.fighters.items() for member in members}
        for each in (each for each in known.incapacitated if each.member in crew_of):
            blow = KABOOM if each.detonated else each.by and f"{each.by}/{each.weapon or ''}"
            crew = crew_of[each.member]
            self.initial |= {f"{crew}:down:{each.member}": True, f"{crew}:by:{each.member}": blow}
        for crew in self.fighters:
            found = known.found.get(crew, Rewards())
            for slot in range(CHEM_SLOTS, min(sum(found.chems.values()), MOST_CHEM_SLOTS)):
                self.fields.setdefault(f"{crew}:chem:{slot}", self._chem_slot())
            amounts: dict[str, Mapping[Any, Any]] = {
                "reward": known.rewards.get(crew, Rewards()).resources,
                "found": found.resources,
                "chem": dict(enumerate(Counter(found.chems).elements())),
                "used": known.chems_used.get(crew, {}),
                "goal": known.goals.get(crew, {}),
            }
            self.initial |= {f"{crew}:{kind}:{key}": n for kind, each in amounts.items() for key, n in each.items()}

    def needs_confirmation(self, consenting: Collection[int]) -> bool:
        """Whether the user must confirm `questions` first. `consenting` are the crews that they can end unasked."""
        if not self.is_valid():
            return False
        report = self.report()
        try:
            verdict = judge(report, self.state, self.book)
        except Refusal:
            # Saving will raise the same error, and show it.
            return False
        self.questions = doubts.endings(verdict, self.state, consenting) + doubts.oddities(report, verdict, self.state)
        return bool(self.questions) and self.data.get("sure") != self.questions_key

    @property
    def questions_key(self) -> str:
        """A hash of the questions, so that a confirmation counts only for those that were shown."""
        return hashlib.sha256(ascii(self.questions).encode()).hexdigest()[:16]

    @property
    def entered(self) -> list[tuple[str, str]]:
        """The submitted values, for the hidden fields of the confirmation page."""
        sent = cast(QueryDict, self.data)
        return [(name, value) for name in self.fields for value in sent.getlist(name) if value]

    def _named(self, crew: CrewState, kind: str) -> dict[str, str]:
        """The full names of a crew's fields of one kind, by what follows the kind."""
        prefix = f"{crew.id}:{kind}:"
        return {name.removeprefix(prefix): name for name in self.fields if name.startswith(prefix)}

    def _sent(self, crew: CrewState, kind: str) -> dict[str, Any]:
        sent = {key: self.cleaned_data[name] for key, name in self._named(crew, kind).items()}
        return {key: value for key, value in sent.items() if value not in (None, "")}

    def _bound(self, crew: CrewState, kind: str) -> list[BoundField]:
        return [self[name] for name in self._named(crew, kind).values()]

    @property
    def scores(self) -> list[BoundField]:
        return [self[name] for crew in self.crews if (name := f"{crew.id}:score") in self.fields]

    @property
    def outcome(self) -> list[BoundField]:
        """The questions about the whole game, in the order that the page asks them."""
        names = ("winner", *(f"{crew.id}:tokens" for crew in self.crews), "retreated", "made_nomadic", "freed")
        return [*self.scores, *(self[name] for name in names if name in self.fields)]

    @property
    def sides(self) -> list[CrewFields]:
        bound = self._bound
        return [
            CrewFields(
                crew=crew,
                casualties=list(zip(self.fighters[crew.id], bound(crew, "down"), bound(crew, "by"), strict=True)),
                blows=self.blows[crew.id],
                failing_forward=self[f"{crew.id}:failing"] if self.battle.has_progression else None,
                tokens=self[f"{crew.id}:tokens"] if f"{crew.id}:tokens" in self.fields else None,
                rewards=bound(crew, "reward"),
                found=bound(crew, "found"),
                chems=bound(crew, "chem"),
                chems_used=bound(crew, "used"),
                goals=bound(crew, "goal"),
                blows_matter=self._blows_matter(self.state.crews[self.battle.other(crew.id)]),
            )
            for crew in self.crews
        ]

    def _blows_matter(self, enemy: CrewState) -> list[str]:
        if not self.battle.has_progression:
            return []
        goals = (goal for goal in enemy.open_goals(self.book).values() if goal.auto and goal.event == "incapacitate")
        needs = [f"the goal “{goal.text}”" for goal in goals if {"attack", "by", "class", "weapons"} & set(goal.where)]
        return needs + [f"the Mancatcher {member.name}" for member in enemy.with_perk("mancatcher")]

    def report(self) -> Report:
        sent, crews = self.cleaned_data, self.crews
        winner = {"winner": None if sent["winner"] == DRAW else sent["winner"]} if sent.get("winner") else {}
        return Report(
            **winner,
            **({"scores": scores} if (scores := self._scores()) else {}),
            retreated=sent["retreated"] or None,
            incapacitated=tuple(casualty for crew in crews for casualty in self._casualties(crew)),
            tokens={crew.id: held for crew in crews if (held := sent.get(f"{crew.id}:tokens")) is not None},
            rewards={crew.id: self._rewards(crew) for crew in crews},
            found={
                crew.id: Rewards(**self._sent(crew, "found"), chems=Counter(self._sent(crew, "chem").values()))
                for crew in crews
            },
            chems_used={crew.id: self._sent(crew, "used") for crew in crews},
            goals={crew.id: self._sent(crew, "goal") for crew in crews},
            failing_forward=tuple(crew.id for crew in crews if sent.get(f"{crew.id}:failing")),
            made_nomadic=sent.get("made_nomadic", False),
            freed=sent.get("freed", ()),
            notes=sent["notes"],
        )

    def _scores(self) -> dict[int, int]:
        """Left empty, as on a phone that had no connection, they are the tracker's, unless another winner is named."""
        sent = self.cleaned_data
        typed = {crew.id: score for crew in self.crews if (score := sent.get(f"{crew.id}:score")) is not None}
        if typed or not self.known_scores:
            return typed
        agrees = sent["winner"] in ("", str(leader(self.known_scores, self.battle, self.book) or DRAW))
        return self.known_scores if agrees else {}

    def _rewards(self, crew: CrewState) -> Rewards:
        """What was typed, over the suggestion if that was left ticked."""
        typed, winner = Rewards(**self._sent(crew, "reward")), self.cleaned_data.get("winner") or DRAW
        suggested = self.cleaned_data["suggested"].get(result_for(crew.id, None if winner == DRAW else int(winner)))
        return typed.over(suggested) if suggested and not self.battle.is_final else typed

    def _casualties(self, crew: CrewState) -> list[Casualty]:
        blows = {member: blow.partition("/") for member, blow in self._sent(crew, "by").items()}
        return [
            Casualty(
                member=int(member),
                by=int(by) if by else None,
                weapon=(by and weapon) or None,
                detonated=bool(weapon and not by),
            )
            for member, down in self._sent(crew, "down").items()
            if down
            for by, _, weapon in [blows.get(member, ("", "", ""))]
        ]
