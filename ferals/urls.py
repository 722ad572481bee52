from django.urls import path

from ferals import reference
from ferals.games import views as games
from ferals.parties import views as parties

urlpatterns = [
    path("", parties.home, name="ferals"),
    path("rules/", reference.page, name="ferals-rules"),
    path("parties/<int:pk>/", parties.party, name="ferals-party"),
    path("parties/<int:pk>/rename/", parties.rename_party, name="ferals-party-rename"),
    path("parties/<int:pk>/remove/", parties.remove_party, name="ferals-party-remove"),
    path("parties/<int:pk>/cards.pdf", parties.cards, name="ferals-cards"),
    path("parties/<int:pk>/characters/new/", parties.add_character, name="ferals-character-new"),
    path("parties/<int:pk>/games/new/", games.start, name="ferals-game-start"),
    path("characters/<int:pk>/", parties.edit_character, name="ferals-character"),
    path("characters/<int:pk>/remove/", parties.remove_character, name="ferals-character-remove"),
    path("games/<int:pk>/", games.game, name="ferals-game"),
    path("games/<int:pk>/log/", games.log, name="ferals-log"),
    path("games/<int:pk>/end-turn/", games.end_turn, name="ferals-end-turn"),
    path("games/<int:pk>/turn/", games.set_turn, name="ferals-turn"),
    path("games/<int:pk>/undo/", games.undo, name="ferals-undo"),
    path("games/<int:pk>/finish/", games.finish, name="ferals-finish"),
    path("games/<int:pk>/characters/<int:who>/action/", games.act, name="ferals-action"),
    path("games/<int:pk>/characters/<int:who>/loss/", games.lose, name="ferals-loss"),
    path("games/<int:pk>/characters/<int:who>/medical-test/", games.medical_test, name="ferals-medical-test"),
    path("games/<int:pk>/characters/<int:who>/counters/", games.set_counters, name="ferals-counters"),
]
