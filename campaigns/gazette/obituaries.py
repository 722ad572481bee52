"""How each of the night's dead died, and what they had done."""

from collections.abc import Iterator

from campaigns.gazette.contents import Obituary
from campaigns.gazette.facts import Facts
from campaigns.gazette.phrases import paragraph, say, times
from rosters.models import Member
from rules.words import listed, spelled

# The fate of a model that died of its wounds, which is the name of that row of the table.
OF_WOUNDS = "Dead"
NAMED_VICTIMS = 3


def obituaries(facts: Facts) -> list[Obituary]:
    dead = sorted(facts.seeded(facts.dead), key=lambda pair: (not pair[1].leader, pair[1].rank != "champion"))
    return [
        Obituary(
            facts.model(each), death(facts, each, seed), paragraph(*_career(facts, each, seed)), say("farewell", seed)
        )
        for seed, each in dead
    ]


def death(facts: Facts, member: Member, seed: int) -> str:
    change, game = facts.change_to(member, "status"), facts.game_behind(member, "status")
    if change and (captor := change.before.get("captor_id")):
        return say("death.captive", seed, name=member, captor=facts.crew(captor))
    if member.fate not in ("", OF_WOUNDS):
        return say("death.cause", seed, name=member, cause=member.fate.rstrip("."))
    fall = next((each for each in game.casualties if each.member == member.pk), None) if game else None
    if not (game and fall):
        return say("death", seed, name=member)
    opponent, killer = facts.crew(game.opponent_of(member.crew_id)), facts.after.members.get(fall.by or 0)
    if not killer or game.crew_of(killer.pk) != opponent.pk:
        return say("death.wounds", seed, name=member, opponent=opponent)
    weapon = game.battle.book.weapons.get(fall.weapon or "")
    armed = f", with the {weapon.name}" if weapon else ""
    return say("death.blow", seed, name=member, killer=killer, opponent=opponent, weapon=armed)


def _career(facts: Facts, member: Member, seed: int) -> Iterator[str]:
    members = facts.after.members
    games = [game for game in facts.history if game.was_fought and not game.battle.past and game.crew_of(member.pk)]
    wins = sum(game.winner == game.crew_of(member.pk) for game in games)
    key = {0: "career.none", 1: "career.one"}.get(len(games), "career")
    yield say(key, seed, games=spelled(len(games), "game"), wins=spelled(wins, "win"))
    victims = [
        members[pk].name
        for pk in dict.fromkeys(pk for game in games for pk in game.victims_of(member.pk))
        if pk in members
    ]
    if victims:
        key = "career.many-victims" if len(victims) > NAMED_VICTIMS else "career.victims"
        yield say(key, seed, count=spelled(len(victims)), victims=listed(victims[:NAMED_VICTIMS]))
    if falls := sum(each.member == member.pk for game in games[:-1] for each in game.casualties):
        yield say("career.falls", seed, times=times(falls))
    if member.upgrades:
        yield say("career.upgrades", seed, upgrades=spelled(member.upgrades, "Upgrade"))
