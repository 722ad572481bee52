"""Each crew's side of a battle as plain data, for the battle's page and the API."""

from dataclasses import dataclass

from campaigns.core.loader import StateLoader
from campaigns.models import Battle, Side
from rosters.models import Crew, Member
from rosters.printing.sheet import Term, ploy_terms
from rules import ploys
from rules.preparation import Advantages, advantages
from rules.rulebook.ploys import Ploy


@dataclass(frozen=True)
class BriefingSide:
    """One crew's column of the briefing."""

    side: Side
    crew: Crew
    roles: list[str]
    advantages: Advantages
    fallen: list[Member]
    retreated: bool
    tokens: int | None
    score: int | None
    hired: list[Member]
    stand_in: Member | None
    # The doses that a fixed list has for this game, in words.
    chems: list[str]
    # Only until the battle is reported.
    ploys: list[Ploy]
    ploy_terms: list[Term]
    resource_points: int


def briefing_sides(loader: StateLoader, battle: Battle) -> list[BriefingSide]:
    state = loader.battle_state(battle.pk)
    assert state
    found = []
    for side in loader.sides(battle.pk):
        crew = side.crew_id
        roles = []
        if battle.underdog_id:
            roles.append("Underdog" if battle.underdog_id == crew else "Overdog")
        if battle.attacker_id:
            roles.append("Attacker" if battle.attacker_id == crew else "Defender")
        fallen = (loader.member(member) for member in state.fallen)
        faction, book = loader.crew(crew).faction, battle.book
        held = ploys.in_battle(loader.state(battle.pk).crews[crew], state, book) if battle.is_unreported else {}
        found.append(
            BriefingSide(
                side=side,
                crew=loader.crew(crew),
                roles=roles,
                advantages=advantages(side.state, state.side(side.opponent_id), book.values, book.faction_of(faction)),
                fallen=[
                    member for member in fallen if _fought_for(member, side, loader.side(battle.pk, side.opponent_id))
                ],
                retreated=state.retreated(crew),
                tokens=state.report.tokens.get(crew) if state.report else None,
                score=state.report.scores.get(crew) if state.report else None,
                hired=[member for member in loader.members(crew) if member.temporary and member.pk in side.lineup],
                stand_in=loader.member(stand_in) if (stand_in := state.side(crew).memo.stand_in) else None,
                chems=[f"{book.chems[chem].name} ×{n}" for chem, n in state.side(crew).memo.chems.items()],
                ploys=list(held.values()),
                ploy_terms=ploy_terms(held.values(), faction, side.state.tier, book) if held else [],
                resource_points=ploys.resource_points(faction, side.state.tier, book),
            )
        )
    return found


def _fought_for(member: Member, side: Side, other: Side) -> bool:
    """A model may have changed crews since, so the line-ups decide."""
    return member.pk in side.lineup or (member.pk not in other.lineup and member.crew_id == side.crew_id)
