"""Six Thursdays for eight players, from the invite to the next season, with nothing but the pages."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest
import time_machine
from django.contrib.auth import get_user_model
from django.test import Client
from icalendar import Calendar

from campaigns.integrity import verify
from campaigns.models import Battle, Campaign, Night, Step
from rosters.models import Crew
from tests.guards.walking import Page

pytestmark = pytest.mark.long

# Strongest first: of two players, the one who is listed earlier always wins.
PLAYERS = ("ann", "bob", "cy", "dee", "eve", "fay", "gus", "hal")
FACTIONS = ("wasteland-raiders", "brotherhood-of-steel", "survivors", "super-mutants")
# London's clocks go forward on 28 March 2027, between the third night and the fourth.
THURSDAYS = [datetime(2027, 3, 11, 19, tzinfo=UTC) + timedelta(weeks=n, hours=-(n > 2)) for n in range(6)]


class Person:
    def __init__(self, name):
        self.name, self.client = name, Client()
        self.user = get_user_model().objects.create(username=name)

    def open(self, url):
        if "_auth_user_id" not in self.client.session:
            self.client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        return self._shown(url, self.client.get(url, follow=True))

    def send(self, page, having, /, **values):
        """Fill in the page's first form that has this field, or this in its address, and send it."""
        page = self.open(page) if isinstance(page, str) else page
        forms, is_path = (form for form in page.forms if form.method == "post"), "/" in having
        form = next(each for each in forms if having in each.names or (is_path and having in each.action))
        return self._shown(form.action, self.client.post(form.action, form.wanted | form.values | values, follow=True))

    def press(self, page, action):
        """Press the button of a form that has no fields."""
        form = next(each for each in self.open(page).forms if each.method == "post" and each.action == action)
        return self._shown(action, self.client.post(action, form.values, follow=True))

    def reads(self, url):
        return " ".join(unescape(" ".join(self.open(url).texts)).split())

    @staticmethod
    def _shown(url, response):
        assert response.status_code == 200, (url, response.context and response.context.get("form").errors)
        return Page(response.redirect_chain[-1][0] if response.redirect_chain else url, response)


class Club:
    def __init__(self):
        self.olga, self.players = Person("olga"), {name: Person(name) for name in PLAYERS}
        self.home = self.olga.send("/leagues/new/", "name", name="Thursday Club").url
        self.league, self.crews = Campaign.objects.get(), {}
        self.olga.send(f"{self.home}settings/", "venue", venue="The Red Rocket", rank_by="points")
        self.olga.send(f"{self.home}dates/new/", "day", day="2027-03-11", time="19:00", time_zone="Europe/London")
        # What the test expects the standings to say.
        self.wins, self.losses = Counter(), Counter()

    def join(self, player, faction):
        invite = f"/join/{self.league.invite_code}/"
        assert all(words in player.reads(invite) for words in ("The Red Rocket", "19:00"))
        player.press(invite, invite)
        name = f"{player.name.title()} Gang"
        builder = player.send(f"/crews/new/?league={self.league.pk}", "name", name=name, starter=faction)
        player.send(builder.url.partition("#")[0], "action", action="enter", league=self.league.pk)
        self.crews[player.name] = Crew.objects.get(owner=player.user, status="active")

    def answer(self, absent=()):
        for name, player in self.players.items():
            player.send("/", "/rsvp/", coming="no" if name in absent else "yes")

    def pair(self):
        self.olga.send(f"{self.home}nights/new/", "crews")
        return Night.objects.latest("pk")

    def tables(self, night):
        pairings = night.pairings.filter(void=False)
        return [{crew.owner.username for crew in (each.first, each.second) if crew} for each in pairings]

    def play(self, night, dies=None):
        """`dies` is a player who loses a Grunt."""
        for table in self.tables(night):
            winner, *losers = sorted(table, key=PLAYERS.index)
            self.wins[winner] += 1
            self.losses.update(losers)
            for loser in losers:
                self.fight(winner, loser, loses_a_grunt=loser == dies)

    def fight(self, winner, loser, loses_a_grunt):
        player, ours, theirs = self.players[winner], self.crews[winner], self.crews[loser]
        game = {"crew": ours.pk, "opponent": theirs.pk, "objective": "duel", "attacker": "crew"}
        report, fallen = player.send(f"{self.home}battles/log/", "opponent", **game), {}
        if loses_a_grunt:
            self.victim = theirs.members.filter(rank="grunt").earliest("pk")
            fallen = {f"{theirs.pk}:down:{self.victim.pk}": "on"}
        battle = Battle.objects.latest("pk")
        player.send(report, "winner", winner=ours.pk, **fallen)
        self.players[loser].press(battle.get_absolute_url(), f"/battles/{battle.pk}/confirm/")
        while step := Step.objects.open().order_by("phase", "pk").first():
            answer = {"die": 1} if step.kind == "aftermath" else {"skip": 1}
            self.players[step.crew.owner.username].send(step.get_absolute_url(), step.get_absolute_url(), **answer)


