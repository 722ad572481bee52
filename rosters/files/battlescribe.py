"""BattleScribe's XML and New Recruit's JSON, which have one shape: roster, forces, selections."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from pydantic import BaseModel, ConfigDict, Field

from rosters.files.listing import STAT_KEYS, ListedModel, ListedWeapon, Listing, key, number, tidy
from rosters.files.safe import DEEPEST, TOO_DEEP
from rules.refusal import Refusal, parsed

LISTS = ("forces", "selections", "costs", "profiles", "characteristics")


class Node(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)

    name: str = ""
    type: str = ""
    number: int = 1
    value: str = ""
    text: str = Field("", alias="$text")
    type_name: str = Field("", alias="typeName")
    custom_name: str | None = Field(None, alias="customName")
    catalogue: str = Field("", alias="catalogueName")
    game: str = Field("", alias="gameSystemName")
    forces: list["Node"] = []
    selections: list["Node"] = []
    costs: list["Node"] = []
    profiles: list["Node"] = []
    characteristics: list["Node"] = []

    @property
    def stat_line(self) -> "Node | None":
        return next((each for each in self.profiles if key(each.type_name) in ("unit", "model")), None)

    @property
    def is_model(self) -> bool:
        return self.type == "model" or self.stat_line is not None


def xml_as_data(text: str) -> dict[str, Any]:
    try:
        root = ElementTree.fromstring(text)
    except (ParseError, DefusedXmlException) as error:
        raise Refusal(f"That XML cannot be read: {error}.") from None
    if _tag(root) != "roster":
        raise Refusal(f"That XML holds a “{_tag(root)}”, and not a BattleScribe roster.")
    return _data(root, 0)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _data(element: Element, depth: int) -> dict[str, Any]:
    if depth > DEEPEST:
        raise Refusal(TOO_DEEP)
    lists = {_tag(each): [_data(item, depth + 2) for item in each] for each in element if _tag(each) in LISTS}
    return {**element.attrib, **lists, "$text": element.text or ""}


def read_roster(data: object) -> Listing:
    roster = parsed(Node, data)
    if "faction" not in key(roster.game):
        raise Refusal(f"That roster is for {tidy(roster.game) or 'an unnamed game'}, and not for Fallout: Factions.")
    listing = Listing(name=tidy(roster.name), faction=tidy(next((each.catalogue for each in roster.forces), "")))
    _gather(listing, roster)
    return listing


def _gather(listing: Listing, parent: Node) -> None:
    for node in (*parent.forces, *parent.selections):
        if node.is_model:
            _add_model(listing, node)
        elif node.forces or node.selections:
            _gather(listing, node)
        else:
            listing.leave_out("A selection", tidy(node.name))


def _carried(node: Node) -> Iterator[Node]:
    """All below a model, down to any other model."""
    for each in node.selections:
        yield each
        if not each.is_model:
            yield from _carried(each)


def _add_model(listing: Listing, node: Node) -> None:
    where, below = f"Model {len(listing.models) + 1}", list(_carried(node))
    own = [each for each in below if not each.is_model]
    costs = (cost for each in (node, *own) for cost in each.costs if key(cost.name) in ("caps", "rating", "pts"))
    given = {key(each.name): tidy(each.text) for each in (node.stat_line or Node()).characteristics}
    model = ListedModel(
        where=where,
        class_name=tidy(node.name),
        name=tidy(node.custom_name or ""),
        count=node.number,
        rating=sum(number(cost.value, where, "cost") for cost in costs) // max(node.number, 1) or None,
        stats={STAT_KEYS[n]: number(v, where, "statistic") for n, v in given.items() if n in STAT_KEYS and key(v)},
        weapons=[ListedWeapon(tidy(each.name)) for each in own if not each.selections or each.profiles],
    )
    listing.add(model)
    for companion in (each for each in below if each.is_model):
        _add_model(listing, companion)
