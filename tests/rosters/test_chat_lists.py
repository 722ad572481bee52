"""Lists as players type them."""

import pytest

from rules.refusal import Refusal
from rules.rulebook import builtin
from tests.rosters.lists import champions, crew_of, models, reading

ARMS = "pipe revolver & baseball bat"
SWATTER = ("swatter", ["baseball-bat", "pipe-revolver"], 21)
LEADER = ("local-leader", ["junk-jet"], 34)
SETTLER = ("settler", ["hand-weapon"], 8)
DOG = ("good-boy", ["claws-and-jaws"], 7)


@pytest.mark.parametrize(
    "line",
    [
        *(f"{who} - {ARMS}" for who in ("3xSwatter", "3 Swatters", "Swatterx3", "Swatter (x3)", "Swatter (3)")),
        *(f"{who} - {ARMS}" for who in ("(3) Swatter", "Swatter ×3", "Swatter 3x", "Three Swatters", "7. 3x Swatter")),
        *(
            f"Swatter - {ARMS}{end}"
            for end in (" x3", "x3", " (x3)", " 3x", " 3 x 21", " 21 x3", " (three)", " (21) x3", " 21 x 3 = 63")
        ),
        *(f"3x Swatter - {ARMS} {end}" for end in ("(21)", "(63)", "63pts", "@21", "- 21 each", "(21 each, 63 total)")),
        f"Swatters - {ARMS} (63)",
        f"Swatter 3 - {ARMS}\nTotal 63",
        "x3 Swatter revolver bat",
        "3\tSwatter\tPipe Revolver\tBaseball Bat\t63",
        "3x Swatter\n  - Pipe Revolver\n  - Baseball Bat",
        f"Swatter 1 - {ARMS}\nSwatter 2 - {ARMS}\nSwatter #3 - {ARMS}",
        f"1 Swatter - {ARMS}\n2 Swatter - {ARMS}\n3 Swatter - {ARMS}\n63 pts",
        f"Swatter - {ARMS}, 2x Swatter - {ARMS}",
    ],
)
def test_counts_and_prices_stand_anywhere(line):
    assert (models(line), crew_of(line).remarks) == ([SWATTER] * 3, [])


@pytest.mark.parametrize(
    ("line", "name"),
    [
        *((f"{who} - junk jet", "Vera") for who in ("Local Leader (Vera)", "Vera (Local Leader)", "Leader: Vera")),
        *(
            (f"{who} - junk jet", "Vera")
            for who in ("Vera the Local Leader", 'Local Leader "Vera"', "Local Leader Vera")
        ),
        ("Vera, Local Leader, junk jet, 34", "Vera"),
        ("Local Leader - junk jet (Vera)", "Vera"),
        ("Local Leader (Ripper) - junk jet", "Ripper"),
        ("Settler (Local Leader) - junk jet", "Settler"),
        ("Two Face (Local Leader) - junk jet", "Two Face"),
        ("X6-88 (Local Leader) - junk jet", "X6-88"),
        ("Rex 2 (Local Leader) - junk jet", "Rex 2"),
        ("Local Leader (34)", "Local Leader"),
        ("[12:03, 26/12/2026] Dana: 34 Local Leader junk jet", "Local Leader"),
    ],
)
def test_a_name_stands_anywhere(line, name):
    assert (models(line), crew_of(line).members[0].name) == ([LEADER], name)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Medic - hand weapon", ("specialist-medic", ["hand-weapon"], 20)),
        ("Doc (Specialist (Medic))", ("specialist-medic", ["hand-weapon"], 20)),
        ("Specialist - flare gun", ("specialist-trader", ["flare-gun"], 24)),
        ("Hunter - shotgun", ("specialist-hunter", ["double-barreled-shotgun"], 38)),
        ("Guard - hunting rifle", ("security-guard", ["hunting-rifle"], 22)),
        ("Setler - hand wepon", SETTLER),
        ("Good Boy - claws and jaws", DOG),
    ],
)
def test_short_forms_and_slips(line, expected):
    assert models(line, "survivors") == [expected]


@pytest.mark.parametrize(
    ("text", "question", "answer", "expected"),
    [
        (f"Swatter 2 - {ARMS}", "how many", "2", [SWATTER] * 2),
        (f"Swatter2 - {ARMS}", "how many", "1", [SWATTER]),
        (f"Swatters - {ARMS}", "how many", "4", [SWATTER] * 4),
        ("3 Dog (Good Boy)", "how many", "1", [DOG]),
        ("Good Boy - 5", "how many", "1", [DOG]),
        ("Rex & Fido - Good Boy", "how many", "2", [DOG] * 2),
        ("Settler 1-3: hand weapon", "not clear what", "leave-out", []),
        ("0x Good Boy", "there are 0", "1", [DOG]),
        (f"2x Swatter - {ARMS} (48)", "for each model", "24", [(*SWATTER[:2], 24)] * 2),
        ("1 Good Boy\n2 Good Boy", None, None, [DOG] * 3),
        ("1 - Good Boy\n2 - Good Boy", "how many", "1", [DOG] * 2),
        ("Good Boy Rex\nGood Boy", "what is", "good-boy", [DOG] * 2),
        ("Good Boy Rex\nGood Boy", "what is", "crew-name", [DOG]),
        ("Vera junk jet\nGood Boy", "is not a class", "local-leader", [LEADER, DOG]),
        ("Good Boy\n2x Wizard - hand weapon", "is not a class", "settler", [DOG, SETTLER, SETTLER]),
        ("Good Boy\nx2 Good Boy x3", "not clear what", "leave-out", [DOG]),
    ],
)
def test_it_asks_when_two_readings_fit(text, question, answer, expected):
    asked = reading(text, "survivors").unmatched
    assert [question in each.question for each in asked] == [True] * bool(question)
    assert models(text, "survivors", {each.key: answer for each in asked}) == expected


