"""What the tracker's page shows. It holds every model's panel, so picking one needs no server."""

from collections.abc import Iterator
from functools import cached_property

from campaigns.core.loader import StateLoader
from campaigns.tracker import counters, supplies
from campaigns.tracker.buttons import Button, checked_button
from campaigns.tracker.counters import Counter
from rosters.models import Member
from rosters.printing.sheet import ProfileCard, in_order, profile_card
from rosters.revisions import content_key
from rules.report import Report
from rules.rulebook.ploys import Fortification
from rules.state import CrewState
from rules.tracker import Move, Tabletop, rummage, scoring
from rules.tracker.counters import Credit, SpendChem
from rules.tracker.fighter import Fighter
from rules.tracker.game import ACTIONS
from rules.tracker.ploys import points_left
from rules.tracker.turns import Act, EndTurn, Pass
from rules.verdict import leader


def fighters_of(table: Tabletop, crew: int) -> list[Fighter]:
    members = [each.member for each in table.fighters.values() if each.crew == crew]
    return [table.fighters[member.id] for member in in_order(members)]


class ModelPanel:
    """A model's row and its panel. Buttons are worked out only when drawn, which for a spectator is never."""

    def __init__(self, table: Tabletop, fighter: Fighter, row: Member) -> None:
        self.table, self.fighter, self.row, self.id = table, fighter, row, f"model-{fighter.id}"

    @cached_property
    def counters(self) -> dict[str, Counter]:
        return counters.model_counters(self.fighter)

    @cached_property
    def key(self) -> str:
        """Names what its row and its profile show. A tap changes that for few models."""
        return content_key(self.fighter, self.row.photo_id, self.row.notes, self.table.book.digest)

    @property
    def panel_key(self) -> str:
        """Names what its buttons depend on while it is not the active model, so that their moves need not be tried."""
        crew, patients = self.fighter.crew, [(each.id, str(each)) for each in self._patients]
        supplies = self.table.spent(crew).model_dump(), self.table.crews[crew].chems
        credits = [(each.value, each.label, each.current) for each in self.credits]
        return content_key(self.key, self.cannot_act, supplies, patients, credits)

    def _button(self, label: str, move: Move) -> Button:
        return checked_button(self.table, label, move, says=f"{self.fighter}: {label}")

    @property
    def profile(self) -> ProfileCard:
        return profile_card(self.fighter.member.profile, self.table.book)

    @cached_property
    def cannot_act(self) -> str:
        return self._button("", Act(model=self.fighter.id, action="other")).refused

    @property
    def actions(self) -> list[Button]:
        return [self._button(label, move) for label, move in self._actions()]

    def _actions(self) -> Iterator[tuple[str, Move]]:
        model = self.fighter.id
        yield ACTIONS["get-moving"], Act(model=model, action="get-moving")
        yield "Hurry", Act(model=model, action="get-moving", hurry=True)
        for action in ("patch-up", "back-off", "other"):
            yield ACTIONS[action], Act(model=model, action=action)
        for friend in self._patients:
            yield f"Patch Up {friend}", Act(model=model, action="patch-up", patient=friend.id)

    @property
    def _patients(self) -> list[Fighter]:
        friends = self.table.friends_of(self.fighter) if self.fighter.has("medic") else []
        return [each for each in friends if each.condition.harm]

    @property
    def rummage_id(self) -> str:
        return f"rummage-{self.fighter.id}"

    @cached_property
    def rummage_dice(self) -> int:
        """0 if it cannot Rummage now."""
        count = rummage.dice_for(self.table, self.fighter)
        move = rummage.Rummage(model=self.fighter.id, dice=(1,) * count)
        return 0 if self.cannot_act or self._button("", move).refused else count

    @cached_property
    def credits(self) -> list[Button]:
        """Who may have Incapacitated it, the model whose Turn it is first."""
        if not self.fighter.incapacitated:
            return []
        fighter, table, blow = self.fighter, self.table, self.fighter.condition.fell_to
        credited = (blow.by, blow.weapon) if blow else (0, "")
        enemies = fighters_of(table, table.battle.other(fighter.crew))
        enemies.sort(key=lambda each: each.id != table.game.active)
        blows = {(each.id, weapon.id): f"{each}, {weapon.name}" for each in enemies for weapon in each.weapons}
        return [
            Button(
                label,
                Credit(model=fighter.id, by=by, weapon=weapon),
                says=f"{fighter} fell to {label}",
                current=(by, weapon) == credited,
            )
            for (by, weapon), label in ({(0, ""): "Nobody"} | blows).items()
        ]

    @property
    def chems(self) -> list[Button]:
        held = [(self.table.book.chems[chem], n) for chem, n in self.table.chems_left(self.fighter.crew).items() if n]
        return [self._button(f"{chem.name} ×{n}", SpendChem(model=self.fighter.id, chem=chem.id)) for chem, n in held]


