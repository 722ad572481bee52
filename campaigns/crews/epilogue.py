"""The end of a crew's story, in a few sentences."""

from campaigns.core import rivals
from campaigns.models import Battle, Enrolment
from rosters.models import Crew
from rules.terms import ANNIHILATION, ASCENSION, CrewStatus, amount
from rules.words import counted


def epilogue(crew: Crew) -> list[str]:
    if not crew.has_ended:
        return []
    if Enrolment.objects.filter(crew=crew, bygone=True).exists():
        return [f"{crew.name} played in an earlier season, which holds its story. It is here for what it left."]
    games = list(rivals.games(crew.pk).filter(battle__status__in=Battle.APPLIED).select_related("battle", "opponent"))
    wins = sum(side.battle.winner_id == crew.pk for side in games)
    reach = amount(crew.reach, "reach")
    career = f"fought {counted(len(games), 'game')} and won {wins}, reaching Tier {crew.tier} with {reach}"
    last = next((side for side in reversed(games) if side.battle.objective in (ANNIHILATION, ASCENSION)), None)
    if crew.status == CrewStatus.RETIRED or last is None:
        end = "Then it laid down its arms."
    elif crew.status == CrewStatus.ASCENDED:
        end = f"It held its ground against {last.opponent.name}, and Ascended into Legend."
    else:
        end = f"It was Wiped Out by {last.opponent.name}."
    return [f"{crew.name} {career}.", end]
