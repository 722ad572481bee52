"""Every form of the site, sent twice."""

import copy
import re

from django.apps import apps
from django.conf import settings
from django.core import mail
from django.db import connection
from django.test import Client

from campaigns.core.double_clicks import DONE
from campaigns.models import Campaign
from tests.campaigns.chronicle.test_discord import hook  # noqa: F401
from tests.club import RAIDERS, ok
from tests.guards.season import PASSWORD
from tests.guards.test_access import ROUTES
from tests.guards.walking import Page, route_of, send, sort_of, taken_back, walk
from wasteland.owner import choices

# Sending these twice is the same as sending them once, by their nature.
HARMLESS = ("theme", "sign-out")
# These answer with a file, and change nothing.
DOWNLOADS = {"owner-backups"}
PUBLIC_FORMS = {
    "owner-claim",
    "shared-copy",
    "sign-up",
    "sign-in",
    "league-join",
    "guest",
    "password-reset",
    "password-reset-confirm",
}


def test_every_form_that_writes_has_a_one_time_field():
    lacking = [
        (template.name, form[:80])
        for template in (settings.ASSETS / "templates").rglob("*.html")
        for form in re.findall(r"<form\b.*?</form>", template.read_text(encoding="utf-8"), re.S)
        if re.search("""method=.?post|hx-post""", form, re.I)
        and "{% write_tokens %}" not in form
        and not any(f"url '{name}'" in form for name in HARMLESS)
    ]
    assert lacking == []


def rows():
    ours = ("accounts", "campaigns", "rosters", "ferals", "django_tasks_database")
    tables = [each for each in apps.get_models() if each._meta.app_label in ours and each.__name__ != "Tally"]
    with connection.cursor() as cursor:
        cursor.execute("SELECT " + ", ".join(f"(SELECT COUNT(*) FROM {table._meta.db_table})" for table in tables))
        return cursor.fetchone(), len(mail.outbox)


def click_twice(client, url, values):
    """The first answer, and what went wrong after it. A browser may or may not have taken its cookies by then."""
    jar, faults = copy.deepcopy(client.cookies), []
    with taken_back():
        first = send(client, url, values)
        written = rows()
        for cookies in (client.cookies, copy.deepcopy(jar)) if first.status_code == 302 else ():
            client.cookies = cookies
            second = send(client, url, values)
            if second.status_code != 302 or rows() != written:
                faults.append((url, second.status_code, "wrote again" if rows() != written else "an error"))
            elif second.url != first.url and client.get(second.url, follow=True).status_code != 200:
                faults.append((url, second.url, "leads nowhere"))
    client.cookies = jar
    return first, faults


def test_a_double_click_on_any_form_acts_once(season, hook):  # noqa: F811
    ann, entered, faults, done = Client(enforce_csrf_checks=True), season.typed(), [], set()
    ann.force_login(season.ann.user, "django.contrib.auth.backends.ModelBackend")

    def try_forms(client, page, *, is_preview=False):
        for action, values in (each for form in page.forms if form.method == "post" for each in form.sendings()):
            url = action.removeprefix("http://testserver")
            button = re.sub(r"\d", "", str([values.get(name) for name in ("action", "tap", "how")]))
            sort = (*sort_of(url), button, "claim" in values, client is ann)
            if sort not in done:
                first, found = click_twice(client, url, values | entered.get(route_of(url), {}))
                faults.extend(found)
                if first.status_code == 302:
                    done.add(sort)
                elif first.status_code == 200 and not is_preview:
                    try_forms(client, Page(url, first), is_preview=True)

    for page in walk(ann, season.starts):
        try_forms(ann, page)
    # Undo is only in the message after a write.
    lender = season.ann.browser
    lent = lender.post(f"/crews/{season.idle.id}/lend/", {"once": "a"})
    try_forms(lender, Page(lent.url, lender.get(lent.url)))
    try_forms(season.league.bob.browser, season.waiting_page())
    for page in walk(visitor := Client(enforce_csrf_checks=True), season.visitors_starts):
        try_forms(visitor, page)
    # The owner's invitation is shown only while the site asks for one.
    with taken_back():
        choices.change(invitation_only=True)
        try_forms(ann, Page("/owner/sign-up/", ann.get("/owner/sign-up/")))
    assert faults == []
    forms = {route.name for route in ROUTES if route.method == "post" and not route.name.startswith("api:")}
    assert (forms | PUBLIC_FORMS) - DOWNLOADS - {sort[0] for sort in done} == set()


def test_a_second_click_on_what_is_gone_says_that_it_is_done(league):
    draft = ok(league.ann.post("crews/", RAIDERS)).id
    *_, page = (league.ann.browser.post(f"/crews/{draft}/discard/", {"once": "a"}, follow=True) for _ in range(2))
    assert (page.status_code, DONE in page.text) == (200, True)


def test_a_refusal_to_enter_is_shown_at_both_clicks_although_the_edits_were_saved(league):
    draft = ok(league.ann.post("crews/", RAIDERS | {"members": RAIDERS["members"][1:]})).id
    url = f"/crews/{draft}/build/"
    form = Page(url, league.ann.browser.get(url)).forms[0]
    values = form.wanted | form.values | {"name": "Renamed", "action": "enter"}
    assert [league.ann.browser.post(url, values).status_code for _ in range(2)] == [400, 400]
    assert ok(league.ann.get(f"crews/{draft}/")).name == "Renamed"


def test_going_back_and_picking_another_file_is_another_write(league):
    for name in ("Tuesday Club", "Thursday Club"):
        league.set(name=name)
        file = league.olga.get(f"campaigns/{league.id}/export/league.json").content
        send(league.sam.browser, "/leagues/import/", {"once": "a", "file": file})
    assert Campaign.objects.filter(memberships__user=league.sam.user).count() == 2


def test_a_sign_up_is_no_way_into_someone_elses_new_account(db):
    account = {"username": "ann", "password": PASSWORD, "once": "a"}
    assert Client().post("/sign-up/", account).status_code == 302
    assert "That name is taken" in Client().post("/sign-up/", account | {"password": "another-password"}).text
