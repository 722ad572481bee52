"""A league to try the product in. It is played through the real services, and makes no accounts."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.battles.services.results import report_result
from campaigns.battles.services.starting import PlayedGame, start_battle
from campaigns.core.answering import answer_step
from campaigns.core.loader import StateLoader
from campaigns.core.steps.queries import answerable_in_battle
from campaigns.core.writing import write_crew
from campaigns.crews.services.founding import NewCrew, found_crew
from campaigns.crews.services.upkeep import correct_crew
from campaigns.house_rules.services import note_aftermath_checked
from campaigns.leagues.services import start_league
from campaigns.models import Battle, Campaign, EntryKind
from rosters.building import Edits, Hire
from rosters.corrections import Correction
from rosters.journal import Actor, idempotent
from rosters.models import Crew
from rules.report import Report
from rules.steps import Answer
from rules.terms import TOP_TIER

# The publisher's demo sheet prints this Security Guard, which is not the one in the community's lists.
PRINTED_GUARD = {"S": 3, "P": 4, "E": 3, "C": 3, "I": 4, "A": 1, "L": 3}
REMARKS = [
    "The demo sheet's header says 147 points, but its models add up to 146.",
    "The demo sheet prints the Security Guard as 3 4 3 3 4 1 3, and the catalogue has 3 4 5 3 3 4 2. "
    "The sheet's profile is kept.",
]


def _crew(name: str, faction: str, turf: tuple[str, str, str], *models: tuple[str, str, str]) -> NewCrew:
    hires = [Hire(name=called, class_id=class_id, weapon_set=weapons) for called, class_id, weapons in models]
    return NewCrew(
        name=name, faction=faction, edits=Edits(quest_line=turf[0], facility=turf[1], hazard=turf[2], hire=hires)
    )


SURVIVORS = _crew(
    "Demo Crew",
    "survivors",
    ("my-home-town", "trader-outpost", "city-ruins"),
    ("", "local-leader", "sawn-off-shotgun-and-officers-sword"),
    ("", "specialist-medic", "hand-weapon"),
    *[("", "security-guard", "hunting-rifle")] * 2,
    *[("", "swatter", "pipe-revolver-and-baseball-bat")] * 2,
)
RAIDERS = _crew(
    "Rust Dogs",
    "wasteland-raiders",
    ("make-them-fear-us", "chem-lab", "minefield"),
    ("Mags", "boss", "44-pistol-and-machete"),
    ("Cleaver", "butcher", "flamer"),
    ("Old Tom", "veteran", "sawn-off-shotgun"),
    ("Ratchet", "scavver", "pipe-rifle"),
    ("Twitch", "psycho", "molotov-cocktails-and-baseball-bat"),
    ("Gristle", "psycho", "pipe-revolver-and-hand-weapon"),
)
BROTHERHOOD = _crew(
    "Steel Vigil",
    "brotherhood-of-steel",
    ("ad-victoriam", "infirmary", "security-turrets"),
    ("Paladin Orr", "paladin", "gatling-laser"),
    ("Scribe Lumen", "field-scribe", "laser-pistol"),
    ("Knight Ames", "knight", "laser-rifle"),
    ("Aspirant Dace", "aspirant", "combat-rifle"),
    ("Initiate Wren", "initiate", "recon-hunting-rifle"),
)
MUTANTS = _crew(
    "Green Tide",
    "super-mutants",
    ("ours-by-right", "lookout", "irradiated"),
    ("Big Think", "master", "short-hunting-rifle-and-super-sledge"),
    ("Smash", "brute", "minigun"),
    ("Loud", "skirmisher", "assault-rifle"),
    ("Meat", "enforcer", "pipe-pistol-and-hand-weapon"),
    ("Bite", "hound", "claws-and-jaws"),
)


def start_demo(by: Actor) -> Campaign:
    """The user plays three crews. The fourth has no player, so it can be drawn as a captor for their models."""
    with transaction.atomic():
        campaign = start_league(by, "Demo League")
        if not campaign.crews.exists():
            play(by, campaign)
        return campaign


def play(by: Actor, campaign: Campaign) -> None:
    survivors, raiders, brotherhood, mutants = (
        found_crew(by.again(), new, campaign) for new in (SURVIVORS, RAIDERS, BROTHERHOOD, MUTANTS)
    )
    note_aftermath_checked(by.again(), campaign)
    _as_printed(by, survivors)
    _amend(by.again(), mutants, f"{mutants.name} has no player: the organiser runs it", owner_id=None)
    games = [
        (survivors, raiders, "duel", survivors),
        (brotherhood, mutants, "scavenge-parts", brotherhood),
        (raiders, survivors, "pillage", raiders),
        (survivors, raiders, "scavenge-caps", None),
        (mutants, brotherhood, "hunting-party", brotherhood),
        (survivors, raiders, "investigate", survivors),
    ]
    for weeks_ago, (attacker, defender, objective, winner) in zip(range(len(games), 0, -1), games, strict=True):
        day = timezone.localdate() - timedelta(weeks=weeks_ago)
        played = PlayedGame(objective=objective, attacker=attacker.pk, played_on=day)
        battle = start_battle(by.again(), [attacker, defender], played)
        _skip_the_rest(by, report_result(by.again(), battle, Report(winner=winner.pk if winner else None)))
    goals = campaign.book.factions[brotherhood.faction].quest_lines[brotherhood.quest_line].by_id
    veteran = Correction(tier=TOP_TIER, reach=9, goals={goal_id: goal.target for goal_id, goal in goals.items()})
    correct_crew(by.again(), brotherhood, veteran, "A long campaign on paper, before the league moved here")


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


def _skip_the_rest(by: Actor, battle: Battle) -> None:
    while waiting := answerable_in_battle(StateLoader(), battle.pk):
        answer_step(by.again(), waiting[0].step, Answer(skip=True))
