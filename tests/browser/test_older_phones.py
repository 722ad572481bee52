"""iOS 15, as far as Chromium can stand in for it, and what a phone shows on the server's bad days."""

import re

import pytest
from django.conf import settings

from campaigns.models import Campaign, DiscordPost
from wasteland import errors

IOS_15 = """
delete HTMLFormElement.prototype.requestSubmit;
delete SubmitEvent.prototype.submitter;
delete window.SubmitEvent;
delete AbortSignal.timeout;
"""
TOO_NEW = {
    "css": r"light-dark\(|color-mix\(|okl(ab|ch)\(|@container|@layer|subgrid|\d[dsl]v[hw]\b|&[ :.]|\(width *[<>]",
    "js": r"\(\?<[=!]|structuredClone|\.at\(|\.findLast|\.toSorted|Object\.(hasOwn|groupBy)|showModal|checkVisibility",
}
PAPER = {"light": "rgb(242, 234, 216)", "dark": "rgb(27, 26, 24)"}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_needs_a_newer_phone(kind):
    files = list((settings.ASSETS / "static" / kind).iterdir())
    assert files
    assert [(file.name, found[0]) for file in files if (found := re.search(TOO_NEW[kind], file.read_text()))] == []


def test_both_ways_to_the_dark_theme_give_the_same_colours():
    chosen, automatic = re.findall(
        r"color-scheme: dark;([^}]*)", (settings.ASSETS / "static/css/theme.css").read_text()
    )
    assert chosen.split() == automatic.split()


def test_an_old_phone_gets_its_theme_and_sends_the_button_that_was_pressed(league, phones):
    Campaign.objects.update(discord_webhook="https://discord.com/api/webhooks/1/a")
    _ = league.dogs
    DiscordPost.objects.update(status="stopped", problem="Discord no longer knows the webhook or its thread (404).")
    phone = phones(league.olga)
    phone.add_init_script(IOS_15)
    phone.goto(f"/leagues/{league.id}/")
    phone.check("discord-stopped")
    phone.tap("Change the webhook")
    phone.check("discord-settings")
    for system, chosen, seen in [("dark", "Light", "light"), ("light", "Dark", "dark"), ("dark", "Auto", "dark")]:
        phone.emulate_media(color_scheme=system)
        phone.unfold("Menu")
        with phone.expect_navigation():
            phone.get_by_role("button", name=chosen).click()
        assert phone.evaluate("getComputedStyle(document.body).backgroundColor") == PAPER[seen]
    for button, is_over in [("End the season", True), ("Reopen", False)]:
        phone.goto(f"/leagues/{league.id}/settings/")
        with phone.expect_navigation():
            phone.tap(button)
        assert bool(Campaign.objects.get().ended_at) == is_over
    assert phone.errors == []


def test_a_full_disk_leaves_the_builder_on_the_screen(league, phones, rf):
    draft = league.ann.post("crews/", {"name": "Rust Dogs", "faction": "wasteland-raiders"}).json()
    phone, page = phones(league.ann), errors._disk_full(rf.get("/")).text
    phone.goto(f"/crews/{draft['id']}/build/")
    answer = {"status": 503, "content_type": "text/html", "body": page, "headers": {"X-Outbox": "answered"}}
    phone.route("**/build/", lambda route: route.fulfill(**answer))
    phone.locator("#builder").evaluate("(form) => form.requestSubmit()")
    phone.sees("disk is full", "1 tap waits")
    assert phone.locator("#builder button").count()
    phone.reload()
    phone.check("disk-full")
