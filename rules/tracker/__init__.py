"""A game as it is played at the table. `play` takes the game and a move, and returns the game after it."""

from typing import Any

from rules.refusal import parsed
from rules.rulebook.base import find
from rules.tracker.attacks import Apply, Declare, RollDice
from rules.tracker.confusion import PLAYING_ON, Confusion, withdraw
from rules.tracker.counters import Credit, SetCounter, SpendChem
from rules.tracker.game import Game
from rules.tracker.ploys import Fortify, SpendPloy
from rules.tracker.rummage import ChooseFind, RollLeftovers, Rummage
from rules.tracker.tabletop import Move, Tabletop
from rules.tracker.turns import Act, Begin, EndGame, EndTurn, Pass, Retreat

__all__ = ["MOVES", "Game", "Move", "Tabletop", "move_of", "play"]

MOVES: dict[str, type[Move]] = {
    kind.model_fields["move"].default: kind
    for kind in (
        Begin,
        Act,
        Declare,
        RollDice,
        Apply,
        Confusion,
        EndTurn,
        Pass,
        SpendPloy,
        Fortify,
        Rummage,
        ChooseFind,
        RollLeftovers,
        Credit,
        SpendChem,
        SetCounter,
        Retreat,
        EndGame,
    )
}


def move_of(sent: dict[str, Any]) -> Move:
    return parsed(find(MOVES, str(sent.get("move", "")), "a move", field="move"), sent)


def play(before: Tabletop, move: Move) -> Tabletop:
    """`before` stays as it was. What happened is in the new tabletop's `said`."""
    table = before.copy()
    move.check_moment(table)
    if move.move in PLAYING_ON:
        withdraw(table)
    move.make(table)
    table.settle()
    return table
