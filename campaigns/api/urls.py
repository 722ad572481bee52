from django.urls import path
from rest_framework.routers import SimpleRouter

from campaigns.api import battles, crews, leagues, organising, steps

router = SimpleRouter(use_regex_path=False)
router.register("campaigns", leagues.Campaigns, "campaign")
router.register("crews", crews.Crews, "crew")
router.register("battles", battles.Battles, "battle")
router.register("players", organising.Players, "player")
router.register("nights", organising.Nights, "night")
router.register("entries", organising.Entries, "entry")

urlpatterns = [
    path("guest-tokens/", organising.GuestTokens.as_view(), name="guest-tokens"),
    *router.urls,
    path("crews/<int:pk>/sheet.pdf", crews.SheetPdf.as_view(), name="crew-pdf"),
    path("steps/", steps.Steps.as_view({"get": "list"}), name="step-list"),
    path("steps/<int:pk>/", steps.Steps.as_view({"get": "retrieve", "post": "answer"}), name="step-detail"),
]
