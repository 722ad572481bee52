"""The address for phones, the backup to download, and reset links."""

import pytest
from django.test import Client
from rest_framework.authtoken.models import Token

from tests.club import Player, ok
from tests.wasteland.owner.conftest import PASSWORD
from wasteland.accounts.models import User
from wasteland.backups import archive
from wasteland.owner.addresses import is_private

HERE = {"HTTP_HOST": "127.0.0.1:8000"}


@pytest.mark.parametrize(
    ("request_has", "private"),
    [
        ({}, True),
        ({"HTTP_HOST": "localhost", "REMOTE_ADDR": "::1", "HTTP_ORIGIN": "http://localhost"}, True),
        ({"REMOTE_ADDR": "192.168.1.7", "secure": True}, True),
        ({"REMOTE_ADDR": "192.168.1.7"}, False),
        ({"REMOTE_ADDR": "192.168.1.7", "HTTP_X_FORWARDED_PROTO": "https"}, False),
        ({"HTTP_HOST": "testserver"}, False),
        ({"HTTP_X_FORWARDED_FOR": "127.0.0.1"}, False),
        ({"HTTP_FORWARDED": "for=192.168.1.7"}, False),
        ({"SERVER_PROTOCOL": "HTTP/1.0"}, False),
        ({"HTTP_REFERER": "http://192.168.1.2/owner/"}, False),
    ],
)
def test_loopback_is_not_taken_on_one_sign_alone(rf, request_has, private):
    assert is_private(rf.post("/", **HERE | request_has)) is private


def test_no_call_from_loopback_is_private_behind_a_declared_proxy(rf, settings):
    settings.PROXIES = 1
    assert not is_private(rf.post("/", **HERE))


def test_a_backup_needs_the_password_and_a_private_line(owner, folder):
    assert owner.browser.post("/owner/backups/", {"password": PASSWORD}).status_code == 403
    assert owner.post("owner/backup/", {"password": PASSWORD}).status_code == 403
    assert "That is not your password." in owner.browser.post("/owner/backups/", {"password": "x"}, **HERE).text
    sent = owner.browser.post("/owner/backups/", {"password": PASSWORD}, **HERE)
    assert "no-store" in sent["Cache-Control"]
    (folder / "got").write_bytes(b"".join(sent.streaming_content))
    assert archive.check(folder / "got").daily_for is None


def test_wrong_passwords_for_a_backup_count_towards_the_lock_out(owner, settings):
    settings.AXES_FAILURE_LIMIT = 2
    page = owner.browser.post("/owner/backups/", {"password": "wrong"}, **HERE)
    assert (page.status_code, owner.api.post("/api/v1/owner/backup/", {"password": "x"}, **HERE).status_code) == (
        400,
        429,
    )
    page = owner.browser.post("/owner/backups/", {"password": PASSWORD}, **HERE)
    assert (page.status_code, "too many wrong passwords" in page.text) == (429, True)
    assert Client().post("/sign-in/", {"username": "otto", "password": PASSWORD}).status_code == 429


def test_on_the_laptop_itself_links_are_those_that_phones_can_open(owner, settings):
    assert "opens only on this computer" in owner.browser.get("/owner/", **HERE).text
    settings.ALLOWED_HOSTS = ["127.0.0.1", "192.168.1.2", "10.0.0.2", "laptop.local"]
    page = owner.browser.get("/owner/", **HERE)
    assert page.context["share"]["link"] == "http://192.168.1.2:8000/"
    assert "try http://10.0.0.2:8000" in page.text
    assert owner.browser.get("/owner/", HTTP_HOST="laptop.local").context["share"]["link"] == "http://laptop.local/"


def test_a_new_owner_is_led_to_the_time_zone_and_a_first_league(owner, choose):
    def to_do():
        page = owner.browser.get("/owner/").text
        return [words for words in ("To begin", "Set the time zone", "Start a league</b>") if words in page]

    assert to_do() == ["To begin", "Set the time zone", "Start a league</b>"]
    choose(time_zone="UTC")
    assert to_do() == ["To begin", "Start a league</b>"]
    owner.browser.post("/leagues/new/", {"name": "Tuesdays"})
    assert to_do() == []


def test_a_reset_link_works_once_with_no_mail(owner, client):
    ann = Player("ann").user
    Token.objects.create(user=ann)
    page = owner.browser.get(f"/owner/accounts/{ann.pk}/reset/")
    link = page.context["share"]["link"]
    assert "QR code of the link" in page.text
    form = client.get(link).url
    assert "You sign in as <b>ann</b>" in client.get(form).text
    done = client.post(form, {"new_password1": PASSWORD, "new_password2": PASSWORD}, follow=True)
    assert "Your new password is set. Sign in with it, as ann." in done.text
    assert client.post("/sign-in/", {"username": "ann", "password": PASSWORD}).status_code == 302
    assert ("used up" in Client().get(link).text, Token.objects.exists()) == (True, False)


def test_only_other_accounts_with_a_password_get_a_link(owner):
    guest, _ = User.objects.create_user("gus"), Player("Émile")
    assert [each.username for each in ok(owner.get("owner/accounts/")).results] == ["Émile"]
    assert [ok(owner.get(f"owner/accounts/?q={words}")).count for words in ("émi", "gus")] == [1, 0]
    assert [owner.get(f"owner/accounts/{pk}/reset-link/").status_code for pk in (guest.pk, owner.user.pk)] == [404, 404]
