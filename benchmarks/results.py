from dataclasses import dataclass

HEADING = "| What | Measured | Target | |\n|---|---|---|---|"


@dataclass(frozen=True)
class Result:
    """A row of the table. One with no `most` is given for information."""

    what: str
    value: float
    unit: str
    most: float | None = None
    detail: str = ""

    def __str__(self) -> str:
        measured = f"{round(self.value, 1):g}{self.unit}" + (f" ({self.detail})" if self.detail else "")
        if self.most is None:
            return f"| {self.what} | {measured} | | |"
        verdict = "met" if self.value <= self.most else "**short**"
        return f"| {self.what} | {measured} | {self.most:g}{self.unit} | {verdict} |"


def ratio(what: str, measured: float, base: float, most: float | None = None) -> Result:
    return Result(what, measured / base, "×", most, f"{measured:.1f} ms to {base:.1f}")
