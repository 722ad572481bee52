from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns import integrity
from rosters.journal import Actor, writing
from rosters.models import Member, Photo
from rules.terms import NAME_LENGTH
from tests.club import RAIDERS, Crew, hire, ok, refused
from tests.guards.walking import Page, send

FOUNDERS = ["Mags", "Tom", "Ratchet", "Twitch", "Dot"]


def copy(player, crew, **body):
    return Crew(player, ok(player.post(f"crews/{crew.id}/copy/", body)).id)


def names(crew):
    return [member.name for member in crew.members]


def age(crew):
    crew.adjust(xp=4, tier=2)
    crew.set("Mags", name="Old Mags", stats={"S": 9})
    crew.set("Tom", status="dead")


def test_a_copy_of_a_draft_is_a_separate_draft_with_its_companions(league):
    boss = hire("Mags", "boss", "44-pistol-and-machete", companions=[{"name": "Rex", "class": "mongrel"}])
    draft = Crew(league.ann, ok(league.ann.post("crews/", RAIDERS | {"members": [boss]})).id)
    twin = copy(league.ann, draft)
    assert (twin.name, twin.status, twin.reputation) == ("Rust Dogs (copy)", "draft", draft.reputation)
    assert twin["Rex"].companion_of == twin["Mags"].id
    ok(league.ann.patch(f"crews/{twin.id}/", {"remove": [twin["Mags"].id]}))
    assert names(draft) == ["Mags", "Rex"]


def test_the_longest_name_still_says_that_it_is_a_copy(league):
    draft = ok(league.ann.post("crews/", RAIDERS | {"name": "x" * NAME_LENGTH}))
    again = copy(league.ann, copy(league.ann, draft))
    assert again.name == "x" * (NAME_LENGTH - 7) + " (copy)"


def test_a_copy_of_a_crew_that_has_not_played_can_be_registered(league):
    twin = copy(league.bob, league.dogs, name="Bob's Dogs")
    assert (twin.name, twin.campaign, twin.warnings) == ("Bob's Dogs", None, [])
    assert ok(league.bob.post(f"crews/{twin.id}/enter/", {"campaign": league.id})).caps == league.dogs.caps


def test_a_crew_is_copied_as_it_is_or_as_it_was_founded(league):
    age(league.dogs)
    history = league.list("history")
    now, then = copy(league.ann, league.dogs), copy(league.ann, league.dogs, as_founded=True)
    assert (names(now), now.xp, now.tier, now["Old Mags"].stats["S"]) == (["Old Mags", *FOUNDERS[2:]], 4, 2, 9)
    assert (names(then), then.xp, then.tier, then.reputation, then.warnings) == (FOUNDERS, 0, 1, 123, [])
    assert league.list("history") == history
    assert list(integrity.faults()) == []


def test_a_founder_who_has_joined_another_crew_is_in_the_list_as_founded(league):
    tom = league.dogs["Tom"].id
    with writing(Actor(league.olga.user), "step", lock=None) as journal:
        journal.update(Member.objects.get(pk=tom), crew_id=league.vigil.id)
    assert names(copy(league.ann, league.dogs, as_founded=True)) == FOUNDERS
    assert "Tom" not in names(copy(league.bob, league.vigil, as_founded=True))


def test_a_league_from_a_file_still_knows_how_its_crews_were_founded(league):
    age(league.dogs)
    file = SimpleUploadedFile("league.json", league.olga.get(f"campaigns/{league.id}/export/league.json").content)
    moved = ok(league.sam.api.post("/api/v1/campaigns/import/", {"file": file}, format="multipart"))
    (crew,) = ok(league.sam.get(f"crews/?campaign={moved.id}")).results
    assert names(copy(league.sam, crew, as_founded=True)) == FOUNDERS


def test_a_draft_was_never_founded(league):
    draft = ok(league.ann.post("crews/", RAIDERS))
    refused(league.ann.post(f"crews/{draft.id}/copy/", {"as_founded": True}), "has not been registered")


def test_the_page_asks_which_version_only_of_a_crew_that_has_changed(league):
    url, browser = f"/crews/{league.dogs.id}/copy/", league.ann.browser
    assert "as_founded" not in browser.get(url).text
    age(league.dogs)
    form = next(each for each in Page(url, browser.get(url)).forms if "as_founded" in each.names)
    first, second = (send(browser, url, form.values) for _ in range(2))
    assert first.url == second.url
    assert names(Crew(league.ann, first.url.split("/")[2])) == FOUNDERS
    as_it_is = send(browser, url, form.values | {"as_founded": "False"})
    assert "Old Mags" in names(Crew(league.ann, as_it_is.url.split("/")[2]))


def test_registering_can_keep_the_draft(league):
    draft, body = ok(league.ann.post("crews/", RAIDERS)), {"campaign": league.id, "keep_draft": True}
    for _ in range(2):
        ok(league.ann.post(f"crews/{draft.id}/enter/", body, **{"Idempotency-Key": "a"}))
    entered, kept = ok(league.ann.get("crews/")).results
    assert (entered.id, entered.status) == (draft.id, "active")
    assert (kept.name, kept.status, kept.campaign, kept.warnings, names(kept)) == (
        "Rust Dogs",
        "draft",
        None,
        [],
        FOUNDERS,
    )


def test_the_builder_keeps_the_draft_when_asked(league):
    url, browser = f"/crews/{ok(league.ann.post('crews/', RAIDERS)).id}/build/", league.ann.browser
    form = next(each for each in Page(url, browser.get(url)).forms if "league" in each.names)
    send(browser, url, form.wanted | form.values | {"action": "enter-and-keep"})
    assert [crew.status for crew in ok(league.ann.get("crews/")).results] == ["active", "draft"]


def test_a_refused_crew_leaves_no_second_draft(league):
    draft = ok(league.ann.post("crews/", RAIDERS | {"members": RAIDERS["members"][1:]}))
    refused(league.ann.post(f"crews/{draft.id}/enter/", {"campaign": league.id, "keep_draft": True}), "one Leader")
    assert ok(league.ann.get("crews/")).count == 1


def test_a_players_own_copy_has_todays_photos_and_words_even_as_founded(league):
    mags, photo = league.dogs["Mags"].id, Photo.keep(b"jpeg")
    with writing(Actor(league.ann.user), "identity", lock=None) as journal:
        journal.update(Member.objects.get(pk=mags), photo_id=photo.pk, notes="Owes a favour")
    twin = Member.objects.get(pk=copy(league.ann, league.dogs, as_founded=True)["Mags"].id)
    assert (twin.photo, twin.notes) == (photo, "Owes a favour")
