"""The one-time link that makes an owner."""

from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from rules.refusal import Refusal
from tests.club import Player
from wasteland.accounts.models import User
from wasteland.owner import claims
from wasteland.owner.models import Claim

pytestmark = pytest.mark.django_db
NEW = {"username": "olga", "password": "two-headed-brahmin"}


def owners():
    return list(User.objects.filter(is_superuser=True).values_list("username", flat=True))


def test_a_stranger_signs_up_as_the_owner_and_a_preview_uses_nothing(client):
    path = claims.new_path()
    assert [Client().get(path).status_code, Client().head(path).status_code] == [200, 200]
    assert client.post(path, NEW | {"password": "short"}).status_code == 400
    assert "You are the owner of this site." in client.post(path, NEW, follow=True).text
    assert owners() == ["olga"]


def test_using_a_link_ends_it_and_every_other():
    first, second, ann, bob = claims.new_path(), claims.new_path(), Player("ann"), Player("bob")
    assert ann.browser.post(first).status_code == 302
    assert [bob.browser.post(path).status_code for path in (first, second)] == [404, 404]
    assert owners() == ["ann"]


def test_of_two_who_both_found_the_link_open_only_the_first_gets_it():
    code, ann, bob = claims.new_path().split("/")[-2], Player("ann"), Player("bob")
    claims.use(code, lambda: ann.user)
    with pytest.raises(Refusal, match="has been used"):
        claims.use(code, lambda: bob.user)
    assert owners() == ["ann"]


def test_a_link_lasts_an_hour_and_its_code_is_not_stored(client):
    path = claims.new_path()
    assert path.split("/")[-2] not in Claim.objects.get().key
    for minutes, status in ((59, 200), (61, 404)):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            assert client.get(path).status_code == status


def test_both_requests_of_a_double_click_sign_the_owner_in():
    path, form = claims.new_path(), NEW | {"once": "abc"}
    for client in (Client(), Client()):
        assert client.post(path, form).status_code == 302
        assert client.session["_auth_user_id"] == str(User.objects.get().pk)


def test_a_guest_is_no_account_until_the_link_makes_one(client):
    guest = User.objects.create_user("guest 1")
    User.objects.create_user("visitor 1", is_visitor=True)
    client.force_login(guest, "django.contrib.auth.backends.ModelBackend")
    path = claims.new_path()
    assert (client.post(path).status_code, claims.has_accounts()) == (400, False)
    assert client.post(path, NEW).status_code == 302
    assert User.objects.get(is_superuser=True, username="olga").pk == guest.pk


@pytest.mark.parametrize(
    ("https", "hosts", "origin"),
    [
        (False, ["ledger.example"], "http://127.0.0.1:8000"),
        (True, ["*", ".ledger.example", "other.example"], "https://ledger.example"),
        (True, [], "https://localhost"),
    ],
)
def test_the_command_prints_the_address_that_the_outside_uses(settings, https, hosts, origin):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = https, ["localhost", "127.0.0.1", "[::1]", *hosts]
    call_command("owner", stdout=(out := StringIO()))
    assert claims.is_open(out.getvalue().split(f"{origin}/owner/claim/")[1].split("/")[0])


def test_a_link_can_be_used_through_the_api():
    body = {"code": claims.new_path().split("/")[-2]}
    assert [Player(name).post("owner/claim/", body).status_code for name in ("ann", "bob")] == [200, 404]
    assert owners() == ["ann"]
