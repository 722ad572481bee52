"""A league in mid-season, with something on every page. Ann plays in it, organises it, and owns the site."""

from datetime import timedelta

from django.contrib.auth.tokens import default_token_generator
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from campaigns.models import Invitation, Membership, Pack, Step, Transfer
from rules.rulebook import builtin
from tests.campaigns.identity.pictures import picture, send_photo
from tests.club import BROTHERHOOD, RAIDERS, SURVIVORS, ok
from tests.ferals.table import TRAITS, Table
from tests.guards.walking import Page
from wasteland.owner import claims

PASSWORD = "two-headed-brahmin"
CODEX = (
    *("?q=cqb", "faction/", "chem/", "faction/gunners/", "class/gunners.captain/", "weapon/44-pistol/"),
    *("table/aftermath/", "scenario/stockpile-raid/", "compare/?first=gunners&second=zetans"),
)


def renaming(data, named):
    """The patch that renames all that a rulebook names or describes."""
    patch = {key: renaming(value, named) for key, value in data.items() if isinstance(value, dict)}
    words = {key: named(value[:20]) for key, value in data.items() if key in WORDS and isinstance(value, str)}
    if isinstance(data.get("goals"), list):
        words["goals"] = [goal | renaming(goal, named) for goal in data["goals"]]
    return {key: value for key, value in patch.items() if value} | words


WORDS = ("name", "text", "page", "ability_name", "ability_text", "also_called", "ploy")