class Column:
    """A crew's models, and its own panels."""

    def __init__(self, table: Tabletop, crew: CrewState, loader: StateLoader) -> None:
        self.table, self.crew, self.ploys_id = table, crew, f"ploys-{crew.id}"
        self.look = loader.crew(crew.id).look
        self.models = [ModelPanel(table, each, loader.member(each.id)) for each in fighters_of(table, crew.id)]
        self.tokens = counters.ploy_counter(table, crew)
        self.find = supplies.find_panel(table, crew.id)

    @property
    def counters(self) -> list[Counter]:
        return counters.crew_counters(self.table, self.crew)

    @property
    def score(self) -> int:
        return scoring.scores(self.table)[self.crew.id]

    @property
    def score_lines(self) -> list[tuple[scoring.Line, Counter | None]]:
        """A line has a counter unless the tracker counts it."""
        return [
            (line, None if line.way.fact else counters.score_counter(self.table, self.crew, line))
            for line in scoring.lines(self.table, self.crew.id)
        ]

    @cached_property
    def ploys(self) -> list[supplies.PloyRow]:
        return supplies.ploy_rows(self.table, self.crew.id)

    @property
    def ploys_key(self) -> str:
        """Names what the list of its Ploys shows."""
        offers = [
            (row.button.value, row.offer.refused, [(each.id, str(each)) for each in row.offer.models], row.offer.chems)
            for row in self.ploys
        ]
        return content_key(self.crew.name, self.tokens.now, offers, self.table.book.digest)

    @property
    def fortifications(self) -> list[tuple[Fortification, int, list[Button]]]:
        return supplies.fortification_rows(self.table, self.crew.id)

    @property
    def resource_points(self) -> int:
        return points_left(self.table, self.crew.id)

    def has_panel(self, name: str) -> bool:
        if name == self.ploys_id or (self.find and name == self.find.id):
            return True
        return any(name == model.id or (name == model.rummage_id and model.rummage_dice) for model in self.models)


def first_to_play(table: Tabletop) -> CrewState | None:
    """The crew that a scenario gives the Initiative to, if it names one."""
    role = table.scenario and table.scenario.initiative
    return next((crew for crew in table.crews.values() if table.battle.role(crew.id) == role), None)


def standing_result(table: Tabletop) -> str:
    """What a scenario's score would mean if the game ended now."""
    scores = scoring.scores(table)
    winner, score = leader(scores, table.battle, table.book), Report(scores=scores).scoreline
    if winner is None:
        return f"A draw, {score}" if table.is_over else f"Level, {score}"
    return f"{table.crews[winner].name} {'wins' if table.is_over else 'leads'}, {score}"


def usual_panel(table: Tabletop) -> str:
    """The panel for what comes next, which shows while the player has opened no other."""
    if table.game.strike:
        return "strike"
    if table.is_over:
        return "over"
    return f"model-{table.game.active}" if table.game.active else "turn"


def turn_button(table: Tabletop) -> Button:
    """The button that ends the active model's Turn, or else Passes for the crew whose Turn it is."""
    game = table.game
    if game.active:
        return Button(f"End {table.fighters[game.active]}'s Turn", EndTurn(model=game.active))
    assert game.turn
    is_spent = not any(fighter.can_act for fighter in table.standing(game.turn))
    return Button(f"{table.crews[game.turn].name} Passes", Pass(crew=game.turn), current=is_spent)
