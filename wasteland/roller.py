"""A roll on one table, with no crew and no record: for the roller page, its API route and `wasteland roll`."""

from dataclasses import dataclass
from typing import Any

from rosters import chance
from rules import dice
from rules.rulebook import Rulebook, builtin
from rules.rulebook.base import find
from rules.rulebook.book import STORY_TABLES
from rules.rulebook.tables import Row, Table
from rules.terms import Rank


@dataclass(frozen=True)
class Roll:
    table: Table
    rank: Rank
    die: int
    row: Row

    def as_data(self) -> dict[str, Any]:
        return {
            "table": self.table.id,
            "rank": self.rank,
            "dice": [self.die],
            "result": self.row.id,
            "name": self.row.name,
            "text": self.row.text,
            "provisional": self.table.provisional,
        }


def tables(book: Rulebook | None = None) -> dict[str, Table]:
    return {table: (book or builtin()).tables[table] for table in STORY_TABLES}


def roll(table_id: str, rank: Rank, die: int | None, book: Rulebook | None = None) -> Roll:
    table = find(tables(book), table_id, "a table", field="table")
    (face,) = chance.roll(1) if die is None else dice.read([die])
    return Roll(table, rank, face, table.row(face, rank))
