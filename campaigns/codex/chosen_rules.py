"""Whose rules a reader of the codex gets."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.http import HttpRequest

from campaigns.core import policy
from campaigns.models import Campaign
from rules import codex
from rules.rulebook import Rulebook, builtin
from web import last_opened

NO_LEAGUE = "none"


@dataclass(frozen=True)
class ChosenRules:
    league: Campaign | None
    # All that the reader could choose.
    leagues: list[Campaign]
    # Whether the address made the choice, which its links must then pass on.
    is_asked_for: bool

    @property
    def book(self) -> Rulebook:
        return self.league.book if self.league else builtin()

    @property
    def index(self) -> codex.Index:
        return codex.index(self.book)

    @property
    def parameter(self) -> str:
        return str(self.league.pk if self.league else NO_LEAGUE) if self.is_asked_for else ""

    @property
    def query(self) -> str:
        return f"?{urlencode({'league': self.parameter})}" if self.is_asked_for else ""

    def built_in(self) -> "ChosenRules":
        return replace(self, league=None, is_asked_for=True)


def chosen_rules(request: HttpRequest) -> ChosenRules:
    """Those of `?league=`, or else of the league last opened. A link to somebody else's league gives the built-in."""
    joined = policy.campaigns(request.user).order_by("-pk") if request.user.is_authenticated else ()
    leagues = sorted(joined, key=lambda league: bool(league.ended_at))
    if not (wanted := request.GET.get("league")):
        return ChosenRules(last_opened.among(request, leagues), leagues, is_asked_for=False)
    return ChosenRules(next((each for each in leagues if str(each.pk) == wanted), None), leagues, bool(leagues))
