"""Two lists side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rosters.printing.sheet import Card, card_of, in_order
from rules.rulebook import Rulebook
from rules.state import CrewState
from rules.terms import STAT_NAMES

NONE = "None"


@dataclass(frozen=True)
class Roster:
    """One of the two lists. Its league may have house rules, so each has its own rulebook."""

    name: str
    state: CrewState
    book: Rulebook


@dataclass(frozen=True)
class Fact:
    label: str
    ours: str
    theirs: str

    @property
    def differs(self) -> bool:
        return self.ours != self.theirs


@dataclass(frozen=True)
class Model:
    card: Card
    # What it has and its counterpart lacks, such as "Strength 5" or a Perk.
    differences: Sequence[str] = ()


@dataclass(frozen=True)
class Pair:
    ours: Model | None
    theirs: Model | None

    @property
    def alike(self) -> bool:
        return bool(self.ours and self.theirs and self.ours.card.member.profile == self.theirs.card.member.profile)


@dataclass(frozen=True)
class Comparison:
    ours: Roster
    theirs: Roster
    facts: list[Fact]
    pairs: list[Pair]


def compare(ours: Roster, theirs: Roster) -> Comparison:
    our_facts, their_facts = _facts(ours), _facts(theirs)
    facts = [Fact(label, str(value), str(their_facts[label])) for label, value in our_facts.items()]
    return Comparison(ours, theirs, facts, _pairs(_cards(ours), _cards(theirs)))


def _facts(roster: Roster) -> dict[str, object]:
    state, book = roster.state, roster.book
    faction, profiles = state.faction_in(book), [member.profile for member in state.roster]
    ranges = [max((weapon.range or 0 for weapon in each.weapons), default=0) for each in profiles]
    quest_line, hazard = faction.quest_lines.get(state.quest_line), book.hazards.get(state.hazard)
    return {
        "Faction": faction.name_with(state.variant),
        "Tier": state.tier,
        "Rating": sum(each.rating for each in profiles),
        "Models": len(profiles),
        "Champions": sum(each.is_champion for each in profiles),
        "Health": sum(each.health for each in profiles),
        "Can shoot": sum(map(bool, ranges)),
        "Longest range": f'{max(ranges)}"' if any(ranges) else NONE,
        "Quest Line": quest_line.name if quest_line else NONE,
        "Facilities": ", ".join(book.facilities[each].name for each in state.facilities) or NONE,
        "Hazard": hazard.name if hazard else NONE,
    }


def _cards(roster: Roster) -> list[Card]:
    return [card_of(member, roster.state, roster.book) for member in in_order(roster.state.roster)]


# A model's counterpart is looked for in this order.
LIKENESSES: tuple[Callable[[Card], object], ...] = (
    lambda card: (card.member.name, card.member.profile),
    lambda card: card.member.profile,
    lambda card: (card.member.name, card.profile.class_name),
    lambda card: card.profile.class_name,
)


def _pairs(ours: list[Card], theirs: list[Card]) -> list[Pair]:
    """Models of one class face each other, in the order of the first list. The rest follow."""
    counterparts: dict[int, Card] = {}
    left = list(theirs)
    for likeness in LIKENESSES:
        for card in (each for each in ours if each.member.id not in counterparts):
            if match := next((each for each in left if likeness(each) == likeness(card)), None):
                counterparts[card.member.id] = match
                left.remove(match)
    matched = [_facing(card, counterparts[card.member.id]) for card in ours if card.member.id in counterparts]
    alone = [Model(card) for card in ours if card.member.id not in counterparts]
    return matched + [Pair(one, other) for one, other in zip_longest(alone, map(Model, left))]


def _facing(one: Card, other: Card) -> Pair:
    ours, theirs = _qualities(one), _qualities(other)
    return Pair(
        Model(one, [each for each in ours if each not in theirs]),
        Model(other, [each for each in theirs if each not in ours]),
    )


def _qualities(card: Card) -> list[str]:
    profile = card.member.profile
    stats = [f"{STAT_NAMES[stat]} {value}" for stat, value in profile.current.items()]
    return [*stats, f"Health {profile.health}", *(perk.name for perk in card.profile.perks)]
