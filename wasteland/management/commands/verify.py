from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from campaigns import integrity
from rosters.models import Entry
from rules.words import counted
from wasteland import datadir
from wasteland.command_errors import cause
from wasteland.owner import checking


class Command(BaseCommand):
    help = "Check all stored data against the journal and the rules' invariants. Safe while the site is serving."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        found = []
        for fault in integrity.faults():
            found.append(fault)
            self.stdout.write(fault)
        try:
            checking.record(found)
        except DatabaseError as error:
            self.stderr.write(f"The owner's page cannot be told of this check. {cause(error)}")
        if found:
            raise CommandError(f"{counted(len(found), 'fault')} found. Nothing was changed.")
        self.stdout.write("No faults: every value agrees with the journal, and every crew has a way on.")
        self.stdout.write(
            f"{datadir.database_label()} holds {counted(Entry.objects.count(), 'journal entry', 'journal entries')}."
        )
