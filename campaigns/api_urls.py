from django.urls import URLPattern, URLResolver, path
from rest_framework.routers import SimpleRouter
from rest_framework.viewsets import ViewSetMixin

from campaigns.announcements import api as announcements
from campaigns.archive import api as archive
from campaigns.battles import api as battles
from campaigns.challenges import api as challenges
from campaigns.chronicle import api as chronicle
from campaigns.coach import api as coach
from campaigns.codex import api as codex
from campaigns.crews import api as crews
from campaigns.dates import api as dates
from campaigns.files import api as files
from campaigns.games import api as games
from campaigns.gazette import api as gazette
from campaigns.home import api as home
from campaigns.house_rules import api as house_rules
from campaigns.identity import api as identity
from campaigns.leagues import api as leagues
from campaigns.lists import api as lists
from campaigns.miniatures import api as miniatures
from campaigns.mistakes import api as mistakes
from campaigns.nights import api as nights
from campaigns.nights import board_api, round_api
from campaigns.notices import api as notices
from campaigns.people import api as people
from campaigns.press import api as press
from campaigns.printing import api as printing
from campaigns.screen import api as screen
from campaigns.seasons import api as seasons
from campaigns.sharing import api as sharing
from campaigns.standings import api as standings
from campaigns.steps import api as steps
from campaigns.tracker import api as tracker


def routes(prefix: str, basename: str, *viewsets: type[ViewSetMixin]) -> list[URLPattern | URLResolver]:
    """Several features share a prefix and a basename, which one router would refuse."""
    found: list[URLPattern | URLResolver] = []
    for viewset in viewsets:
        router = SimpleRouter(use_regex_path=False)
        router.register(prefix, viewset, basename)
        found += router.urls
    return found


urlpatterns = [
    path("guest-tokens/", people.GuestTokens.as_view(), name="guest-tokens"),
    path("today/", home.TodayCards.as_view({"get": "list"}), name="today"),
    path("codex/", codex.Codex.as_view({"get": "list"}), name="codex"),
    path("odds/", tracker.Odds.as_view(), name="odds"),
    *routes(
        "campaigns",
        "campaign",
        leagues.Campaigns,
        challenges.LeagueChallenges,
        archive.LeagueArchive,
        chronicle.LeagueChronicle,
        gazette.LeagueGazette,
        dates.LeagueDates,
        house_rules.LeagueRulebook,
        lists.TournamentLists,
        mistakes.LeagueInbox,
        nights.LeagueNights,
        people.LeaguePlayers,
        seasons.LeagueAwards,
        standings.LeagueStandings,
    ),
    *routes(
        "crews",
        "crew",
        crews.Crews,
        chronicle.CrewCareers,
        coach.CrewAdvice,
        identity.CrewIdentity,
        lists.HandedInList,
        mistakes.CrewFinishing,
        people.CrewPlayer,
    ),
    *routes("battles", "battle", battles.Battles, coach.BattleAdvice, mistakes.BattleMistakes, steps.BattleSteps),
    *routes("battles", "battle", games.Rematches),
    *routes("games", "game", games.Games),
    *routes("invitations", "invitation", games.Invitations),
    *routes("dates", "date", dates.Dates),
    path("campaigns/<int:pk>/calendar.ics", dates.CalendarFile.as_view(), name="campaign-calendar"),
    *routes("players", "player", people.Players),
    *routes("miniatures", "miniature", miniatures.Miniatures),
    *routes("nights", "night", nights.Nights, gazette.NightGazette),
    *routes("challenges", "challenge", challenges.Challenges),
    *routes("nights", "night", board_api.NightBoard, round_api.Rounds),
    *routes("campaigns", "campaign", announcements.LeagueAnnouncements, screen.LeagueScreenLink),
    *routes("announcements", "announcement", announcements.Announcements),
    path("screen/<slug:code>/", screen.LinkedScreen.as_view(), name="screen"),
    *routes("notices", "notice", notices.UserNotices),
    *routes("entries", "entry", mistakes.Entries),
    path("crews/<int:pk>/sheet.pdf", printing.CrewPdf.as_view(), name="crew-pdf"),
    *routes("crews", "crew", sharing.CrewSharing),
    path("crews/<int:pk>/list.png", sharing.CrewPicture.as_view(), name="crew-picture"),
    path("shared/<slug:code>/", sharing.SharedCrew.as_view(), name="shared"),
    path("shared/<slug:code>/copy/", sharing.SharedCrewCopy.as_view(), name="shared-copy"),
    *routes("battles", "battle", press.ReportsOfBattle),
    *routes("reports", "report", press.Reports),
    *routes("nights", "night", press.NightPress),
    path("nights/<int:pk>/gazette.pdf", press.GazettePdf.as_view(), name="gazette-pdf"),
    path("battles/<int:pk>/briefing.pdf", printing.BriefingPdf.as_view(), name="battle-pdf"),
    path("battles/<int:pk>/tracker/", tracker.Tracker.as_view(), name="battle-tracker"),
    path("battles/<int:pk>/tracker/undo/", tracker.TrackerUndo.as_view(), name="battle-tracker-undo"),
    path("battles/<int:pk>/tracker/plan/", tracker.TrackerPlan.as_view(), name="battle-tracker-plan"),
    path("campaigns/<int:pk>/print/<slug:name>.pdf", printing.LeaguePdf.as_view(), name="campaign-pdf"),
    path("campaigns/<int:pk>/packs/", printing.Packs.as_view(), name="campaign-packs"),
    path("packs/<int:pk>/", printing.PackProgress.as_view(), name="pack-detail"),
    path("packs/<int:pk>/pack.pdf", printing.PackPdf.as_view(), name="pack-pdf"),
    path("crews/import/", files.CrewImport.as_view(), name="crew-import"),
    path("crews/<int:pk>/export.<slug:extension>", files.CrewExport.as_view(), name="crew-export"),
    path("campaigns/import/", files.LeagueImport.as_view(), name="campaign-import"),
    path(
        "campaigns/<int:pk>/export/<slug:name>.<slug:extension>", files.LeagueExport.as_view(), name="campaign-export"
    ),
    path("campaigns/<int:pk>/export/league.json.gz", files.PackedLeagueExport.as_view(), name="campaign-export-packed"),
    path("campaigns/<int:pk>/exports/", files.Exports.as_view(), name="campaign-exports"),
    path("transfers/<int:pk>/", files.TransferProgress.as_view(), name="transfer-detail"),
    path("transfers/<int:pk>/league.json.gz", files.TransferFile.as_view(), name="transfer-file"),
    *routes("steps", "step", coach.StepAdvice),
    path("steps/", steps.Steps.as_view({"get": "list"}), name="step-list"),
    path("steps/<int:pk>/", steps.Steps.as_view({"get": "retrieve", "post": "answer"}), name="step-detail"),
    path("steps/<int:pk>/roll-all/", steps.Steps.as_view({"post": "roll_all"}), name="step-roll-all"),
]
