"""Scores in a game of fixed lists: tracked and reported. Rust Dogs attack."""

import pytest

from campaigns.models import Battle
from tests.club import ok
from tests.formats import played_as


@pytest.fixture
def game(league):
    return played_as(league, "tournament").log(objective="retrieval-run")


def tap(league, game, move, **values):
    return ok(league.ann.post(f"battles/{game.id}/tracker/", {"move": move, **values}))


def hack(league, game, terminals):
    tap(league, game, "begin", crew=league.dogs.id)
    return tap(league, game, "set", counter="score", crew=league.dogs.id, way="hacked", value=terminals)


def result(league, game):
    row = Battle.objects.get(pk=game.id)
    return row.winner_id, [row.state.report.scores.get(crew.id) for crew in (league.dogs, league.vigil)]


def test_the_trackers_score_fills_in_the_report(league, game):
    assert "Terminals hacked, 2 points each" in league.ann.browser.get(f"/battles/{game.id}/").text
    assert [crew.score for crew in hack(league, game, 2).crews] == [4, 0]
    tap(league, game, "retreat", crew=league.dogs.id)
    assert "Steel Vigil wins, 5–4" in league.ann.browser.get(f"/battles/{game.id}/tracker/").text
    form = league.ann.browser.get(f"/battles/{game.id}/result/").context["form"]
    assert [field.value() for field in form.outcome] == [4, 5, str(league.vigil.id), str(league.dogs.id)]


@pytest.mark.parametrize(("winner", "scores"), [("dogs", [2, 0]), ("vigil", [None, None])])
def test_empty_scores_are_the_trackers_unless_the_leader_conceded(league, game, winner, scores):
    hack(league, game, 1)
    league.ann.browser.post(f"/battles/{game.id}/result/", {"winner": league.vigil.id} if winner == "vigil" else {})
    assert result(league, game) == (getattr(league, winner).id, scores)


def test_the_api_takes_scores_in_place_of_a_winner(league, game):
    dogs, vigil = league.dogs.id, league.vigil.id
    ok(league.ann.post(f"battles/{game.id}/result/", {"scores": {dogs: 4, vigil: 3}}))
    assert "Rust Dogs wins, 4–3" in league.bob.browser.get(f"/battles/{game.id}/").text
