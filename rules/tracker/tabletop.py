"""A game together with the crews that play it, and what every move has in common."""

from collections import Counter
from copy import copy
from typing import Any

from pydantic import ConfigDict

from rules.preparation import advantages
from rules.profile import CarriedWeapon
from rules.refusal import Refusal
from rules.report import Casualty, Report
from rules.rulebook import Rulebook
from rules.rulebook.base import Frozen
from rules.state import CrewState, MemberState, State
from rules.terms import ANNIHILATION
from rules.tracker import scoring, spoils
from rules.tracker.fighter import Fighter
from rules.tracker.game import BOOBYTRAP, BOOBYTRAP_INCHES, MAKESHIFT, Condition, Game
from rules.tracker.supplies import Spent
from rules.verdict import fielded, leader
from rules.words import counted


class Tabletop:
    """Works on its own copy of the game. `rounds` is None where there is no limit."""

    def __init__(self, game: Game, state: State, rounds: int | None, book: Rulebook) -> None:
        assert state.battle
        self.state, self.rounds, self.book, self.battle = state, rounds, book, state.battle
        self.scenario = book.scenario_of(self.battle.objective)
        self.crews = {side.crew: state.crews[side.crew] for side in self.battle.sides}
        self._makeshift = CarriedWeapon.of(book.weapons[MAKESHIFT]) if MAKESHIFT in book.weapons else None
        self._fielded = [member for crew in self.crews.values() for member in fielded(crew, self.battle)]
        self._set_out(game)

    def _set_out(self, game: Game) -> None:
        # Far quicker than `deepcopy`, which counts since the tracker's page tries every button's move.
        self.game = game = Game.model_validate(game.model_dump())
        self.said: list[str] = []
        game.models |= {member.id: Condition() for member in self._fielded if member.id not in game.models}
        self.fighters = {
            member.id: Fighter(member, game.models[member.id], self._makeshift, game.round, self._trap(member))
            for member in self._fielded
        }
        self._standing = {each.id for each in self.fighters.values() if not each.incapacitated}
        self._forget_absent_models()

    def _trap(self, member: MemberState) -> CarriedWeapon | None:
        """The Boobytrap that this model has sprung and not yet rolled. It strikes as an Area does."""
        uses = self.game.spent[member.crew].uses if member.crew in self.game.spent else ()
        sprung = (use for use in uses if use.ploy == BOOBYTRAP and use.round == self.game.round and not use.over)
        if not uses or BOOBYTRAP not in self.book.weapons or not any(member.id in use.models for use in sprung):
            return None
        weapon = CarriedWeapon.of(self.book.weapons[BOOBYTRAP])
        return weapon.model_copy(update={"traits": weapon.traits | {"area": BOOBYTRAP_INCHES}})

    def _forget_absent_models(self) -> None:
        """A correction or an undo in the league can take a model out of a game that has begun."""
        game = self.game
        if game.active not in self.fighters:
            game.active, game.taken = None, []
        involved = {game.strike.blow.by, *(each.target for each in game.strike.victims)} if game.strike else set()
        if not involved <= set(self.fighters):
            game.strike = None

    def copy(self) -> "Tabletop":
        table = copy(self)
        table._set_out(self.game)
        return table

    def stored(self) -> dict[str, Any]:
        data = self.game.model_dump(mode="json", exclude_defaults=True)
        return data | {"models": {model: counters for model, counters in data.get("models", {}).items() if counters}}

    def say(self, sentence: str) -> None:
        self.said.append(sentence)

    def crew(self, wanted: int, field: str = "crew") -> CrewState:
        if wanted not in self.crews:
            raise Refusal(f"Crew {wanted} is not in this battle.", field=field)
        return self.crews[wanted]

    def fighter(self, wanted: int, field: str = "model") -> Fighter:
        if wanted not in self.fighters:
            raise Refusal(f"Model {wanted} is not in this game.", field=field)
        return self.fighters[wanted]

    @property
    def all_standing(self) -> list[Fighter]:
        return [each for each in self.fighters.values() if not each.incapacitated]

    def standing(self, crew: int) -> list[Fighter]:
        return [each for each in self.fighters.values() if each.crew == crew and not each.incapacitated]

    def friends_of(self, fighter: Fighter) -> list[Fighter]:
        return [each for each in self.standing(fighter.crew) if each is not fighter]

    def spent(self, crew: int) -> Spent:
        if crew not in self.game.spent:
            self.game.spent[crew] = Spent()
        return self.game.spent[crew]

    def ploys_given(self, crew: int) -> int:
        sides = self.battle.side(crew), self.battle.side(self.battle.other(crew))
        at_start = advantages(*sides, self.book.values, self.crews[crew].faction_in(self.book)).ploy_tokens
        downed = sum(each.crew != crew and each.incapacitated for each in self.fighters.values())
        return at_start + downed * self._ploys_per_enemy(crew)

    def _ploys_per_enemy(self, crew: int) -> int:
        earning = self.crews[crew].faction_in(self.book).ploy_tokens
        return earning.per_enemy_downed if earning else 0

    def ploys_left(self, crew: int) -> int:
        return max(self.ploys_given(crew) - self.spent(crew).ploys, 0)

    def chems_held(self, crew: int) -> dict[str, int]:
        """The doses that the crew brought or has found since, used or not."""
        return Counter(self.crews[crew].chems) + Counter(self.spent(crew).gained)

    def chems_left(self, crew: int) -> dict[str, int]:
        used = self.spent(crew).chems
        return {chem: max(doses - used.get(chem, 0), 0) for chem, doses in self.chems_held(crew).items()}

    @property
    def beaten(self) -> list[int]:
        """The crew that Retreated, or else those with nobody standing."""
        if self.game.retreated:
            return [self.game.retreated]
        return [crew for crew in self.crews if crew in self.tracked and not self.standing(crew)]

    @property
    def is_over(self) -> bool:
        return bool(self.game.round) and (self.game.ended or bool(self.beaten))

    def end_turn(self) -> None:
        """A crew whose opponent has Passed takes Turn after Turn."""
        game = self.game
        assert game.turn
        other = self.battle.other(game.turn)
        game.active, game.taken = None, []
        game.turn = game.turn if other in game.passed or other not in self.tracked else other

    def settle(self) -> None:
        """What follows from a move by itself."""
        for fighter in self.fighters.values():
            if not fighter.incapacitated:
                fighter.condition.fell_to, fighter.condition.fled = None, False
            elif fighter.id in self._standing:
                self._fall(fighter)
            if self.scenario and fighter.incapacitated == (fighter.id in self._standing):
                scoring.settle_races(self, fighter)
        if self.game.active and not self.game.strike and not self.fighters[self.game.active].can_act:
            if not (active := self.fighters[self.game.active]).incapacitated:
                self.say(f"{active} is Exhausted.")
            self.end_turn()
        if self.game.turn and self.game.turn not in self.tracked:
            self.game.turn = self.battle.other(self.game.turn)

    @property
    def tracked(self) -> set[int]:
        """The crews that take Turns here. An opponent who is only a name has no models to track."""
        return {crew.id for crew in self.crews.values() if crew.faction}

    def _fall(self, fighter: Fighter) -> None:
        blow = None if fighter.condition.fled else self.game.last_blow
        if blow and blow.by in self.fighters and self.fighters[blow.by].crew != fighter.crew:
            fighter.condition.fell_to = blow
        self.say(f"{fighter} is Incapacitated.")
        if gained := self._ploys_per_enemy(enemy := self.battle.other(fighter.crew)):
            self.say(f"{self.crews[enemy].name} gains {counted(gained, 'Ploy Token')}.")
        if not (fighter.condition.fled or fighter.has("machine", "disposable", "outsider")):
            for friend in self.standing(fighter.crew):
                friend.condition.confused = not friend.is_never_confused
        if not self.standing(fighter.crew):
            self.say(f"{self.crews[fighter.crew].name} has nobody standing, so the game is over.")

    def report(self) -> Report:
        """As much of the report as the game has shown. Only an Annihilation or a scenario shows its winner."""
        known: dict[str, Any] = {}
        if self.battle.objective == ANNIHILATION and len(self.beaten) == 1:
            known["winner"] = self.battle.other(self.beaten[0])
        if self.game.round and (scores := scoring.scores(self)):
            known["scores"] = scores
            known |= {"winner": leader(scores, self.battle, self.book)} if self.is_over else {}
        sides = [(crew, spoils.settled(self.spent(crew.id), self.fighters)) for crew in self.crews.values()]
        taken = {
            "found": {
                crew.id: found
                for crew, spent in sides
                if (found := spoils.found(crew, spent, enemy_retreated=self.game.retreated not in (None, crew.id)))
            },
            "goals": {
                crew.id: marks for crew, spent in sides if (marks := spoils.marks(crew, spent, self.battle, self.book))
            },
            "failing_forward": [crew.id for crew, spent in sides if spent.failed_a_test],
        }
        known |= {name: value for name, value in taken.items() if value and self.battle.has_progression}
        return Report(
            **known,
            retreated=self.game.retreated,
            incapacitated=tuple(self._casualty(each) for each in self.fighters.values() if each.incapacitated),
            chems_used={
                crew.id: used for crew, spent in sides if (used := spoils.rare_chems_used(crew, spent, self.book))
            },
        )

    def _casualty(self, fighter: Fighter) -> Casualty:
        blow = fighter.condition.fell_to
        if blow and blow.by in self.fighters:
            weapon = blow.weapon if self.fighters[blow.by].carries(blow.weapon) else None
            return Casualty(member=fighter.id, by=blow.by, weapon=weapon)
        return Casualty(member=fighter.id)


def _without_const(schema: dict[str, Any]) -> None:
    """OpenAPI 3.0 writes a constant as an enumeration of one."""
    kind = schema["properties"]["move"]
    kind["enum"] = [kind.pop("const")]
    schema["required"] = ["move", *schema.get("required", ())]


class Move(Frozen):
    """One tap."""

    model_config = ConfigDict(json_schema_extra=_without_const)

    move: str

    def check_moment(self, table: Tabletop) -> None:
        """Most moves need a game that is running, with no attack half done."""
        require_running(table)
        if table.game.strike:
            raise Refusal("An attack is being rolled. Apply or drop it first.")

    def make(self, table: Tabletop) -> None:
        raise NotImplementedError


def require_begun(table: Tabletop) -> None:
    if not table.game.round:
        raise Refusal("The game has not begun. Say which crew has the Initiative first.")


def require_running(table: Tabletop) -> None:
    require_begun(table)
    if table.is_over:
        raise Refusal("The game is over. Report it, or undo the last tap to play on.")
