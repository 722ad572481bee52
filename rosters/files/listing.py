"""A crew as a file words it, before any name has been looked up."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal

from rosters.building import MOST_MODELS
from rules.refusal import Refusal
from rules.terms import LARGEST_AMOUNT, STAT_NAMES, Trainable

_PLAIN = str.maketrans({"“": '"', "”": '"', "„": '"', "″": '"', "‘": "'", "’": "'", "\u200b": "", "\ufeff": ""})
STAT_KEYS: dict[str, Trainable] = {
    **{word.lower(): stat for stat, name in STAT_NAMES.items() for word in (stat, name, name[:3])},
    **dict.fromkeys(("w", "wound", "wounds", "hp"), "H"),
}


def tidy(text: object) -> str:
    """Straight quotes, single spaces, no terminal colours, and nothing that cannot be stored."""
    plain = unicodedata.normalize("NFC", re.sub(r"\x1b\[[0-9;]*m", "", str(text))).translate(_PLAIN)
    return " ".join(re.sub(r"[\x00-\x1f\ud800-\udfff]", " ", plain).split())


def key(text: str) -> str:
    """What is left of a name without case, accents, spaces and punctuation."""
    words = re.sub(r"[&+]", "and", unicodedata.normalize("NFKD", text).casefold())
    return "".join(letter for letter in words if letter.isalnum())


def number(text: str, where: str, what: str) -> int:
    written = unicodedata.normalize("NFKC", text).strip()
    # Three digits after a point or comma could be thousands, so they are refused.
    found = re.fullmatch(
        r"(\d{1,4}(?:[.,]\d{1,2})?|\d\.?\d*e\+?0?\d)\s*(?:pts?|points|caps|\+)?\.?", written, re.I | re.A
    )
    if found and (value := Decimal(found[1].replace(",", "."))) == int(value) <= LARGEST_AMOUNT:
        return int(value)
    raise Refusal(f"{where}: the {what} is “{text[:40]}”, and should be a whole number under 10,000.")


@dataclass
class ListedWeapon:
    """One weapon, or several joined by “and”. The rest is its profile, where the file gives one."""

    name: str
    type: str = ""
    range: str = ""
    test: str = ""
    traits: str = ""
    criticals: str = ""


@dataclass(kw_only=True)
class ListedModel:
    # Its place in the file, such as "Line 3".
    where: str
    class_name: str
    name: str = ""
    count: int = 1
    role: str = ""
    rating: int | None = None
    stats: dict[Trainable, int] = field(default_factory=dict)
    perks: list[str] | None = None
    weapons: list[ListedWeapon] = field(default_factory=list)

    @property
    def describes_itself(self) -> bool:
        """Whether it can be kept even if the rulebook has no such class."""
        return len(self.stats) == len(STAT_NAMES) and bool(self.role) and self.rating is not None


@dataclass
class Listing:
    name: str = ""
    faction: str = ""
    total: int | None = None
    models: list[ListedModel] = field(default_factory=list)
    # What was left out or assumed in reading.
    notes: list[str] = field(default_factory=list)

    def add(self, model: ListedModel) -> ListedModel:
        if model.count < 1:
            raise Refusal(f"{model.where}: there are 0 of “{model.class_name}”. Give a number, or remove it.")
        self.models.append(model)
        if sum(each.count for each in self.models) > MOST_MODELS:
            raise Refusal(f"{model.where}: that makes over {MOST_MODELS} models, which no crew has.")
        return model

    def leave_out(self, where: str, text: str) -> None:
        self.notes.append(f"{where} is not a model, and was left out: “{text[:80]}”.")


def parts(text: str) -> list[str]:
    """The items of a list with commas. A dash stands for none."""
    return [part.strip() for part in re.split(r"[,;]", text) if key(part) not in ("", "none")]
