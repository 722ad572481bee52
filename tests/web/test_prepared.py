"""A prepared query gives the rows that the same query would, whatever it was first called with."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from django.contrib.auth import get_user_model
from django.contrib.auth.models import AnonymousUser
from django.db import connections
from django.db.models import Q
from django.utils.functional import SimpleLazyObject

from web.prepared import prepared

User = get_user_model()
MONDAY = datetime(2031, 1, 6, tzinfo=UTC)

pytestmark = pytest.mark.database


@pytest.fixture
def users(db):
    names = ("ann", "bob", "cat")
    return [User.objects.create(username=name, date_joined=MONDAY + timedelta(day)) for day, name in enumerate(names)]


def test_it_is_built_once_and_takes_each_calls_own_values(users):
    ann, bob, cat = users
    built = []

    @prepared
    def names(user, others, *, since):
        built.append(user)
        found = User.objects.filter(Q(pk=user.pk) | Q(pk__in=others), date_joined__gte=since)
        return found.order_by("pk").values_list("username", flat=True)

    assert names(ann, [bob.pk], since=MONDAY) == ["ann", "bob"]
    assert names(cat, {ann.pk}, since=MONDAY) == ["ann", "cat"]
    assert names(cat, [ann.pk], since=MONDAY + timedelta(seconds=1)) == ["cat"]
    User.objects.filter(pk=bob.pk).update(username="robert")
    assert names(bob, [bob.pk], since=MONDAY) == ["robert"]
    assert len(built) == 1
    assert names(SimpleLazyObject(AnonymousUser), [ann.pk, cat.pk], since=MONDAY) == ["ann", "cat"]


def test_a_flag_or_an_empty_list_gets_sql_of_its_own(users):
    @prepared
    def among(ids, *, newest_first):
        return User.objects.filter(pk__in=ids).order_by("-pk" if newest_first else "pk")

    ids = [user.pk for user in users]
    assert among([], newest_first=False) == []
    assert among(ids, newest_first=False) == users
    assert among(ids, newest_first=True) == users[::-1]
    assert among(ids, newest_first=True)[0] is not among(ids, newest_first=True)[0]


def test_each_thread_runs_it_on_its_own_connection(users):
    everyone = prepared(lambda: User.objects.all())
    assert len(everyone()) == 3

    def intercepted():
        with connections["default"].execute_wrapper(lambda *_: 1 / 0), pytest.raises(ZeroDivisionError):
            everyone()
        connections.close_all()

    with ThreadPoolExecutor(1) as pool:
        pool.submit(intercepted).result()


def test_collections_of_many_lengths_share_a_few_statements(users):
    built = []

    @prepared
    def others(ids):
        built.append(len(ids))
        return User.objects.exclude(pk__in=ids).order_by("pk")

    unknown = range(users[-1].pk + 1, users[-1].pk + 40)
    for length in range(len(unknown)):
        assert others([users[0].pk, *unknown[:length], users[1].pk]) == [users[2]]
    assert built == [2, 4, 8, 16, 32, 64]


@pytest.mark.parametrize("since", [lambda _: datetime.now(UTC), lambda time: time - timedelta(days=1)])
def test_a_time_that_is_no_argument_is_refused_since_it_would_be_kept(db, since):
    with pytest.raises(TypeError, match="would keep a time"):
        prepared(lambda time: User.objects.filter(date_joined__gt=since(time)))(MONDAY)
