"""Every layout, read back from its PDF."""

import pytest
from django_tasks_db.models import DBTaskResult

from campaigns.printing import packs
from rosters.models import Member
from rules.profile import CarriedWeapon
from rules.rulebook import builtin
from tests import paper
from tests.club import RAIDERS, hire, ok, refused

pytestmark = pytest.mark.usefixtures("pango")
SIZES = {"a4": [595, 842], "letter": [612, 792]}


def draft(league, count):
    psychos = [hire(f"Psycho {n}", "psycho", "pipe-revolver-and-baseball-bat") for n in range(count - 1)]
    return ok(league.ann.post("crews/", RAIDERS | {"members": [RAIDERS["members"][0], *psychos]})).id


@pytest.mark.parametrize("size", SIZES)
def test_twelve_models_fit_the_front_and_the_glossary_is_on_the_back(league, printed, size):
    front, back = printed(f"crews/{draft(league, 12)}/sheet.pdf?paper={size}")
    assert [round(front.width), round(front.height)] == SIZES[size]
    assert (front.text.count("fatigue"), front.has("Weapon Traits"), back.has("Weapon Traits")) == (12, False, True)


def test_identical_models_can_be_grouped_and_keep_their_own_boxes(league, printed):
    (page,) = printed(f"crews/{draft(league, 4)}/sheet.pdf?grouped=true")
    assert page.has("Psycho ×3", "Psycho 2 Health 1 Harm Fatigue Chem")
    assert page.text.count("baseballbat") == 1


@pytest.mark.parametrize(("layout", "size"), [("sheet", "letter"), ("cards", "a4")])
@pytest.mark.long
def test_the_worst_crew_is_neither_clipped_nor_split(league, printed, layout, size):
    crew, book = draft(league, 30), builtin()
    perks = sorted(book.perks, key=lambda perk: -len(book.perks[perk].name))[:8]
    moddable = sorted((w for w in book.weapons.values() if w.mods), key=lambda w: -len(w.name) - 9 * len(w.traits))
    weapons = [CarriedWeapon.of(w).fitted(next(iter(w.mods.values()))).model_dump() for w in moddable[:3]]
    names = [f"{n:02}{('W', 'Щу ', 'Ωμ ')[n % 3] * 60}"[:59] + "!" for n in range(30)]
    for member, name in zip(Member.objects.filter(crew=crew).order_by("pk"), names, strict=True):
        changes = {"name": name, "perks": perks, "weapons": weapons, "lowered": ["S"], "status": "absent"}
        Member.objects.filter(pk=member.pk).update(**changes)
    pages = printed(f"crews/{crew}/sheet.pdf?layout={layout}&paper={size}")
    held = [sum(page.has(name) for name in names) for page in pages]
    assert sum(held) == 30
    for page, models in zip(pages, held, strict=True):
        assert (page.text.count("(modified)"), page.text.count("▼") >= models) == (3 * models, True)
    if layout == "cards":
        assert held[:4] == [8, 8, 8, 6]


def test_cards_are_a_sleeves_width_apart_with_blanks_for_recruits(league, printed):
    (page,) = printed(f"crews/{league.dogs.id}/sheet.pdf?layout=cards&paper=letter&no_ploys=true")
    assert page.text.count("classandrating") == 3
    first, second = (next(e for e in page.letters if e["text"] == initial and e["size"] > 18) for initial in "MT")
    assert round((second["x0"] - first["x0"]) / paper.MM) == 63


def test_the_story_layout(league, printed):
    league.play(downed=["Tom"]).roll("Tom", 2)
    (page,) = printed(f"crews/{league.dogs.id}/sheet.pdf?layout=story")
    assert page.has("Ours for the Taking", "Tier 1 (now)", "Chem Lab", "Tom Of Rust Dogs, held by Steel Vigil.")
    assert page.has("Rival marks Steel Vigil")


def test_the_reference_is_one_page(league, printed):
    _ = league.ann
    (page,) = printed(f"campaigns/{league.id}/print/reference.pdf?paper=letter")
    assert page.has("has 4 Rounds", "Patch Up", "Twice Endurance", "Fortune Smiles")


