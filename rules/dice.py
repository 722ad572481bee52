"""Dice as values. Whoever calls the rules does the rolling."""

from collections.abc import Iterable

from rules.refusal import Refusal

SIDES = 10
FACES = range(1, SIDES + 1)


def read(typed: Iterable[int]) -> tuple[int, ...]:
    """The faces that a player typed. Many d10s print their ten as 0."""
    faces = tuple(SIDES if die == 0 else die for die in typed)
    for face in faces:
        if face not in FACES:
            raise Refusal(f"A d10 cannot show {face}. Enter 1 to 10; a 0 counts as 10.", field="dice")
    return faces