def test_a_season_of_six_nights_for_eight_players(db):
    with time_machine.travel(THURSDAYS[0] - timedelta(days=3)) as clock:
        club = Club()
        olga, home, crews = club.olga, club.home, club.crews
        ann, *_, gus, hal = club.players.values()
        for number, player in enumerate(club.players.values()):
            club.join(player, FACTIONS[number % len(FACTIONS)])
        events = Calendar.from_ical(ann.client.get(f"{home}calendar.ics").content).walk("VEVENT")
        assert [event["DTSTART"].dt for event in events] == THURSDAYS

        def begin(week, absent=()):
            clock.move_to(THURSDAYS[week] - timedelta(days=1))
            club.answer(absent)
            clock.move_to(THURSDAYS[week])

        # Everyone checks in, and the club's screen needs no account.
        begin(0)
        for player in club.players.values():
            player.press(f"{home}check-in/", f"{home}check-in/")
        assert "8 checked in" in olga.reads(f"{home}nights/new/")
        nights = [club.pair()]
        club.play(nights[0])
        link = olga.press(f"{home}screen/link/", f"{home}screen/link/").response.context["share"]
        screen = Client().get(link["link"]).text
        assert all(crew.name in screen for crew in crews.values())

        # A challenge is pinned, and its loser buries a model.
        opponent = next(name for name in PLAYERS[:2] if {name, "hal"} not in club.tables(nights[0]))
        hal.send(f"{home}challenges/", "challenged", challenger=crews["hal"].pk, challenged=crews[opponent].pk)
        club.players[opponent].send(f"{home}challenges/", "/accept/")
        begin(1)
        nights.append(club.pair())
        assert {opponent, "hal"} in club.tables(nights[1])
        club.play(nights[1], dies="hal")

        # One cannot come, so another has the bye.
        olga.send(f"{home}announcements/", "text", text="Bring your own dice")
        assert "Bring your own dice" in gus.reads("/")
        begin(2, absent=["cy"])
        nights.append(club.pair())
        assert sorted(map(len, club.tables(nights[2]))) == [1, 2, 2, 2]
        club.play(nights[2])

        # One comes after all, and takes on the bye.
        begin(3, absent=["gus"])
        nights.append(club.pair())
        gus.send(f"{home}check-in/", "/latecomer/")
        assert list(map(len, club.tables(nights[3]))) == [2, 2, 2, 2]
        club.play(nights[3])

        # One leaves early, so the opponent gets a bye.
        begin(4)
        nights.append(club.pair())
        hal.send(f"/nights/{nights[4].pk}/leave/", "crew", crew=crews["hal"].pk)
        assert set().union(*club.tables(nights[4])) == set(PLAYERS) - {"hal"}
        club.play(nights[4])

        begin(5)
        nights.append(club.pair())
        club.play(nights[5])

        rows = ann.open(f"{home}standings/").response.context["standings"]
        assert {row.crew.owner.username: (row.points, row.losses) for row in rows} == {
            name: (3 * club.wins[name], club.losses[name]) for name in PLAYERS
        }
        assert {night.get_absolute_url() for night in nights} <= set(gus.open(f"{home}dates/").links)
        editions = [gus.open(f"/nights/{night.pk}/gazette/").response.context["edition"] for night in nights]
        assert [each.day for each in editions] == [each.date() for each in THURSDAYS]
        assert [len(each.results) for each in editions] == [4, 4, 3, 4, 3, 4]
        assert [len(each.obituaries) for each in editions] == [0, 1, 0, 0, 0, 0]
        assert club.victim.name in gus.reads(f"/nights/{nights[1].pk}/gazette/")

        olga.press(f"{home}settings/", f"{home}season/")
        olga.send(f"{home}awards/new/", "winner", title="Best Painted", winner=f"crew:{crews['hal'].pk}")
        fame = hal.reads(f"{home}hall-of-fame/")
        assert all(
            words in fame for words in ("Champion of the season ann", "6 wins × 3 = 18", "Best Painted Hal Gang")
        )

        later = olga.send(f"{home}season/next/", "crews", crews="level").url
        rows = hal.open(f"{later}standings/").response.context["standings"]
        assert {(row.crew.name, row.played) for row in rows} == {(crew.name, 0) for crew in crews.values()}
        assert later in hal.open(home).links
        assert verify() == []
