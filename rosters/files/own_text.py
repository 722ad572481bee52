"""Reads this site's own text export. Names in it can be anything, so it is parsed by layout, with no guessing."""

import re

from rosters.files.listing import ListedModel, ListedWeapon, Listing, storable
from rosters.files.names import Vocabulary

WHOLE = re.compile(r"Crew: (.+)\nFaction: (.+)\n(?:Tier: ([1-3])\n)?(?:.+\n)*Total: (\d{1,7})")
MODEL = re.compile(
    r"(?P<name>.+) \((?P<kind>[^()]+?(?: \((?!Companion)[^()]*\))?)(?P<companion> \(Companion\))?\) -"
    r" ?(?P<weapons>.*) \[(?P<rating>\d{1,7})\](?: \((?P<marks>[\w, ]+)\))?"
)


def read_export(lines: list[str], words: Vocabulary) -> Listing | None:
    """The export's listing. None for any other text, or for an export edited so that its total is wrong."""
    kept = [(position, line) for position, line in enumerate(map(storable, lines), start=1) if line]
    if not (whole := WHOLE.fullmatch("\n".join(line for _, line in kept))):
        return None
    listing = Listing(name=whole[1], faction=whole[2], tier=int(whole[3] or 1), exported=True)
    for position, line in kept[3 if whole[3] else 2 : -1]:
        if not (found := MODEL.fullmatch(line)):
            return None
        listing.add(
            ListedModel(
                where=f"Line {position}",
                text=line,
                name=found["name"],
                class_name=found["kind"],
                role=f"{found['companion'] or ''} {found['marks'] or ''}",
                rating=int(found["rating"]),
                weapons=[ListedWeapon(found["weapons"])] if found["weapons"] else [],
            )
        )
    # A list typed in this layout may have the class first, and the name in the brackets. So does an export's line
    # for a model that is called after its class and was corrected to another, so the other lines decide.
    class_last = [each for each in listing.models if words.is_class(each.class_name)]
    class_first = [each for each in listing.models if words.is_class(each.name) and not words.is_class(each.class_name)]
    if len(class_first) > len(class_last):
        return None
    return listing if int(whole[4]) == _total(listing.models) else None


def _total(models: list[ListedModel]) -> int:
    """The total Rating of the models who can fight. A Companion sits out with its Champion."""
    total, champion_is_out = 0, False
    for model in models:
        is_out = model.is_marked("absent") or model.is_marked("captive")
        champion_is_out = champion_is_out if model.is_marked("companion") else is_out
        total += 0 if is_out or champion_is_out else int(model.rating or 0)
    return total
