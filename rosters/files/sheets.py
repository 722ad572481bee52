"""Two printed forms: a crew sheet copied from a web page, and the List Builder's download."""

import re

from rosters.files.listing import STAT_KEYS, ListedModel, ListedWeapon, Listing, key, number, parts, tidy

MODEL = re.compile(r"(.+?)(?: ?[×x](\d{1,4}))? ((?:Champion|Grunt)(?:, ?Leader)?) (\d{1,4}) pts(?: each)?", re.I)
BANNER = re.compile(r"={3,} ?(.+) \(((?:Champion|Grunt)[^()]*)\) ?={3,}", re.I)
WEAPON = re.compile(r"(.+?) (Pistol|Rifle|Heavy|Grenade|Melee|Gear) (\d+\"+|[-–—]) (\d+[SPECIAL]|[-–—]) ?(.*)", re.I)
RULES_TEXT = ("perks", "weapontraits", "criticaleffects", "roundstructure")


def read_sheet(lines: list[str]) -> Listing:
    listing, model = Listing(), None
    for position, raw in enumerate(lines, start=1):
        where, line = f"Line {position}", tidy(raw)
        if model and key(line) in RULES_TEXT:
            listing.notes.append(f"From line {position} on it is rules text, which was left out.")
            break
        if found := MODEL.fullmatch(line):
            model = ListedModel(where=where, class_name=found[1], count=int(found[2] or 1), role=found[3])
            listing.add(model).rating = int(found[4])
        elif line and not (_add_detail(model, line, raw) if model else _add_heading(listing, line)):
            listing.leave_out(where, line)
    return listing


def _add_heading(listing: Listing, line: str) -> bool:
    if found := re.fullmatch(r"(.+) (\d{1,4}) pts", line, re.I):
        listing.faction, listing.total = found[1], int(found[2])
    elif found := re.fullmatch(r".+? [-–—] (.+)", line):
        listing.name = found[1]
    return bool(found)


def _add_detail(model: ListedModel, line: str, raw: str) -> bool:
    cells = [tidy(cell) for cell in raw.strip().split("\t")]
    if found := re.fullmatch(r"([SPECIALH]) ?(\d{1,2})", line, re.I):
        model.stats[STAT_KEYS[found[1].lower()]] = int(found[2])
    elif line.lower().startswith("perks:"):
        model.perks = parts(line.partition(":")[2])
    elif key(line) in ("h", "weapontyperangetesttraitscritical"):
        pass
    elif len(cells) == 6:
        model.weapons.append(ListedWeapon(*cells))
    elif found := WEAPON.fullmatch(line):
        model.weapons.append(ListedWeapon(*found.groups()))
    else:
        return False
    return True


def read_list_builder(lines: list[str]) -> Listing:
    listing, model = Listing(), None
    for position, line in enumerate(map(tidy, lines), start=1):
        where = f"Line {position}"
        pairs = {key(name): value.strip() for name, _, value in (part.partition(":") for part in line.split(","))}
        if found := BANNER.fullmatch(line):
            model = listing.add(ListedModel(where=where, class_name=found[1], role=found[2]))
        elif model and "pts" in pairs:
            model.rating = number(pairs["pts"], where, "Rating")
        elif model and "weapons" in pairs:
            model.weapons = _weapons(pairs)
        elif model and set(pairs) <= set(STAT_KEYS):
            model.stats = {STAT_KEYS[name]: number(value, where, "statistic") for name, value in pairs.items()}
        elif model and "perks" in pairs:
            model.perks = parts(line.partition(":")[2])
        elif key(line) not in ("", "specialstats"):
            listing.leave_out(where, line)
    return listing


def _weapons(pairs: dict[str, str]) -> list[ListedWeapon]:
    names = re.split(" and ", pairs["weapons"], maxsplit=1, flags=re.I) if "type2" in pairs else [pairs["weapons"]]
    weapons = []
    for name, suffix in zip(names, ("", "2"), strict=False):
        kind, _, reach = pairs.get(f"type{suffix}", "").partition("(")
        rest = (pairs.get(label + suffix, "") for label in ("test", "traits", "crit"))
        weapons.append(ListedWeapon(name, kind.strip(), reach, *rest))
    return weapons
