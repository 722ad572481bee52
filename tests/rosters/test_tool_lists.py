"""The files of other list-building tools, in their layouts and with their names."""

import json

import pytest

from rules.profile import CarriedWeapon
from rules.refusal import Refusal
from rules.rulebook import builtin
from tests.rosters.lists import champions, crew_of, models, reading


def block(unit, kind, points, weapons):
    return f"==================== {unit} ({kind}) ====================\nPts: {points}\n\n,Weapon(s): {weapons}\n"


@pytest.mark.parametrize(
    ("faction", "listed", "class_id", "weapons"),
    [
        (
            "gunners",
            ("Officer", "Champion", 46, 'Missle Launcher,Type: Heavy(26"),Test: -,Traits: -,Crit: -'),
            "officer",
            ["missile-launcher"],
        ),
        (
            "wasteland-raiders",
            ("Boss", "Champion, Leader", 54, 'Minigun,Type: Heavy (14"),Test: 4S,Traits: Slow, Storm (3),Crit: Pierce'),
            "boss",
            ["minigun"],
        ),
        (
            "super-mutants",
            ("Centaur", "Grunt, Limit:1", 32, "Centaur Spit and Claws and Jaws"),
            "centaur",
            ["centaur-spit", "claws-and-jaws"],
        ),
        ("super-mutants", ("Mutant Hound", "Grunt", 10, "Claws & Jaws"), "hound", ["claws-and-jaws"]),
        (
            "survivors",
            ("Specialist", "Champion", 38, 'Caravan Guard: Combat Rifle,Type: Rife(24"),Test: 4P'),
            "specialist-caravan-guard",
            ["combat-rifle"],
        ),
        (
            "cult-of-the-mothman",
            ("Holy Mothman", "Champion", "", "Mothman Screech and Sonic Wave"),
            "holy-mothman",
            ["mothman-sonic-screech", "mothman-sonic-wave"],
        ),
        (
            "automatrons",
            ("Protectron", "Grunt", 33, "Medical Unit Robot Bash,Type: Melee,Test: 3S +1 per Part,Traits: -,Crit: -"),
            "protectron",
            ["robot-bash"],
        ),
    ],
)
def test_the_list_builders_names_give_the_rulebooks_model(faction, listed, class_id, weapons):
    crew = crew_of(block(*listed), faction)
    (profile,) = (each.profile for each in crew.members)
    assert (profile.class_id, crew.remarks) == (class_id, [])
    assert list(profile.weapons) == [CarriedWeapon.of(builtin().weapons[each]) for each in weapons]


def test_the_list_builders_third_weapon_keeps_its_own_profile():
    weapons = (
        "Combat Unit Robot Lasers and Various Appendages and Flamer,Type: -,Test: -,Traits: -,Crit: -,: WPN2 ->,"
        'Type2: -,Test2: -,Traits2: -,Crit2: -,undefined: WPN3 ->,undefined: Heavy(9"),undefined: 5S,'
        'undefined: Area(2"), CQB,undefined: Ignite(3)'
    )
    (handy,) = crew_of(block("Mr. Handy", "Grunt", 60, weapons), "automatrons").members
    flamer = next(each for each in handy.profile.weapons if each.id == "flamer")
    assert (len(handy.profile.weapons), flamer.range, flamer.test) == (3, 9, "5S")
    assert flamer.traits == {"area": 2, "cqb": True}


def test_the_list_builders_companions_and_legends_are_models_of_their_own():
    text = block("Eyebot", "Companion, Grunt", 15, "Eyebot Laser") + block("Alpha", "Champion, Leader", 35, "Sawn-off")
    crew = crew_of(text + block("The Rogue Knight", "Champion Hiring Fee: 76", 76, "Aeternus"), "the-pack", None)
    assert [each.profile.rating for each in crew.members] == [15, 35, 76]


def pick(name, *inside, cost=0, number=1, profile=False, called=None):
    return {
        "name": name,
        "number": number,
        "customName": called,
        "costs": [{"name": "Caps", "value": cost}],
        "profiles": [{"typeName": "Unit"}] * profile,
        "selections": list(inside),
    }


def roster(*selections, catalogue="Survivors", force="Crew"):
    forces = [{"name": force, "catalogueName": catalogue, "selections": list(selections)}]
    return json.dumps({"roster": {"name": "Test", "gameSystemName": "Fallout Factions", "forces": forces}})


VERA = pick("Local Leader", pick("Junk Jet", cost=34), profile=True, called="Vera")
EYEBOT = pick("Eyebot", pick("Eyebot Laser", cost=15), profile=True)


