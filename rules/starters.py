"""A legal first list for any Faction or variant. It is worked out from the rulebook, so it follows house rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rules import limits
from rules.profile import Profile
from rules.rulebook import Rulebook
from rules.state import CrewState

CHAMPIONS = 3
MOST_MODELS = 30
# It pays Caps from the first Story Phase on, and asks for no plan.
FACILITY = "trader-outpost"


@dataclass(frozen=True)
class Starter:
    models: Sequence[Profile]
    quest_line: str
    facility: str

    @property
    def rating(self) -> int:
        return _rating(self.models)


def starter(book: Rulebook, faction: str, variant: str = "", rating: int | None = None) -> Starter | None:
    """A Leader and a spread of classes and weapons, for nearly all of `rating`. None if that buys no Leader."""
    crew = CrewState(id=0, name="", faction=faction, variant=variant)
    shop = _Shop(crew, book, book.values.starting_rating if rating is None else rating)
    models: list[Profile] = []
    while len(models) < MOST_MODELS and (model := shop.next_model(models)):
        models.append(model)
    if not models:
        return None
    for place in range(len(models)):
        models[place] = shop.best_armed(models[place], models[:place] + models[place + 1 :])
    facility = FACILITY if FACILITY in book.facilities else next(iter(book.facilities))
    return Starter(sorted(models, key=lambda each: shop.offers.index(each)), _quest_line(crew, book), facility)


class _Shop:
    def __init__(self, crew: CrewState, book: Rulebook, rating: int) -> None:
        self.crew, self.book, self.rating = crew, book, rating
        classes = crew.faction_in(book).classes_of(crew.variant).values()
        self.offers = [Profile.bought(each, arms, book) for each in classes for arms in each.weapon_sets.values()]

    def is_legal(self, models: Sequence[Profile]) -> bool:
        return _rating(models) <= self.rating and not any(limits.roster_faults(models, self.crew, self.book))

    def next_model(self, models: Sequence[Profile]) -> Profile | None:
        """The Leader, then a Champion, then a cheap model of whichever class the list has fewest of."""
        classes = Counter(each.class_id for each in models)
        champions = sum(each.is_champion for each in models)

        def is_wanted(offer: Profile) -> bool:
            is_spare_champion = offer.is_champion and (champions >= CHAMPIONS or offer.class_id in classes)
            return offer.leader != bool(models) and not is_spare_champion

        def order(offer: Profile) -> tuple[int, bool, int, int]:
            return classes[offer.class_id], offer.is_champion != (champions < 2), models.count(offer), offer.rating

        wanted = sorted(filter(is_wanted, self.offers), key=order)
        return next((offer for offer in wanted if self.is_legal([*models, offer])), None)

    def best_armed(self, model: Profile, others: Sequence[Profile]) -> Profile:
        """The model with the dearest weapons that the list can afford, and that no other of its class has."""
        sets = (each for each in self.offers if each.class_id == model.class_id and each not in others)
        dearer = (each for each in sets if each.rating > model.rating and self.is_legal([*others, each]))
        return max(dearer, key=lambda each: each.rating, default=model)


def _rating(models: Sequence[Profile]) -> int:
    return sum(each.rating for each in models)


def _quest_line(crew: CrewState, book: Rulebook) -> str:
    """The first that this variant can complete."""

    def out_of_reach(line: str) -> int:
        questing = CrewState(id=0, name="", faction=crew.faction, variant=crew.variant, quest_line=line)
        return len(limits.unreachable_goals(questing, book))

    return min(crew.faction_in(book).quest_lines, key=out_of_reach)
