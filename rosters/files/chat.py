"""A list as it is typed into a chat: “2x Swatter - pipe revolver & baseball bat”."""

import re
from itertools import islice

from rosters.files.listing import ListedModel, ListedWeapon, Listing, key, tidy
from rosters.files.names import Vocabulary

BULLET = re.compile(r"^(?:[-*•>–]+|\d+[.)]) ")
POINTS = re.compile(
    r"[-–—,:]? ?(?:[\[(](\d{1,4}) ?(?:pts?|points|caps)?[\])]|(\d{1,4}) ?(?:pts?|points|caps)\b)(?: each)?$", re.I
)
COUNT = re.compile(r"^(\d{1,4}) ?[x×] |^[x×](\d{1,4}) |^(\d{1,4}) | ?(?:×|\bx) ?(\d{1,4})\b", re.I)
BREAK = re.compile(r" [-–—] |[–—]|: | with | w/ ?| \(|, ", re.I)
NAMED = (
    re.compile(r"(?P<name>.+?) \((?P<kind>[^()]+(?:\([^()]*\))?)\)"),
    re.compile(r'(?P<kind>.+) "(?P<name>.+)"'),
    re.compile(r"(?P<name>.+?)(?::|,| the| [-–—]) (?P<kind>.+)", re.I),
)
MOST_CUTS = 8
HEADINGS = ("leader", "champion", "grunt", "model", "companion")


def read_chat(lines: list[str], words: Vocabulary) -> Listing:
    listing = Listing()
    for position, raw in enumerate(lines, start=1):
        where, line = f"Line {position}", BULLET.sub("", tidy(raw)).replace("**", "")
        points = POINTS.search(line)
        text, rating = (line[: points.start()].strip(), int(points[1] or points[2])) if points else (line, None)
        label, _, value = (part.strip() for part in text.partition(":"))
        if key(text).removesuffix("s") in ("", *HEADINGS) and rating is None:
            continue
        if key(label) in ("", "total", "reputation", "rating"):
            listing.total = int(value) if re.fullmatch(r"[0-9]{1,4}", value) else rating
        elif key(label) in ("crew", "name") and value:
            listing.name = value
        elif key(label) == "faction":
            listing.faction = value
        elif (model := _model(where, text, words)) or listing.models or not _add_title(listing, where, text, words):
            listing.add(model or _unknown(where, text)).rating = rating
        else:
            listing.total = rating or listing.total
    return listing


def _counted(text: str) -> tuple[str, int]:
    found = COUNT.search(text)
    return (COUNT.sub("", text, 1).strip(), int(found[found.lastindex or 0])) if found else (text.strip(), 1)


def _model(where: str, text: str, words: Vocabulary) -> ListedModel | None:
    """Try each place where the weapons could begin, and a bracket last."""
    cuts = sorted(islice(BREAK.finditer(text), MOST_CUTS), key=lambda cut: "(" in cut[0])
    for head, arms in (*((text[: cut.start()], text[cut.end() :]) for cut in cuts), (text, "")):
        if head.count("(") != head.count(")") or _closes_a_class(head, arms, words):
            continue
        head, count = _counted(head)
        named = (found for pattern in NAMED if (found := pattern.fullmatch(head)))
        for name, kind in (*((found["name"], found["kind"]) for found in named), ("", head)):
            if words.is_class(kind):
                weapons = [ListedWeapon(arms.rstrip(")"))] if key(arms) else []
                return ListedModel(where=where, class_name=kind, name=name, count=count, weapons=weapons)
    return None


def _closes_a_class(head: str, rest: str, words: Vocabulary) -> bool:
    """In “Boss 2 (Boss) - …” and “Specialist (Medic) - …” the bracket opens no list of weapons."""
    inside, bracket, after = rest.partition(")")
    return bool(bracket) and "(" not in inside and bool(key(after) or words.is_class(inside))


def _unknown(where: str, text: str) -> ListedModel:
    head, *arms = re.split(r" [-–—] |: | with ", text, maxsplit=1)
    kind, count = _counted(head)
    named = NAMED[0].fullmatch(kind)
    name, kind = (named["name"], named["kind"]) if named else ("", kind)
    return ListedModel(where=where, class_name=kind, name=name, count=count, weapons=list(map(ListedWeapon, arms)))


def _add_title(listing: Listing, where: str, text: str, words: Vocabulary) -> bool:
    """Above the models, a line can name the crew, its Faction or both."""
    pieces = [piece.strip(" ()") for piece in BREAK.split(text)]
    faction = next((piece for piece in reversed(pieces) if words.faction(piece)), "")
    if not faction and (len(pieces) > 1 or COUNT.match(text)):
        return False
    name = " ".join(piece for piece in pieces if piece is not faction)
    if name and listing.name:
        listing.leave_out(where, name)
    elif name:
        listing.name = name
        listing.notes.append(f"{where} is taken as the crew's name.")
    listing.faction = faction or listing.faction
    return True
