"""The hall of fame."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.core.writing import require_progression
from campaigns.crews.legacies import legends
from campaigns.models import Award, Battle, Campaign
from campaigns.standings import queries
from campaigns.standings.queries import StandingsRow
from rosters.models import Member
from rules.terms import CrewStatus
from rules.words import counted, listed, ordinal

PODIUM = 3


@dataclass(frozen=True)
class Honour:
    title: str
    holder: str
    detail: str
    # Where the holder is a player.
    username: str = ""
    # How a player's score adds up, and what broke a tie.
    working: str = ""
    # Where an organiser gave it.
    award: int | None = None

    @property
    def username_or_holder(self) -> str:
        return self.username or self.holder


def awards(campaign: Campaign) -> QuerySet[Award]:
    """Those that stand. One goes with its winner, when an undo takes back the crew's entry or the model's hiring."""
    given = campaign.awards.filter(void=False).exclude(crew__status=CrewStatus.DRAFT).exclude(member__void=True)
    return given.select_related("player__user", "crew", "member").order_by("pk")


def honours(campaign: Campaign) -> list[Honour]:
    require_progression(campaign, "a hall of fame")
    crews = queries.of_crews(campaign)
    return [
        *_podium(campaign, queries.of_players(campaign, crews)),
        *(
            Honour(
                each.title, each.winner, each.citation, each.player.user.username if each.player else "", "", each.pk
            )
            for each in awards(campaign)
        ),
        *_feats(campaign, crews),
    ]


def _podium(campaign: Campaign, players: Sequence[StandingsRow]) -> Iterator[Honour]:
    for row in players[:PODIUM]:
        ties = [
            _tie_break(row, below) for below in players[row.position : row.position + 1] if below.score == row.score
        ]
        yield Honour(
            "Champion of the season" if row.position == 1 else ordinal(row.position),
            str(row.player),
            f"{campaign.RANKINGS[campaign.rank_by]} {row.score}, with {listed(crew.name for crew in row.crews)}",
            row.player.get_username() if row.player else "",
            " ".join([_sum(campaign, row), *ties]),
        )


def _sum(campaign: Campaign, row: StandingsRow) -> str:
    if campaign.rank_by == "reach":
        terms = [f"{crew.reach} Reach ({crew.name})" for crew in row.crews]
    elif campaign.rank_by == "wins":
        terms = [counted(row.wins, "win")]
    else:
        results = (
            (counted(row.wins, "win"), row.wins, campaign.win_points),
            (counted(row.draws, "draw"), row.draws, campaign.draw_points),
            (counted(row.losses, "loss", "losses"), row.losses, campaign.loss_points),
        )
        terms = [f"{what} × {points}" for what, times, points in results if times] or ["No games"]
    if row.ascensions and campaign.ascension_bonus:
        terms.append(f"{counted(row.ascensions, 'Ascension')} × {campaign.ascension_bonus}")
    return f"{' + '.join(terms)} = {row.score}."


def _tie_break(row: StandingsRow, below: StandingsRow) -> str:
    reasons = {
        "with more wins": row.wins > below.wins,
        "with more Reach": row.reach > below.reach,
        "after fewer games": row.played < below.played,
        "for entering first": True,
    }
    return f"Level with {below.player}, and ahead {next(why for why, holds in reasons.items() if holds)}."


def _feats(campaign: Campaign, crews: Sequence[StandingsRow]) -> Iterator[Honour]:
    yield from (Honour("Ascended", row.crew.name, row.crew.faction_name) for row in crews if row.ascensions)
    most = max((row.wins for row in crews), default=0)
    yield from (Honour("Most wins", row.crew.name, counted(most, "win")) for row in crews if most and row.wins == most)
    reports = campaign.battles.filter(void=False, status__in=Battle.APPLIED).values_list("report", flat=True)
    blows = Counter(
        each["by"] for report in reports for each in (report or {}).get("incapacitated", ()) if each.get("by")
    )
    for pk, count in blows.most_common(1):
        member = Member.objects.select_related("crew").get(pk=pk)
        yield Honour("Deadliest model", member.name, f"Downed {counted(count, 'enemy', 'enemies')} for {member.crew}")
    for legend in legends(campaign).filter(member__crew__enrolment__bygone=False):
        yield Honour("Legend", legend.name, legend.profile.class_name)


def scoring(campaign: Campaign) -> list[str]:
    """How this league's settings make a player's score, in sentences."""
    points = f"{campaign.win_points} for a win, {campaign.draw_points} for a draw and {campaign.loss_points} for a loss"
    counts = {"reach": "the Reach of", "wins": "the wins of", "points": "the points of"}[campaign.rank_by]
    bye, forfeit = (campaign.SCORES[each].lower() for each in (campaign.bye_counts_as, campaign.forfeit_counts_as))
    sentences = [
        f"A player's score is {counts} all their crews this season, including those that have ended.",
        f"The points are {points}." if campaign.rank_by == "points" else "",
        f"Each Ascension adds {campaign.ascension_bonus}." if campaign.ascension_bonus else "",
        f"A bye counts as {bye}, and an opponent's forfeit as {forfeit}.",
        f"Places go {queries.TIE_BREAKS[campaign.rank_by].replace('By', 'by', 1)}",
    ]
    return [each for each in sentences if each]
