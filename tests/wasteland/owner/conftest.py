import pytest

from tests.club import Player, ok

PASSWORD = "two-headed-brahmin"


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    return tmp_path


@pytest.fixture
def owner(db):
    otto = Player("otto")
    otto.user.is_superuser = True
    otto.user.set_password(PASSWORD)
    otto.user.save()
    return otto


@pytest.fixture
def choose(owner, django_capture_on_commit_callbacks):
    def choose(**values):
        with django_capture_on_commit_callbacks(execute=True):
            return ok(owner.patch("owner/", values))

    return choose
