def test_a_visitor_works_out_the_odds(phones):
    visitor = phones()
    visitor.goto("/roll/")
    visitor.tap("Odds of an attack")
    visitor.pick("Critical Effect", "Pierce")
    visitor.tap("Work it out")
    # Two Luck dice against 5 both miss one time in four.
    visitor.sees("to remove the target", "75.0%")
    visitor.check("odds")
