"""Decides a list's Faction and variant: the one that it names, or else the one that fits its lines best."""

from rosters.building import MOST_MODELS, faction_and_variant
from rosters.files.choices import Choices
from rosters.files.lines import Line
from rosters.files.listing import Listing
from rosters.files.names import Vocabulary
from rosters.files.options import NO_CLASS, OTHER_PRICE, Candidates
from rules.refusal import Refusal
from rules.rulebook.builtin import builtin, refuse_if_newer
from rules.words import listed

MOST_NAMED = 5


def choose(
    listing: Listing, lines: list[Line], words: Vocabulary, choices: Choices, wanted: str
) -> tuple[Candidates, str]:
    """The chosen Faction's candidates, and the variant. `wanted` is the player's choice, which overrides the list's."""
    book = words.book
    lines = [each for each in lines if not each.listed.could_be_title] or lines

    def options_of(faction: str) -> Candidates:
        return Candidates(book.factions[faction], words, choices, exported=listing.exported)

    def fit(options: Candidates) -> tuple[int, str]:
        """The lowest total doubt, and the variant that has it. A tie goes to the standard list, which is first."""
        variants = ("", *options.faction.variants)
        doubts = ((sum(options.doubt(line, each) for line in lines), each) for each in variants)
        return min(doubts, key=lambda each: each[0])

    if named := words.faction(wanted or listing.faction):
        faction, variant = faction_and_variant(book, named, "", ())
        in_list = words.faction(listing.faction)
        variant = variant or (in_list if in_list in book.factions[faction].variants else "") or ""
        options = options_of(faction)
        return options, variant or ("" if listing.exported and in_list == faction else fit(options)[1])
    refuse_if_newer(Vocabulary(builtin()).faction(wanted or listing.faction) or "", book)
    if wanted:
        raise Refusal(f"“{wanted}” is not a Faction. Choose from: {', '.join(book.factions)}.", field="faction")
    fits = {options: fit(options) for options in map(options_of, book.factions)}
    least = min(doubt for doubt, _ in fits.values())
    best = [options for options, (doubt, _) in fits.items() if doubt == least]
    if listing.faction and least >= OTHER_PRICE * len(lines):
        raise Refusal(
            f"That list is of the Faction “{listing.faction[:80]}”, which this rulebook does not have. "
            "If it is another name for one that it has, say which.",
            field="faction",
        )
    if len(best) > 1:
        is_clear = least < NO_CLASS * len(lines) and len(best) <= MOST_NAMED
        could_be = f"could be {listed((each.faction.name for each in best), 'or')}" if is_clear else "is not clear"
        raise Refusal(f"From these classes the Faction {could_be}. Say which it is.{_faults(lines)}", field="faction")
    listing.notes.append(f"The Faction is taken to be {best[0].faction.name}, from the classes.")
    return best[0], fits[best[0]][1]


def _faults(lines: list[Line]) -> str:
    """What else the player will have to mend, which may be why the Faction is not clear."""
    found = []
    for model in (each.listed for each in lines):
        found += model.faults
        found += [f"{model.where} has no class."] * (not model.class_name)
        found += [f"{model.where} has over {MOST_MODELS} models."] * (model.count > MOST_MODELS)
    return "".join(f" {each}" for each in found[:MOST_NAMED])
