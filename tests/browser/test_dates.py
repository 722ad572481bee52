from campaigns.models import Campaign


def test_dates_are_set_in_the_organisers_zone_and_answered_from_today(league, phones):
    league.set(venue="The Vault, 12 Mill Lane", description="A friendly league. **Newcomers** are welcome.")
    olga, ann = phones(league.olga, timezone_id="Europe/London"), phones(league.ann)

    olga.goto(f"/leagues/{league.id}/")
    olga.tap("Set the dates")
    olga.get_by_label("First day").fill("2090-01-05")
    olga.check("dates-new")
    olga.tap("Add them")
    olga.sees("Thursday 9 February at 19:00")
    assert Campaign.objects.get().time_zone == "Europe/London"

    ann.goto("/")
    ann.check("today-rsvp")
    ann.tap("I am coming")
    ann.sees("1 coming")
    olga.sees("1 coming")
    olga.check("dates")
