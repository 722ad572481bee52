"""Looking something up on a phone."""


def test_a_search_answers_as_it_is_typed_and_back_returns_to_it(phones):
    visitor = phones()
    visitor.goto("/codex/")
    visitor.get_by_label("Search the codex").press_sequentially("lazer rifel")
    visitor.wait_for_url("**/codex/?q=lazer*rifel")
    visitor.check("codex-search")
    visitor.tap("Laser Rifle")
    visitor.sees("Carried by")
    visitor.go_back()
    visitor.sees("Laser Rifle")
    visitor.context.set_offline(True)
    visitor.get_by_label("Search the codex").fill("jet")
    visitor.sees("The server is out of reach")