class Season:
    def __init__(self, league, named=str):
        """`named` makes every name and remark of a plain one."""
        self.league, self.named, self.ann = league, named, league.ann
        self.ann.user.set_password(PASSWORD)
        self.ann.user.email = "ann@example.org"
        self.ann.user.is_superuser = True
        self.ann.user.save()
        league.set(name=named("Tuesday Club"))
        if named is not str:
            ok(league.olga.patch(f"campaigns/{league.id}/rulebook/", renaming(builtin().as_data(), named)))
        ok(league.olga.patch(f"players/{Membership.objects.get(user=self.ann.user).pk}/", {"organiser": True}))
        self._play()
        self._organise()
        self._describe()
        self._set_dates()
        self._play_one_off()
        self.ferals = Table(self.ann, [named(name) for name in ("Ada", "Bram")], named("Night"))
        self.ferals.lose(named("Ada"), hp=1)
        self.idle_party = ok(self.ann.post("ferals/parties/", {"name": named("Day")})).id
        ok(self.ann.post(f"ferals/parties/{self.idle_party}/characters/", {"name": named("Cy"), **TRAITS}))

    def crew(self, listed, name):
        members = [each | {"name": self.named(each["name"])} for each in listed["members"]]
        return listed | {"name": self.named(name), "members": members}

    def _play(self):
        league, named = self.league, self.named

        def pair(first, second):
            ours, theirs = self.crew(RAIDERS, first), self.crew(BROTHERHOOD, second)
            return league.found(self.ann, ours), league.found(league.bob, theirs)

        self.ascended, self.idle_rival = pair("Old Dogs", "Old Vigil")
        self.ended = league.ascension(self.ascended, self.idle_rival)
        ok(self.ended.act(league.bob, "confirm")) if self.ended.status == "reported" else None
        self.ended.finish()
        self.dogs, self.vigil = pair("Rust Dogs", "Steel Vigil")
        downed = [named(name) for name in ("Tom", "Dot", "Twitch")]
        self.story = league.play(self.vigil, self.dogs, downed=downed, winner=self.vigil, notes=named("Close"))
        self.story.roll(named("Tom"), 2)
        self.story.roll(named("Dot"), 1)
        Step.objects.update(created_at=F("created_at") - timedelta(hours=49))
        ok(self.ann.post(f"battles/{self.story.id}/notes/", {"text": named("Well played")}))
        self.report = ok(self.ann.post(f"battles/{self.story.id}/reports/", {"text": named("A rout")})).id
        self.tracked = league.log(*pair("Live Dogs", "Live Vigil"))
        ok(self.ann.post(f"battles/{self.tracked.id}/tracker/", {"move": "begin", "crew": self.tracked.crews[0].id}))
        self.preparing = league.start(*pair("Next Dogs", "Next Vigil"))
        self.overdue = league.annihilation(*pair("Last Dogs", "Last Vigil"), downed=[named("Wren")])
        self.overdue.age(hours=49)
        recruiters, rivals = pair("New Dogs", "New Vigil")
        recruiters.adjust(caps=50)
        (menu,) = league.play(recruiters, rivals).waiting("story-action", crew=recruiters)
        ok(self.ann.post(f"steps/{menu.id}/", {"choice": "recruit"}))
        self.recruit = Step.objects.filter(kind="recruit").latest("pk").pk
        scum = {"faction": "wasteland-raiders", "class": "scum", "weapon_set": "pipe-rifle"}
        ok(self.ann.post("miniatures/", scum | {"count": 2}))
        self.idle = league.found(self.ann, self.crew(SURVIVORS, "Hill Folk"))
        self.idle.adjust(caps=9, reason=named("Found"))

    def _describe(self):
        for crew in (self.dogs, self.tracked.crews[0]):
            member = crew.members[0].id
            ok(self.ann.patch(f"crews/{crew.id}/identity/", {"backstory": self.named("Long ago")}))
            ok(self.ann.patch(f"crews/{crew.id}/members/{member}/", {"notes": self.named("Loud")}))
            ok(send_photo(self.ann, crew, member, picture()))

    def _play_one_off(self):
        against = {"crews": [self.draft], "opponent": self.named("Dee")[:30], "objective": "duel"}
        self.one_off = ok(self.ann.post("games/", against)).id
        ok(self.ann.post(f"battles/{self.one_off}/result/", {"winner": None}))
        self.invitation = Invitation.objects.create(crew_id=self.draft).pk
        self.invited = Invitation.objects.create(crew_id=self.idle_rival.id).code

    def _set_dates(self):
        league, weekly = self.league, {"starts_at": "2090-01-05T19:00", "weeks": 3}
        league.set(description=self.named("Friendly"), venue=self.named("The Hall"))
        first, second, _ = ok(self.ann.post(f"campaigns/{league.id}/dates/", weekly)).results
        ok(self.ann.patch(f"dates/{first.id}/", {"called_off": True}))
        self.next_date = second.id
        ok(league.bob.post(f"dates/{second.id}/rsvp/", {"coming": True}))
        ok(self.ann.post(f"campaigns/{league.id}/calendar-link/"))

    def _organise(self):
        league, ann = self.league, self.ann
        self.draft = ok(ann.post("crews/", self.crew(RAIDERS, "Secret Plan") | {"campaign": None})).id
        leaderless = self.crew(RAIDERS, "Hopefuls")
        self.applicant = ok(league.bob.post("crews/", leaderless | {"members": leaderless["members"][1:]})).id
        ok(league.bob.post(f"crews/{self.applicant}/waiver-request/", {"campaign": league.id}))
        self.guest = ok(ann.post(f"campaigns/{league.id}/guests/", {"name": self.named("Gus")[:30]}))
        present = [self.idle.id, self.idle_rival.id, self.dogs.id]
        self.date = ok(ann.post(f"campaigns/{league.id}/dates/", {"starts_at": timezone.now()})).results[0].id
        self.night = ok(ann.post(f"campaigns/{league.id}/nights/", {"crews": present, "pinned": [present[:2]]})).id
        award = {"title": self.named("Best Painted"), "crew": self.dogs.id}
        self.award = ok(ann.post(f"campaigns/{league.id}/awards/", award)).id
        challenges = f"campaigns/{league.id}/challenges/"
        ok(ann.post(challenges, {"challenger": self.idle.id, "challenged": self.vigil.id}))
        self.challenge = ok(league.bob.post(challenges, {"challenger": self.vigil.id, "challenged": self.dogs.id})).id
        self.pack = Pack.objects.create(campaign_id=league.id, status="done", pdf=b"%PDF").pk
        self.export = Transfer.objects.create(user=ann.user, campaign_id=league.id, kind="export", status="done").pk
        self.link = ok(ann.post(f"crews/{self.dogs.id}/share/")).share_url.split("/")[-2]
        news = {"text": self.named("Bring dice")}
        self.announcement = ok(ann.post(f"campaigns/{league.id}/announcements/", news)).id
        self.screen = ok(ann.post(f"campaigns/{league.id}/screen-link/")).url.split("/")[-2]
        self.other_invite = ok(league.sam.post("campaigns/", {"name": self.named("Other Club")})).invite_code
        self._hold_tournaments()
        self._keep_house()
        # This leaves models that differ from the rules.
        ok(ann.patch(f"campaigns/{league.id}/rulebook/", {"weapons": {"44-pistol": {"range": 20}}}))

    def _keep_house(self):
        league, ann = self.league, self.ann
        quitters = league.found(league.bob, self.crew(SURVIVORS, "Quitters"))
        ok(ann.post(f"crews/{quitters.id}/forfeit/", {"opponent": self.dogs.id}))
        self.last_season = ok(ann.post("campaigns/", {"name": self.named("Last Season")})).id
        ok(ann.post(f"campaigns/{self.last_season}/season/", {"over": True}))
        mistake = ok(ann.post("campaigns/", {"name": self.named("Mistake")})).id
        ann.post(f"campaigns/{mistake}/delete/")

    def _hold_tournaments(self):
        ann, bob = self.ann, self.league.bob

        def start(name):
            return ok(ann.post("campaigns/", {"name": self.named(name), "format": "tournament"}))

        def hand_in(player, cup, name):
            return ok(player.post("crews/", self.crew(SURVIVORS, name) | {"campaign": cup})).id

        self.coming_cup, cup = start("Spring Cup").id, start("Winter Cup")
        self.handed_in = hand_in(ann, self.coming_cup, "Early Birds")
        ok(bob.post("campaigns/join/", {"invite_code": cup.invite_code}))
        ok(ann.patch(f"players/{Membership.objects.latest('pk').pk}/", {"organiser": True}))
        hand_in(ann, cup.id, "Snow Dogs")
        self.in_round = hand_in(bob, cup.id, "Snow Vigil")
        self.round = ok(ann.post(f"campaigns/{cup.id}/nights/")).id

    @property
    def starts(self):
        """Ann's pages that differ from others of their sort, or that no link leads to."""
        battles = (self.story, self.tracked, self.preparing, self.ended)
        fighter = self.tracked.crews[0].members[0].id
        tracker = f"/battles/{self.tracked.id}/tracker/"
        return [
            *("/", f"/leagues/{self.league.id}/", f"/packs/{self.pack}/", f"/players/{self.guest.id}/"),
            *(f"/crews/{crew.id}/" for crew in (self.idle, self.dogs, self.vigil, self.ascended)),
            *(f"/crews/{self.draft}/build/", f"/crews/{self.applicant}/", f"/ferals/parties/{self.idle_party}/"),
            *(f"/battles/{battle.id}/" for battle in battles),
            *(f"/steps/{step.id}/" for battle in battles for step in battle.steps),
            f"/steps/{self.recruit}/",
            *("/games/", f"/battles/{self.one_off}/", f"/crews/{self.idle.id}/play/"),
            *(f"/games/invitations/{self.invitation}/", f"/play/{self.invited}/"),
            f"/dates/{self.next_date}/",
            f"/nights/{self.round}/",
            *(f"/leagues/{self.coming_cup}/{page}" for page in ("", "settings/", "lists/new/")),
            *(
                f"/battles/{self.tracked.id}/result/",
                tracker,
                f"{tracker}?model={fighter}",
                f"{tracker}attack/{fighter}/",
            ),
            *(f"/crews/{self.dogs.id}/share/", f"/shared/{self.link}/", f"/crews/{self.idle.id}/share/"),
            *(f"/screen/{self.screen}/", f"/leagues/{self.league.id}/screen/"),
            *(f"/codex/{page}" for page in CODEX),
            *(f"/nights/{self.night}/", f"/nights/{self.night}/gazette/", f"/leagues/{self.league.id}/manage/"),
            *(f"/leagues/{self.league.id}/{page}/" for page in ("check-in", "challenges")),
            *(f"/nights/{self.night}/{page}/" for page in ("latecomer", "leave")),
            f"/leagues/{self.league.id}/export/league.json.gz",
            *(f"/ferals/parties/{self.ferals.party}/", self.ferals.page()),
            *(f"/leagues/{league}/season/next/" for league in (self.league.id, self.last_season)),
            *(f"/leagues/{self.league.id}/hall-of-fame/", f"/crews/{self.idle.id}/sheet/"),
            f"/leagues/{self.league.id}/battles/slip/?crew={self.idle.id}&opponent={self.idle_rival.id}&objective=duel",
            *(f"/guest/{self.guest.guest_code}/", f"/join/{self.other_invite}/", "/app/pages/"),
            *("/owner/", f"/owner/accounts/{self.league.bob.user.pk}/reset/"),
        ]

    @property
    def visitors_starts(self):
        user = self.ann.user
        user.refresh_from_db()
        link = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
        reset = reverse("password-reset-confirm", args=link)
        return ["/", "/sign-in/", f"/guest/{self.guest.guest_code}/", reset, claims.new_path()]

    def typed(self):
        """By route, what a player would enter where any old value is refused."""
        crews = {"crew": self.idle.id, "opponent": self.idle_rival.id}
        other = ok(self.ann.post("campaigns/", {"name": "Moving"})).id
        return {
            **dict.fromkeys(("battle-start", "battle-log", "battle-past"), crews),
            **{name: {"xp": 7} for name in ("crew-correct", "crew-opening")},
            "crew-play": {"name": "Dee"},
            "date-new": {"day": "2091-01-04"},
            "date-edit": {"venue": "The Annex"},
            "crew-identity": {"backstory": "Once"},
            "member-identity": {"notes": "Quiet"},
            "member-correct": {"name": "Renamed"},
            "account": {"current_password": PASSWORD, "password": "another-password"},
            "account-close": {"current_password": PASSWORD},
            "sign-in": {"username": "ann", "password": PASSWORD},
            **{f"battle-{name}": {"winner": "draw"} for name in ("result", "slip", "amend")},
            "battle-addition": {"notes": "Closer than that"},
            "battle-attack": {"target": self.tracked.crews[1].members[0].id},
            "battle-reports": {"text": "Closer than it looked"},
            "night-new": {"crews": list(crews.values())},
            "night-swap": {"one": self.idle.id, "other": self.dogs.id},
            "night-result": {"winner": "draw", "objective": "duel"},
            "night-latecomer": {"crew": self.vigil.id},
            "challenges": {"challenger": self.idle.id, "challenged": self.preparing.crews[1].id},
            "crew-import": {"text": "Raiders\nBoss - 44 pistol & machete"},
            "league-import": {"file": self.ann.get(f"campaigns/{other}/export/league.json").content},
            "ferals-counters": {"pp": 1},
            "ferals-turn": {"turn": 3},
        }

    def waiting_page(self):
        """Bob, who is no organiser, has waited two days for Ann's Annihilation Table."""
        url = f"/battles/{self.overdue.id}/"
        return Page(url, self.league.bob.browser.get(url))
