from tests.campaigns.nights.evening import tonight
from tests.club import SURVIVORS


def test_a_check_in_ticks_the_open_pairing_page_and_a_latecomer_takes_the_bye(league, phones):
    _ = league.dogs, league.vigil, league.folk
    late = league.found(league.invite("lee"), SURVIVORS, name="Stragglers")
    tonight(league, coming=[league.ann])
    olga, bob, lee = phones(league.olga), phones(league.bob), phones(late.player)
    olga.goto(f"/leagues/{league.id}/nights/new/")
    olga.tick("Hill Folk")
    bob.goto(f"/leagues/{league.id}/check-in/")
    bob.check("check-in")
    bob.tap("I'm here")
    olga.sees("1 checked in")
    olga.check("pairing")
    olga.tap("Make the pairings")
    bob.sees("A bye for Steel Vigil")

    lee.goto(f"/leagues/{league.id}/check-in/")
    lee.check("check-in-late")
    lee.tap("Take on Steel Vigil")
    bob.sees("Table 2: Steel Vigil v Stragglers")
