import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules.refusal import Refusal
from rules.rulebook.book import STORY_TABLES
from rules.terms import Rank
from wasteland import roller


class Command(BaseCommand):
    help = "Roll on a table, or look up a die that you rolled."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("table", help=", ".join(STORY_TABLES))
        parser.add_argument("--dice", type=int, metavar="N", help="the face that you rolled; 0 is 10")
        parser.add_argument("--rank", choices=["champion", "grunt"], default="champion")
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, table: str, dice: int | None, rank: Rank, as_json: bool, **options: Any) -> None:
        try:
            roll = roller.roll(table, rank, dice)
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        if as_json:
            self.stdout.write(json.dumps(roll.as_data()))
            return
        self.stdout.write(f"{roll.table.name}, {roll.die}: {roll.row.name}. {roll.row.text}")
        if roll.table.provisional:
            self.stdout.write(f"Provisional: {roll.table.caution}")
