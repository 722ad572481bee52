from tests.club import RAIDERS, ok


def test_a_finished_list_is_five_taps_from_round_1_against_a_stranger(league, phones):
    crew = ok(league.ann.post("crews/", RAIDERS)).id
    host, stranger = phones(league.ann), phones()
    host.goto(f"/crews/{crew}/build/")
    host.tap("Play now")  # 1
    host.check("play-now")
    host.tap("Show a QR code")  # 2
    host.check("invitation")
    stranger.goto(host.locator("#share").input_value())
    stranger.check("invited")
    stranger.tap("Play with the starter list")
    stranger.check("one-off-briefing")
    host.wait_for_url("**/battles/*/")
    host.tap("Track the game")  # 3
    host.tap("Rust Dogs")  # 4
    host.sees("Round 1")
