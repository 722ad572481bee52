"""The site's one sample league, which anyone can read. Its only member cannot sign in, so nobody can change it."""

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import transaction
from django.http import Http404
from django.utils.crypto import get_random_string

from campaigns.core.policy import SAMPLE_KEEPER
from campaigns.leagues import demo, services
from campaigns.leagues.demo_crews import MUTANTS, RAIDERS
from campaigns.models import Campaign
from rosters.journal import Actor

# The demo spares Rust Dogs for its player's own game. A reader wants scars: a death, a capture and a Serious Injury.
HARD_FIGHT = demo.Game(
    MUTANTS,
    RAIDERS,
    "duel",
    MUTANTS,
    {"Twitch": ("Loud", (1,)), "Cleaver": ("Big Think", (2,)), "Big Think": ("Mags", (4, 2))},
)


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
    demo.fight(Actor(keeper), {crew.name: crew for crew in campaign.crews}, HARD_FIGHT)
    keeper.set_unusable_password()
    keeper.save(update_fields=["password"])
    return services.set_options(Actor(keeper), campaign, public=True)
