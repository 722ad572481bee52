"""What a crew's cards say, and that it stays on them."""

from rosters.models import Member
from rosters.printing import cards
from rules.profile import CarriedWeapon
from rules.rulebook import builtin
from tests.club import ok
from tests.paper import MM

BOOK = builtin()


def faces(league, crew, query=""):
    pages = league.ann.browser.get(f"/crews/{crew.id}/sheet/?layout=cards{query}").context["pages"]
    return [face for page in pages for row in page for face in row if face]


def words(face):
    return " ".join(f"{each.lead} {each.text}" for each in face.paragraphs)


def crowd(crew, name, perks):
    weapons = [CarriedWeapon.of(BOOK.weapons[each]).model_dump() for each in ("gatling-laser", "junk-jet", "machete")]
    Member.objects.filter(crew=crew.id, name=name).update(perks=perks, weapons=weapons, notes="Talks a lot. " * 38)


def test_a_plain_card_explains_its_traits_and_a_crowded_one_only_names_its_perks(league):
    crowd(league.dogs, "Tom", list(BOOK.perks)[:8])
    named = {face.title: face for face in faces(league, league.dogs)}
    plain, crowded = named["Ratchet"], named["Tom"]
    assert BOOK.traits["aim"].text in words(plain)
    assert plain.size > crowded.size >= 7
    assert plain.panel.portrait > crowded.panel.portrait
    for perk in list(BOOK.perks.values())[:8]:
        assert (perk.name in words(crowded), perk.text in words(crowded)) == (True, False)


def test_what_one_card_cannot_hold_goes_on_another(league):
    crowd(league.dogs, "Tom", list(BOOK.perks)[:50])
    first, second = (face for face in faces(league, league.dogs) if face.title == "Tom")
    assert (second.role, first.spare >= 0, second.spare >= 0) == ("Continued", True, True)
    said = " ".join(f"{words(first)} {words(second)}".split())
    assert [perk.name for perk in list(BOOK.perks.values())[:50] if perk.name not in said] == []


def test_each_ploy_of_the_crew_has_a_card_unless_they_are_left_out(league):
    named = {face.title: face for face in faces(league, league.dogs)}
    assert {"Teamwork", "Second Wind", "Lucky Break", *BOOK.factions["wasteland-raiders"].ploys} <= named.keys()
    assert (len(named["Teamwork"].boxes), len(named["Lucky Break"].boxes) > 1) == (1, True)
    assert len(faces(league, league.dogs, "&no_ploys=true")) == 5


def test_every_ploy_fits_one_card_in_large_type():
    for ploy in BOOK.ploys.values():
        (face,) = cards.of_ploy(ploy, BOOK)
        assert (face.size >= 10, face.spare >= 0) == (True, True), ploy.name


def test_the_text_fills_each_card_and_stays_above_its_foot(league, printed):
    crowd(league.dogs, "Tom", list(BOOK.perks)[:8])
    (page,) = printed(f"crews/{league.dogs.id}/sheet.pdf?layout=cards&no_ploys=true")
    # The first row of cards starts 13 mm down the page, and its first card 22.5 mm across.
    for left in (22.5 + 63 * column for column in range(4)):
        own = [each for each in page.letters if left < each["x0"] / MM < left + 63 and each["top"] / MM < 13 + 88]
        *_, last, foot = sorted({round(each["bottom"] / MM - 13) for each in own})
        assert (foot, 70 < last < 83) == (86, True)
        assert max(each["x1"] for each in own) / MM < left + 61


def test_only_the_railroads_own_ploys_have_a_provisional_cost(league):
    crew = ok(league.ann.post("crews/", {"name": "Lanterns", "faction": "railroad"}))
    labelled = [
        face.title for each in (crew, league.dogs) for face in faces(league, each) if "provisional" in face.role
    ]
    assert labelled == ["Boobytrap", "Infiltration", "Shock Assault", "Tripwire", "Concealed Snipers"]
    assert league.ann.browser.get(f"/crews/{crew.id}/sheet/").text.count("Its cost is provisional.") == 5


def test_a_list_keeps_its_bullets_on_a_card(league):
    ok(league.ann.patch(f"crews/{league.dogs.id}/identity/", {"backstory": "Rules:\n\n- Never pay\n\n- Never run"}))
    card = faces(league, league.dogs, "&no_ploys=true")[-1]
    assert [each.text for each in card.paragraphs] == ["Rules:", "• Never pay", "• Never run"]
