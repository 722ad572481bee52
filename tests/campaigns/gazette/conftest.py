import pytest

from campaigns.gazette import phrases


class EveryWording(list):
    """Stands in for a key's wordings, and checks that any of them could be filled in, not just the one chosen."""

    def __getitem__(self, index):
        return Wording(self, super().__getitem__(index))


class Wording:
    def __init__(self, wordings, chosen):
        self.wordings, self.chosen = wordings, chosen

    def format(self, **facts):
        assert all(each.format(**facts) for each in self.wordings)
        return self.chosen.format(**facts)


@pytest.fixture(autouse=True)
def every_wording():
    book = phrases.phrasebook()
    book.update({key: EveryWording(wordings) for key, wordings in book.items()})
    yield
    phrases.phrasebook.cache_clear()
