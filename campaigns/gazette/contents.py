"""What an edition holds. It is plain text and ids, which the page, the API, the PDF and Discord each lay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

from django.urls import reverse

from rosters.looks import Look
from rosters.models import Crew, Member
from rules.terms import amount
from rules.words import listed


@dataclass(frozen=True)
class NamedCrew:
    id: int
    name: str
    look: Look

    def __str__(self) -> str:
        return self.name

    @classmethod
    def of(cls, crew: Crew) -> Self:
        return cls(crew.pk, crew.name, crew.look)


@dataclass(frozen=True)
class NamedModel:
    id: int
    name: str
    class_name: str
    leader: bool
    crew: NamedCrew
    photo_id: str | None
    photo_url: str | None
    # Of its career, which is under the crew that it belongs to today.
    url: str

    def __str__(self) -> str:
        return self.name

    @property
    def role(self) -> str:
        """As in "Boss and Leader of Rust Dogs". The class is left out where it is also the model's name."""
        titles = dict.fromkeys([self.class_name, *(["Leader"] if self.leader else [])])
        said = listed(title for title in titles if title != self.name)
        return f"{said} of {self.crew}" if said else f"Of {self.crew}"

    @classmethod
    def of(cls, member: Member, crew: Crew, crew_today: int) -> Self:
        url = reverse("member-career", args=[crew_today, member.pk])
        who = (member.pk, member.name, member.class_name, member.leader)
        return cls(*who, NamedCrew.of(crew), member.photo_id, member.photo_url, url)


@dataclass(frozen=True)
class Story:
    kind: str
    # A word or two above the headline, such as "Upset".
    kicker: str
    headline: str
    text: str
    crew: NamedCrew | None = None
    battle: int | None = None


@dataclass(frozen=True)
class Result:
    battle: int
    # The winner, unless the game was drawn.
    first: NamedCrew
    second: NamedCrew
    drawn: bool
    objective: str
    # Who won, in one sentence; and what else is known of the game.
    text: str
    details: str
    forfeit: bool = False

    @property
    def verb(self) -> str:
        """What `first` did to `second`."""
        return "won by forfeit against" if self.forfeit else "drew with" if self.drawn else "beat"


@dataclass(frozen=True)
class Obituary:
    model: NamedModel
    death: str
    career: str
    farewell: str


@dataclass(frozen=True)
class Poster:
    # "bounty" or "captive".
    kind: str
    title: str
    model: NamedModel
    # The Bounty, or 0 for a Captive.
    caps: int
    text: str

    @property
    def notice(self) -> str:
        """The text with its reward, for a layout that has no place of its own for that."""
        return f"Reward: {amount(self.caps, 'caps')}. {self.text}" if self.caps else self.text


@dataclass(frozen=True)
class Place:
    """A row of the standings as the edition left them."""

    crew: NamedCrew
    position: int
    # Places gained since the night began. A fall is negative.
    moved: int
    score: int
    wins: int
    draws: int
    losses: int

    @property
    def places(self) -> int:
        return abs(self.moved)


@dataclass(frozen=True)
class Climber:
    crew: NamedCrew
    before: int
    after: int
    text: str


@dataclass(frozen=True)
class Grudge:
    first: NamedCrew
    second: NamedCrew
    # The rules make their next game an Annihilation.
    annihilation: bool
    text: str


@dataclass(frozen=True)
class Edition:
    """Results are in the order of play. Every other list has what matters most first, so it can be cut short."""

    night: int
    league: str
    number: int
    day: date
    # The lead story's, unless an organiser has written another.
    headline: str
    lead: Story
    stories: Sequence[Story]
    results: Sequence[Result]
    # The night in figures, its byes, and the games that have no result yet: a sentence each.
    briefs: Sequence[str]
    obituaries: Sequence[Obituary]
    posters: Sequence[Poster]
    # What a place's `score` counts: "Reach", "Wins" or "Points".
    ranked_by: str
    standings: Sequence[Place]
    climbers: Sequence[Climber]
    grudges: Sequence[Grudge]

    def get_absolute_url(self) -> str:
        return reverse("night-gazette", args=[self.night])


@dataclass(frozen=True)
class Issue:
    """An edition in the list of them all."""

    night: int
    number: int
    day: date
