"""The night's news, with what mattered most first."""

from collections.abc import Iterator
from itertools import takewhile

from campaigns.gazette import obituaries, places, results
from campaigns.gazette.contents import NamedCrew, Story
from campaigns.gazette.facts import Facts, Game
from campaigns.gazette.phrases import paragraph, say
from rosters.models import Crew
from rules.terms import ANNIHILATION, CrewStatus
from rules.words import listed, ordinal, spelled

# Each kind of story and its kicker, in order of importance.
KINDS = {
    "ascension": "Ascension",
    "wiped-out": "Wiped Out",
    "upset": "Upset",
    "leader-dead": "Death of a Leader",
    "leader-captive": "Captured",
    "top": "The standings",
    "driven-out": "Home Turf",
    "rampage": "Fighter of the night",
    "streak": "On a run",
    "tier": "Quests",
    "win": "Game of the night",
    "draw": "Game of the night",
    "forfeit": "Forfeit",
    "waiting": "Stop press",
}
# A win is an upset when the loser's Reputation was at least this many times the winner's.
UPSET = 1.25
# The fewest wins in a row, and enemies downed in one game, that make news.
STREAK = RAMPAGE = 3


def stories(facts: Facts) -> list[Story]:
    """Never empty: a night without news has its bloodiest game, or else its pairings."""
    sources = (_endings, _upsets, _leaders, _new_top, _rampages, _streaks, _progress)
    found = [story for source in sources for story in source(facts)]
    return sorted(found, key=lambda story: list(KINDS).index(story.kind)) or [_ordinary(facts)]


def _story(kind: str, seed: int, crew: Crew, game: Game | None, *more: str, **words: object) -> Story:
    headline, text = (say(key, seed, crew=crew, **words) for key in (f"{kind}.headline", kind))
    battle = game.battle.pk if game else None
    caveat = say("disputed", seed) if game and game.is_disputed else ""
    return Story(kind, KINDS[kind], headline, paragraph(text, *more, caveat), NamedCrew.of(crew), battle)


def _endings(facts: Facts) -> Iterator[Story]:
    kinds: dict[str, str] = {CrewStatus.ASCENDED: "ascension", CrewStatus.WIPED_OUT: "wiped-out"}
    for pk, crew in sorted(facts.after.crews.items()):
        if crew.status in kinds and facts.before.crews[pk].status != crew.status == facts.today.crews[pk].status:
            kind, game, games = kinds[crew.status], facts.game_behind(crew, "status"), facts.games_of(pk)
            how = ""
            if game and game.is_final:
                key = f"{kind}.{'annihilation' if game.battle.objective == ANNIHILATION else 'ascension'}"
                how = say(key, pk, opponent=facts.crew(game.opponent_of(pk)))
            wins = spelled(sum(each.winner == pk for each in games), "win")
            yield _story(kind, pk, crew, game, how, say("record", pk, games=spelled(len(games), "game"), wins=wins))


def _upsets(facts: Facts) -> Iterator[Story]:
    won = (game for game in facts.games if game.was_fought and game.winner and not game.is_final)
    for game in sorted(won, key=lambda game: game.first.reputation - game.second.reputation):
        low, high, (winner, loser) = game.first.reputation, game.second.reputation, map(facts.crew, game.crews)
        if high > low and high >= low * UPSET:
            words = {"winner": winner, "loser": loser, "low": low, "high": high, "gap": high - low}
            setting = say("upset.game", game.battle.pk, **results.setting(facts, game))
            yield _story("upset", game.battle.pk, winner, game, setting, _standing(facts, winner), **words)


def _standing(facts: Facts, crew: Crew) -> str:
    position = next((row.position for row in facts.standings if row.crew == crew), None)
    return say("position", crew.pk + facts.night.pk, crew=crew, position=ordinal(position)) if position else ""


def _leaders(facts: Facts) -> Iterator[Story]:
    for seed, member in (*facts.seeded(facts.dead), *facts.seeded(facts.captured)):
        if not (member.leader or facts.before.members[member.pk].leader):
            continue
        crew, game = facts.crew(member.crew_id), facts.game_behind(member, "status")
        if member.captor_id:
            yield _story("leader-captive", seed, crew, game, name=member, captor=facts.crew(member.captor_id))
        elif not crew.has_ended:
            yield _story("leader-dead", seed, crew, game, obituaries.death(facts, member, seed + 1), name=member)


def _new_top(facts: Facts) -> Iterator[Story]:
    if facts.games and places.positions_before(facts):
        former, crew = facts.standings_before[0].crew, facts.standings[0].crew
        if crew != former:
            yield _story("top", facts.night.pk, crew, None, former=former)


def _rampages(facts: Facts) -> Iterator[Story]:
    """Only the night's greatest."""
    feats = [(game, *results.deadliest(facts, game)) for game in facts.games]
    for game, member, victims in sorted(feats, key=lambda feat: -len(feat[2]))[:1]:
        if member and len(victims) >= RAMPAGE and (crew := game.crew_of(member.pk)):
            words = {"count": spelled(len(victims)), "victims": listed(each.name for each in victims)}
            opponent = facts.crew(game.opponent_of(crew))
            yield _story("rampage", game.battle.pk, facts.crew(crew), game, name=member, opponent=opponent, **words)


def _streaks(facts: Facts) -> Iterator[Story]:
    for crew in sorted({game.winner for game in facts.games if game.winner}):
        if len(run := _winning_run(facts, crew)) >= STREAK and run[0] in facts.games:
            words = {"count": spelled(len(run)), "opponent": facts.crew(run[0].opponent_of(crew))}
            yield _story("streak", crew + len(run), facts.crew(crew), run[0], **words)


def _winning_run(facts: Facts, crew: int) -> list[Game]:
    """Latest first. A forfeit adds nothing to a run, but giving one ends it."""
    games = (game for game in reversed(facts.history) if game.battle.is_applied and crew in game.crews)
    return [game for game in takewhile(lambda game: game.winner == crew, games) if game.was_fought]


def _progress(facts: Facts) -> Iterator[Story]:
    pairs = ((facts.before.crews[pk], crew) for pk, crew in sorted(facts.after.crews.items()))
    in_play = [(before, crew) for before, crew in pairs if before.is_active and crew.is_active]
    for seed, crew in facts.seeded(crew for before, crew in in_play if crew.nomadic and not before.nomadic):
        yield _story("driven-out", seed, crew, facts.game_behind(crew, "nomadic"))
    for seed, crew in facts.seeded(crew for before, crew in in_play if crew.tier > before.tier):
        yield _story("tier", seed, crew, None, tier=crew.tier)


def _ordinary(facts: Facts) -> Story:
    if not facts.games:
        return _waiting(facts)
    game = max(facts.games, key=lambda game: (game.was_fought, len(game.casualties), bool(game.winner)))
    kind, told = results.outcome(game), results.result(facts, game, retold=True)
    names = {"first": told.first, "second": told.second, "winner": told.first, "loser": told.second}
    headline = say(f"{kind}.headline", game.battle.pk, **names)
    return Story(kind, KINDS[kind], headline, paragraph(told.text, told.details), told.first, game.battle.pk)


def _waiting(facts: Facts) -> Story:
    seed, tables = facts.night.pk, [(each.first_id, each.second_id) for each in facts.pairings if each.second_id]
    text = say("waiting" if tables else "waiting.empty", seed, tables=results.fixtures(facts, tables))
    return Story("waiting", KINDS["waiting"], say("waiting.headline", seed), text)
