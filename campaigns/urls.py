from django.urls import path

from campaigns.battles import views as battles
from campaigns.crews import builder
from campaigns.crews import views as crews
from campaigns.house_rules import views as house_rules
from campaigns.leagues import views as leagues
from campaigns.steps import views as steps

urlpatterns = [
    path("leagues/new/", leagues.new, name="league-new"),
    path("leagues/demo/", leagues.demo, name="league-demo"),
    path("leagues/<int:pk>/", leagues.league, name="league"),
    path("leagues/<int:pk>/history/", leagues.history, name="league-history"),
    path("leagues/<int:pk>/battles/", leagues.battles, name="league-battles"),
    path("leagues/<int:pk>/battles/new/", battles.start, name="battle-start"),
    path("leagues/<int:pk>/battles/log/", battles.log, name="battle-log"),
    path("leagues/<int:pk>/rules/", house_rules.rules, name="league-rules"),
    path("leagues/<int:pk>/rules/<slug:part>/<slug:key>/", house_rules.edit, name="league-rule"),
    path("join/<str:code>/", leagues.join, name="league-join"),
    path("crews/new/", builder.new, name="crew-new"),
    path("crews/<int:pk>/", crews.crew, name="crew"),
    path("crews/<int:pk>/build/", builder.build, name="crew-build"),
    path("crews/<int:pk>/admit/", builder.admit, name="crew-admit"),
    path("crews/<int:pk>/discard/", builder.discard, name="crew-discard"),
    path("crews/<int:pk>/history/", crews.history, name="crew-history"),
    path("crews/<int:pk>/goals/", crews.tick_goal, name="crew-goal"),
    path("crews/<int:pk>/correct/", crews.correct, name="crew-correct"),
    path("crews/<int:pk>/models/<int:member_pk>/correct/", crews.correct_member, name="member-correct"),
    path("crews/<int:pk>/forfeit/", battles.forfeit, name="crew-forfeit"),
    path("crews/<int:pk>/retire/", crews.retire, name="crew-retire"),
    path("crews/<int:pk>/sheet/", crews.sheet_html, name="crew-sheet"),
    path("crews/<int:pk>/sheet.pdf", crews.sheet_pdf, name="crew-pdf"),
    path("battles/<int:pk>/", battles.battle, name="battle"),
    path("battles/<int:pk>/result/", battles.result, name="battle-result"),
    path("battles/<int:pk>/confirm/", battles.confirm, name="battle-confirm"),
    path("battles/<int:pk>/dispute/", battles.dispute, name="battle-dispute"),
    path("battles/<int:pk>/cancel/", battles.cancel, name="battle-cancel"),
    path("battles/<int:pk>/undo/", battles.undo, name="battle-undo"),
    path("battles/<int:pk>/roll-for-absent/", steps.roll_for_absent, name="battle-roll-for-absent"),
    path("steps/<int:pk>/", steps.step, name="step"),
]
