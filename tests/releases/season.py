"""The small site that is stored for each release. test_releases.py says what it must hold when it is opened."""

from rest_framework.authtoken.models import Token

from tests.club import League, ok
from tests.ferals.table import Table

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
    return league
