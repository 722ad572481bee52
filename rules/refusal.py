"""The one error that players see."""

from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)

Code = Literal["refused", "forbidden", "already-done", "too-many", "unavailable"]


class Refusal(Exception):
    """Something cannot be done. `detail` is a sentence for the player: the cause, and what to do instead."""

    def __init__(self, detail: str, *, field: str | None = None, code: Code = "refused") -> None:
        super().__init__(detail)
        self.detail = detail
        self.field = field
        self.code = code


def parsed(model: type[M], data: object) -> M:
    """Validate what a player sent, and refuse it by its first fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        path = [str(part) for part in fault["loc"] if part != "[key]"]
        message = fault["msg"].removeprefix("Value error, ")
        raise Refusal(f"{'.'.join(path) or 'The input'}: {message}.", field=path[0] if path else None) from None