def doctor(*perks):
    return pick("Specialist", pick("Medic Specialist", pick("Hand weapon", cost=20), *perks), called="Doc")


@pytest.mark.parametrize(
    ("selection", "expected"),
    [
        (doctor(pick("Medic", profile=True)), [("specialist-medic", ["hand-weapon"], 20)]),
        (
            pick("Protectron", pick("Medical Unit", pick("Robot Bash"), cost=33, profile=True)),
            [("protectron", ["robot-bash"], 33)],
        ),
        (
            pick("Securitron", pick("MK 1.0", *map(pick, ("Robot lasers", "Robot Bash", "Securitron SMG")), cost=45)),
            [("securitron-mk-1-0", ["robot-bash", "robot-lasers", "securitron-smg"], 45)],
        ),
        (
            pick("Nukatron", pick("Damaged Nukatron", pick("Robot Bash"), cost=20), profile=True),
            [("nukatron", ["robot-bash"], 20)],
        ),
        (
            pick("Bloatfly", pick("Bloatfly Larvae", cost=15, number=3), profile=True),
            [("bloatfly", ["bloatfly-larvae"], 5)] * 3,
        ),
        (
            pick("Settler", pick("Pipe revolver", pick("Hand weapon"), cost=14), profile=True),
            [("settler", ["hand-weapon", "pipe-revolver"], 14)],
        ),
        (pick("Chems", pick("Psycho", cost=6)), []),
    ],
)
def test_a_rosters_wrappers_are_seen_through(selection, expected):
    assert models(roster(VERA, selection))[1:] == expected


def test_a_roster_has_its_tier_and_upgrades():
    stronger = pick("Increase Strength by 1", cost=20, number=2)
    crew = crew_of(roster(VERA | {"selections": [*VERA["selections"], stronger]}, force="Tier 3"))
    profile = crew.members[0].profile
    assert (crew.tier, profile.stats["S"], profile.upgrades, profile.rating, crew.remarks) == (3, 6, 2, 54, [])


def test_a_rosters_companion_goes_by_the_perk_and_not_by_its_place():
    assert champions(crew_of(roster(EYEBOT, doctor(pick("Roboteer")), VERA))) == {"Eyebot": "Doc"}
    assert champions(crew_of(roster(EYEBOT, VERA))) == {"Eyebot": "Vera"}
    (asked,) = reading(content := roster(doctor(), VERA, EYEBOT)).unmatched
    answers = {name: answer for answer, name in asked.suggestions.items()}
    assert champions(crew_of(content, "", {asked.key: answers["Doc"]})) == {"Eyebot": "Doc"}


def test_a_roster_uses_its_catalogues_names():
    listed = roster(pick("High Priest", pick("Hand weapon"), profile=True), catalogue="Moth Cult")
    assert models(listed) == [("priest", ["hand-weapon"], 18)]
    with pytest.raises(Refusal, match="Enclave"):
        reading(roster(pick("Trooper", pick("Combat Rifle", cost=30), profile=True), catalogue="Enclave"))


@pytest.mark.parametrize(
    "text",
    [
        "Survivors - Old Hands - [78 Caps]\n\n# ++ Tier 2 ++ [78 Caps]\n## Leader [44 Caps]\n"
        "Local Leader [44 Caps]: Junk Jet [34 Caps], Increase Strength by 1 [10 Caps]\n## Grunt [28 Caps]\n"
        "2x Settler [28 Caps]:\n• 2x Pipe revolver [28 Caps]: Hand weapon\n## Chems\nChems [6 Caps]: Psycho [6 Caps]",
        "Survivors - Old Hands - [72 Caps]\n# ++ Tier 2 ++ [72 Caps]\n"
        "Local Leader [44 Caps]: Junk Jet, Increase Strength by 1\n2x Settler [14 Caps]: Pipe revolver, Hand weapon",
        "Old Hands\n++ Tier 2 (Wasteland Survivors) [72Rating] ++\n+ Leader +\n"
        "Local Leader [44Rating]: Increase Strength by 1 [10Rating], Junk Jet [34Rating]\n+ Grunt +\n"
        + "Settler [14Rating]\n. Pipe Revolver & Hand Weapon [14Rating]\n" * 2
        + "++ Total: [72Rating] ++\nCreated with BattleScribe",
    ],
)
def test_a_rosters_text_reads_as_its_file_does(text):
    crew, settler = crew_of(text), ("settler", ["hand-weapon", "pipe-revolver"], 14)
    assert models(text) == [("local-leader", ["junk-jet"], 44), settler, settler]
    assert (crew.name, crew.tier, crew.remarks, crew.members[0].profile.upgrades) == ("Old Hands", 2, [], 1)
