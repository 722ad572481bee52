"""Crew lists in every form, and as people save them."""

import contextlib
import io
import json
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError, call_command

from rosters.files.reading import read
from rules.refusal import Refusal
from rules.rulebook import builtin

SHARED = Path(__file__).parents[3] / "shared"
CREW = [
    ("Zoë", "boss", ["44-pistol", "machete"], 40),
    ("Psycho", "psycho", ["pipe-revolver", "baseball-bat"], 17),
    ("Psycho 2", "psycho", ["pipe-revolver", "baseball-bat"], 17),
]
ROWS = [
    ["Name", "Class", "Weapons"],
    ["Zoë", "Boss", ".44 Pistol & Machete"],
    *[["", "Psycho", "Baseball Bat and Pipe Revolver"]] * 2,
]
CSV = "".join(",".join(row) + "\n" for row in ROWS)
XML = """<?xml version="1.0" encoding="UTF-8"?>
<roster xmlns="urn:roster" name="Dogs" gameSystemName="Fallout Factions"><forces><force catalogueName="Raiders">
<selections>
<selection name="Boss" customName="Zoë" type="upgrade" number="1"><costs><cost name="Caps" value="30.0"/></costs>
<profiles><profile typeName="Unit"><characteristics><characteristic name="Wound">3</characteristic></characteristics>
</profile></profiles>
<selections><selection name=".44 Pistol"><costs><cost name="Caps" value="10"/></costs></selection>
<selection name="Serrated Machete"/></selections></selection>
<selection name="Psycho" type="model" number="2"><costs><cost name="Rating" value="34"/></costs>
<selections><selection name="Pipe Revolver &amp; Baseball Bat"/></selections></selection>
</selections></force></forces></roster>"""
SELECTIONS = [
    {"name": "Boss", "customName": "Zoë", "type": "model", "selections": [{"name": ".44 Pistol + Machete"}]},
    {"name": "Psycho", "type": "model", "number": 2, "selections": [{"name": "Pipe Revolver & Baseball Bat"}]},
]


def zipped(name, content):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return out.getvalue()


def workbook():
    book, out = openpyxl.Workbook(), io.BytesIO()
    sheet = book.create_sheet()
    for row in [["My crew"], [], *ROWS]:
        sheet.append(row)
    book.save(out)
    return out.getvalue()


def reading(content, **more):
    return read(content.encode() if isinstance(content, str) else content, builtin(), **more)


