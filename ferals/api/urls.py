from django.urls import path
from rest_framework.routers import SimpleRouter

from ferals.api import games, parties

router = SimpleRouter(use_regex_path=False)
router.register("parties", parties.Parties, "ferals-party")
router.register("characters", parties.Characters, "ferals-character")
router.register("games", games.Games, "ferals-game")

urlpatterns = [
    *router.urls,
    path("parties/<int:pk>/cards.pdf", parties.Cards.as_view(), name="ferals-cards"),
    path("rules/", games.Rules.as_view(), name="ferals-rules"),
]
