"""The site's one sample league, which anyone can read. Its only member cannot sign in, so nobody can change it."""

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import transaction
from django.http import Http404
from django.utils.crypto import get_random_string

from campaigns.battles.services.results import report_result
from campaigns.battles.services.starting import PlayedGame, start_battle
from campaigns.core.answering import answer_step
from campaigns.core.loader import StateLoader
from campaigns.core.policy import SAMPLE_KEEPER
from campaigns.core.steps.queries import answerable_in_battle
from campaigns.leagues import demo, services
from campaigns.models import Campaign
from rosters.journal import Actor
from rosters.models import Member
from rules.report import Casualty, Report
from rules.steps import Answer

# Who fell in the last game, to whom, and the dice that followed: a death, a capture and a Serious Injury.
FALLEN = {"Twitch": ("Smash", [1]), "Cleaver": ("Big Think", [2]), "Smash": ("Mags", [4, 2])}


def sample_league() -> Campaign:
    """It is played when it is first asked for, so a site where nobody looks holds none."""
    if not settings.VISITORS:
        raise Http404("This site has no sample league.")
    return _stored() or _play()


def _stored() -> Campaign | None:
    return Campaign.objects.filter(memberships__user__username=SAMPLE_KEEPER).first()


@transaction.atomic
def _play() -> Campaign:
    values = {"display_name": "The Overseer", "is_active": False}
    # A second request waits here, on the unique username, until the first has finished.
    keeper, _ = get_user_model().objects.get_or_create(username=SAMPLE_KEEPER, defaults=values)
    if played := _stored():
        return played
    # Only an account can start a league, so the keeper has a password until this transaction ends.
    keeper.password = get_random_string(32)
    campaign = services.start_league(Actor(keeper), "Sample League")
    demo.play(Actor(keeper), campaign)
    _hard_fight(Actor(keeper), campaign)
    keeper.set_unusable_password()
    keeper.save(update_fields=["password"])
    return services.set_options(Actor(keeper), campaign, public=True)


def _hard_fight(by: Actor, campaign: Campaign) -> None:
    """The demo's games cost nobody anything, since its player is about to play their own. A reader wants scars."""
    models = {each.name: each for each in Member.objects.filter(crew__in=campaign.crews)}
    mutants, raiders = models["Big Think"].crew, models["Mags"].crew
    battle = start_battle(by.again(), [mutants, raiders], PlayedGame(objective="duel", attacker=mutants.pk))
    fallen = [Casualty(member=models[name].pk, by=models[foe].pk) for name, (foe, _) in FALLEN.items()]
    report_result(by.again(), battle, Report(winner=mutants.pk, incapacitated=tuple(fallen)))
    dice = {models[name].pk: iter(faces) for name, (_, faces) in FALLEN.items()}
    while waiting := answerable_in_battle(StateLoader(), battle.pk):
        step = waiting[0].step
        face = next(dice[step.member_id], None) if step.member_id in dice else None
        answer_step(by.again(), step, Answer(dice=(face,)) if face else Answer(skip=True))
