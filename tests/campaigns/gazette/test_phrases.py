from campaigns.gazette.phrases import phrasebook, say


def test_the_same_seed_gives_the_same_wording_and_neighbours_never_repeat():
    wordings = len(phrasebook()["farewell"])
    assert say("farewell", 3) == say("farewell", 3)
    assert len({say("farewell", seed) for seed in range(5, 5 + wordings)}) == wordings


def test_a_name_is_printed_as_it_was_typed():
    assert all("iBot {0}" in say("retreat", seed, crew="iBot {0}") for seed in range(3))
