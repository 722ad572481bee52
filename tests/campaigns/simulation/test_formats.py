"""`wasteland simulate` plays a tournament and one-off games, and `verify` knows what must hold of them."""

from io import StringIO

import pytest
from django.contrib.auth import get_user_model
from django.core.management import CommandError, call_command

from campaigns.integrity import formats, verify
from campaigns.models import Battle, Campaign, Night, Pairing
from campaigns.simulation import simulate_tournament
from tests.campaigns.standings.test_tournament import play
from tests.formats import played_as


@pytest.mark.fuzz
def test_a_tournament_goes_on_from_its_file_to_its_end_and_verifies(db):
    call_command("simulate", format="tournament", players=5, seed=2, round_trips=1, stdout=(said := StringIO()))
    assert ": 3 rounds, " in said.getvalue()
    copy = Campaign.objects.latest("pk")
    assert copy.ended_at
    assert {table.battle.status for table in Pairing.standing().filter(night__campaign=copy).exclude(second=None)} == {
        "done"
    }
    assert verify() == []


@pytest.mark.fuzz
def test_the_same_seed_plays_the_same_tournament(db):
    def tables():
        played = Pairing.objects.filter(night__campaign=simulate_tournament(players=3, seed=1))
        return list(played.values_list("first__faction", "second__faction", "battle__winner__faction"))

    assert tables() == tables()


@pytest.mark.fuzz
def test_one_off_games_are_played_to_their_end_and_verify(db):
    call_command("simulate", format="one-off", players=2, battles=5, stdout=StringIO())
    assert list(Battle.objects.values_list("campaign__format_id", "status")) == [("one-off", "done")] * 5
    assert not get_user_model().objects.filter(is_active=True)
    assert verify() == []


@pytest.mark.parametrize("flags", [{"format": "tournament", "battles": 9}, {"format": "one-off", "round_trips": 1}])
def test_a_flag_that_means_nothing_to_the_format_is_refused(flags):
    with pytest.raises(CommandError, match=r"takes? no --"):
        call_command("simulate", **flags)


def test_verify_finds_damaged_rounds_and_scores(league):
    play(league, 2)
    assert verify() == []
    first, second = Pairing.objects.exclude(second=None)
    Battle.objects.filter(pk=first.battle_id).update(winner=None)
    assert list(formats.wrong_winners()) == [f"Battle {first.battle_id} has a winner that its scores do not give."]
    Night.objects.filter(pk=second.night_id).update(number=3)
    Pairing.objects.filter(pk=second.pk).update(night=first.night_id, battle=first.battle_id)
    found = "\n".join(formats.broken_rounds())
    for fault in ("numbered [1, 3]", "2 times", "2 tables numbered 1", "another table's", "is at no table"):
        assert fault in found


def test_verify_finds_a_game_that_changed_a_list_and_a_third_list_in_a_one_off(league):
    battle = league.play(winner=league.dogs)
    assert league.folk
    assert [*formats.changed_lists(), *formats.crowded_games()] == []
    played_as(league, "one-off")
    assert list(formats.changed_lists()) == [f"Battle {battle.id} changed a list, which no game of its format may do."]
    assert list(formats.crowded_games()) == [f"The one-off games of campaign {league.id} have 3 lists, and not two."]
