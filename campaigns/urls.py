from django.urls import path

from campaigns.announcements import views as announcements
from campaigns.archive import views as archive
from campaigns.battles import addition_views
from campaigns.battles import paper_views as paper
from campaigns.battles import views as battles
from campaigns.challenges import views as challenges
from campaigns.chronicle import views as chronicle
from campaigns.codex import views as codex
from campaigns.crews import builder_views
from campaigns.crews import page_views as crew_pages
from campaigns.crews import views as crews
from campaigns.dates import views as dates
from campaigns.files import crew_views
from campaigns.files import views as files
from campaigns.games import views as games
from campaigns.gazette import views as gazette
from campaigns.house_rules import views as house_rules
from campaigns.identity import photo_views
from campaigns.identity import views as identity
from campaigns.leagues import views as leagues
from campaigns.lists import views as lists
from campaigns.miniatures import views as miniatures
from campaigns.mistakes import views as mistakes
from campaigns.nights import board_views, round_views
from campaigns.nights import seating_views as seating
from campaigns.nights import views as nights
from campaigns.notices import views as notices
from campaigns.people import views as people
from campaigns.press import views as press
from campaigns.printing import views as printing
from campaigns.printing.habits import noting_address
from campaigns.screen import views as screen
from campaigns.seasons import views as seasons
from campaigns.sharing import link_views
from campaigns.sharing import views as sharing
from campaigns.standings import views as standings
from campaigns.steps import views as steps
from campaigns.tracker import views as tracker
from web.visitors import admits_strangers, makes_visitors, open_to_visitors

