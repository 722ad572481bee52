"""The four crews of the demo league."""

from campaigns.crews.services.founding import NewCrew
from rosters.building import Edits, Hire

# The publisher's demo sheet prints this Security Guard, which is not the one in the community's lists.
PRINTED_GUARD = {"S": 3, "P": 4, "E": 3, "C": 3, "I": 4, "A": 1, "L": 3}
REMARKS = [
    "The demo sheet's header says 147 points, but its models add up to 146.",
    "The demo sheet prints the Security Guard as 3 4 3 3 4 1 3, and the catalogue has 3 4 5 3 3 4 2. "
    "The sheet's profile is kept.",
]


def _crew(name: str, faction: str, turf: tuple[str, str, str], *models: tuple[str, str, str]) -> NewCrew:
    hires = [Hire(name=called, class_id=class_id, weapon_set=weapons) for called, class_id, weapons in models]
    return NewCrew(
        name=name, faction=faction, edits=Edits(quest_line=turf[0], facility=turf[1], hazard=turf[2], hire=hires)
    )


SURVIVORS = _crew(
    "Demo Crew",
    "survivors",
    ("my-home-town", "trader-outpost", "city-ruins"),
    ("", "local-leader", "sawn-off-shotgun-and-officers-sword"),
    ("", "specialist-medic", "hand-weapon"),
    *[("", "security-guard", "hunting-rifle")] * 2,
    *[("", "swatter", "pipe-revolver-and-baseball-bat")] * 2,
)
RAIDERS = _crew(
    "Rust Dogs",
    "wasteland-raiders",
    ("make-them-fear-us", "chem-lab", "minefield"),
    ("Mags", "boss", "44-pistol-and-machete"),
    ("Cleaver", "butcher", "flamer"),
    ("Old Tom", "veteran", "sawn-off-shotgun"),
    ("Ratchet", "scavver", "pipe-rifle"),
    ("Twitch", "psycho", "molotov-cocktails-and-baseball-bat"),
    ("Gristle", "psycho", "pipe-revolver-and-hand-weapon"),
)
BROTHERHOOD = _crew(
    "Steel Vigil",
    "brotherhood-of-steel",
    ("ad-victoriam", "infirmary", "security-turrets"),
    ("Paladin Orr", "paladin", "gatling-laser"),
    ("Scribe Lumen", "field-scribe", "laser-pistol"),
    ("Knight Ames", "knight", "laser-rifle"),
    ("Aspirant Dace", "aspirant", "combat-rifle"),
    ("Initiate Wren", "initiate", "recon-hunting-rifle"),
)
MUTANTS = _crew(
    "Green Tide",
    "super-mutants",
    ("ours-by-right", "lookout", "irradiated"),
    ("Big Think", "master", "short-hunting-rifle-and-super-sledge"),
    ("Smash", "brute", "minigun"),
    ("Loud", "skirmisher", "assault-rifle"),
    ("Meat", "enforcer", "pipe-pistol-and-hand-weapon"),
    ("Bite", "hound", "claws-and-jaws"),
)
