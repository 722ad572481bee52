"""Running `verify`, and remembering how it went."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django_tasks import TaskResultStatus, task
from django_tasks_db.models import DBTaskResult

from campaigns import integrity
from wasteland.owner.models import Site

FAULTS_KEPT = 10


def record(faults: Iterable[str]) -> None:
    found = list(faults)
    first = "\n".join(" ".join(fault.split()) for fault in found[:FAULTS_KEPT])
    Site.store(verified_at=timezone.now(), fault_count=len(found), first_faults=first)


@task()
def verify() -> None:
    record(integrity.faults())


def under_way() -> "QuerySet[DBTaskResult[Any, Any]]":
    unfinished = (TaskResultStatus.READY, TaskResultStatus.RUNNING)
    return DBTaskResult.objects.filter(task_path=verify.module_path, status__in=unfinished)


@transaction.atomic
def start() -> None:
    if not under_way().exists():
        verify.enqueue()
