"""What the numbers in a typed line could be: a count, a price, the line's number in the list, or part of a name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from rosters.files.names import Vocabulary, stems

COUNT, EACH, LINE, PLACE, TEXT, NOTHING = "count", "each", "line", "place", "text", "nothing"
TIMES = ("x", "×", "*")
UNLIKELY, MOST_NUMBERS = 6, 4
# Above this, a number is a count only if an x or its place at the start says so.
MOST_UNMARKED, MOST_UNASKED = 10, 4
NUMBER = re.compile(
    r"""
    (?P<open>[(\[]\ ?)?
    (?P<before>[x×*@=#]\ ?|\b(?:rating|cost|pts|points|qty|count|total)\b:?\ ?)?
    (?<![\d.])(?P<value>\d{1,4})(?:[.,]0+)?(?!\d|[.,]\d)
    (?P<after>\ ?(?:×|\*|x(?![a-z]))|(?<=\d)x(?=[a-z])|\ ?(?:pts?|points?|caps?|rating|c|p)\b\.?|(?![a-z"']))
    (?P<scope>\ ?(?:each|ea|apiece|per\ model|/\ ?(?:model|ea)|total|in\ all)\b\.?)?
    (?P<close>\ ?[)\]])?
    (?P<later>\ (?:each|ea|total)\b)?
    """,
    re.I | re.X,
)


@dataclass(frozen=True)
class WrittenNumber:
    """A number in a line. `roles` maps each meaning that it could have to a doubt score (see `options`)."""

    start: int
    end: int
    value: int
    roles: dict[str, int]


@dataclass(frozen=True)
class Numbered:
    """One interpretation of a line's numbers. `text` is the line with a “|” in place of each number that was used."""

    text: str
    count: int | None
    each: int | None
    line: int | None
    doubt: int
    # The numbers that stay in `text`, and so must be part of a name.
    left: tuple[WrittenNumber, ...]


def numbers(text: str, words: Vocabulary, *, in_numbered_list: bool) -> list[WrittenNumber]:
    found = (_number(match, text, words, in_numbered_list) for match in NUMBER.finditer(text))
    return [each for each in found if each][:MOST_NUMBERS]


def _number(match: re.Match[str], text: str, words: Vocabulary, in_numbered_list: bool) -> WrittenNumber | None:
    before = (match["before"] or "").strip().lower()
    is_bracketed = bool(match["open"] and match["close"])
    start = match.start() if is_bracketed else match.start("before" if before else "value")
    end = match.end() if match["open"] or not match["close"] else match.start("close")
    word = re.split(r"[^\w-]", text[:start])[-1].lower()
    if before == "x" and word.isalpha() and not _is_known(word, words):
        # The x of “Swatterx2” means “times”, and that of “Rex 2” does not.
        start, before = match.start("value"), ""
        word = re.split(r"[^\w-]", text[:start])[-1]
    is_glued = not (before or match["open"]) and re.fullmatch(r"(?!\d*x$)\w+|\w-|[a-z]\d+-", word, re.I)
    if is_glued or _is_in_a_name(match, text, words) or re.match(r"x\d+-\d", text[start:], re.I):
        return None
    roles = _roles(match, text, before, words)
    if start == 0 and not (before or match["after"] or match["scope"]):
        roles = {COUNT: 0, PLACE: 0 if in_numbered_list else UNLIKELY} | ({} if match["open"] else {TEXT: 0})
        roles |= dict.fromkeys((EACH, LINE), int(int(match["value"]) <= MOST_UNMARKED))
    elif before == "#":
        roles = {TEXT: 0} if start else {PLACE: 0}
    return WrittenNumber(start, end, int(match["value"]), {TEXT: UNLIKELY} | roles)


def _roles(match: re.Match[str], text: str, before: str, words: Vocabulary) -> dict[str, int]:
    """What a number could mean, each with its doubt score, judged by the signs and words around it."""
    value, after, rest = int(match["value"]), match["after"].strip().lower(), text[match.end("after") :]
    scope = (match["scope"] or match["later"] or "").strip().lower()
    prices = {EACH: 0, LINE: 0}
    if scope or before.startswith(("@", "=", "total")):
        prices = {LINE: 0} if scope.startswith(("total", "in")) or before.startswith(("=", "total")) else {EACH: 0}
    follows_a_sign = re.search(r"\d ?[x×*] ?$", text[: match.start("value")], re.I)
    if (follows_a_sign and not after) or (after in TIMES and re.match(r" ?\d+\b", rest)):
        # In “21 x 2”, either could be the count.
        return {COUNT: 0} | prices
    if (before in TIMES and not follows_a_sign) or after in TIMES or before.startswith(("qty", "count")):
        return {COUNT: 0}
    if before or after or scope:
        return prices
    if re.match(r"-\d", rest):
        return {}
    is_bracketed, next_word = bool(match["open"] and match["close"]), re.match(r" ([a-z]+)", rest, re.I)
    roles = prices | ({} if is_bracketed else {TEXT: 0})
    if value <= MOST_UNMARKED and not (next_word and not _is_known(next_word[1].lower(), words, "with", "w")):
        roles[COUNT] = 1 if is_bracketed and value <= MOST_UNASKED else 2
        # A large number that is not marked as a count may be no count at all, since so many of one class are rare.
        roles |= {NOTHING: 2} if value > MOST_UNASKED else {}
    return roles


def _is_known(word: str, words: Vocabulary, *others: str) -> bool:
    return word in others or any(stems(word) <= names.words for names in (words.classes, words.weapons))


def _is_in_a_name(match: re.Match[str], text: str, words: Vocabulary) -> bool:
    """Whether the number is part of a name, as in “44 pistol”, “10 mm”, “Securitron MK 2” and “Gen 1”."""
    word_before = re.split(r"\W+", text[: match.start("value")].strip(" ."))[-1].lower()
    word_after = re.split(r"\W+", text[match.end("value") :].lstrip(" "))[0]
    named = f"{match['value']} {word_after}"
    is_weapon = word_after and match["value"] in words.weapons.words and words.weapons.shortened_to(named)
    return word_before in ("mk", "mark", "gen") or bool(is_weapon)


def ways(text: str, found: list[WrittenNumber]) -> Iterator[Numbered]:
    for roles in product(*(each.roles for each in found)):
        taken = {role: each.value for role, each in zip(roles, found, strict=True) if role != TEXT}
        if len(taken) < len(roles) - roles.count(TEXT):
            continue
        rest, doubt = text, sum(each.roles[role] for role, each in zip(roles, found, strict=True))
        for role, each in reversed(list(zip(roles, found, strict=True))):
            rest = rest if role == TEXT else f"{rest[: each.start]} | {rest[each.end :]}"
        if EACH in taken and LINE in taken and taken[EACH] * taken.get(COUNT, 1) != taken[LINE]:
            doubt += UNLIKELY
        left = tuple(each for role, each in zip(roles, found, strict=True) if role == TEXT)
        yield Numbered(rest, taken.get(COUNT), taken.get(EACH), taken.get(LINE), doubt, left)
