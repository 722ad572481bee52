from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from rest_framework.authtoken.models import Token

from campaigns.integrity import verify
from campaigns.models import Campaign, CrewLink, Record
from rosters.models import Member, Photo
from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import ok, refused
from wasteland.accounts.models import User

PASSWORD = "two-headed-brahmin"


def close(player, password=PASSWORD):
    player.user.set_password(PASSWORD)
    player.user.save()
    return player.post("account/close/", {"current_password": password})


def test_closing_erases_the_person_and_keeps_the_results(league):
    ann = league.ann.user
    league.play(winner=league.dogs)
    ok(league.ann.post(f"crews/{league.dogs.id}/share/"))
    ann.email, ann.display_name = "ann@example.org", "Annabel"
    ann.set_password(PASSWORD)
    ann.save()
    Token.objects.create(user=ann)
    other_phone = Client()
    other_phone.force_login(ann, "django.contrib.auth.backends.ModelBackend")
    assert "history keep your name" in league.ann.browser.get("/account/close/").text
    done = league.ann.browser.post("/account/close/", {"current_password": PASSWORD}, follow=True)
    assert "Your account is closed" in done.text
    ann.refresh_from_db()
    assert (str(ann), ann.email, ann.is_active) == ("Former player", "", False)
    assert [rows.count() for rows in (User.objects.named("ann"), Token.objects, CrewLink.objects)] == [0, 0, 0]
    assert other_phone.get("/account/").url.startswith("/sign-in/")
    assert sorted(row.wins for row in league.list("standings")) == [0, 1]
    file = league.olga.get(f"campaigns/{league.id}/export/league.json").content
    assert b"Annabel" not in file
    upload = {"file": SimpleUploadedFile("league.json", file)}
    ok(league.sam.api.post("/api/v1/campaigns/import/", upload, format="multipart"))
    assert verify() == []


def test_their_photos_leave_the_table_and_no_undo_brings_one_back(league):
    ok(send_photo(league.bob, league.vigil, league.vigil["Orr"].id, picture("green")))
    bobs = Photo.objects.get()
    for colour in ("red", "blue"):
        ok(send_photo(league.ann, league.dogs, league.dogs["Tom"].id, picture(colour)))
    replacing = Record.objects.latest("pk").pk
    ok(league.ann.post(f"crews/{league.vigil.id}/copy/"))
    ok(league.bob.post(f"crews/{league.dogs.id}/copy/"))
    assert close(league.ann).status_code == 204
    ok(league.olga.post(f"entries/{replacing}/undo/", {"reason": "The old one was better"}))
    assert list(Photo.objects.all()) == [bobs]
    assert [each.pk for each in Member.objects.exclude(photo=None)] == [league.vigil["Orr"].id]
    assert verify() == []


def test_it_takes_the_password(league):
    refused(close(league.ann, "a guess"), "not your password")
    assert User.objects.named("ann").get().is_active


def test_the_only_organiser_hands_on_a_league_with_players_and_an_empty_one_is_deleted(league):
    ann = league.ann
    refused(close(league.olga), "only organiser of Tuesday Club")
    own = ok(ann.post("campaigns/", {"name": "Solo"})).id
    assert close(ann).status_code == 204
    assert [each.pk for each in Campaign.objects.exclude(deleted_at=None)] == [own]
    assert verify() == []


def test_a_guest_needs_no_password_and_their_link_ends(league):
    link, guest = ok(league.olga.post(f"campaigns/{league.id}/guests/", {"name": "Gus"})).guest_url, Client()
    guest.post(link)
    assert guest.post("/account/close/").status_code == 302
    assert guest.get(link).status_code == 404
    assert not User.objects.filter(display_name="Gus").exists()
