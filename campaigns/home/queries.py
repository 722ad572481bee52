"""What Today shows."""

from collections.abc import Callable
from dataclasses import dataclass

from campaigns.coach.queries import Surroundings, Tip, tips_for
from campaigns.dates.queries import AnsweredDate
from campaigns.home import battles, challenges, crews, dates, organising, rounds, steps, tables
from campaigns.home.cards import TodayCard
from campaigns.home.viewer import Viewer
from campaigns.models import Campaign, Membership
from rosters.models import Crew
from web.requests import AnyUser

MOST_TIPS = 2


@dataclass(frozen=True)
class Today:
    # Most pressing first.
    cards: list[TodayCard]
    # The next dates that need no answer.
    dates: list[AnsweredDate]
    # Newest league first.
    memberships: list[Membership]
    # With no card, the page offers a game in a league where the user has a rival.
    plays_in: Campaign | None
    # The user's crews in play, newest first, and the best advice for them. Only the page asks for that.
    crews: list[Crew]
    tips: Callable[[], list[Tip]]


def today(user: AnyUser) -> Today:
    viewer = Viewer(user)
    # A crew's own rolls come before a result to confirm that is as pressing.
    sources = (steps, battles, tables, rounds, challenges, crews, dates, organising)
    cards = [card for source in sources for card in source.cards(viewer)]
    memberships = list(viewer.memberships.values())
    leagues = (each.campaign for each in memberships if each.campaign.format.has_progression)
    in_play = [
        crew
        for crew in reversed(viewer.own_crews)
        if crew.is_active and crew.enrolment.campaign_id in viewer.memberships
    ]
    around = Surroundings(in_play, viewer.loader, viewer.open_steps)
    return Today(
        cards=sorted(cards, key=lambda card: card.urgency),
        dates=dates.settled(viewer),
        memberships=memberships,
        plays_in=next((each for each in leagues if viewer.has_games(each) and viewer.plays_in(each)), None),
        crews=in_play,
        tips=lambda: tips_for(in_play, around)[:MOST_TIPS],
    )
