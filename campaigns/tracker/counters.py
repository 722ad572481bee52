"""The tracker's plain counters. Each button says how the page looks once it is set, so the phone needs no rule."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from rules.dice import SIDES
from rules.state import CrewState
from rules.tracker import Tabletop, scoring
from rules.tracker.fighter import Fighter
from rules.tracker.game import EXHAUSTED

# How far a counter with no limit can be raised before the page is drawn again.
MORE_ROUNDS, MORE_TOKENS = 8, 2


@dataclass(frozen=True)
class Setting:
    value: int
    label: str
    # The text and the class of the counter's readout, elsewhere on the page.
    reads: str = ""
    look: str = ""
    # What it puts into the report's form, as `field=value`.
    reports: str = ""


@dataclass(frozen=True)
class Counter:
    label: str
    # The fields of its `set` move, but for the value.
    which: dict[str, Any]
    now: int
    settings: list[Setting]
    owner: str = ""

    @property
    def id(self) -> str:
        return "-".join(str(value) for name, value in self.which.items() if name != "by")

    @property
    def current(self) -> Setting:
        return next((each for each in self.settings if each.value == self.now), self.settings[-1])

    @property
    def buttons(self) -> Iterator[tuple[Setting, str]]:
        move = urlencode({"move": "set", **self.which})
        for each in self.settings:
            yield each, f"{move}&value={each.value}" + (f"&{urlencode({'reports': each.reports})}" * bool(each.reports))


def model_counters(fighter: Fighter) -> dict[str, Counter]:
    now, health, down = fighter.condition, fighter.health, f"{fighter.crew}:down:{fighter.id}="
    fatigue = [Setting(n, str(n), f"Fatigue {n}", "on" * bool(n)) for n in range(EXHAUSTED)]
    harm = [Setting(n, str(n), f"Harm {n}", "hurt" * bool(n)) for n in range(fighter.harm_limit + 1)]
    injuries = [Setting(n, str(n), f"✚{n}/{health}" * (health > 1), "hurt" * bool(n), down) for n in range(health)]
    rows = {
        "fatigue": (now.fatigue, [*fatigue, Setting(EXHAUSTED, str(EXHAUSTED), "Exhausted", "on spent")]),
        "harm": (now.harm, harm),
        "injuries": (now.injuries, [*injuries, Setting(health, "Out", "Incapacitated", "down", f"{down}on")]),
        "health": (health, [Setting(n, str(n)) for n in range(1, min(health + 1, SIDES) + 1)]),
    }
    # Nobody is credited with a model that falls this way. Its panel then asks.
    return {
        name: Counter(name.capitalize(), {"counter": name, "model": fighter.id, "by": 0}, *row, owner=str(fighter))
        for name, row in rows.items()
    }


def round_counter(table: Tabletop) -> Counter:
    now = table.game.round
    last = max(table.rounds or now + MORE_ROUNDS, now)
    return Counter("Round", {"counter": "round"}, now, [Setting(n, str(n), str(n)) for n in range(1, last + 1)])


def ploy_counter(table: Tabletop, crew: CrewState) -> Counter:
    left = table.ploys_left(crew.id)
    settings = [Setting(n, str(n), str(n)) for n in range(left + MORE_TOKENS + 1)]
    return Counter("Ploy Tokens", {"counter": "ploys", "crew": crew.id}, left, settings, crew.name)


def score_counter(table: Tabletop, crew: CrewState, line: scoring.Line) -> Counter:
    """A count with no limit of its own is of the crew's models or their Health. A list on paper gets ample room."""
    way, health = line.way, sum(each.health for each in table.fighters.values() if each.crew == crew.id)
    health = health or 2 * sum(each.health for each in table.fighters.values())
    most = way.most if way.most <= SIDES else min(max(health, line.count + MORE_TOKENS), way.most)
    labels = ["No", "Yes"] if way.most == 1 else [str(n) for n in range(most + 1)]
    settings = [Setting(n, label) for n, label in enumerate(labels)]
    return Counter(way.name, {"counter": "score", "crew": crew.id, "way": way.id}, line.count, settings, crew.name)


def game_counters(table: Tabletop) -> list[Counter]:
    game, (first, second) = table.game, table.crews.values()
    either = [Setting(1, first.name), Setting(0, second.name)]
    return [
        round_counter(table),
        Counter("Initiative", {"counter": "initiative", "crew": first.id}, game.initiative == first.id, either),
        Counter("Turn", {"counter": "turn", "crew": first.id}, game.turn == first.id, either),
        Counter("Ended", {"counter": "ended"}, game.ended, [Setting(0, "No"), Setting(1, "Yes")]),
    ]


def crew_counters(table: Tabletop, crew: CrewState) -> list[Counter]:
    def counter(label: str, now: int, settings: list[Setting], **which: str) -> Counter:
        return Counter(label, {**which, "crew": crew.id}, now, settings, crew.name)

    retreated = [Setting(0, "No", reports="retreated="), Setting(1, "Yes", reports=f"retreated={crew.id}")]
    rows = [
        counter("Passed", crew.id in table.game.passed, [Setting(0, "No"), Setting(1, "Yes")], counter="passed"),
        counter("Retreated", crew.id == table.game.retreated, retreated, counter="retreated"),
    ]
    for chem, left in table.chems_left(crew.id).items():
        used, brought = f"{crew.id}:used:{chem}=", crew.chems.get(chem, 0)
        doses = [Setting(n, str(n), reports=f"{used}{max(brought - n, 0) or ''}") for n in range(left + 2)]
        rows.append(counter(table.book.chems[chem].name, left, doses, counter="doses", chem=chem))
    return rows