FORMS = {
    "chat": "Zoë (Boss) - .44 pistol & machete\n2x Psycho - pipe revolver & baseball bat",
    "chatty": "Dogs – Raiders\nChampions:\n• Boss “Zoë” w/ 44 pistol + machete (40 pts)\n"
    "• Psychos x2 (pipe revolver, baseball bat)",
    "misspelt": "Zoë the Boss: .44 pistol and machette\n2 psycho with pipe revolvr / baseball bat",
    "csv": CSV,
    "excel": ("My crew;;\r\n;;\r\n" + CSV.replace(",", ";").replace("\n", "\r\n")).encode("cp1252"),
    "tabs": CSV.replace(",", "\t").replace("\n", "\r").replace("Class", "CLASS").encode("utf-16"),
    "xlsx": workbook(),
    "odd-numbers": "class,name,rating,qty,weapons\nBoss,\x1b[32mZoë\x1b[0m,4.0E+01,1,\n"
    "Psycho,,１７,2.0,pipe revolver + baseball bat",
    "ros": XML,
    "rosz": zipped("dogs.ros", XML),
    "new-recruit": json.dumps(
        {"roster": {"gameSystemName": "Fallout: Factions", "forces": [{"selections": SELECTIONS}]}}
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_crew(form):
    crew = reading(FORMS[form], faction="wasteland-raiders").settled()
    models = [(m.name, m.profile.class_id, [w.id for w in m.profile.weapons], m.profile.rating) for m in crew.members]
    assert (crew.faction, models, crew.remarks) == ("wasteland-raiders", CREW, [])


@pytest.mark.parametrize(
    ("text", "faction", "variant"),
    [
        ("2x Swatter - pipe revolver & baseball bat", "survivors", ""),
        ("Local Leader - junk jet\nBenchwarmer - pipe rifle", "survivors", "diamond-city-security"),
    ],
)
def test_the_faction_and_variant_are_told_from_the_classes(text, faction, variant):
    crew = reading(text).settled()
    assert (crew.faction, crew.variant, crew.remarks) == (faction, variant, [])


SHEET = """Survivors — Old Hands
Survivors 50 pts
Swatter ×2 Grunt 24 pts each
S5
H
Weapon\tType\tRange\tTest\tTraits\tCritical
Pipe Revolver\tPistol\t12"\t3A\tAim (+1), CQB\tPierce
Baseball Bat\tMelee\t—\t4S\tWindUp\tSuppress(1)
Painted last May
Perks
Anything at all
"""


def test_a_veteran_is_kept_as_written_and_no_line_is_dropped_in_silence():
    found = reading(SHEET)
    assert found.crew.remarks == [
        "The list says 50 points, but its models add up to 48.",
        "Swatter differs from the rulebook, with Strength 5 for 4, Rating 24 for 21 "
        "and another profile for its Baseball Bat.",
    ]
    assert [note[:12] for note in found.notes] == ["Line 9 is no", "From line 10"]
    assert (found.crew.name, found.crew.members[1].profile.weapons[1].test) == ("Old Hands", "4S")


def test_a_class_that_the_rulebook_lacks_is_kept_when_the_file_describes_it():
    crew = reading(
        "=== Quartermaster (Champion, Leader) ===\nPts: 33\nSpecial Stats:\nS: 4,P: 4,E: 4,C: 6,I: 5,A: 4,L: 2,(W): 2\n"
        ',Weapon(s): Zap Stick,Type: Pistol (9"),Test: 3A,Traits: CQB Storm(2),Crit: Maim',
        faction="brotherhood-of-steel",
    ).settled()
    profile, (weapon,) = crew.members[0].profile, crew.members[0].profile.weapons
    assert (profile.class_name, profile.leader, profile.health, profile.rating) == ("Quartermaster", True, 2, 33)
    assert (weapon.range, weapon.traits, weapon.criticals) == (9, {"cqb": True, "storm": 2}, {"maim": True})


def test_unmatched_names_are_settled_from_suggestions():
    text = "Faction: Wasteland Raiders\nBoss\nScav - pipe rifle\nSee you Tuesday"
    found = reading(text)
    assert [each.key for each in found.unmatched] == ["set:boss", "class:scav", "class:seeyoutuesday"]
    assert next(iter(found.unmatched[1].suggestions)) == "scavver"
    choices = {"set:boss": "44-pistol-and-machete", "class:scav": "scavver", "class:seeyoutuesday": "leave-out"}
    assert [each.profile.rating for each in reading(text, choices=choices).settled().members] == [40, 18]


REFUSED = {
    "over 2 MB": b"x" * 2_000_001,
    "over 10 MB": zipped("big.ros", " " * 10_000_001),
    "over 200 models": "201x Psycho - pipe revolver & baseball bat",
    "nested deeper": '{"roster": ' + "[" * 5000 + "]" * 5000 + "}",
    "nested deeper than": "<roster>" + "<selections><selection>" * 50 + "</selection></selections>" * 50 + "</roster>",
    "XML cannot be read": '<!DOCTYPE r [<!ENTITY a "b">]><roster>&a;</roster>',
    "is for Space Tanks": XML.replace("Fallout Factions", "Space Tanks"),
    "Line 2: the Rating is “1.5”": "class,weapons,rating\nBoss,Minigun,1.5",
    "Line 2 has more cells": "class,weapons\nPsycho,Pipe Revolver,Baseball Bat",
    "Line 2 has no class": "name,class\nZed,",
    "Line 2: “Qwerty” is not a weapon": "Raiders\nBoss - Qwerty",
    "Faction is not clear": "Wizard - staff",
    "Operators, The Pack or Wasteland Raiders": "Psycho",
    "No model was found": "",
    "zip file is damaged": b"PK\x03\x04 and no more",
    "of version 2": '{"format": "wasteland-crew", "version": 2}',
}


@pytest.mark.parametrize("saying", REFUSED)
def test_a_refusal_names_the_cause(saying):
    with pytest.raises(Refusal) as refusal:
        reading(REFUSED[saying]).settled()
    assert saying in refusal.value.detail


@pytest.mark.parametrize("form", FORMS)
def test_a_mangled_file_is_read_or_refused_and_nothing_else(form):
    chance, whole = random.Random(form), FORMS[form]
    whole = whole.encode() if isinstance(whole, str) else whole
    for _ in range(40):
        at, scrap = (
            chance.randrange(len(whole)),
            chance.choice([b"", b"0", b"99", b"(", b'"', b",", b"\n", b"\xff", b"-"]),
        )
        with contextlib.suppress(Refusal):
            found = reading(whole[:at] + scrap + whole[at + chance.randrange(4) :], faction="wasteland-raiders")
            assert found.crew.members or found.unmatched


def test_the_command_needs_no_database(tmp_path, pango):
    listing, out = tmp_path / "list.txt", io.StringIO()
    listing.write_text("Raiders\n" + FORMS["chat"], encoding="utf-8")
    call_command("sheet", listing, "--json", "--layout", "cards", "-o", tmp_path / "out.pdf", stdout=out)
    crew = json.loads(out.getvalue())
    assert (crew["reputation"], crew["status"], crew["members"][0]["class"]) == (74, "draft", "boss")
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(CommandError, match="No such file"):
        call_command("sheet", tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("source-documents/demo-crew-sheet.txt", ("survivors", 6, 146)),
        ("samples/list-builder-two-leaders.txt", ("brotherhood-of-steel", 3, 124)),
    ],
)
def test_real_files(path, expected):
    if not (SHARED / path).exists():
        pytest.skip("Other people's files are not part of the project")
    crew = reading((SHARED / path).read_bytes()).settled()
    assert (crew.faction, len(crew.members), sum(each.profile.rating for each in crew.members)) == expected
