import pytest

from rules import limits
from rules.rulebook import builtin
from rules.starters import starter
from rules.state import CrewState, MemberState

BOOK = builtin()
LISTS = [(faction.id, variant) for faction in BOOK.factions.values() for variant in ("", *faction.variants)]


@pytest.mark.parametrize(("faction", "variant"), LISTS)
def test_every_starter_list_is_legal_and_spends_nearly_all(faction, variant):
    listed = starter(BOOK, faction, variant)
    crew = CrewState(
        id=1,
        name="New",
        faction=faction,
        variant=variant,
        quest_line=listed.quest_line,
        facilities=(listed.facility,),
        hazard="bog",
        members=tuple(MemberState(id=pk, crew=1, name="A", profile=each) for pk, each in enumerate(listed.models)),
    )
    assert (limits.founding_faults(crew, BOOK), limits.unreachable_goals(crew, BOOK)) == ([], [])
    assert 235 <= listed.rating <= 250


@pytest.mark.parametrize("rating", [100, 175, 400])
def test_a_starter_list_fits_another_rating(rating):
    assert 0.94 * rating <= starter(BOOK, "wasteland-raiders", rating=rating).rating <= rating


def test_there_is_no_starter_list_for_less_than_a_leader_costs():
    assert starter(BOOK, "brotherhood-of-steel", rating=66) is None
