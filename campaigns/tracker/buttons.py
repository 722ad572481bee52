"""A button of the tracker, and the move that it makes."""

from dataclasses import dataclass
from urllib.parse import urlencode

from rules.refusal import Refusal
from rules.tracker import Move, Tabletop, play


@dataclass(frozen=True)
class Button:
    label: str
    move: Move
    # What it is called while it waits to be sent, where the label alone would not say.
    says: str = ""
    # Why it cannot be tapped, or what it would do.
    refused: str = ""
    effects: tuple[str, ...] = ()
    current: bool = False
    # The fields named `<fields>.<name>` complete its move.
    fields: str = ""

    @property
    def value(self) -> str:
        values = {"move": self.move.move} | self.move.model_dump(exclude_unset=True)
        return urlencode(values | ({"fields": self.fields} if self.fields else {}))


def checked_button(table: Tabletop, label: str, move: Move, says: str = "") -> Button:
    """Try the move against the rules to enable or disable its button, so the page cannot disagree with them."""
    try:
        return Button(label, move, says, effects=tuple(play(table, move).said))
    except Refusal as refusal:
        return Button(label, move, says, refused=refusal.detail)
