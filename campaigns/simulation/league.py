"""The state of a simulation: its league, its users and its random number generator."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.db.models import Max, QuerySet

from campaigns.leagues.services import join_league, start_league
from campaigns.models import Battle, Campaign
from campaigns.people.services import change_member
from rosters.journal import Actor
from rosters.models import Crew
from rules.formats.reach import Reach

# The chance that `is_thorough` is true starts at 1, has halved after this many battles, and has this floor.
HALF_THOROUGH_AFTER, LEAST_THOROUGHNESS = 100, 0.25


class Stuck(Exception):
    """The league cannot be played on, which is a fault of the product."""


@dataclass
class SimulatedLeague:
    """The organiser runs no crew, and so can settle any dispute. One of the players starts as a co-organiser."""

    campaign: Campaign
    organiser: AbstractBaseUser
    players: dict[int, AbstractBaseUser]
    dice: Random
    begun: int = 0
    # How often each option of each subject has been picked.
    picked: Counter[tuple[str, str]] = field(default_factory=Counter)
    # The pairs of the latest league night that have yet to play.
    tables: list[tuple[int, int]] = field(default_factory=list)
    # The kinds of step that were open during an export so far.
    exported_kinds: set[str] = field(default_factory=set)

    @classmethod
    def founded(cls, players: int, dice: Random, name: str, format_id: str = Reach.id) -> "SimulatedLeague":
        batch = (get_user_model().objects.aggregate(last=Max("pk"))["last"] or 0) + 1
        organiser = _simulated_user(f"Organiser (simulation {batch})")
        campaign = start_league(Actor(organiser), name, format_id)
        users = [_simulated_user(f"Player {number + 1} (simulation {batch})") for number in range(players)]
        for user in users:
            join_league(Actor(user), campaign.invite_code)
        change_member(Actor(organiser), campaign.memberships.get(user=users[-1].pk), organiser=True)
        return cls(campaign, organiser, {user.pk: user for user in users}, dice)

    @property
    def as_organiser(self) -> Actor:
        return Actor(self.organiser)

    def organiser_one_in(self, odds: int) -> Actor | None:
        """Now and then the organiser acts for a player, where there is one."""
        return self.as_organiser if self.one_in(odds) and self.campaign.format.is_organised else None

    def player_of(self, crew: Crew) -> Actor:
        return Actor(self.players[crew.owner_id] if crew.owner_id else self.organiser)

    @property
    def games(self) -> QuerySet[Battle]:
        return self.campaign.battles.filter(void=False, forfeit=False, past=False)

    def active_crews(self) -> list[Crew]:
        active = self.campaign.active_crews
        return list(active.select_related("enrolment__campaign").order_by("pk"))

    def one_in(self, odds: int) -> bool:
        return self.dice.randrange(odds) == 0

    def is_thorough(self) -> bool:
        """Whether to take the slow path. It gets rarer, so that a long run spends less time on common cases."""
        return self.dice.random() < max(HALF_THOROUGH_AFTER / (HALF_THOROUGH_AFTER + self.begun), LEAST_THOROUGHNESS)

    def pick(self, subject: str, options: Sequence[str]) -> str:
        """Pick at random, favouring the options picked least, so that a short run covers a lot."""
        weights = [1 / (1 + self.picked[subject, option]) ** 2 for option in options]
        (option,) = self.dice.choices(options, weights)
        self.picked[subject, option] += 1
        return option


def _simulated_user(name: str) -> AbstractBaseUser:
    """Nobody can sign in to it: it is inactive, and is stored with no password. Nobody can register such a name."""
    user = get_user_model().objects.create_user(name, is_active=False)
    # In memory only, so that the services take it for an account and not a guest.
    user.password = "simulated"
    return user
