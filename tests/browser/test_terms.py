from tests.campaigns.house_rules.test_house_rules import patch
from tests.club import ok


def test_a_term_explains_itself_by_the_house_rules_and_without_a_connection(league, phones):
    ok(patch(league, {"critical_effects": {"pierce": {"text": "Ignores all armour."}}}))
    ann, page = phones(league.ann), f"/crews/{league.dogs.id}/"
    ann.goto(page)
    ann.unfold("Mags")
    ann.ask("Pierce")
    ann.sees("Ignores all armour.", "More in the codex")
    ann.check("term")
    ann.keyboard.press("Escape")
    assert (ann.get_by_role("dialog").count(), ann.locator(":focus").inner_text()) == (0, "Pierce")
    ann.context.set_offline(True)
    ann.wait_for_function("() => outbox.isOffline")
    ann.ask("Aim (+1)")
    ann.sees("roll 1 more Bonus Dice", "The codex needs the connection.")
    assert ann.url.endswith(page)
