"""The small site that is stored for each release. test_releases.py says what it must hold when it is opened."""

from rest_framework.authtoken.models import Token

from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import BROTHERHOOD, RAIDERS, League, Player, ok
from tests.ferals.table import Table
from wasteland.owner import choices

PASSWORD, TOKEN = "two-headed-calf", "0" * 40


def play():
    league = League()
    dogs, vigil, folk = league.dogs, league.vigil, league.folk
    league.ann.user.set_password(PASSWORD)
    league.ann.user.save()
    Token.objects.create(user=league.olga.user, key=TOKEN)
    ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", {"numbers": {"starting_rating": {"value": 300}}}))
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [dogs.id, vigil.id]}))
    ok(league.play(folk, vigil, winner=folk).act(league.olga, "undo"))

    # Tom is captured, Ratchet dies, and Wren's roll is left waiting.
    battle = league.play(dogs, vigil, winner=vigil, downed=["Tom", "Ratchet", "Wren"], notes="Über the bridge ☢")
    battle.roll("Tom", 2)
    battle.roll("Ratchet", 1)
    dogs.adjust(caps=17, xp=3, parts=5)
    vigil.adjust(caps=40, xp=6, parts=2)

    tracker = f"battles/{league.log(dogs, folk).id}/tracker/"
    ok(league.ann.post(tracker, {"move": "begin", "crew": dogs.id}))
    ok(league.mia.post(tracker, {"move": "set", "counter": "harm", "value": 2, "model": folk["Pike"].id}))

    Table(league.olga).set("Ada", hp=3)
    _give_it_a_look_and_a_calendar(league)
    _play_the_other_formats()
    for player in (league.olga, league.ann, league.bob, league.mia):
        ok(player.post("notices/read/"))
    choices.change(time_zone="Europe/Lisbon", invitation_only=True)
    return league


def _give_it_a_look_and_a_calendar(league):
    dogs = league.dogs
    ok(league.ann.patch(f"crews/{dogs.id}/identity/", {"colour": "purple", "backstory": "Out of the *quarry*."}))
    ok(send_photo(league.ann, dogs, dogs["Mags"].id, picture()))
    (date,) = ok(
        league.olga.post(f"campaigns/{league.id}/dates/", {"starts_at": "2099-01-06T19:00Z", "venue": "Hall"})
    ).results
    ok(league.ann.post(f"dates/{date.id}/rsvp/", {"coming": True}))
    ok(league.olga.post(f"campaigns/{league.id}/announcements/", {"text": "Bring terrain."}))


def _play_the_other_formats():
    """Tess has a tournament after its first round, a one-off game under way, a shared list and some miniatures."""
    tess, uma = Player("tess"), Player("uma")
    cup = ok(tess.post("campaigns/", {"name": "Winter Cup", "format": "tournament", "rounds": 2, "rating_limit": 250}))
    ok(uma.post("campaigns/join/", {"invite_code": cup.invite_code}))
    ok(tess.post("crews/", RAIDERS | {"campaign": cup.id}))
    winner = ok(uma.post("crews/", BROTHERHOOD | {"campaign": cup.id}))
    first = ok(tess.post(f"campaigns/{cup.id}/nights/"))
    game = ok(tess.post(f"nights/{first.id}/result/", {"table": 1, "objective": "duel", "winner": winner.id}))
    ok(uma.post(f"battles/{game.id}/confirm/"))
    draft = ok(tess.post("crews/", RAIDERS | {"name": "Strays"}))
    ok(tess.post(f"crews/{draft.id}/share/"))
    ok(tess.post("games/", {"crews": [draft.id], "opponent": "A visitor", "objective": "duel"}))
    ok(
        tess.post(
            "miniatures/", {"faction": "wasteland-raiders", "class": "scum", "weapon_set": "pipe-rifle", "count": 2}
        )
    )
