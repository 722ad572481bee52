"""Playing one-off games, against every kind of opponent."""

from collections.abc import Callable
from dataclasses import replace

from django.contrib.auth import get_user_model
from django.db import transaction

from campaigns.games import queries, services
from campaigns.games.lists import Named, Starter
from campaigns.models import Battle
from campaigns.simulation import battles, crews, names
from campaigns.simulation.league import SimulatedLeague
from rosters.models import Crew


def play(sim: SimulatedLeague, wanted: int, progress: Callable[[int], None]) -> list[Battle]:
    """The lists are the crews of `sim`'s league, which stay as they are, and drafts."""
    crews.enter_missing_crews(sim)
    lists = [*sim.active_crews(), *(crews.drafted(sim, player) for player in sim.players.values())]
    played: list[Battle] = []
    while len(played) < wanted:
        if played and sim.one_in(4):
            asking = sim.dice.choice(list(played[-1].campaign.crews.order_by("pk")))
            played.append(services.rematch(sim.player_of(asking), played[-1]))
        else:
            played.append(_start(sim, lists))
        battles.finish(replace(sim, campaign=played[-1].campaign), played[-1])
        progress(len(played))
    return list(Battle.objects.filter(pk__in=[each.pk for each in played]).order_by("pk"))


def _start(sim: SimulatedLeague, lists: list[Crew]) -> Battle:
    book, crew = sim.campaign.book, sim.dice.choice(lists)
    objective = sim.pick("objective", ["", services.DRAWN, *queries.objectives(book)])
    terms, host = services.Terms(objective=objective, tier=sim.dice.randint(1, 3)), sim.player_of(crew)
    opponent = sim.pick("opponent", ["invited", "own", "starter", "name"])
    if opponent == "invited":
        guest = sim.dice.choice([each for each in lists if each.owner_id != crew.owner_id])
        return _by_invitation(sim, crew, guest, terms)
    if opponent == "own":
        return services.start_game(
            host, crew, sim.dice.choice([each for each in lists if each.owner_id == crew.owner_id]), terms
        )
    if opponent == "starter":
        return services.start_game(host, crew, Starter(sim.pick("faction", list(book.factions))), terms)
    return services.start_game(host, crew, Named(names.of_crew(sim)), terms)


@transaction.atomic
def _by_invitation(sim: SimulatedLeague, crew: Crew, guest: Crew, terms: services.Terms) -> Battle:
    """An inactive account's invitation is closed, so the host is active for this one transaction."""
    host = get_user_model().objects.filter(pk=crew.owner_id or 0)
    host.update(is_active=True)
    battle = services.accept(sim.player_of(guest), services.invite(sim.player_of(crew), crew, terms).code, guest)
    host.update(is_active=False)
    return battle
