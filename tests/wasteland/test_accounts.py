import pytest
from rest_framework.test import APIClient

from tests.club import ok, refused

ANN = {"username": "Ann", "password": "two-headed-calf"}


@pytest.fixture
def api(db):
    return APIClient()


def test_a_token_opens_the_api_whatever_the_names_case(api):
    token = ok(api.post("/api/v1/accounts/", ANN)).token
    assert ok(api.post("/api/v1/tokens/", ANN | {"username": "ann"})).token == token
    assert ok(api.get("/api/v1/steps/", headers={"Authorization": f"Token {token}"})).results == []
    refused(api.get("/api/v1/steps/", headers={"Authorization": "Token wrong"}), "Invalid token", 401)


@pytest.mark.parametrize(
    ("change", "saying"),
    [
        ({"username": "ANN"}, "That name is taken"),
        ({"username": "Ann Two"}, "no spaces"),
        ({"username": "bob", "password": "short"}, "at least 8 characters"),
        ({"username": "bob", "password": "password"}, "too common"),
    ],
)
def test_a_bad_sign_up_is_refused(api, change, saying):
    ok(api.post("/api/v1/accounts/", ANN))
    refused(api.post("/api/v1/accounts/", ANN | change), saying)


def test_wrong_passwords_lock_one_name_and_not_the_club(api):
    bob = ANN | {"username": "bob"}
    for account in (ANN, bob):
        ok(api.post("/api/v1/accounts/", account))
    for _ in range(9):
        refused(api.post("/api/v1/tokens/", ANN | {"password": "guess"}), "do not match")
    api.post("/api/v1/tokens/", ANN | {"password": "guess"})
    refused(api.post("/api/v1/tokens/", ANN), "Try again in 10 minutes", 429)
    assert api.post("/sign-in/", bob, format="multipart").url == "/"


def test_signing_up_does_not_send_anyone_off_the_site(client, db):
    assert client.post("/sign-up/?next=//elsewhere.example/", ANN).url == "/"