def test_the_tables_are_the_leagues_own(league, printed):
    _ = league.ann
    edit = {"tables": {"ascension": {"results": {"noble-end": {"name": "Blaze of Glory"}}}}}
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", edit))
    assert any(page.has("Blaze of Glory") for page in printed(f"campaigns/{league.id}/print/tables.pdf"))


def test_the_campaign_sheet(league, printed):
    league.meet(2)
    league.play(downed=["Tom"]).roll("Tom", 2)
    (page,) = printed(f"campaigns/{league.id}/print/campaign.pdf")
    assert page.has("held by Steel Vigil", "1. Rust Dogs – 3", "2. Steel Vigil 3 –")


def test_the_slip_asks_what_the_report_asks_in_its_order(league, printed):
    battle = league.log(objective="raid")
    briefing, slip = printed(f"battles/{battle.id}/briefing.pdf")
    assert briefing.has("Raid", "Mags", "Gatling Laser", "Underdog, Attacker")
    assert briefing.has("Teamwork. As your Turn ends", "In Moderation.", "Vertibird Drop.", "Easy Target (Home Turf).")
    asked = (
        "Who won?",
        "Who Retreated?",
        "drove Steel Vigil",
        "Mags",
        "Rewards",
        "What it found",
        "Failing Forward",
        "Orr",
        "Notes",
    )
    places = [slip.text.index(paper.squeezed(each)) for each in asked]
    assert places == sorted(places)
    battle.report(winner=None)
    refused(league.ann.get(f"battles/{battle.id}/briefing.pdf"), "This battle is over")


def test_the_briefing_and_its_slip_hold_the_same_models(league, printed):
    league.dogs.set("Dot", status="absent")
    battle = league.log()
    league.dogs.set("Tom", status="absent")
    pages = printed(f"battles/{battle.id}/briefing.pdf")
    assert [(page.has("Tom"), page.has("Dot")) for page in pages] == [(True, False)] * 2


def make_pack(league, crews):
    pack = ok(league.olga.post(f"campaigns/{league.id}/packs/", {"crews": crews}))
    packs.make.call(pack.id)
    return ok(league.ann.get(f"packs/{pack.id}/"))


def test_a_pack_is_a_job_and_starts_each_crew_on_a_fresh_sheet(league, printed):
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [league.dogs.id, league.vigil.id]}))
    _ = league.folk
    first, again = (ok(league.olga.post(f"campaigns/{league.id}/packs/", {"crews": "present"})) for _ in range(2))
    assert (again.id, first.printed, DBTaskResult.objects.count()) == (first.id, 0, 1)
    refused(league.ann.get(f"packs/{first.id}/pack.pdf"), "not ready")
    pack = make_pack(league, "present")
    assert (pack.status, pack.printed) == ("done", 2)
    front, blank, dogs, _, vigil, _, *slips = printed(f"packs/{pack.id}/pack.pdf")
    assert (front.has("Table 1 Rust Dogs v Steel Vigil", "Hill Folk"), blank.text) == (True, "")
    assert (dogs.has("Mags"), vigil.has("Orr")) == (True, True)
    table, back, spare, _, second_spare = slips
    assert table.has("Table 1, Rust Dogs v Steel Vigil", "Attacker", "Duel", "Raid", "Mags", "Orr", "Did not fight")
    assert (back.text, spare.has("First crew", "Who won?"), second_spare.text) == ("", True, spare.text)


def test_a_pack_of_those_changed(league):
    _ = league.dogs, league.vigil
    assert len(make_pack(league, "changed").crews) == 2
    league.vigil.adjust(xp=2)
    assert make_pack(league, "changed").crews == [league.vigil.id]
    refused(league.olga.post(f"campaigns/{league.id}/packs/", {"crews": "present"}), "No night has been paired")


def test_a_blank_slip_fits_the_shorter_paper(league, printed):
    (slip,) = printed(f"campaigns/{league.id}/print/slip.pdf?paper=letter")
    assert slip.has("Annihilation", "Second crew", "Notes")
