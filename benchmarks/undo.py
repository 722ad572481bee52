"""Undoing the oldest battle of a league that was really played, which takes back all that rests on it."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import Any
from uuid import uuid4

from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from benchmarks.results import Result, ratio
from campaigns.models import Battle, Campaign
from campaigns.simulation import simulate

PLAYERS, BATTLES = 16, 400
# The targets, in empty pages.
MOST_FOR_UNDO, MOST_FOR_PREVIEW = 650, 210


def oldest() -> Iterator[Result]:
    yield from measured(simulate(players=PLAYERS, battles=BATTLES, seed=1))


def measured(campaign: Campaign) -> Iterator[Result]:
    """In this process and in its CPU time, so that each undo can be rolled back and made again."""
    standing = campaign.battles.filter(void=False)
    battle = standing.filter(status=Battle.Status.DONE, forfeit=False, past=False).earliest("pk")
    path, organiser = reverse("battle-undo", args=[battle.pk]), _organiser(campaign)
    empty, left = partial(organiser.get, "/empty/"), []

    def preview() -> None:
        if (status := organiser.get(path).status_code) != 200:
            raise RuntimeError(f"The preview answered {status}.")

    def undo() -> None:
        with transaction.atomic():
            organiser.post(path, {"reason": "It was never played", "once": uuid4().hex})
            left.append(standing.count())
            transaction.set_rollback(True)

    measures = (("Undo of the oldest battle", undo, MOST_FOR_UNDO), ("Its preview", preview, MOST_FOR_PREVIEW))
    for what, action, most in measures:
        rounds = [(_cpu(action), median(_cpu(empty) for _ in range(50))) for _ in range(3)]
        spent, base = map(median, zip(*rounds, strict=True))
        yield ratio(f"{what}, to the empty page", spent, base, most)
        yield Result(f"{what}: queries", _queries(action), "")
    if left[0] > standing.count() / 2:
        raise RuntimeError("The undo took back too few battles to measure anything.")
    yield Result("Battles that it takes back", standing.count() - left[0], "", detail=f"of {standing.count()}")


def _organiser(campaign: Campaign) -> Client:
    user = campaign.memberships.earliest("pk").user
    user.is_active = True
    user.set_password(uuid4().hex)
    user.save()
    client = Client(headers={"host": "localhost"})
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def _cpu(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return 1000 * (time.process_time() - start)


def _queries(action: Callable[[], object]) -> int:
    """Django's own log of queries holds only the last 9,000."""
    made = []

    def counted(execute: Callable[..., Any], sql: str, *others: Any) -> Any:
        made.append(sql)
        return execute(sql, *others)

    with connection.execute_wrapper(counted):
        action()
    return len(made)
