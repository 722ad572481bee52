"""Steps that roll on one of the rulebook's tables."""

from rules.rulebook.book import STORY_TABLES
from rules.rulebook.tables import Row, Table, span
from rules.steps import rows
from rules.steps.base import Answer, Kind, Option, Outcome, Question
from rules.terms import Rank


def table_question(table: Table, title: str, prompt: str, rank: Rank = "champion") -> Question:
    options = [Option(row.id, row.name, row.text, faces=span(table.faces(row, rank))) for row in table.results.values()]
    return Question(title=title, prompt=prompt, input="dice", dice=1, options=options, caution=table.caution)


def chosen_row(table: Table, answer: Answer, rank: Rank = "champion") -> Row:
    return table.results[answer.choice] if answer.choice else table.row(answer.die, rank)


def row_outcome(kind: Kind, row: Row) -> Outcome:
    return Outcome(row.name, rows.consequences(kind, row), row.text, result=row.id)


class StoryTable(Kind, ids=STORY_TABLES):
    """One model's roll on the Aftermath, Serious Injury, Annihilation or Ascension Table."""

    @property
    def table(self) -> Table:
        return self.book.tables[self.step.kind]

    def ask(self) -> Question | None:
        member = self.member
        if not member.at_home or member.crew != self.crew.id:
            return None
        prompt = f"Roll on the {self.table.name} Table for {member.name}."
        return table_question(self.table, f"{self.table.name}: {member.name}", prompt, member.profile.rank)

    def answer(self, answer: Answer) -> Outcome:
        return row_outcome(self, chosen_row(self.table, answer, self.member.profile.rank))


class RestOfRow(Kind, ids=["rest-of-row"]):
    """The effects of a row that had to wait for a step, such as becoming a Legend after the free Upgrade."""

    def unanswered(self) -> Outcome:
        return Outcome(consequences=rows.consequences(self, Row(id="", text="", **self.data)))