urlpatterns = [
    path("codex/", codex.home, name="codex"),
    path("codex/compare/", codex.compare, name="codex-compare"),
    path("codex/<slug:kind>/", codex.terms, name="codex-list"),
    path("codex/<slug:kind>/<str:term_id>/", codex.term, name="codex-term"),
    path("leagues/", leagues.mine, name="leagues"),
    path("leagues/last/", leagues.last, name="league-last"),
    path("leagues/new/", leagues.new, name="league-new"),
    path("tournaments/new/", leagues.new_tournament, name="tournament-new"),
    path("leagues/demo/", leagues.demo, name="league-demo"),
    path("leagues/sample/", leagues.sample, name="league-sample"),
    path("leagues/<int:pk>/", leagues.league, name="league"),
    path("leagues/<int:pk>/lists/new/", lists.hand_in, name="list-hand-in"),
    path("crews/<int:pk>/take-back/", lists.take_back, name="list-take-back"),
    path("leagues/<int:pk>/history/", leagues.history, name="league-history"),
    path("leagues/<int:pk>/battles/", leagues.battles, name="league-battles"),
    path("leagues/<int:pk>/battles/new/", battles.start, name="battle-start"),
    path("leagues/<int:pk>/battles/log/", battles.log, name="battle-log"),
    path("leagues/<int:pk>/dates/", dates.dates, name="dates"),
    path("leagues/<int:pk>/dates/new/", dates.new, name="date-new"),
    path("leagues/<int:pk>/calendar/", dates.subscribe, name="league-calendar"),
    path("leagues/<int:pk>/calendar.ics", dates.calendar_file, name="league-calendar-file"),
    path("calendars/<slug:code>.ics", dates.feed, name="calendar-feed"),
    path("dates/<int:pk>/", dates.edit, name="date-edit"),
    path("dates/<int:pk>/rsvp/", dates.rsvp, name="date-rsvp"),
    path("leagues/<int:pk>/reference/", codex.reference, name="league-reference"),
    path("leagues/<int:pk>/rules/", house_rules.rules, name="league-rules"),
    path("leagues/<int:pk>/rules/<slug:part>/<slug:key>/", house_rules.edit, name="league-rule"),
    path("leagues/<int:pk>/rules/models/", house_rules.models, name="league-rules-models"),
    path("leagues/<int:pk>/rules/checked/", house_rules.checked, name="league-rules-checked"),
    path("leagues/<int:pk>/rules.yaml", house_rules.export, name="league-rules-export"),
    path("leagues/<int:pk>/settings/", leagues.options, name="league-options"),
    path("leagues/<int:pk>/season/", leagues.season, name="league-season"),
    path("leagues/<int:pk>/manage/", leagues.manage, name="league-manage"),
    path("leagues/<int:pk>/standings/", standings.standings, name="league-standings"),
    path("leagues/<int:pk>/statistics/", standings.statistics, name="league-statistics"),
    path("leagues/<int:pk>/hall-of-fame/", standings.hall_of_fame, name="league-fame"),
    path("leagues/<int:pk>/gazette/", gazette.latest, name="league-gazette"),
    path("leagues/<int:pk>/awards/new/", seasons.give_award, name="award-new"),
    path("leagues/<int:pk>/awards/<int:award_pk>/withdraw/", seasons.withdraw_award, name="award-withdraw"),
    path("leagues/<int:pk>/season/next/", seasons.next_season, name="season-next"),
    path("leagues/<int:pk>/chronicle/", chronicle.chronicle, name="league-chronicle"),
    path("leagues/<int:pk>/inbox/", mistakes.organisers_inbox, name="league-inbox"),
    path("leagues/<int:pk>/people/", people.people, name="league-people"),
    path("leagues/<int:pk>/leave/", people.leave, name="league-leave"),
    path("leagues/<int:pk>/archive/", archive.archive, name="league-archive"),
    path("leagues/<int:pk>/delete/", archive.delete, name="league-delete"),
    path("leagues/<int:pk>/restore/", archive.restore, name="league-restore"),
    path("leagues/<int:pk>/invite/", people.renew_invite, name="league-invite"),
    path("leagues/<int:pk>/battles/past/", paper.past, name="battle-past"),
    path("leagues/<int:pk>/battles/slip/", paper.slip, name="battle-slip"),
    path("leagues/<int:pk>/nights/new/", nights.new, name="night-new"),
    path("leagues/<int:pk>/screen/", screen.screen, name="league-screen"),
    path("leagues/<int:pk>/screen/link/", screen.link, name="screen-link"),
    path("screen/<slug:code>/", screen.linked_screen, name="screen"),
    path("leagues/<int:pk>/announcements/", announcements.announcements, name="announcements"),
    path("announcements/<int:pk>/take-down/", announcements.take_down, name="announcement-take-down"),
    path("leagues/<int:pk>/print/", printing.league_page, name="league-print"),
    path("leagues/<int:pk>/print/<slug:name>.pdf", printing.league_pdf, name="league-pdf"),
    path("leagues/<int:pk>/export/<slug:name>.<slug:extension>", files.export_league, name="league-export"),
    path("leagues/<int:pk>/export/league.json.gz", files.export_packed_league, name="league-export-packed"),
    path("leagues/<int:pk>/exports/", files.order_export, name="league-exports"),
    path("leagues/import/", files.import_league, name="league-import"),
    path("transfers/<int:pk>/", files.transfer, name="transfer"),
    path("transfers/<int:pk>/league.json.gz", files.transfer_file, name="transfer-file"),
    path("crews/import/", crew_views.import_crew, name="crew-import"),
    path("crews/<int:pk>/export.<slug:extension>", open_to_visitors(crew_views.export_crew), name="crew-export"),
    path("photos/<slug:digest>.jpg", photo_views.PhotoFile.as_view(), name="photo"),
    path("packs/<int:pk>/", printing.pack, name="pack"),
    path("packs/<int:pk>/pack.pdf", printing.pack_pdf, name="pack-pdf"),
    path("nights/<int:pk>/", noting_address(board_views.night), name="night"),
    path("nights/<int:pk>/gazette/", gazette.edition, name="night-gazette"),
    path("nights/<int:pk>/gazette.pdf", press.pdf, name="gazette-pdf"),
    path("nights/<int:pk>/gazette/headline/", press.headline, name="gazette-headline"),
    path("nights/<int:pk>/gazette/post/", press.post, name="gazette-post"),
    path("leagues/<int:pk>/check-in/", seating.check_in, name="league-check-in"),
    path("leagues/<int:pk>/challenges/", challenges.challenges, name="challenges"),
    path("challenges/<int:pk>/accept/", challenges.answer, {"accept": True}, name="challenge-accept"),
    path("challenges/<int:pk>/decline/", challenges.answer, {"accept": False}, name="challenge-decline"),
    path("challenges/<int:pk>/withdraw/", challenges.withdraw, name="challenge-withdraw"),
    path("nights/<int:pk>/latecomer/", seating.latecomer, name="night-latecomer"),
    path("nights/<int:pk>/leave/", seating.leave, name="night-leave"),
    path("nights/<int:pk>/swap/", nights.swap, name="night-swap"),
    path("nights/<int:pk>/discard/", nights.discard, name="night-discard"),
    path("nights/<int:pk>/clock/", round_views.clock, name="night-clock"),
    path("nights/<int:pk>/result/<int:pairing_pk>/", round_views.result, name="night-result"),
    path("nights/<int:pk>/no-show/<int:pairing_pk>/", round_views.no_show, name="night-no-show"),
    path("nights/<int:pk>/start/<int:pairing_pk>/", nights.start, name="night-start"),
    path("notices/", notices.notices, name="notices"),
    path("notices/read/", notices.read, name="notices-read"),
    path("players/<int:pk>/", people.player, name="player"),
    path("entries/<int:pk>/undo/", open_to_visitors(mistakes.undo_entry), name="entry-undo"),
    path("entries/<int:pk>/undo/now/", open_to_visitors(mistakes.undo_now), name="entry-undo-now"),
    path("guest/<slug:code>/", people.guest, name="guest"),
    path("join/<str:code>/", leagues.join, name="league-join"),
    path("crews/", open_to_visitors(crew_pages.mine), name="crews"),
    path("crews/last/", open_to_visitors(crew_pages.last), name="crew-last"),
    path("crews/new/", makes_visitors(builder_views.new), name="crew-new"),
    path("crews/<int:pk>/", noting_address(crew_pages.roster), name="crew"),
    path("crews/<int:pk>/story/", crew_pages.story, name="crew-story"),
    path("crews/<int:pk>/build/", open_to_visitors(builder_views.build), name="crew-build"),
    path("crews/<int:pk>/miniatures/", miniatures.miniatures, name="crew-miniatures"),
    path("crews/<int:pk>/admit/", builder_views.admit, name="crew-admit"),
    path("crews/<int:pk>/discard/", open_to_visitors(builder_views.discard), name="crew-discard"),
    path("crews/<int:pk>/history/", open_to_visitors(crew_pages.history), name="crew-history"),
    path("crews/<int:pk>/goals/", crews.tick_goal, name="crew-goal"),
    path("crews/<int:pk>/correct/", crews.correct, name="crew-correct"),
    path("crews/<int:pk>/models/<int:member_pk>/correct/", crews.correct_member, name="member-correct"),
    path("crews/<int:pk>/models/<int:member_pk>/", chronicle.career, name="member-career"),
    path("crews/<int:pk>/identity/", identity.crew_identity, name="crew-identity"),
    path("crews/<int:pk>/models/<int:member_pk>/identity/", identity.member_identity, name="member-identity"),
    path("crews/<int:pk>/opening/", crews.opening, name="crew-opening"),
    path("crews/<int:pk>/player/", people.hand_over, name="crew-hand-over"),
    path("crews/<int:pk>/lend/", open_to_visitors(people.lend), name="crew-lend"),
    path("crews/<int:pk>/finish/", mistakes.finish, name="crew-finish"),
    path("crews/<int:pk>/forfeit/", battles.forfeit, name="crew-forfeit"),
    path("crews/<int:pk>/retire/", crews.retire, name="crew-retire"),
    path("crews/<int:pk>/copy/", sharing.copy, name="crew-copy"),
    path("crews/<int:pk>/compare/", sharing.compare, name="crew-compare"),
    path("crews/<int:pk>/share/", sharing.share, name="crew-share"),
    path("crews/<int:pk>/list.png", sharing.picture, name="crew-picture"),
    path("shared/<slug:code>/", link_views.shared, name="shared"),
    path("shared/<slug:code>/copy/", link_views.copy, name="shared-copy"),
    path("shared/<slug:code>/preview.png", link_views.preview, name="shared-preview"),
    path("shared/<slug:code>/list.png", link_views.picture, name="shared-picture"),
    path("shared/<slug:code>/<slug:digest>.jpg", link_views.photo, name="shared-photo"),
    path("crews/<int:pk>/print/", open_to_visitors(printing.crew_page), name="crew-print"),
    path("crews/<int:pk>/sheet/", open_to_visitors(printing.crew_html), name="crew-sheet"),
    path("crews/<int:pk>/sheet.pdf", open_to_visitors(printing.crew_pdf), name="crew-pdf"),
    path("crews/<int:pk>/play/", open_to_visitors(games.play), name="crew-play"),
    path("games/", open_to_visitors(games.mine), name="games"),
    path("games/invitations/<int:pk>/", open_to_visitors(games.invitation), name="invitation"),
    path("games/invitations/<int:pk>/withdraw/", open_to_visitors(games.withdraw), name="invitation-withdraw"),
    path("play/<slug:code>/", admits_strangers(games.invited), name="invited"),
    path("battles/<int:pk>/rematch/", open_to_visitors(games.rematch), name="battle-rematch"),
    path("battles/<int:pk>/briefing.pdf", open_to_visitors(printing.briefing), name="battle-pdf"),
    path("battles/<int:pk>/", battles.battle, name="battle"),
    path("battles/<int:pk>/result/", open_to_visitors(battles.result), name="battle-result"),
    path("battles/<int:pk>/summary/", open_to_visitors(battles.summary), name="battle-summary"),
    path("battles/<int:pk>/tracker/", open_to_visitors(tracker.tracker), name="battle-tracker"),
    path("battles/<int:pk>/tracker/attack/<int:member_pk>/", open_to_visitors(tracker.attack), name="battle-attack"),
    path("battles/<int:pk>/addition/", open_to_visitors(addition_views.addition), name="battle-addition"),
    path("battles/<int:pk>/confirm/", open_to_visitors(battles.confirm), name="battle-confirm"),
    path("battles/<int:pk>/dispute/", open_to_visitors(battles.dispute), name="battle-dispute"),
    path("battles/<int:pk>/cancel/", open_to_visitors(mistakes.cancel), name="battle-cancel"),
    path("battles/<int:pk>/undo/", open_to_visitors(mistakes.undo_battle), name="battle-undo"),
    path("battles/<int:pk>/accept-forfeit/", mistakes.accept_forfeit, name="battle-accept-forfeit"),
    path("battles/<int:pk>/amend/", open_to_visitors(mistakes.amend), name="battle-amend"),
    path("battles/<int:pk>/reports/new/", press.add_report, name="battle-reports"),
    path("battles/<int:pk>/notes/remove/", press.remove_note, name="battle-note-removal"),
    path("reports/<int:pk>/", press.edit_report, name="report-edit"),
    path("reports/<int:pk>/remove/", press.remove_report, name="report-remove"),
    path("battles/<int:pk>/roll-for-absent/", open_to_visitors(steps.roll_for_absent), name="battle-roll-for-absent"),
    path("steps/<int:pk>/miniatures/", miniatures.filter_recruits, name="step-miniatures"),
    path("steps/<int:pk>/", open_to_visitors(steps.step), name="step"),
]
