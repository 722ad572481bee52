from tests.club import ok


def test_the_screen_follows_the_night_with_no_session_until_its_link_is_revoked(league, phones):
    for text in ("Bring terrain", "Pizza at nine"):
        ok(league.olga.post(f"campaigns/{league.id}/announcements/", {"text": text}))
    ok(league.olga.post(f"campaigns/{league.id}/nights/", {"crews": [league.dogs.id, league.vigil.id]}))
    link = f"campaigns/{league.id}/screen-link/"
    wall = phones()
    wall.set_viewport_size({"width": 1280, "height": 720})
    wall.goto(ok(league.olga.post(link)).url.removeprefix("http://testserver"))
    wall.sees("Not started", "Pizza at nine")
    wall.keyboard.press("ArrowRight")
    wall.sees("Bring terrain")

    league.log()
    wall.sees("Being played")
    assert (wall.evaluate("document.documentElement.scrollHeight"), wall.errors) == (720, [])
    ok(league.olga.api.delete(f"/api/v1/{link}"))
    wall.sees("has been revoked")
