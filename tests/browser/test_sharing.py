from tests.browser.conftest import PLAIN_HOST


def test_a_link_is_copied_on_plain_http_and_its_crew_by_a_friend(league, phones, live_server, settings):
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, PLAIN_HOST]
    site = live_server.url.replace("localhost", PLAIN_HOST)
    ann, sam = phones(), phones()
    for phone, player in ((ann, league.ann), (sam, league.sam)):
        session = player.browser.cookies["sessionid"].value
        phone.context.add_cookies([{"name": "sessionid", "value": session, "url": site}])
    ann.goto(f"{site}/crews/{league.dogs.id}/")
    ann.choose("Share")
    ann.tap("Make a link")
    ann.tap("Copy", exact=True)
    ann.sees("Copied")
    ann.check("share")
    assert ann.evaluate("navigator.clipboard") is None
    ann.set_content("<input autofocus>")
    ann.locator("input").press("ControlOrMeta+v")

    sam.goto(ann.locator("input").input_value())
    sam.check("shared")
    sam.tap("Copy this crew")
    sam.sees("This is your own copy of Rust Dogs")
