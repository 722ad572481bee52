from rules import codex
from rules.rulebook import builtin, editing

INDEX = codex.index(builtin())


def test_a_weapon_reads_as_its_profile():
    assert INDEX["weapon"]["44-pistol"].text == 'Pistol, 14", 4A. Aim (+1). Critical: Pierce.'


def test_a_class_is_known_by_its_faction():
    captain = INDEX["class"]["gunners.captain"]
    assert captain.label == "Class of Gunners"
    assert captain.text == "Leader, S4 P5 E4 C6 I5 A4 L3, Health 3. Natural Leader."


def test_a_ploy_that_is_only_listed_gets_an_id_that_fits_in_an_address():
    book = editing.patched(builtin(), {"factions": {"gunners": {"ploys": ["Hit/Run?"]}}})
    assert codex.index(book)["ploy"]["hit-run-"].name == "Hit/Run?"
    assert "hit-run-" not in codex.index(builtin())["ploy"]
