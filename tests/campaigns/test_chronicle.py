"""The chronicle, and its posts to a stand-in for Discord on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import pairwise

import pytest
from django_tasks_db.models import DBTaskResult

from campaigns.chronicle import discord
from tests.club import RAIDERS, ok, refused


def test_the_story_is_told_in_sentences_with_the_players_notes(league):
    battle = league.play(objective="pillage", winner=league.dogs, downed=["Tom", "Wren"], notes="We took the lot.")
    battle.roll("Tom", 1)
    battle.roll("Wren", 6)
    ok(league.bob.post(f"battles/{battle.id}/notes/", {"text": "Never again."}))
    assert [(each.text, each.quote) for each in league.list("chronicle")[:3]] == [
        ("bob looks back on Rust Dogs v Steel Vigil.", "Never again."),
        ("Tom dies.", ""),
        ("Rust Dogs beats Steel Vigil on the Home Turf of Steel Vigil, in a game of Pillage.", "We took the lot."),
    ]
    assert [each.name for each in league.list("memorial")] == ["Tom"]
    ok(battle.act(league.olga, "undo"))
    assert (league.list("chronicle")[0].text, league.list("memorial")) == ("Steel Vigil enters the league.", [])


def test_a_models_career(league):
    tom = league.dogs["Tom"].id
    league.story(xp=3).act("crew-training", "Tom", "Luck")
    battle = league.play(incapacitated=[{"member": league.vigil["Wren"].id, "by": tom}, {"member": tom}])
    battle.roll("Tom", 2)
    career = ok(league.bob.get(f"crews/{league.dogs.id}/members/{tom}/career/"))
    assert (career.games, career.downed, career.fell) == (2, 1, 1)
    assert [event.text for event in career.events] == [
        "Tom signs on as a Veteran.",
        "Tom gains 1 Luck and 15 Rating.",
        "Tom is now a Captive of Steel Vigil.",
    ]


@pytest.fixture
def hook(league, settings, monkeypatch):
    """`posts` collects what arrives, and `replies` holds the statuses to answer with first."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.replies.pop(0) if server.replies else 204)
            self.send_header("Retry-After", "90")
            self.send_header("Location", f"{origin}/elsewhere")
            self.end_headers()

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.replies, origin = [], [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        settings.DISCORD_ORIGINS = [origin]
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        _ = league.dogs, league.vigil
        league.set(discord_webhook=f"{origin}/api/webhooks/1/secret")
        yield server
        server.shutdown()


def work():
    """Run the jobs that are queued now, whenever they are due."""
    jobs = list(DBTaskResult.objects.filter(status="READY").order_by("run_after"))
    DBTaskResult.objects.update(status="SUCCESSFUL")
    return [discord.post.call(*job.args_kwargs["args"]) for job in jobs]


def test_posts_are_jobs_that_mention_nobody_and_keep_to_the_limits(league, hook):
    loud = league.found(league.mia, RAIDERS, name="@everyone **hi** 🎲")
    league.play(loud, downed=["Wren"], notes="🎲" * 2000).roll("Wren", 1)
    assert hook.posts == []
    slots = DBTaskResult.objects.order_by("run_after").values_list("run_after", flat=True)
    assert all((later - earlier).total_seconds() >= 2 for earlier, later in pairwise(slots))
    assert work() == ["posted"] * 3
    assert hook.posts[0] == {
        "content": r"\@everyone \*\*hi\*\* 🎲 enters the league.",
        "allowed_mentions": {"parse": []},
    }
    assert 1990 < len(hook.posts[1]["content"].encode("utf-16-le")) / 2 <= 2000


@pytest.mark.parametrize(("status", "outcomes"), [(429, ["posted"]), (500, ["posted"]), (404, []), (302, [])])
def test_a_failure_is_tried_again_where_that_can_help(league, hook, status, outcomes):
    hook.replies.append(status)
    league.play()
    work()
    retry = DBTaskResult.objects.filter(status="READY").first()
    assert retry is None or (retry.run_after - retry.enqueued_at).total_seconds() > 89
    assert (work(), len(hook.posts)) == (outcomes, 1 + len(outcomes))


def test_a_dead_webhook_is_given_up_and_never_blocks_play(league, hook):
    hook.replies += [503] * 9
    assert league.play(winner=league.dogs).status == "story"
    assert [work() for _ in range(6)][-2:] == [["given up"], []]


@pytest.mark.parametrize(
    "url",
    [
        "http://discord.com/api/webhooks/1/a",
        "https://discord.com.club.example/api/webhooks/1/a",
        "https://discord.com@club.example/api/webhooks/1/a",
        "https://discord.com/api/users/1",
    ],
)
def test_only_discords_own_addresses_are_accepted(league, url):
    refused(league.olga.patch(f"campaigns/{league.id}/", {"discord_webhook": url}), "not a Discord webhook")


def test_the_webhooks_address_is_shown_to_no_player(league, hook):
    for path in ("", "history/"):
        assert "secret" not in league.ann.get(f"campaigns/{league.id}/{path}").text
