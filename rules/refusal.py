"""The one error that players see."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeVar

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


class Stale(Refusal):
    """A write from a page that had not shown what happened since. `news` is that, in sentences, oldest first."""

    MOST_TOLD = 3

    def __init__(self, news: Sequence[str]) -> None:
        told = [f"{sentence.rstrip('.')}." for sentence in news[-self.MOST_TOLD :]]
        more = [f"And {untold} more before that."] if (untold := len(news) - len(told)) else []
        start = "Another tap came first, so yours changed nothing. Meanwhile:"
        super().__init__(" ".join([start, *told, *more]), code="already-done")


class InvalidValue(Refusal):
    """The first fault that pydantic found, in our own words. `path` leads to the value."""

    def __init__(self, error: ValidationError) -> None:
        self._fault = error.errors()[0]
        self.path = [str(part) for part in self._fault["loc"] if part != "[key]"]
        super().__init__(self.about(".".join(self.path)), field=self.path[0] if self.path else None)

    def about(self, name: str = "") -> str:
        """The sentence, with `name` for the value. It needs none where it stands at the value's own field."""
        if self._fault["type"] != "value_error":
            return f"{f'“{name}”' if name else 'This'} {_demand(self._fault)}."
        ours = str(self._fault["ctx"]["error"]).rstrip(".")
        return f"{name}: {ours}." if name else f"{ours[:1].upper()}{ours[1:]}."


def parsed(model: type[M], data: object) -> M:
    """Validate what a player sent, and refuse it by its first fault."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InvalidValue(error) from None


# By pydantic's type of error, or else by that type's first word.
DEMANDS = {
    "missing": "is missing",
    "extra_forbidden": "is not known here. Check its spelling",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be {ge} or more",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be {le} or less",
    "too_short": "needs {min_length} or more entries",
    "too_long": "can have {max_length} entries at most",
    "string_too_short": "needs {min_length} or more characters",
    "string_too_long": "can have {max_length} characters at most",
    "string_pattern_mismatch": "must be written in small letters, digits and hyphens",
    **dict.fromkeys(("literal_error", "enum"), "must be {expected}"),
    "string": "must be text",
    "int": "must be a whole number",
    "float": "must be a number",
    "bool": "must be true or false",
    "date": "must be a date, such as 2025-01-31",
    "datetime": "must be a date and a time",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "must be a list"),
    **dict.fromkeys(("dict", "model", "mapping", "dataclass"), "must be a set of named values"),
}
EXAMPLES = {"test": "4P", "requires": "S4"}


def _demand(fault: Mapping[str, Any]) -> str:
    kind, name = fault["type"], fault["loc"][-1] if fault["loc"] else ""
    if kind == "string_pattern_mismatch" and name in EXAMPLES:
        return f"must be written like {EXAMPLES[name]}"
    demand = DEMANDS.get(kind) or DEMANDS.get(kind.partition("_")[0], "has a value that cannot be used")
    return demand.format_map(fault.get("ctx", {})).replace("'", "")
