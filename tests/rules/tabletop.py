"""A game between Red and Blue, whose models have just what a test gives them."""

from rules.profile import CarriedWeapon, Profile
from rules.rulebook import builtin
from rules.state import BattleState, CrewState, MemberState, SideState, State
from rules.tracker import Game, Tabletop, move_of, play, throws
from rules.tracker.planning import Situation, plan

RED, BLUE = 1, 2


def gun(test="4P", *, kind="rifle", traits=None, criticals=None, modes=None, id="gun"):
    keywords = {"traits": traits or {}, "criticals": criticals or {}, "modes": modes or {}}
    return CarriedWeapon(id=id, name=id.capitalize(), type=kind, range=12, test=test, **keywords)


def club(**keywords):
    return gun("3S", kind="melee", id="club", **keywords)


def model(*weapons, health=1, perks=(), **stats):
    """Every statistic is 4 and Luck is 1, unless it is given."""
    return Profile(
        class_id="grunt",
        class_name="Grunt",
        rank="grunt",
        stats=dict.fromkeys("SPECIA", 4) | {"L": 1} | stats,
        health=health,
        perks=perks,
        weapons=weapons or (gun(),),
        price=10,
    )


class Table:
    """Red has ann, amy and ada, and the Initiative; Blue has bob, ben and bea."""

    def __init__(self, *, rounds=4, objective="duel", chems=None, book=None, **profiles):
        teams = {RED: ("ann", "amy", "ada"), BLUE: ("bob", "ben", "bea")}
        self.ids = {name: 10 * crew + place for crew, names in teams.items() for place, name in enumerate(names)}
        crews, sides = {}, []
        for crew, names in teams.items():
            members = tuple(
                MemberState(id=self.ids[name], crew=crew, name=name, profile=profiles.get(name, model()))
                for name in names
            )
            title = "Red" if crew == RED else "Blue"
            crews[crew] = CrewState(id=crew, name=title, faction="survivors", members=members, chems=chems or {})
            lineup = tuple(member.id for member in members)
            sides.append(SideState(crew=crew, reputation=30, tier=2, ready_to_ascend=False, lineup=lineup))
        state = State(crews=crews, battle=BattleState(id=1, sides=tuple(sides), objective=objective, attacker=RED))
        self.now = Tabletop(Game(), state, rounds, book or builtin())
        self.tap("begin", crew=RED)

    def __getattr__(self, name):
        return self.now.fighters[self.ids[name]] if name in self.ids else getattr(self.now.game, name)

    def counters(self, name):
        condition = getattr(self, name).condition
        return condition.fatigue, condition.harm, condition.injuries

    def _with_ids(self, values):
        def known(value):
            return [known(each) for each in value] if isinstance(value, list) else self.ids.get(value, value)

        return {name: known(value) for name, value in values.items()}

    def tap(self, move, **values):
        """The game is stored and read again after each tap, as the site does."""
        after = play(self.now, move_of({"move": move, **self._with_ids(values)}))
        self.now = Tabletop(Game.model_validate(after.stored()), after.state, after.rounds, after.book)
        self.said = after.said
        return self

    def act(self, name, action="get-moving", **values):
        return self.tap("act", model=name, action=action, **values)

    def set(self, name, **counters):
        for counter, value in counters.items():
            self.tap("set", model=name, counter=counter, value=value)
        return self

    def both_pass(self):
        for _ in range(2):
            self.tap("pass", crew=self.turn)
        return self

    def plan(self, weapon="gun", **ticks):
        return plan(self.now, Situation(**self._with_ids({"model": "ann", "target": "bob", "weapon": weapon} | ticks)))

    def pool(self, weapon="gun", **ticks):
        planned = self.plan(weapon, **ticks)
        assert sum(dice for dice, _ in planned.parts) == planned.attack.pool.size
        return planned.attack.pool.size, planned.attack.pool.luck_dice

    def roll(self, *rolls, weapon="gun", **ticks):
        self.tap("attack", **{"model": "ann", "target": "bob", "weapon": weapon} | ticks)
        for dice in rolls:
            self.tap("roll", dice=dice)
        return self

    def attack(self, *rolls, **ticks):
        return self.roll(*rolls, **ticks).tap("apply")

    @property
    def reading(self):
        return throws.read(self.strike)
