"""A league to try the product in. It is played through the real services, and makes no accounts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.announcements.services import announce
from campaigns.battles.services.results import report_result
from campaigns.battles.services.starting import PlayedGame, forfeit, start_battle
from campaigns.challenges.services import challenge
from campaigns.core.answering import answer_step
from campaigns.core.writing import write_crew
from campaigns.crews.services.founding import NewCrew, found_crew
from campaigns.crews.services.upkeep import correct_crew
from campaigns.dates.services import add_dates, change_date
from campaigns.leagues.demo_crews import BROTHERHOOD, MUTANTS, PRINTED_GUARD, RAIDERS, REMARKS, SURVIVORS
from campaigns.leagues.services import set_options, start_league
from campaigns.models import Campaign, EntryKind, LeagueDate, Night
from campaigns.nights.services import pair_night
from campaigns.press.services import add_report, set_headline
from campaigns.seasons.services import give_award
from rosters.corrections import Correction
from rosters.journal import Actor, idempotent
from rosters.models import Crew, Member
from rules.report import Casualty, Report
from rules.steps import Answer
from rules.terms import TOP_TIER


@dataclass(frozen=True)
class Game:
    attacker: NewCrew
    defender: NewCrew
    objective: str
    winner: NewCrew | None
    # By name: who fell, to whom, and the dice that followed.
    fallen: Mapping[str, tuple[str, tuple[int, ...]]] = field(default_factory=dict)
    # The defender's model on which the attacker then sets a Bounty.
    wanted: str = ""


# Demo Crew and Rust Dogs meet four times and lose nobody, so their Annihilation is next and Demo Crew is as printed.
NIGHTS = (
    [Game(SURVIVORS, RAIDERS, "duel", SURVIVORS)],
    [Game(RAIDERS, SURVIVORS, "pillage", RAIDERS), Game(BROTHERHOOD, MUTANTS, "scavenge-parts", BROTHERHOOD)],
    [Game(SURVIVORS, RAIDERS, "scavenge-caps", None)],
    [
        Game(SURVIVORS, RAIDERS, "investigate", SURVIVORS),
        Game(
            MUTANTS,
            BROTHERHOOD,
            "hunting-party",
            BROTHERHOOD,
            {
                "Smash": ("Paladin Orr", (2,)),
                "Meat": ("Paladin Orr", (9,)),
                "Bite": ("Paladin Orr", (7,)),
                "Initiate Wren": ("Big Think", (1,)),
            },
            wanted="Paladin Orr",
        ),
    ],
)
BOUNTY_STEPS = ("story-action", "set-bounty", "bounty")
# After those nights: tonight, one that is called off, and the last.
WEEKS_LEFT = 3
REPORT = (
    "Wren held the water tower alone for two Rounds, and that won us the game. "
    "Orr has Smash in chains, and the Vigil is in no mood to talk about a ransom."
)
OPTIONS = {
    "description": "A short season for four crews. Loaner models are on the shelf by the door.",
    "venue": "The back room of the Red Rocket",
    "aftermath_checked": True,
}


def start_demo(by: Actor) -> Campaign:
    """The user plays two crews. Their rivals have no player, so they can be paired with them, and be their captors."""
    with transaction.atomic():
        campaign = start_league(by, "Demo League")
        if not campaign.crews.exists():
            play(by, campaign)
        return campaign


def play(by: Actor, campaign: Campaign) -> None:
    set_options(by.again(), campaign, **OPTIONS)
    lists = (SURVIVORS, RAIDERS, BROTHERHOOD, MUTANTS)
    crews = {new.name: found_crew(by.again(), new, campaign) for new in lists}
    survivors, raiders, brotherhood, mutants = crews.values()
    _as_printed(by, survivors)
    for crew in (raiders, mutants):
        _amend(by.again(), crew, f"{crew.name} has no player: the organiser runs it", owner_id=None)

    first_day = timezone.localdate(timezone=campaign.zone) - timedelta(weeks=len(NIGHTS))
    first_night = datetime.combine(first_day, time(19), campaign.zone)
    # Or the chronicle would have the league begin after its games.
    campaign.entries.update(created_at=first_night - timedelta(weeks=1))
    add_dates(by.again(), campaign, first_night, weeks=len(NIGHTS) + WEEKS_LEFT)
    *past, _tonight, next_week, _last = campaign.dates.all()
    nights = [_play_night(by, crews, games, day) for day, games in zip(past, NIGHTS, strict=True)]
    set_headline(by.again(), nights[2], "Honours even in the scramble for Caps")
    add_report(by.again(), campaign.battles.latest("pk"), REPORT)
    forfeit(by.again(), mutants, brotherhood)

    goals = campaign.book.factions[brotherhood.faction].quest_lines[brotherhood.quest_line].by_id
    veteran = Correction(tier=TOP_TIER, reach=9, goals={goal_id: goal.target for goal_id, goal in goals.items()})
    correct_crew(by.again(), brotherhood, veteran, "A long campaign on paper, before the league moved here")
    give_award(by.again(), campaign, "Best Painted", crew=mutants.pk, citation="Five shades of green, and no two alike")
    change_date(by.again(), next_week, called_off=True)
    announce(by.again(), campaign, "The back room is taken next week, so tonight is the last night but one.")
    challenge(by.again(), campaign, raiders.pk, survivors.pk)


def _play_night(by: Actor, crews: Mapping[str, Crew], games: list[Game], day: LeagueDate) -> Night:
    pairs = [(crews[game.attacker.name].pk, crews[game.defender.name].pk) for game in games]
    night = pair_night(by.again(), day.campaign, crews=[], pinned=pairs, date=day.pk)
    for game in games:
        fight(by, crews, game, day.local_start.date())
    return night


def fight(by: Actor, crews: Mapping[str, Crew], game: Game, day: date | None = None) -> None:
    """Log a game, roll for those who fell, set its Bounty, and skip the rest of its Story Phase."""
    attacker, defender = crews[game.attacker.name], crews[game.defender.name]
    played = PlayedGame(objective=game.objective, attacker=attacker.pk, played_on=day)
    battle = start_battle(by.again(), [attacker, defender], played)
    ids = dict(Member.objects.filter(crew__in=[attacker, defender]).values_list("name", "pk"))
    fallen = tuple(Casualty(member=ids[name], by=ids[foe]) for name, (foe, _) in game.fallen.items())
    winner = crews[game.winner.name].pk if game.winner else None
    report_result(by.again(), battle, Report(winner=winner, incapacitated=fallen))
    dice: dict[int | None, list[int]] = {ids[name]: list(faces) for name, (_, faces) in game.fallen.items()}
    choices = ("set-bounty", defender.pk, ids[game.wanted]) if game.wanted else ()
    bounty = [*(Answer(choice=str(each)) for each in choices), Answer(number=1)] if choices else []
    while step := battle.steps.open().select_related("campaign").order_by("phase", "pk").first():
        if faces := dice.get(step.member_id):
            answer = Answer(dice=(faces.pop(0),))
        elif bounty and step.crew_id == attacker.pk and step.kind in BOUNTY_STEPS:
            answer = bounty.pop(0)
        else:
            answer = Answer(skip=True)
        answer_step(by.again(), step, answer)


def _as_printed(by: Actor, crew: Crew) -> None:
    guards = crew.members.filter(class_id="security-guard").values_list("pk", flat=True)
    correction = Correction.model_validate({"members": {guard: {"stats": PRINTED_GUARD} for guard in guards}})
    correct_crew(by.again(), crew, correction, "As printed on the demo sheet")
    _amend(by.again(), crew, f"{crew.name} is checked against the catalogue", remarks=REMARKS)


@idempotent
def _amend(by: Actor, crew: Crew, summary: str, **values: object) -> Crew:
    with write_crew(by, EntryKind.CORRECTION, crew) as (ctx, crew):
        ctx.journal.update(crew, **values)
        return ctx.journal.conclude(crew, summary)