@pytest.mark.parametrize("title", ["Vera", "The Good Boys", "Rust Hounds", "Vault 81", "Boss Hogs", "Iron Settlers"])
def test_a_first_line_that_is_no_model_names_the_crew(title):
    crew = crew_of(f"{title}\nLocal Leader - junk jet")
    assert (crew.name, len(crew.members)) == (title, 1)


@pytest.mark.parametrize("total", ["Total 41", "Total: 41 pts", "41 caps", "= 41", "Total 41/250", "TOTAL - 41"])
def test_the_total_tells_which_weapons(total):
    assert models(f"Local Leader\nGood Boy\n{total}") == [LEADER, DOG]


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("Good Boy\nMedic", ["good-boy", "specialist-medic"]),
        ("Trader with Brahmin", ["specialist-trader", "brahmin"]),
        ("Trader w/ flare gun and Eyebot", ["specialist-trader", "eyebot"]),
        ("Settler - hand weapon; Good Boy; Medic", ["settler", "good-boy", "specialist-medic"]),
        ("Grunts (3): Good Boy, Good Boy, Settler w/ hand weapon", ["good-boy", "good-boy", "settler"]),
        ("3x Settler (2x hand weapon, 1x double barrel)", ["settler"] * 3),
        ("Good Boy 7 x2\nStimpak x2", ["good-boy"] * 2),
        ("Security Guard - combat rifle, 2 XP", ["security-guard"]),
        ("class,weapons,#\nGood Boy,,3", ["good-boy"] * 3),
        ("#,class,weapons\n1,Good Boy,\n2,Good Boy,", ["good-boy"] * 2),
        ("Model,Equipment\n2x Settler,Hand Weapon", ["settler"] * 2),
        ("class,name,price\nGood Boys,,21", ["good-boy"] * 3),
    ],
)
def test_no_model_is_lost_or_gained(text, classes):
    assert [each[0] for each in models(text, "survivors")] == classes


def test_facts_about_the_crew_are_read():
    book = builtin()
    quest, hazard = next(iter(book.factions["survivors"].quest_lines.values())), next(iter(book.hazards.values()))
    crew = crew_of(
        f"Old Hands - Ghouls\nTier 2\nQuest Line: {quest.name}\nHazard: {hazard.name}\nGrunts (7):\nGood Boy"
    )
    assert (crew.name, crew.variant, crew.tier) == ("Old Hands", "ghouls", 2)
    assert (crew.quest_line, crew.hazard) == (quest.id, hazard.id)


def test_a_companion_goes_with_the_champion_above_it():
    text = "Vera (Local Leader) - junk jet + Eyebot\nDoc (Medic)\n2x Mongrel"
    assert champions(crew_of(text)) == {"Eyebot": "Vera", "Mongrel": "Doc", "Mongrel 2": "Doc"}


def test_a_faction_that_the_rulebook_lacks_is_named():
    with pytest.raises(Refusal, match="Enclave"):
        reading("Faction: Enclave\nHellfire Trooper - incinerator")


@pytest.mark.parametrize(
    "form", ["{kind} - {arms}", "2x Zed ({kind}): {arms} [{price}]", "{kind} x2 ({arms}) {both} pts"]
)
@pytest.mark.parametrize("faction", builtin().factions.values(), ids=lambda each: each.id)
def test_every_choice_of_every_variant_is_read_with_no_question(faction, form):
    book = builtin()
    for variant in ("", *faction.variants):
        sold = [(known, each) for known in faction.classes_of(variant).values() for each in known.weapon_sets.values()]
        lines = [
            form.format(kind=known.name, arms=book.name_of(each).lower(), price=each.rating, both=2 * each.rating)
            for known, each in sold
        ]
        crew, copies = crew_of("\n".join(lines), variant or faction.id), 1 + ("2" in form)
        assert [(m.profile.class_id, m.profile.weapon_set) for m in crew.members] == [
            (known.id, each.id) for known, each in sold for _ in range(copies)
        ]
        assert (crew.variant, crew.remarks) == (variant, [])


@pytest.mark.parametrize(
    ("line", "classes"),
    [
        ("Gen 2 Synth - institute rifle", ["gen-2-synth"]),
        ("2 Gen 1 Synths with shock batons", ["gen-1-synth"] * 2),
        ("gen2 synth x3, institute rifle", ["gen-2-synth"] * 3),
        ("Gen-1 Synth (institute pistol) 9", ["gen-1-synth"]),
        ("2x Gen 2 - institute rifle", ["gen-2-synth"] * 2),
        ("Gen 1 Synth - shock baton, Gen 2 Synth - institute rifle", ["gen-1-synth", "gen-2-synth"]),
    ],
)
def test_a_synths_generation_is_no_count(line, classes):
    crew = crew_of(f"Courser - automatic institute rifle\n{line}")
    assert (crew.faction, [each.profile.class_id for each in crew.members[1:]]) == ("institute", classes)
