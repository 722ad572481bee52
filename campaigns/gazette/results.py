"""The night's games, and the short notices under them."""

from collections.abc import Iterable, Iterator

from campaigns.gazette.contents import NamedCrew, Result
from campaigns.gazette.facts import Facts, Game
from campaigns.gazette.phrases import paragraph, say
from rosters.models import Member
from rules.words import listed, spelled


def result(facts: Facts, game: Game, *, retold: bool = False) -> Result:
    """`retold` takes other words, for a game that the edition tells twice."""
    first, second = (NamedCrew.of(facts.crew(pk)) for pk in game.crews)
    battle = game.battle
    names = {"first": first, "second": second, "winner": first, "loser": second}
    text = say(outcome(game), battle.pk + retold, **names, **setting(facts, game))
    more = paragraph(*_details(facts, game, battle.pk + retold))
    return Result(battle.pk, first, second, not game.winner, battle.objective_name, text, more, battle.forfeit)


def setting(facts: Facts, game: Game) -> dict[str, str]:
    host, where = game.battle.home_turf_of_id, ""
    if host and game.winner:
        where = " on the winner's turf" if host == game.winner else " on the loser's own turf"
    elif host:
        where = f" on the turf of {facts.crew(host)}"
    return {"game": f"a game of {game.battle.objective_name}", "where": where}


def outcome(game: Game) -> str:
    return "forfeit" if game.battle.forfeit else "win" if game.winner else "draw"


def _details(facts: Facts, game: Game, seed: int) -> Iterator[str]:
    if game.casualties:
        yield say("casualties", seed, models=spelled(len(game.casualties), "model"))
    best, victims = deadliest(facts, game)
    if best and len(victims) > 1:
        crew = facts.crew(game.crew_of(best.pk) or best.crew_id)
        yield say("best", seed, name=best, crew=crew, count=spelled(len(victims)))
    if retreated := (game.battle.report or {}).get("retreated"):
        yield say("retreat", seed, crew=facts.crew(retreated))
    for key, members in (("killed", facts.dead), ("taken", facts.captured)):
        if lost := lost_in(facts, game, members):
            yield say(key, seed, names=listed(f"{each} of {facts.crew(each.crew_id)}" for each in lost))
    if game.is_disputed:
        yield say("disputed", seed)


def lost_in(facts: Facts, game: Game, members: Iterable[Member]) -> list[Member]:
    """Those who fought in the game, and whose fate came of it."""
    return [each for each in members if game.crew_of(each.pk) and facts.game_behind(each, "status") is game]


def deadliest(facts: Facts, game: Game) -> tuple[Member | None, list[Member]]:
    """The model that downed the most enemies, and its victims."""
    members = facts.after.members
    victims = {each.by: game.victims_of(each.by) for each in game.casualties if each.by and each.by in members}
    best = max(victims, key=lambda pk: len(victims[pk]), default=None)
    return (members[best], [members[pk] for pk in victims[best] if pk in members]) if best else (None, [])


def briefs(facts: Facts) -> Iterator[str]:
    seed = facts.night.pk
    fought = [game for game in facts.games if game.was_fought]
    if down := sum(len(game.casualties) for game in fought):
        dead = spelled(len(facts.dead)) if facts.dead else "none"
        yield say("figures", seed, games=spelled(len(fought), "game"), down=spelled(down, "model"), dead=dead)
    if byes := [facts.crew(each.first_id).name for each in facts.pairings if not each.second_id]:
        yield say("bye", seed, crews=listed(byes))
    if facts.unfinished:
        yield say("unfinished", seed, games=fixtures(facts, [game.crews for game in facts.unfinished]))


def fixtures(facts: Facts, pairs: list[tuple[int, int]], most: int = 4) -> str:
    named = [f"{facts.crew(first)} v {facts.crew(second)}" for first, second in pairs[:most]]
    return listed([*named, f"{spelled(len(pairs) - most)} more"] if len(pairs) > most else named)
