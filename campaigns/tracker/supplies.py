"""The panels for what a crew spends and finds: Ploys, fortifications and Search Tokens."""

from dataclasses import dataclass

from campaigns.tracker.buttons import Button, checked_button
from rules import ploys
from rules.rulebook.equipment import Chem
from rules.rulebook.ploys import Fortification
from rules.terms import amount
from rules.tracker import Tabletop, rummage
from rules.tracker.fighter import Fighter
from rules.tracker.ploys import Fortify, Offer, SpendPloy, offers
from rules.tracker.rummage import ChooseFind


@dataclass(frozen=True)
class PloyRow:
    offer: Offer
    button: Button

    @property
    def doses(self) -> range:
        return range(self.offer.most_chems)


def ploy_rows(table: Tabletop, crew: int) -> list[PloyRow]:
    rows = []
    for place, (key, offer) in enumerate(offers(table, crew).items()):
        move, says = SpendPloy(crew=crew, ploy=key), f"{table.crews[crew].name}: {offer.ploy.name}"
        rows.append(PloyRow(offer, Button("Use", move, says, refused=offer.refused, fields=f"ploy-{crew}-{place}")))
    return rows


def fortification_rows(table: Tabletop, crew: int) -> list[tuple[Fortification, int, list[Button]]]:
    """Each with how many the crew has, and the buttons for one fewer and one more."""
    rows = []
    for key, option in ploys.fortifications(table.crews[crew].faction, table.book).items():
        has = table.spent(crew).fortifications.get(key, 0)
        buttons = [
            checked_button(table, label, Fortify(crew=crew, fortification=key, count=n), f"{option.name} ×{n}")
            for label, n in (("Give back", has - 1), ("Buy", has + 1))
            if n >= 0
        ]
        rows.append((option, has, buttons))
    return rows


@dataclass(frozen=True)
class FindPanel:
    id: str
    fighter: Fighter
    dice: tuple[int, ...]
    choices: list[Button]
    # What Sticky Fingers can find as well.
    seconds: list[Chem]


def find_panel(table: Tabletop, crew: int) -> FindPanel | None:
    if not (rolled := rummage.open_find(table, crew)):
        return None
    fighter, panel = table.fighters[rolled.model], f"find-{rolled.model}"
    (caps, parts), chems = rummage.caps_and_parts(table, rolled), rummage.chems_on_offer(table, rolled)

    def choice(label: str, take: str, fields: str = "") -> Button:
        move = ChooseFind(model=fighter.id, take=take)
        return Button(label, move, f"{fighter} finds {label}", current=not fields, fields=fields)

    choices = [choice(f"{amount(caps, 'caps')} and {amount(parts, 'parts')}", rummage.CAPS_AND_PARTS)]
    choices += [choice(chem.name, chem.id, panel) for chem in chems]
    seconds = [chem for chem in chems if not chem.rare and fighter.has("sticky-fingers")]
    return FindPanel(panel, fighter, rolled.dice, choices, seconds)


def leftovers_go_to(table: Tabletop) -> str:
    """The name of the crew that has yet to roll for the Search Tokens that a Retreat left."""
    crew = table.battle.other(table.game.retreated) if table.game.retreated else None
    keeps = table.battle.has_progression
    return table.crews[crew].name if crew and keeps and not table.spent(crew).leftovers else ""
