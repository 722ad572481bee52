"""The games that the league should want next: pairs of crews with a recorded reason to meet again."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.gazette import posters, results
from campaigns.gazette.contents import Grudge, NamedCrew
from campaigns.gazette.facts import Facts, Game
from campaigns.gazette.phrases import paragraph, say
from rules.preparation import forced_objective
from rules.terms import ANNIHILATION
from rules.words import listed, spelled

MOST = 3
# How much each reason counts. Every game that two crews have fought adds 1.
WEIGHTS = {"annihilation": 100, "challenge": 50, "captive": 8, "blood": 6, "bounty": 5}


@dataclass(frozen=True)
class Reason:
    crews: frozenset[int]
    weight: int
    text: str
    annihilation: bool = False


def grudges(facts: Facts) -> list[Grudge]:
    """The bitterest first, with no crew in two of them."""
    reasons = defaultdict(list)
    for reason in (*_challenges(facts), *_wrongs(facts), *_rivalries(facts)):
        if _can_meet(facts, reason.crews):
            reasons[reason.crews].append(reason)
    found, taken = [], set[int]()
    for pair in sorted(reasons, key=lambda pair: (-sum(each.weight for each in reasons[pair]), sorted(pair))):
        if not pair & taken:
            taken |= pair
            first, second = (NamedCrew.of(facts.crew(pk)) for pk in sorted(pair))
            text = paragraph(*(each.text for each in reasons[pair]))
            found.append(Grudge(first, second, any(each.annihilation for each in reasons[pair]), text))
    return found[:MOST]


def _can_meet(facts: Facts, pair: frozenset[int]) -> bool:
    crews = [crew for pk in pair if (crew := facts.after.crews.get(pk)) and crew.is_active]
    return len(crews) == 2 and (crews[0].owner_id is None or crews[0].owner_id != crews[1].owner_id)


def _challenges(facts: Facts) -> Iterator[Reason]:
    """Those that are accepted, and not yet played."""
    last_met = {frozenset(game.crews): game.battle.created_at for game in facts.history if not game.battle.past}
    for each in facts.challenges:
        pair = frozenset((each.challenger_id, each.challenged_id))
        if _can_meet(facts, pair) and last_met.get(pair, each.created_at) <= each.created_at:
            names = {"crew": facts.crew(each.challenger_id), "opponent": facts.crew(each.challenged_id)}
            yield Reason(pair, WEIGHTS["challenge"], say("grudge.challenge", each.pk, **names))


def _wrongs(facts: Facts) -> Iterator[Reason]:
    """What one crew has done to another's models."""
    wronged = [("captive", each.captor_id, each) for each in posters.captives(facts)]
    wronged += [("bounty", bounty.set_by, each) for each in posters.wanted(facts) for bounty in each.state.bounties]
    for game in facts.games:
        wronged += [
            ("blood", game.opponent_of(each.crew_id), each) for each in results.lost_in(facts, game, facts.dead)
        ]
    names: dict[tuple[str, int, int], dict[int, str]] = defaultdict(dict)
    for kind, culprit, member in wronged:
        if culprit in facts.after.crews:
            names[kind, culprit or 0, member.crew_id][member.pk] = member.name
    for (kind, culprit, crew), victims in names.items():
        words = {"names": listed(victims.values()), "crew": facts.crew(crew), "culprit": facts.crew(culprit)}
        text = say(f"grudge.{kind}", min(victims), **words)
        yield Reason(frozenset((crew, culprit)), WEIGHTS[kind] * len(victims), text)


def _rivalries(facts: Facts) -> Iterator[Reason]:
    met = defaultdict(list)
    for game in facts.history:
        if game.was_fought:
            met[frozenset(game.crews)].append(game)
    # What the next game will be is not known while two crews are in the middle of one.
    playing = {frozenset(game.crews) for game in facts.unfinished}
    book = facts.league.book
    ready = {pk for pk, crew in facts.after.crews.items() if crew.state_with([]).ready_to_ascend(book)}
    for pair, games in met.items():
        seed = games[-1].battle.pk
        if len(games) > 1:
            yield Reason(pair, len(games), _score(facts, games, seed))
        if pair not in playing and forced_objective(len(games) + 1, bool(pair & ready), book.values) == ANNIHILATION:
            yield Reason(pair, WEIGHTS["annihilation"], say("grudge.annihilation", seed), annihilation=True)


def _score(facts: Facts, games: list[Game], seed: int) -> str:
    wins = Counter(game.winner for game in games)
    ahead, behind = sorted(games[0].crews, key=lambda pk: -wins[pk])
    key = "grudge.level" if wins[ahead] == wins[behind] else "grudge.lead"
    meetings = spelled(len(games), "meeting")
    return say(key, seed, meetings=meetings, most=wins[ahead], least=wins[behind], crew=facts.crew(ahead))
