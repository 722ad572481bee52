"""The server's own dice, from the system's randomness."""

import secrets
from collections.abc import Sequence
from typing import TypeVar

from rules.dice import FACES

T = TypeVar("T")


def draw(lots: Sequence[T]) -> T:
    return secrets.choice(lots)


def roll(count: int) -> tuple[int, ...]:
    return tuple(draw(FACES) for _ in range(count))
